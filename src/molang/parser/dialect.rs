//! The rules that changed between versions of the game.

/// The Molang that a pack was written for.
#[derive(Copy, Clone, Eq, PartialEq, Debug)]
pub(crate) struct Dialect {
    /// Mojang's Molang version, capped at the last one that changed the language itself.
    version: u32,
    lowers_text: bool,
}

/// The engine version that introduced each Molang version, from 1.
const FIRST_ENGINE_VERSIONS: [[u32; 3]; 7] =
    [[1, 17, 0], [1, 17, 30], [1, 17, 40], [1, 17, 40], [1, 18, 10], [1, 18, 20], [1, 19, 60]];

impl Dialect {
    pub(crate) const LATEST: Self = Self { version: FIRST_ENGINE_VERSIONS.len() as u32, lowers_text: false };

    /// The dialect that a manifest's `min_engine_version` asks for.
    pub(crate) fn for_engine_version(engine: [u32; 3]) -> Self {
        let reached = FIRST_ENGINE_VERSIONS.partition_point(|first| *first <= engine);
        Self::for_molang_version(reached as u32)
    }

    /// The dialect that the `version` beside an `expression` asks for.
    pub(crate) fn for_molang_version(version: u32) -> Self {
        Self { version: version.min(Self::LATEST.version), lowers_text: false }
    }

    /// Lower-cases string literals too, as the game does in some fields of old file formats.
    pub(crate) fn with_lower_case_text(self) -> Self {
        Self { lowers_text: true, ..self }
    }

    pub(super) fn lowers_text(self) -> bool {
        self.lowers_text
    }

    /// Whether an empty expression, and arithmetic on what is not a number, are errors.
    pub(super) fn is_strict(self) -> bool {
        self.version >= 3
    }

    pub(super) fn groups_conditionals_right(self) -> bool {
        self.version >= 5
    }

    /// Whether `&&` binds tighter than `||`, and `<` tighter than `==`.
    pub(super) fn has_c_precedence(self) -> bool {
        self.version >= 6
    }

    pub(super) fn keeps_divisor_sign(self) -> bool {
        self.version >= 7
    }
}
