//! What the Java tests need of the library as it is shipped. Nothing here changes an engine or a batch.

use super::batch::{BATCHES, with_batch};
use super::bridge::{Call, natives};
use super::wire::Reply;
use crate::boundary::ENGINES;

/// Unwinds as `panic!` does, and prints nothing.
fn forced<T>() -> T {
    std::panic::resume_unwind(Box::new("forced"))
}

natives! {
    fn openHandles() -> u32 {
        Ok((ENGINES.count() + BATCHES.count()) as u32)
    }

    fn panicInVoid() -> () {
        forced()
    }

    fn panicInBoolean() -> bool {
        forced()
    }

    fn panicInReply() -> Reply {
        forced()
    }

    fn panicInJvmCall[call]() -> u32 {
        call.with_env(|_| forced())
    }

    fn panicInEngine(engine: u64) -> u64 {
        ENGINES.get(engine).map(|_engine| forced())
    }

    fn panicInBatch(batch: u64) -> u32 {
        with_batch(batch, |_| forced())
    }
}
