//! The integers by which hosts refer to what the engine holds. A stale one is an error, never a crash.

/// An entity of one engine, from [`Engine::spawn`](crate::Engine::spawn).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct EntityId(pub(crate) u64);

impl EntityId {
    pub(crate) fn new(index: u32, generation: u32) -> Self {
        Self(u64::from(generation) << 32 | u64::from(index))
    }

    /// Dense, and reused after a removal.
    pub(crate) fn index(self) -> u32 {
        self.0 as u32
    }

    pub(crate) fn generation(self) -> u32 {
        (self.0 >> 32) as u32
    }
}

/// A plugin or module that owns definitions and playbacks, from [`Engine::create_owner`](crate::Engine::create_owner).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct OwnerId(pub(crate) u32);

/// One registration of a definition.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct RegistrationId(pub(crate) u64);

/// One run of an animation on one entity, from its `play` event to its `stop`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct PlaybackId {
    pub(crate) entity: EntityId,
    pub(crate) serial: Serial,
}

impl PlaybackId {
    /// The entity that it plays on.
    pub fn entity(self) -> EntityId {
        self.entity
    }
}

/// Tells an entity's playbacks apart: odd for commanded ones, even for state clips, 0 for none.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Serial(pub(crate) u32);

impl Serial {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const BEFORE_FIRST_COMMAND: Self = Self(u32::MAX);

    /// The next of the same kind.
    pub(crate) fn next(self) -> Self {
        Self(if self.0 == u32::MAX - 1 { 2 } else { self.0.wrapping_add(2) })
    }

    pub(crate) fn is_commanded(self) -> bool {
        self.0 % 2 == 1
    }

    /// How many playbacks of the same kind began after `earlier`, up to this one.
    pub(crate) fn since(self, earlier: Self) -> u32 {
        self.0.wrapping_sub(earlier.0) / 2
    }
}
