//! Turns the outcome of an export into a number, and keeps its message.

use std::cell::RefCell;
use std::ffi::c_char;

use crate::boundary::{Failure, guarded};
use crate::{Error, Rejection};

/// Changes only if a program built against an earlier header would break.
pub const CUE_ABI_VERSION: u32 = 1;

/// The outcome of a call. Treat a number that you do not know as an error.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u32)]
pub enum cue_status {
    /// Success.
    CUE_OK = 0,
    /// A pointer that is required was null.
    CUE_ERROR_NULL = 1,
    /// The engine or batch was freed, or never existed.
    CUE_ERROR_STALE_HANDLE = 2,
    /// A string was not UTF-8.
    CUE_ERROR_UTF8 = 3,
    /// An argument makes no sense: NaN, a negative speed, an unknown enum value, a wrong struct size.
    CUE_ERROR_INVALID = 4,
    /// A count, a length or the engine's contents would pass a limit.
    CUE_ERROR_LIMIT = 5,
    /// The batch is in use by another thread, or by the call whose callback is running.
    CUE_ERROR_BUSY = 6,
    /// A fault in Cueline, contained. Please report it with its message.
    CUE_ERROR_INTERNAL = 7,
    /// The engine was closed by `cue_batch_close_engine`.
    CUE_ERROR_CLOSED = 8,
    /// The owner was revoked, or never existed.
    CUE_ERROR_UNKNOWN_OWNER = 9,
    /// The entity was removed, or never existed.
    CUE_ERROR_UNKNOWN_ENTITY = 10,
    /// No animation, model, controller, layer or state has that name.
    CUE_ERROR_NOT_FOUND = 11,
    /// The playback has ended, or belongs to a controller.
    CUE_ERROR_NOT_PLAYING = 12,
    /// The batch was stepped before all its events had been read.
    CUE_ERROR_UNREAD_EVENTS = 13,
    /// An animation of higher priority has the channel.
    CUE_REJECTED_LOWER_PRIORITY = 14,
    /// One of equal priority has the channel, and the incoming one's policy is to give way.
    CUE_REJECTED_CONFLICT = 15,
}

impl From<&Failure> for cue_status {
    fn from(failure: &Failure) -> Self {
        match failure {
            Failure::Null(_) => Self::CUE_ERROR_NULL,
            Failure::Stale(_) => Self::CUE_ERROR_STALE_HANDLE,
            Failure::NotUtf8(_) => Self::CUE_ERROR_UTF8,
            Failure::Busy => Self::CUE_ERROR_BUSY,
            Failure::Panic(_) => Self::CUE_ERROR_INTERNAL,
            Failure::Engine(error) => match error {
                Error::Invalid(_) => Self::CUE_ERROR_INVALID,
                Error::Limit(_) => Self::CUE_ERROR_LIMIT,
                Error::Closed => Self::CUE_ERROR_CLOSED,
                Error::UnknownOwner => Self::CUE_ERROR_UNKNOWN_OWNER,
                Error::UnknownEntity => Self::CUE_ERROR_UNKNOWN_ENTITY,
                Error::NotFound(_) => Self::CUE_ERROR_NOT_FOUND,
                Error::NotPlaying => Self::CUE_ERROR_NOT_PLAYING,
                Error::UnreadEvents => Self::CUE_ERROR_UNREAD_EVENTS,
                Error::Rejected(Rejection::LowerPriority) => Self::CUE_REJECTED_LOWER_PRIORITY,
                Error::Rejected(Rejection::Conflict) => Self::CUE_REJECTED_CONFLICT,
            },
        }
    }
}

const MESSAGE_BYTES: usize = 1024;

thread_local! {
    /// An array, because a value with a destructor would keep the library from being unloaded.
    static MESSAGE: RefCell<[u8; MESSAGE_BYTES]> = const { RefCell::new([0; MESSAGE_BYTES]) };
}

/// Runs the body of an export.
#[inline]
pub(super) fn export(body: impl FnOnce() -> Result<(), Failure>) -> cue_status {
    guarded(body).map_or_else(|failure| report(&failure), |()| cue_status::CUE_OK)
}

#[cold]
fn report(failure: &Failure) -> cue_status {
    let message = failure.to_string();
    let length = message.floor_char_boundary(MESSAGE_BYTES - 1);
    MESSAGE.with_borrow_mut(|buffer| {
        buffer[..length].copy_from_slice(&message.as_bytes()[..length]);
        buffer[length] = 0;
    });
    failure.into()
}

/// The `CUE_ABI_VERSION` that the library was built with. Compare it with yours before any other call.
///
/// Thread: any. Ownership: none.
#[unsafe(no_mangle)]
pub extern "C" fn cue_abi_version() -> u32 {
    CUE_ABI_VERSION
}

/// The library's release, such as "1.2.0".
///
/// Thread: any. Ownership: the string is static.
#[unsafe(no_mangle)]
pub extern "C" fn cue_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Why this thread's latest failed call failed, in at most 1023 bytes. Empty before the first.
///
/// Thread: any; each has its own. Ownership: borrowed until this thread's next failed call, or its end.
#[unsafe(no_mangle)]
pub extern "C" fn cue_error_message() -> *const c_char {
    MESSAGE.with(|buffer| buffer.as_ptr().cast_const().cast())
}
