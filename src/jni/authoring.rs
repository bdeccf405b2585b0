//! Explains and records an entity.

use super::bridge::{Call, natives};
use super::wire::{Reply, Request};
use crate::EntityId;
use crate::boundary::ENGINES;

natives! {
    fn explain(engine: u64, entity: EntityId) -> Reply {
        let explanation = ENGINES.get(engine)?.explain(entity)?;
        Ok(Reply::of(|reply| reply.text(&explanation.to_string()).text(&explanation.to_json())))
    }

    fn startRecording(engine: u64, entity: EntityId, max_ticks: u32) -> () {
        Ok(ENGINES.get(engine)?.start_recording(entity, max_ticks)?)
    }

    fn finishRecording(engine: u64, entity: EntityId, request: Request) -> Reply {
        let it = ENGINES.get(engine)?.finish_recording(entity, request.reader()?.text()?)?;
        Ok(Reply::of(|reply| {
            reply.text(&it.scenario).int(it.ticks).flag(it.is_cut_short).texts(&it.warnings)
        }))
    }
}
