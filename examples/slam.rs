//! A whole host: one entity, one animation, one keyframe. Run it with `cargo run --example slam`.

use cueline::{Batch, Definition, Engine, Error, EventKind};

fn main() -> Result<(), Error> {
    let engine = Engine::new();
    let plugin = engine.create_owner()?;
    engine.register(plugin, &Definition::new("slam").duration_ticks(30.0).keyframe(12.0, "impact"))?;
    let boss = engine.spawn(0)?;
    engine.play(plugin, boss, "slam")?;

    let mut batch = Batch::new(&engine);
    batch.push(boss);
    for tick in 0..=30 {
        batch.step()?;
        while let Some(event) = batch.next_event() {
            if let EventKind::Keyframe(_, keyframe) = event.kind {
                println!("tick {tick} keyframe {}", keyframe.label());
            }
        }
    }
    Ok(())
}
