//! The calls that turn an entity into bytes and back, and that let it outlast a reload.

use crate::engine::entity::Restoration;
use crate::engine::error::Error;
use crate::engine::report::Report;
use crate::engine::shared::Engine;
use crate::format::{Diagnostic, Severity};
use crate::handle::{EntityId, OwnerId};
use crate::limits::MAX_DIAGNOSTICS;

impl Engine {
    /// An entity as bytes that every later release can [`restore`](Self::restore). It changes nothing.
    ///
    /// They hold its controller, model, variables, random numbers, age, states, cooldowns, playbacks and queues.
    /// Facts are the host's.
    ///
    /// ```
    /// # use cueline::{Definition, Engine, PlayOptions};
    /// # let engine = Engine::new();
    /// # let plugin = engine.create_owner()?;
    /// # engine.register(plugin, &Definition::new("slam").duration_ticks(30.0))?;
    /// let boss = engine.spawn(0)?;
    /// engine.play_with(plugin, boss, "slam", &PlayOptions::default().from_ticks(10.0))?;
    /// let bytes = engine.save(boss)?;
    ///
    /// let reborn = engine.spawn(0)?;
    /// engine.restore(plugin, reborn, &bytes)?;
    /// assert_eq!(engine.playing(reborn)?[0].position_ticks, 10.0);
    /// # Ok::<(), cueline::Error>(())
    /// ```
    pub fn save(&self, entity: EntityId) -> Result<Vec<u8>, Error> {
        let registry = self.0.registry.read();
        self.inspect(entity, |target| target.save(&registry, self.seed_of(entity)))?.to_bytes()
    }

    /// Makes an entity the one that was saved, in place of all that it has but its facts.
    ///
    /// Its next step reports its states and its plays, runs no entry effect, and goes on as if nothing had happened.
    /// Everything is matched by name, and the report warns of what is gone. A playback or a controller goes back to
    /// the owner with the [name](Self::set_owner_name) that its own had, and otherwise to `owner`.
    ///
    /// Damaged bytes, and those of a newer format, are [`Error::Invalid`].
    pub fn restore(&self, owner: OwnerId, entity: EntityId, bytes: &[u8]) -> Result<Report, Error> {
        // Held to the end, so that neither a revocation nor a reload can miss the entity.
        let registry = self.0.registry.read();
        registry.owner(owner)?;
        let restoration = Restoration::new(bytes, &registry, &self.0.links, owner)?;
        let losses = self.edit_extended(entity, |target| {
            target.check_outbox()?;
            if target.is_recording() {
                return Err(Error::Invalid("an entity cannot be restored while it is being recorded".into()));
            }
            Ok(target.restore(restoration))
        })?;
        let warning = |loss| {
            Diagnostic::unplaced(Severity::Warning, "not-restored", format!("not all was restored: {loss}"))
        };
        Ok(Report(losses.into_iter().take(MAX_DIAGNOSTICS).map(warning).collect()))
    }

    /// Has a reload of the entity's controller or model carry its states, positions and variables over by name, as
    /// a save and a restore would. By default it is reset.
    pub fn set_keeps_state_on_reload(&self, entity: EntityId, keeps_state: bool) -> Result<(), Error> {
        self.edit_extended(entity, |target| {
            target.extended().rare().keeps_state_on_reload = keeps_state;
            Ok(())
        })
    }
}
