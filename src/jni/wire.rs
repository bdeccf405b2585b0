//! Arguments and results that are not primitives, as `Request.java` writes and `Reply.java` reads them.
//!
//! Numbers are little-endian. A string is its length and its UTF-8, and a list its length and its items.
//! The length of an absent string is -1.

use std::marker::PhantomData;

use crate::Error;
use crate::boundary::{Coded, Failure};

const ABSENT: u32 = u32::MAX;

/// The address of a length, followed by that many bytes.
#[repr(transparent)]
pub(super) struct Request(u64);

impl Request {
    #[inline]
    pub(super) fn reader(&self) -> Result<Reader<'_>, Failure> {
        let start = std::ptr::with_exposed_provenance::<u32>(self.0 as usize);
        if start.is_null() {
            return Err(Failure::Null("request"));
        }
        // SAFETY: Java passes the calling thread's own buffer, which holds the length and that many bytes,
        // and lives unchanged for the whole call, as `self` does.
        Ok(Reader(unsafe {
            std::slice::from_raw_parts(start.add(1).cast(), start.read_unaligned() as usize)
        }))
    }
}

/// The address of a direct buffer of `T`, which is made of plain numbers.
#[repr(transparent)]
pub(super) struct Buffer<T>(u64, PhantomData<T>);

impl<T> Buffer<T> {
    pub(super) fn at(start: *mut u8) -> Self {
        Self(start.expose_provenance() as u64, PhantomData)
    }

    pub(super) fn first(&mut self, count: u32) -> Result<&mut [T], Failure> {
        let start = std::ptr::with_exposed_provenance_mut::<T>(self.0 as usize);
        if start.is_null() || !start.is_aligned() {
            return Err(Error::Invalid("a buffer is null or not aligned".into()).into());
        }
        // SAFETY: Java passes a buffer of at least `count` items, which only the calling thread
        // touches, and keeps it reachable for the whole call. Any bits are a valid `T`.
        Ok(unsafe { std::slice::from_raw_parts_mut(start, count as usize) })
    }
}

pub(super) struct Reader<'a>(&'a [u8]);

fn cut_short() -> Failure {
    Error::Invalid("the request is cut short".into()).into()
}

impl<'a> Reader<'a> {
    #[inline]
    fn array<const N: usize>(&mut self) -> Result<[u8; N], Failure> {
        let (first, rest) = self.0.split_first_chunk().ok_or_else(cut_short)?;
        self.0 = rest;
        Ok(*first)
    }

    #[inline]
    pub(super) fn int(&mut self) -> Result<u32, Failure> {
        self.array().map(u32::from_le_bytes)
    }

    pub(super) fn long(&mut self) -> Result<u64, Failure> {
        self.array().map(u64::from_le_bytes)
    }

    pub(super) fn double(&mut self) -> Result<f64, Failure> {
        self.array().map(f64::from_le_bytes)
    }

    pub(super) fn optional_double(&mut self) -> Result<Option<f64>, Failure> {
        self.flag()?.then(|| self.double()).transpose()
    }

    pub(super) fn flag(&mut self) -> Result<bool, Failure> {
        Ok(self.int()? != 0)
    }

    pub(super) fn code<T: Coded>(&mut self) -> Result<T, Failure> {
        Ok(T::from_code(self.int()?)?)
    }

    #[inline]
    pub(super) fn optional_text(&mut self) -> Result<Option<&'a str>, Failure> {
        let length = self.int()?;
        if length == ABSENT {
            return Ok(None);
        }
        let bytes = self.0.split_off(..length as usize).ok_or_else(cut_short)?;
        str::from_utf8(bytes).map(Some).map_err(|_| Failure::NotUtf8("request"))
    }

    #[inline]
    pub(super) fn text(&mut self) -> Result<&'a str, Failure> {
        self.optional_text()?.ok_or(Failure::Null("text"))
    }
}

#[derive(Default)]
pub(super) struct Reply(Vec<u8>);

/// Bytes that Java takes as they are.
impl From<Vec<u8>> for Reply {
    fn from(bytes: Vec<u8>) -> Self {
        Self(bytes)
    }
}

impl Reply {
    pub(super) fn of(write: impl FnOnce(&mut Self) -> &mut Self) -> Self {
        let mut reply = Self::default();
        write(&mut reply);
        reply
    }

    pub(super) fn of_texts(texts: &[impl AsRef<str>]) -> Self {
        Self::of(|reply| reply.texts(texts))
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.0
    }

    fn put(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend_from_slice(bytes);
        self
    }

    pub(super) fn int(&mut self, number: u32) -> &mut Self {
        self.put(&number.to_le_bytes())
    }

    pub(super) fn long(&mut self, number: u64) -> &mut Self {
        self.put(&number.to_le_bytes())
    }

    pub(super) fn double(&mut self, number: impl Into<f64>) -> &mut Self {
        self.put(&number.into().to_le_bytes())
    }

    pub(super) fn flag(&mut self, flag: bool) -> &mut Self {
        self.int(flag.into())
    }

    pub(super) fn text(&mut self, text: &str) -> &mut Self {
        self.int(text.len() as u32).put(text.as_bytes())
    }

    pub(super) fn optional_text(&mut self, text: Option<&str>) -> &mut Self {
        match text {
            Some(text) => self.text(text),
            None => self.int(ABSENT),
        }
    }

    pub(super) fn texts(&mut self, texts: &[impl AsRef<str>]) -> &mut Self {
        self.list(texts, |reply, text| reply.text(text.as_ref()))
    }

    pub(super) fn list<T>(
        &mut self,
        items: &[T],
        write: impl for<'a> Fn(&'a mut Self, &T) -> &'a mut Self,
    ) -> &mut Self {
        items.iter().fold(self.int(items.len() as u32), write)
    }
}
