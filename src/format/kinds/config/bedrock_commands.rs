//! Commands in Bedrock's syntax: `playsound` and `particle` are translated, and others are recognised.

use std::borrow::Cow;

use super::bedrock_names::{BedrockNames, SILENCE};
use super::game_ids::bare_id;
use crate::timeline::EffectKind;

const SOUND_CATEGORIES: [&str; 11] = [
    "master", "music", "record", "weather", "block", "hostile", "neutral", "player", "ambient", "voice", "ui",
];
/// Java's own name for no sound.
const NO_SOUND: &str = "intentionally_empty";
/// Bedrock's least and greatest of a range, and Java's one argument for both.
const RANGES: [(&str, &str, &str); 4] =
    [("rm", "r", "distance"), ("lm", "l", "level"), ("rxm", "rx", "x_rotation"), ("rym", "ry", "y_rotation")];
const UNTRANSLATABLE_ARGUMENTS: [&str; 4] = ["family", "hasitem", "haspermission", "has_property"];
/// Those that a plugin's command is unlikely to share a name with.
const BEDROCK_COMMANDS: [&str; 12] = [
    "camerashake",
    "clearspawnpoint",
    "inputpermission",
    "mobevent",
    "playanimation",
    "replaceitem",
    "scriptevent",
    "testfor",
    "testforblock",
    "testforblocks",
    "tickingarea",
    "titleraw",
];

/// `None` if the command needs no change.
pub(super) fn translate(command: &str, names: &BedrockNames) -> Option<String> {
    let words = split(command, ' ');
    let (kind, at) = find_effect(&words)?;
    let (name, rest) = (words[at], &words[at + 1..]);
    let java_name = names.java_name(kind, name);
    let has_category = rest
        .first()
        .is_some_and(|word| SOUND_CATEGORIES.contains(word) || word.contains('%') && rest.len() > 1);
    let mut arguments = Vec::new();
    for word in rest {
        match java_selector(word) {
            Some(selector) => arguments.push(Cow::Owned(selector)),
            None => arguments.extend(coordinates(word).into_iter().map(Cow::Borrowed)),
        }
    }
    let is_java_syntax =
        arguments == rest && (kind == EffectKind::Particle || has_category || rest.is_empty());
    // With a category, or with more than a position, even the name was written for Java.
    let is_name_javas = has_category || rest.len() > 3;
    if is_java_syntax && (java_name.is_none() || is_name_javas) {
        return None;
    }
    let name = match java_name {
        Some(SILENCE) if kind == EffectKind::Sound => NO_SOUND,
        // Java has no empty particle, so one is shown to a selector that matches nobody.
        Some(SILENCE) => {
            return Some(words[..at].join(" ") + " poof ~ ~ ~ 0 0 0 0 1 normal @a[tag=a,tag=!a]");
        }
        other => other.unwrap_or(name),
    };
    if kind == EffectKind::Sound && !has_category && !rest.is_empty() {
        arguments.insert(0, "master".into());
    }
    let head = words[..at].iter().copied().chain([name]);
    Some(head.chain(arguments.iter().map(|word| &**word)).collect::<Vec<_>>().join(" "))
}

/// The sound or particle of a `playsound` or a `particle`, without a particle's options.
pub(in crate::format) fn effect_of(command: &str) -> Option<(EffectKind, &str)> {
    let words = split(command, ' ');
    find_effect(&words).and_then(|(kind, at)| Some((kind, words[at].split('{').next()?)))
}

/// The first word that only Bedrock understands.
pub(in crate::format) fn bedrock_syntax_in(command: &str) -> Option<&str> {
    let words = split(command, ' ');
    for start in starts(&words) {
        let name = bare_id(words[start]);
        let next = words.get(start + 1).copied().unwrap_or_default();
        // Java has a word such as `give` or `as` before the selector.
        let lacks_verb =
            matches!(&*name, "effect" | "execute" | "camera" | "event" | "fog") && next.starts_with('@');
        if lacks_verb || BEDROCK_COMMANDS.contains(&&*name) {
            return Some(words[start]);
        }
    }
    let is_chat = matches!(&*bare_id(words.first()?), "say" | "me" | "msg" | "tell" | "w");
    words.into_iter().find(|word| {
        selector_arguments(word).is_some_and(|(_, arguments)| arguments.iter().any(is_bedrock_argument))
            || word.starts_with("@initiator")
            || word.starts_with('{') && word.contains("\"rawtext\"")
            || !is_chat && coordinates(word).len() > 1
    })
}

/// The indexes of the words that name a command.
fn starts<'a>(words: &'a [&str]) -> impl Iterator<Item = usize> + 'a {
    let runs_others = words.first().is_some_and(|word| bare_id(word) == "execute");
    (0..words.len()).filter(move |&index| index == 0 || runs_others && words[index - 1] == "run")
}

