//! Where in a file something was written. Lines and columns are only worked out for a diagnostic.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use crate::molang::Origin;

/// How much of a long line is shown before and after the start of a mark.
const CHARS_BEFORE: usize = 60;
const CHARS_AFTER: usize = 70;
/// Blockbench saves megabytes on one line, so columns are counted from checkpoints and not from line starts.
const CHECKPOINT_BYTES: usize = 1024;

pub(in crate::format) struct SourceFile {
    pub(in crate::format) name: Arc<str>,
    pub(in crate::format) text: String,
    checkpoints: OnceLock<Vec<(u32, u32)>>,
}

#[derive(Debug, Clone, Copy)]
pub(in crate::format) enum Span {
    Bytes {
        start: u32,
        end: u32,
    },
    /// The n-th node of a document whose parser gives no offsets. `offset_of` finds it with another parse.
    Node {
        number: u32,
        offset_of: fn(&str, u32) -> Option<usize>,
    },
}

impl Span {
    /// Files are limited to far less than 4 GB.
    pub(in crate::format) fn of(range: Range<usize>) -> Self {
        Self::Bytes { start: range.start as u32, end: range.end as u32 }
    }

    fn locate(self, text: &str) -> Option<Range<usize>> {
        match self {
            Self::Bytes { start, end } => Some(start as usize..end as usize),
            Self::Node { number, offset_of } => offset_of(text, number).map(|start| start..start + 1),
        }
    }
}

/// A location worked out: its line and column, and enough of the line to show it.
#[derive(Debug, PartialEq, Eq)]
pub(in crate::format) struct Excerpt {
    pub(in crate::format) line: u32,
    pub(in crate::format) column: u32,
    pub(in crate::format) text: String,
    pub(in crate::format) marked: Range<usize>,
}

#[derive(Clone)]
pub(crate) struct SourceLocation(Position);

#[derive(Clone)]
enum Position {
    /// `inner` is a part of a scalar, in visible characters, which escapes and folded lines leave unchanged.
    Open {
        file: Arc<SourceFile>,
        span: Span,
        inner: Option<Range<usize>>,
    },
    Detached {
        name: Arc<str>,
        excerpt: Option<Arc<Excerpt>>,
    },
}

impl SourceFile {
    pub(in crate::format) fn new(name: Arc<str>, text: String) -> Arc<Self> {
        Arc::new(Self { name, text, checkpoints: OnceLock::new() })
    }

    fn line_and_column(&self, offset: usize) -> (u32, u32) {
        let advance = |from: (u32, u32), bytes: &[u8]| {
            bytes.iter().fold(from, |(line, column), &byte| match byte {
                b'\n' => (line + 1, 1),
                0x80..0xC0 => (line, column),
                _ => (line, column + 1),
            })
        };
        let bytes = self.text.as_bytes();
        let checkpoints = self.checkpoints.get_or_init(|| {
            let mut checkpoints = vec![(1, 1)];
            for (index, chunk) in bytes.chunks(CHECKPOINT_BYTES).enumerate() {
                checkpoints.push(advance(checkpoints[index], chunk));
            }
            checkpoints
        });
        let index = offset / CHECKPOINT_BYTES;
        advance(checkpoints[index], &bytes[index * CHECKPOINT_BYTES..offset])
    }

    fn excerpt(&self, range: Range<usize>) -> Excerpt {
        let start = self.text.floor_char_boundary(range.start);
        let (head, tail) = self.text.split_at(start);
        let in_line = |letter: &char| !matches!(letter, '\n' | '\r');
        let before: usize =
            head.chars().rev().take(CHARS_BEFORE).take_while(in_line).map(char::len_utf8).sum();
        let after: usize = tail.chars().take(CHARS_AFTER).take_while(in_line).map(char::len_utf8).sum();
        let ellipsis = |next: Option<char>| if next.filter(in_line).is_some() { "..." } else { "" };
        let opening = ellipsis(head[..start - before].chars().next_back());
        let closing = ellipsis(tail[after..].chars().next());
        let mark = opening.len() + before;
        let (line, column) = self.line_and_column(start);
        Excerpt {
            line,
            column,
            text: [opening, &self.text[start - before..start + after], closing].concat(),
            marked: mark..mark + tail.floor_char_boundary(range.len().min(after)),
        }
    }
}

impl SourceLocation {
    pub(in crate::format) fn new(file: &Arc<SourceFile>, span: Span) -> Self {
        Self(Position::Open { file: file.clone(), span, inner: None })
    }

