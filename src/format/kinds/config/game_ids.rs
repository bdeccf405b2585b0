//! The ids that a Java server has: those that its host lists, or else those known here.

use std::borrow::Cow;

/// The kinds of id that are checked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::format) enum GameRegistry {
    EntityType,
    Block,
    Item,
    Particle,
}

/// In the order of `GameRegistry`: the game's name for it, and every id that it has had since 1.21.4, if few enough.
const REGISTRIES: [(&str, &str); 4] = [
    ("entity_type", include_str!("data/entity_types.txt")),
    ("block", ""),
    ("item", ""),
    ("particle_type", include_str!("data/particles.txt")),
];

/// What the host has listed, without `minecraft:`.
#[derive(Default)]
pub(crate) struct GameIds([Vec<String>; REGISTRIES.len()]);

impl GameIds {
    /// Each entry is a registry and an id, as `block/stone`. Other registries are passed over.
    pub(crate) fn new(entries: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, String> {
        let mut ids = Self::default();
        for entry in entries {
            let entry = entry.as_ref();
            let (registry, id) =
                entry.split_once('/').ok_or_else(|| format!("`{entry}` is not `registry/id`"))?;
            if let Some(index) = REGISTRIES.iter().position(|(name, _)| *name == registry) {
                ids.0[index].push(bare_id(id).into_owned());
            }
        }
        Ok(ids)
    }

    pub(in crate::format) fn is_listed_by_host(&self, registry: GameRegistry) -> bool {
        !self.0[registry as usize].is_empty()
    }

    pub(in crate::format) fn all(&self, registry: GameRegistry) -> impl Iterator<Item = &str> {
        let built_in = if self.is_listed_by_host(registry) { "" } else { REGISTRIES[registry as usize].1 };
        self.0[registry as usize].iter().map(String::as_str).chain(built_in.split_whitespace())
    }

    /// False if nothing is known of the registry.
    pub(in crate::format) fn lacks(&self, registry: GameRegistry, id: &str) -> bool {
        let id = bare_id(id);
        self.all(registry).next().is_some() && self.all(registry).all(|known| known != id)
    }
}

/// An id as users write it, in lower case and without `minecraft:`.
pub(in crate::format) fn bare_id(id: &str) -> Cow<'_, str> {
    const NAMESPACE: &str = "minecraft:";
    if id.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) {
        return id.strip_prefix(NAMESPACE).unwrap_or(id).into();
    }
    let lower = id.to_lowercase();
    lower.strip_prefix(NAMESPACE).unwrap_or(&lower).to_owned().into()
}
