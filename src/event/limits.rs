//! What a state asks the host to stop a player from doing.

/// A control that a state locks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Lock {
    /// The direction of movement.
    Direction,
    /// Jumping.
    Jump,
    /// The switch from a free camera to a locked one, written `LOCK`.
    Camera,
    /// All movement.
    Move,
    /// Sneaking.
    Sneak,
}

impl Lock {
    /// In the order of their names.
    pub(crate) const ALL: [Self; 5] = [Self::Direction, Self::Jump, Self::Camera, Self::Move, Self::Sneak];

    /// The name that controller files use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Direction => "DIRECTION",
            Self::Jump => "JUMP",
            Self::Camera => "LOCK",
            Self::Move => "MOVE",
            Self::Sneak => "SNEAK",
        }
    }

    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// The movement limit and locks of all of an entity's layers together.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Limits {
    pub(crate) move_limit: f32,
    /// A set of `Lock::bit`s.
    pub(crate) lock_bits: u8,
}

impl Limits {
    pub(crate) const NONE: Self = Self { move_limit: 1.0, lock_bits: 0 };

    /// The factor on movement speed: 1 is unhindered, 0 is rooted.
    pub fn move_limit(&self) -> f32 {
        self.move_limit
    }

    /// The locked controls, sorted by name.
    pub fn locks(&self) -> impl Iterator<Item = Lock> + use<> {
        let bits = self.lock_bits;
        Lock::ALL.into_iter().filter(move |lock| bits & lock.bit() != 0)
    }

    pub(crate) fn and(self, other: Self) -> Self {
        Self { move_limit: self.move_limit * other.move_limit, lock_bits: self.lock_bits | other.lock_bits }
    }
}
