//! The one way into and out of a native method: the panic guard, return values and exceptions.

use jni::objects::{JClass, JValue};
use jni::sys::jbyteArray;
use jni::{Env, EnvUnowned, Outcome, jni_sig, jni_str};

use super::wire::Reply;
use crate::Error;
use crate::boundary::{Failure, guarded};

/// Defines static methods of `dev.cueline.Native`. A body that needs the JVM names its [`Call`] in brackets.
macro_rules! natives {
    ($(fn $name:ident $([$call:ident])? ($($argument:ident: $type:ty),* $(,)?) -> $result:ty $body:block)*) => {$(
        #[unsafe(export_name = concat!("Java_dev_cueline_Native_", stringify!($name)))]
        #[allow(non_snake_case, reason = "it has the name of its Java method")]
        extern "system" fn $name<'local>(
            env: jni::EnvUnowned<'local>,
            class: jni::objects::JClass<'local>,
            $($argument: $type),*
        ) -> <$result as $crate::jni::bridge::Returned>::Raw {
            Call { env, class }.run::<$result>(|_call| {
                $(let $call = _call;)?
                $body
            })
        }
    )*};
}
pub(super) use natives;

/// A native method in progress.
pub(super) struct Call<'local> {
    pub(super) env: EnvUnowned<'local>,
    pub(super) class: JClass<'local>,
}

impl<'local> Call<'local> {
    /// A call that succeeds with a primitive never touches the JVM, which would cost several times the call itself.
    #[inline]
    pub(super) fn run<T: Returned>(mut self, body: impl FnOnce(&mut Self) -> Result<T, Failure>) -> T::Raw {
        guarded(|| body(&mut self)?.into_raw(&mut self)).unwrap_or_else(|failure| {
            self.throw(&failure);
            T::Raw::default()
        })
    }

    pub(super) fn with_env<T>(
        &mut self,
        body: impl FnOnce(&mut Env<'local>) -> jni::errors::Result<T>,
    ) -> Result<T, Failure> {
        match self.env.with_env(body).into_outcome() {
            Outcome::Ok(value) => Ok(value),
            Outcome::Err(error) => Err(Failure::Panic(error.to_string())),
            Outcome::Panic(payload) => std::panic::resume_unwind(payload),
        }
    }

    /// Leaves pending what `Native.fail` throws, or whatever the JVM has thrown already.
    #[cold]
    fn throw(&mut self, failure: &Failure) {
        let _thrown = self.env.with_env(|env| {
            if env.exception_check() {
                return Ok(());
            }
            let message = env.byte_array_from_slice(failure.to_string().as_bytes())?;
            let arguments = [JValue::Int(code_of(failure)), JValue::Object(&message)];
            env.call_static_method(&self.class, jni_str!("fail"), jni_sig!("(I[B)V"), &arguments).map(drop)
        });
    }
}

/// An ordinal of `CuelineException.Code`.
fn code_of(failure: &Failure) -> i32 {
    match failure {
        Failure::Engine(Error::Closed) | Failure::Stale(_) => 0,
        Failure::Engine(Error::UnknownOwner) => 1,
        Failure::Engine(Error::UnknownEntity) => 2,
        Failure::Engine(Error::NotFound(_)) => 3,
        Failure::Engine(Error::Invalid(_)) | Failure::Null(_) | Failure::NotUtf8(_) => 4,
        Failure::Engine(Error::Limit(_)) => 5,
        Failure::Engine(Error::UnreadEvents) | Failure::Busy => 6,
        // Java gets the first two as results.
        Failure::Engine(Error::NotPlaying | Error::Rejected(_)) | Failure::Panic(_) => 7,
    }
}

/// What a native method can return.
pub(super) trait Returned {
    type Raw: Default;

    fn into_raw(self, call: &mut Call<'_>) -> Result<Self::Raw, Failure>;
}

macro_rules! returned_as_it_is {
    ($($type:ty),*) => {$(
        impl Returned for $type {
            type Raw = Self;

            #[inline]
            fn into_raw(self, _: &mut Call<'_>) -> Result<Self, Failure> {
                Ok(self)
            }
        }
    )*};
}

returned_as_it_is!((), bool, i32, u32, i64, u64, f64);

impl Returned for Reply {
    type Raw = jbyteArray;

    fn into_raw(self, call: &mut Call<'_>) -> Result<jbyteArray, Failure> {
        call.with_env(|env| Ok(env.byte_array_from_slice(self.bytes())?.into_raw()))
    }
}
