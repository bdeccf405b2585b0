//! Saved entities. The checksum is added here, or no input would get past it.

#![no_main]

use cueline::{Batch, Engine, EventKind};

const FILES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/compatibility/saved-1");

thread_local! {
    static LOADED: (Engine, cueline::OwnerId) = {
        let engine = Engine::new();
        let owner = engine.create_owner().unwrap();
        assert!(!engine.load(owner, [FILES]).unwrap().has_errors());
        (engine, owner)
    };
}

libfuzzer_sys::fuzz_target!(|content: &[u8]| {
    let (engine, owner) = LOADED.with(Clone::clone);
    let (entity, mut batch) = (engine.spawn(0).unwrap(), Batch::new(&engine));
    batch.push(entity);
    if engine.restore(owner, entity, &cueline::internals::with_checksum(content)).is_ok() {
        for _ in 0..30 {
            batch.step().unwrap();
            while let Some(event) = batch.next_event() {
                assert!(!matches!(event.kind, EventKind::Warning(_)), "{event:?}");
            }
        }
        engine.restore(owner, entity, &engine.save(entity).unwrap()).unwrap();
    }
    batch.remove(entity).unwrap();
});
