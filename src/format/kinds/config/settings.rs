//! The top level of `config.yml`.

use serde_json::Value;

use super::allow_lists::{DEFAULT_ACTION, action_entry, command_entry};
use super::bindings::{self, Binding, Word};
use crate::action::ALLOW_LISTED_ACTIONS;
use crate::format::document::Node;
use crate::format::read::{Located, Read, Reader, Schema, json, record};

const DEFAULT_COMMANDS: [&str; 4] =
    ["minecraft:particle", "minecraft:playsound", "minecraft:stopsound", "minecraft:title"];

record! {
    /// The settings of the plugin, and of a Minestom host.
    pub(in crate::format) struct Settings {
        /// The commands that files may run. Without `minecraft:`, a name also allows a plugin's command.
        "allowed-commands" commands: Option<AllowList>,
        /// Which of `face`, `launch_projectile`, `summon` and `teleport` files may use. `summon zombie` allows one type.
        "allowed-actions" actions: Option<AllowList>,
        /// Whether a death stops what plugins and commands play on the entity.
        "stop-on-death" stops_on_death: bool = false,
        /// Whether BetterModel and ModelEngine show what plays.
        "model-plugins" uses_model_plugins: bool = true,
        /// Whether the models in BetterModel's folder are loaded too.
        "load-bettermodel-folder" loads_bettermodel_folder: bool = false,
        /// What gets a controller or a model. The first binding that matches counts.
        "bindings" bindings: Vec<Located<Binding>>,
    }
}

/// A key with nothing after it allows nothing, where a missing key gives the default.
pub(in crate::format) struct AllowList(pub(in crate::format) Vec<Located<Word>>);

impl Read for AllowList {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        if node.is_null() { Some(Vec::new()) } else { reader.read(node) }.map(Self)
    }

    fn schema() -> Schema {
        json!({ "type": ["array", "null"], "items": Word::schema() })
    }

    fn is_blank(_: &Node<'_>) -> bool {
        false
    }
}

impl Settings {
    pub(super) fn read_checked(root: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        let settings: Self = reader.read(root)?;
        for entry in settings.actions.iter().flat_map(|list| &list.0) {
            check_action_entry(entry, reader);
        }
        // A binding that lost a key to a fault would be blamed for lacking it too.
        if !reader.report.is_fatal() {
            bindings::check(&settings.bindings, &mut reader.report);
        }
        Some(settings)
    }

    pub(super) fn allowed_commands(&self) -> Vec<String> {
        entries(self.commands.as_ref(), &DEFAULT_COMMANDS, command_entry)
    }

    pub(super) fn allowed_actions(&self) -> Vec<String> {
        entries(self.actions.as_ref(), &[DEFAULT_ACTION], action_entry)
    }

    /// The file's own keys, with defaults filled in and ids in their normal form.
    pub(super) fn to_json(&self) -> Value {
        json!({
            "allowed-commands": self.allowed_commands(),
            "allowed-actions": self.allowed_actions(),
            "stop-on-death": self.stops_on_death,
            "model-plugins": self.uses_model_plugins,
            "load-bettermodel-folder": self.loads_bettermodel_folder,
            "bindings": Vec::from_iter(self.bindings.iter().map(|binding| binding.to_json())),
        })
    }
}

fn entries(list: Option<&AllowList>, default: &[&str], normalise: fn(&str) -> String) -> Vec<String> {
    match list {
        Some(list) => list.0.iter().map(|entry| normalise(entry)).collect(),
        None => default.iter().copied().map(normalise).collect(),
    }
}

fn check_action_entry(entry: &Located<Word>, reader: &mut Reader) {
    let normal = action_entry(entry);
    let words: Vec<_> = normal.split(' ').collect();
    let message = match ALLOW_LISTED_ACTIONS.iter().find(|(name, _)| *name == words[0]) {
        None => format!("`{}` is not an action that needs to be allowed", words[0]),
        Some((name, false)) if words.len() > 1 => format!("`{name}` takes no type, so this allows nothing"),
        Some(_) if words.len() > 2 => "an entry takes one type, so this allows nothing".to_owned(),
        Some(_) => return,
    };
    let names = ALLOW_LISTED_ACTIONS.iter().map(|(name, _)| *name).filter(|name| *name != words[0]);
    reader.report.warning(&entry.location, "unknown-value", message).nearest(words[0], names);
}

/// Other programs have `bindings` and `allowed-commands` too, so those count only by what is in or beside them.
#[cfg(feature = "cli")]
pub(super) fn is_settings(root: &Node<'_>, has_animations_folder: bool) -> bool {
    let binds =
        |item: &Node<'_>| item.has_any(&["controller", "model"]) && item.has_any(&bindings::SELECTORS);
    root.has_any(&["stop-on-death", "model-plugins", "load-bettermodel-folder"])
        || root.items_at("bindings").iter().any(binds)
        || has_animations_folder && root.has_any(&["bindings", "allowed-commands", "allowed-actions"])
}
