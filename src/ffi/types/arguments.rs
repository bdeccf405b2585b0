//! Reads and writes the host's memory. Whatever can be checked about it is checked here.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;

use crate::Error;
use crate::boundary::Failure;

/// No version of any struct will be larger.
const MAX_STRUCT_BYTES: usize = 4096;

/// The header's `const char *`. Only those that come from the host are ever read.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Chars(*const c_char);

impl Chars {
    pub(in crate::ffi) const NULL: Self = Self(std::ptr::null());

    /// Lends the host a string that is followed by a NUL, as every `Text` is.
    pub(in crate::ffi) fn terminated(text: &str) -> Self {
        Self(text.as_ptr().cast())
    }

    pub(in crate::ffi) fn optional(&self, name: &'static str) -> Result<Option<&str>, Failure> {
        if self.0.is_null() {
            return Ok(None);
        }
        // SAFETY: the host's strings end in a NUL and outlive the call.
        unsafe { CStr::from_ptr(self.0) }.to_str().map(Some).map_err(|_| Failure::NotUtf8(name))
    }

    pub(in crate::ffi) fn required(&self, name: &'static str) -> Result<&str, Failure> {
        self.optional(name)?.ok_or(Failure::Null(name))
    }
}

pub(in crate::ffi) fn invalid(message: String) -> Failure {
    Error::Invalid(message).into()
}

pub(in crate::ffi) fn required<T>(argument: Option<T>, name: &'static str) -> Result<T, Failure> {
    argument.ok_or(Failure::Null(name))
}

pub(in crate::ffi) fn write_if_wanted<T>(output: Option<&mut MaybeUninit<T>>, value: T) {
    if let Some(output) = output {
        output.write(value);
    }
}

/// An empty array may be null.
pub(in crate::ffi) fn check_array<T>(
    first: *const T,
    count: usize,
    limit: usize,
    name: &'static str,
) -> Result<(), Failure> {
    if count > limit {
        Err(Error::Limit(format!("`{name}` has at most {limit} elements, not {count}")).into())
    } else if count > 0 && first.is_null() {
        Err(Failure::Null(name))
    } else if count > 0 && !first.is_aligned() {
        Err(invalid(format!("`{name}` is not aligned")))
    } else {
        Ok(())
    }
}

/// # Safety
///
/// `first` must be null or point to `count` elements that stay unchanged for `'a`.
pub(in crate::ffi) unsafe fn array<'a, T>(
    first: *const T,
    count: usize,
    limit: usize,
    name: &'static str,
) -> Result<&'a [T], Failure> {
    check_array(first, count, limit, name)?;
    // SAFETY: the pointer is aligned and not null, and the caller vouches for the rest.
    Ok(if count == 0 { &[] } else { unsafe { std::slice::from_raw_parts(first, count) } })
}

/// A struct that later versions may lengthen. Any bits, zeros included, must be a value of it.
pub(in crate::ffi) trait Growing: Sized {
    /// Its size in the first header. Once a field is added, this must name that older size.
    const FIRST_BYTES: usize = size_of::<Self>();

    fn check_size(bytes: usize, name: &str) -> Result<(), Failure> {
        if (Self::FIRST_BYTES..=MAX_STRUCT_BYTES).contains(&bytes) {
            return Ok(());
        }
        Err(invalid(format!("{bytes} bytes is not the size of `{name}` in any version")))
    }

    /// Fields that an older host lacks are 0. Fields that this library lacks must be 0.
    ///
    /// # Safety
    ///
    /// `source` must point to `bytes` bytes.
    unsafe fn read(source: *const Self, bytes: usize, name: &str) -> Result<Self, Failure> {
        Self::check_size(bytes, name)?;
        let known = bytes.min(size_of::<Self>());
        let mut copy = MaybeUninit::<Self>::zeroed();
        // SAFETY: both ranges lie within the caller's bytes, and any bits are a value of `Self`.
        let (copy, unknown) = unsafe {
            source.cast::<u8>().copy_to_nonoverlapping(copy.as_mut_ptr().cast(), known);
            (copy.assume_init(), std::slice::from_raw_parts(source.cast::<u8>().add(known), bytes - known))
        };
        if unknown.iter().any(|byte| *byte != 0) {
            return Err(invalid(format!("`{name}` sets a field that this version of Cueline does not have")));
        }
        Ok(copy)
    }

    /// Leaves out the fields that an older host lacks, and zeroes those that this library lacks.
    ///
    /// # Safety
    ///
    /// `target` must point to `bytes` writable bytes.
    #[inline]
    unsafe fn write(&self, target: *mut Self, bytes: usize) {
        let known = bytes.min(size_of::<Self>());
        // SAFETY: both ranges lie within the caller's bytes.
        unsafe {
            target.cast::<u8>().copy_from_nonoverlapping(std::ptr::from_ref(self).cast(), known);
            target.cast::<u8>().add(known).write_bytes(0, bytes - known);
        }
    }
}

/// Shows that a struct began as its `_INIT` macro, so that a zero in it is meant.
pub const CUE_STAMP: u32 = 0x4355_4521;

/// The start of each struct that the host fills in. Its `_INIT` macro sets it.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct cue_head {
    /// The size of the whole struct in the host's header.
    pub size: u32,
    /// `CUE_STAMP`.
    pub stamp: u32,
}

/// # Safety
///
/// `source` must be null or point to a struct that starts with a `cue_head` and is as long as that says.
pub(in crate::ffi) unsafe fn headed<T: Growing>(source: *const T, name: &str) -> Result<Option<T>, Failure> {
    if source.is_null() {
        return Ok(None);
    }
    // SAFETY: the struct starts with its head.
    let head = unsafe { source.cast::<cue_head>().read_unaligned() };
    if head.stamp != CUE_STAMP {
        return Err(invalid(format!("a `{name}` must start out as {}_INIT", name.to_uppercase())));
    }
    // SAFETY: the head gives the struct's size.
    unsafe { T::read(source, head.size as usize, name) }.map(Some)
}
