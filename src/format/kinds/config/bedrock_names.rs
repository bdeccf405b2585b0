//! Java Edition's names for Bedrock's sounds and particles: the owner's table, laid over the built-in one.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::game_ids::bare_id;
use crate::format::document::Node;
use crate::format::read::{Entries, Name, Read, Reader, Schema, record};
use crate::timeline::EffectKind;

pub(in crate::format) const NAMES_FILE: &str = "bedrock-names.yml";
/// In place of a Java name: nothing is sent, and nothing is reported.
pub(super) const SILENCE: &str = "none";
/// Every sound of Java Edition begins with one of these.
const JAVA_SOUND_GROUPS: [&str; 12] = [
    "ambient",
    "block",
    "enchant",
    "entity",
    "event",
    "intentionally_empty",
    "item",
    "music",
    "music_disc",
    "particle",
    "ui",
    "weather",
];
/// Bedrock's sounds that begin as Java's do, and have no row in the built-in table.
const LOOKALIKE_SOUNDS: &str = include_str!("data/lookalike_sounds.txt");

static BUILT_IN: LazyLock<BedrockNames> = LazyLock::new(|| {
    let bytes = include_bytes!("data/bedrock-names.yml");
    let (file, _) = super::read_bytes(NAMES_FILE, bytes, |root, reader| reader.read::<NamesFile>(root));
    file.expect("the table that is built in is valid").into()
});

record! {
    /// Java Edition's name for each of Bedrock's, or `none` to leave it out.
    pub(in crate::format) struct NamesFile {
        /// Such as `random.fizz: block.fire.extinguish`.
        "sounds" sounds: Entries<JavaId>,
        /// Such as `basic_flame_particle: flame`.
        "particles" particles: Entries<JavaId>,
    }
}

/// It is written into commands, so it can be nothing but an id.
pub(in crate::format) struct JavaId(String);

impl Read for JavaId {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        let id = reader.read::<Name>(node)?.to_ascii_lowercase();
        if id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-./:".contains(&byte)) {
            return Some(Self(id));
        }
        reader.mismatch(node, "an id of Java Edition, or `none`")
    }

    fn schema() -> Schema {
        Name::schema()
    }
}

/// By Bedrock's name, in lower case and without `minecraft:`.
#[derive(Default)]
pub(in crate::format) struct BedrockNames {
    sounds: FxHashMap<String, String>,
    particles: FxHashMap<String, String>,
}

impl From<NamesFile> for BedrockNames {
    fn from(file: NamesFile) -> Self {
        let table = |rows: Entries<JavaId>| {
            rows.into_iter().map(|(bedrock, java)| (bare_id(&bedrock).into_owned(), java.0)).collect()
        };
        Self { sounds: table(file.sounds), particles: table(file.particles) }
    }
}

impl BedrockNames {
    /// `None` if neither table has the name.
    pub(in crate::format) fn java_name(&self, kind: EffectKind, name: &str) -> Option<&str> {
        let name = bare_id(name);
        self.row(kind, &name).or_else(|| BUILT_IN.row(kind, &name))
    }

    fn row(&self, kind: EffectKind, name: &str) -> Option<&str> {
        match kind {
            EffectKind::Sound => self.sounds.get(name),
            EffectKind::Particle => self.particles.get(name),
            _ => None,
        }
        .map(String::as_str)
    }

    /// Whether a sound has no row, and is neither Java's nor in a resource pack's own namespace.
    pub(in crate::format) fn lacks_sound(&self, name: &str) -> bool {
        let bare = bare_id(name);
        let is_javas = JAVA_SOUND_GROUPS.contains(&bare.split('.').next().unwrap_or_default())
            && LOOKALIKE_SOUNDS.split_whitespace().all(|lookalike| lookalike != bare);
        !is_javas && !bare.contains(':') && self.java_name(EffectKind::Sound, name).is_none()
    }
}