/// The kind of effect, and the index of its name.
fn find_effect(words: &[&str]) -> Option<(EffectKind, usize)> {
    let start = starts(words).find(|&start| bare_id(words[start]) != "execute")?;
    let kind = match &*bare_id(words[start]) {
        "playsound" => EffectKind::Sound,
        "particle" => EffectKind::Particle,
        _ => return None,
    };
    (start + 1 < words.len()).then_some((kind, start + 1))
}

/// The pieces between separators that are outside brackets and double quotes, trimmed, without empty ones.
fn split(text: &str, separator: char) -> Vec<&str> {
    let (mut depth, mut is_quoted, mut is_escaped) = (0_usize, false, false);
    let pieces = text.split(|letter| {
        match letter {
            _ if is_escaped => is_escaped = false,
            '\\' if is_quoted => is_escaped = true,
            '"' => is_quoted = !is_quoted,
            '[' | '{' if !is_quoted => depth += 1,
            ']' | '}' if !is_quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        letter == separator && depth == 0 && !is_quoted
    });
    pieces.map(|piece| piece.trim_matches(' ')).filter(|piece| !piece.is_empty()).collect()
}

/// Bedrock needs no spaces in `~~1~`.
fn coordinates(word: &str) -> Vec<&str> {
    let is_position = word.bytes().all(|byte| byte.is_ascii_digit() || b"~^+-.".contains(&byte));
    let marks = word.match_indices(['~', '^']).map(|(at, _)| at).filter(|&at| is_position && at > 0);
    let cuts: Vec<_> = [0].into_iter().chain(marks).chain([word.len()]).collect();
    cuts.windows(2).map(|cut| &word[cut[0]..cut[1]]).collect()
}

type Argument<'a> = (&'a str, &'a str);

fn selector_arguments(word: &str) -> Option<(&str, Vec<Argument<'_>>)> {
    let (head, inside) = word.strip_suffix(']').filter(|word| word.starts_with('@'))?.split_once('[')?;
    let pairs = split(inside, ',').into_iter().map(|pair| pair.split_once('='));
    Some((
        head,
        pairs.map(|pair| pair.map(|(key, value)| (key.trim(), value.trim()))).collect::<Option<_>>()?,
    ))
}

fn is_bedrock_argument(&(key, value): &Argument<'_>) -> bool {
    matches!(key, "c" | "m")
        || matches!(key, "x" | "y" | "z") && value.starts_with('~')
        || RANGES.iter().any(|&(least, most, _)| key == least || key == most)
        || UNTRANSLATABLE_ARGUMENTS.contains(&key)
}

/// `None` unless the word is a selector in Bedrock's syntax that Java can express.
fn java_selector(word: &str) -> Option<String> {
    let (mut head, arguments) =
        selector_arguments(word).filter(|(_, it)| it.iter().any(is_bedrock_argument))?;
    let value_of =
        |wanted: &str| arguments.iter().find(|(key, _)| *key == wanted).map_or("", |(_, value)| value);
    let ranges = RANGES.iter().map(|&(least, most, key)| (key, value_of(least), value_of(most)));
    let ranges = ranges.filter(|(_, least, most)| !least.is_empty() || !most.is_empty());
    let mut java: Vec<_> = ranges.map(|(key, least, most)| format!("{key}={least}..{most}")).collect();
    for argument @ &(key, value) in &arguments {
        match key {
            "c" if head == "@s" => {}
            "c" => {
                let count: i32 = value.parse().ok().filter(|count| *count != 0)?;
                let order = if head == "@r" {
                    "random"
                } else if count < 0 {
                    "furthest"
                } else {
                    "nearest"
                };
                java.push(format!("limit={},sort={order}", count.unsigned_abs()));
                head = if head == "@e" { head } else { "@a" };
            }
            "m" => {
                let (negation, mode) = value.strip_prefix('!').map_or(("", value), |mode| ("!", mode));
                java.push(format!("gamemode={negation}{}", game_mode(mode)?));
            }
            "x" | "y" | "z" if value == "~" => {}
            "x" | "y" | "z" if value.starts_with('~') => return None,
            _ if UNTRANSLATABLE_ARGUMENTS.contains(&key) => return None,
            _ if is_bedrock_argument(argument) => {}
            _ => java.push(format!("{key}={value}")),
        }
    }
    Some(format!("{head}[{}]", java.join(",")))
}

fn game_mode(bedrock: &str) -> Option<&'static str> {
    Some(match bedrock {
        "0" | "s" | "survival" => "survival",
        "1" | "c" | "creative" => "creative",
        "2" | "a" | "adventure" => "adventure",
        "spectator" => "spectator",
        _ => return None,
    })
}
