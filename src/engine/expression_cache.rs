//! The Molang that hosts evaluate for themselves, compiled once for each text.

use std::sync::Arc;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::error::Error;
use crate::molang::{Dialect, Expression, Linker, ProgramId, Programs};

/// Past this many bytes of source the cache starts over, so that ever-new text leaves memory flat.
const CACHED_SOURCE_BYTES: usize = 64 * 1024;

type Compiled = Arc<(Programs, ProgramId)>;

#[derive(Default)]
pub(super) struct ExpressionCache(Mutex<Entries>);

#[derive(Default)]
struct Entries {
    by_source: FxHashMap<Box<str>, Compiled>,
    source_bytes: usize,
}

fn compile(source: &str) -> Result<Compiled, Error> {
    let expression = Expression::parse(source, Dialect::LATEST).map_err(|error| {
        let column = source[..error.range.start].chars().count() + 1;
        Error::Invalid(format!("{} (column {column})", error.message))
    })?;
    let mut linker = Linker::default();
    let program = linker.add(&expression);
    Ok(Arc::new((linker.finish().map_err(|cause| Error::Limit(cause.to_string()))?, program)))
}

impl ExpressionCache {
    pub(super) fn get(&self, source: &str) -> Result<Compiled, Error> {
        if let Some(compiled) = self.0.lock().by_source.get(source) {
            return Ok(compiled.clone());
        }
        let compiled = compile(source)?;
        let mut entries = self.0.lock();
        if entries.source_bytes > CACHED_SOURCE_BYTES {
            *entries = Entries::default();
        }
        entries.source_bytes += source.len();
        entries.by_source.insert(source.into(), compiled.clone());
        Ok(compiled)
    }
}