    /// A file as a whole.
    pub(in crate::format) fn of_file(name: &str) -> Self {
        Self(Position::Detached { name: name.into(), excerpt: None })
    }

    /// The bytes `range` of `text`, where `text` is the string that this location holds.
    pub(in crate::format) fn inside(&self, text: &str, range: Range<usize>) -> Self {
        let before = |offset: usize| visible_chars(&text[..text.floor_char_boundary(offset)]);
        self.narrowed(before(range.start)..before(range.end))
    }

    /// Each line of `text`, which is the string that this location holds, with its own location.
    pub(in crate::format) fn lines<'a>(&self, text: &'a str) -> impl Iterator<Item = (&'a str, Self)> {
        text.lines().scan(0, |seen, line| {
            let start = std::mem::replace(seen, *seen + visible_chars(line));
            Some((line, self.narrowed(start..*seen)))
        })
    }

    fn narrowed(&self, visible: Range<usize>) -> Self {
        let Position::Open { file, span, inner } = &self.0 else { return self.clone() };
        let skipped = inner.as_ref().map_or(0, |inner| inner.start);
        Self(Position::Open {
            file: file.clone(),
            span: *span,
            inner: Some(skipped + visible.start..skipped + visible.end),
        })
    }

    /// The same location without a hold on the text of its file, which may be large.
    pub(in crate::format) fn detached(&self) -> Self {
        match self.offset() {
            Some(_) => Self(Position::Detached { name: self.file().clone(), excerpt: self.excerpt() }),
            None => self.clone(),
        }
    }

    /// The byte at which this location starts, if that is known without another parse.
    pub(in crate::format) fn offset(&self) -> Option<u32> {
        match self.0 {
            Position::Open { span: Span::Bytes { start, .. }, .. } => Some(start),
            _ => None,
        }
    }

    pub(in crate::format) fn file(&self) -> &Arc<str> {
        match &self.0 {
            Position::Open { file, .. } => &file.name,
            Position::Detached { name, .. } => name,
        }
    }

    pub(in crate::format) fn excerpt(&self) -> Option<Arc<Excerpt>> {
        match &self.0 {
            Position::Detached { excerpt, .. } => excerpt.clone(),
            Position::Open { file, span, inner } => {
                let mut range = span.locate(&file.text)?;
                if let Some(inner) = inner {
                    let part = written_range(file.text.get(range.start..)?, inner);
                    range = range.start + part.start..range.start + part.end;
                }
                Some(Arc::new(file.excerpt(range)))
            }
        }
    }
}

impl Origin for SourceLocation {}

impl fmt::Display for SourceLocation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.excerpt() {
            Some(excerpt) => write!(formatter, "{}:{}:{}", self.file(), excerpt.line, excerpt.column),
            None => formatter.write_str(self.file()),
        }
    }
}

impl fmt::Debug for SourceLocation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("SourceLocation").field(self.file()).finish()
    }
}

fn visible_chars(text: &str) -> usize {
    text.chars().filter(|letter| !letter.is_whitespace()).count()
}

/// The bytes that spell the visible characters `wanted` of the scalar that `written` begins with.
fn written_range(written: &str, wanted: &Range<usize>) -> Range<usize> {
    let style = written.chars().next();
    let mut offset = match style {
        Some('"' | '\'') => 1,
        Some('|' | '>') => written.find('\n').unwrap_or(0),
        _ => 0,
    };
    let (mut seen, mut range) = (0, offset..offset);
    while seen < wanted.end {
        let rest = written.get(offset..).unwrap_or("");
        let Some(letter) = rest.chars().next() else { break };
        let (length, is_visible) = match (style, rest.as_bytes()) {
            (Some('"'), [b'\\', b'u', b'd' | b'D', b'8' | b'9' | b'a' | b'A' | b'b' | b'B', ..]) => {
                (12, true)
            }
            (Some('"'), [b'\\', b'u', ..]) => (6, true),
            (Some('"'), [b'\\', escaped, ..]) => (2, !b"nrt \r\n".contains(escaped)),
            (Some('\''), [b'\'', b'\'', ..]) => (2, true),
            _ => (letter.len_utf8(), !letter.is_whitespace()),
        };
        if is_visible {
            range = if seen == wanted.start { offset } else { range.start }..offset + length;
            seen += 1;
        }
        offset += length;
    }
    if wanted.is_empty() { range.end..range.end } else { range }
}
