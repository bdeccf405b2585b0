//! Which commands and actions a file may run, since files come from anyone.

use rustc_hash::FxHashSet;

use super::game_ids::bare_id;
use crate::action::ALLOW_LISTED_ACTIONS;

pub(super) const DEFAULT_ACTION: &str = "face";

#[derive(Clone)]
pub(crate) struct AllowLists {
    /// Names that allow a plugin's command as well as the game's.
    any_commands: FxHashSet<String>,
    /// Names that were given with `minecraft:`, here without it.
    game_commands: FxHashSet<String>,
    /// Tells the operator where to add a refused command.
    list_name: String,
    actions: FxHashSet<String>,
}

impl Default for AllowLists {
    fn default() -> Self {
        Self {
            any_commands: FxHashSet::default(),
            game_commands: FxHashSet::default(),
            list_name: "the allowed commands".to_owned(),
            actions: FxHashSet::from_iter([DEFAULT_ACTION.to_owned()]),
        }
    }
}

pub(super) fn command_entry(entry: &str) -> String {
    entry.strip_prefix('/').unwrap_or(entry).to_lowercase()
}

pub(super) fn action_entry(entry: &str) -> String {
    entry.split_whitespace().map(bare_id).collect::<Vec<_>>().join(" ")
}

impl AllowLists {
    pub(crate) fn set_commands(&mut self, names: impl IntoIterator<Item = impl AsRef<str>>, list_name: &str) {
        (self.any_commands, self.game_commands) = Default::default();
        for name in names.into_iter().map(|name| name.as_ref().to_lowercase()) {
            match name.strip_prefix("minecraft:") {
                Some(bare) => self.game_commands.insert(bare.to_owned()),
                None => self.any_commands.insert(name),
            };
        }
        list_name.clone_into(&mut self.list_name);
    }

    pub(crate) fn set_actions(&mut self, entries: impl IntoIterator<Item = impl AsRef<str>>) {
        self.actions = entries.into_iter().map(|entry| action_entry(entry.as_ref())).collect();
    }

    /// Actions that need no allowing pass too.
    pub(crate) fn check_action(&self, name: &str, entity_type: Option<&str>) -> Result<(), String> {
        let Some(&(_, has_type)) = ALLOW_LISTED_ACTIONS.iter().find(|(listed, _)| *listed == name) else {
            return Ok(());
        };
        let entry = match entity_type.filter(|_| has_type) {
            Some(entity_type) => format!("{name} {}", bare_id(entity_type)),
            None => name.to_owned(),
        };
        if self.actions.contains(name) || self.actions.contains(&entry) {
            return Ok(());
        }
        Err(format!("the action `{entry}` is not among the allowed-actions of config.yml"))
    }

    /// Whether the action is allowed for at least one type.
    pub(in crate::format) fn allows_some(&self, name: &str) -> bool {
        self.actions.iter().any(|entry| entry.split(' ').next() == Some(name))
    }

    /// The command if it, and whatever it would do in turn, is allowed. A name that is allowed only as the game's
    /// gets its namespace.
    ///
    /// Every word after a `run` counts as a name, since only the game's parser knows which `run` is meant.
    pub(super) fn check_command(&self, command: &str) -> Result<String, String> {
        if command.contains(char::is_control) {
            return Err("a command cannot hold a line break or another control character".to_owned());
        }
        // Paper turns Unicode's spaces into plain ones before it parses a command.
        let is_space = |letter: char| letter.is_whitespace() || letter == '\u{180e}';
        let words: Vec<_> = command.split(is_space).filter(|word| !word.is_empty()).collect();
        let runs_others =
            matches!(&*bare_id(words.first().ok_or("a command cannot be empty")?), "execute" | "return");
        if runs_others {
            self.check_side_effects(&words)?;
        }
        let (mut checked, mut copied) = (String::new(), 0);
        for (index, word) in words.iter().enumerate() {
            if index > 0 && !(runs_others && words[index - 1] == "run") {
                continue;
            }
            let name = bare_id(word);
            if !self.allows(&name) {
                return Err(format!("the command `{word}` is not among {}", self.list_name));
            }
            if !self.any_commands.contains(&*name) {
                let start = word.as_ptr().addr() - command.as_ptr().addr();
                checked.extend([&command[copied..start], "minecraft:", &name]);
                copied = start + word.len();
            }
        }
        Ok(checked + &command[copied..])
    }

    fn allows(&self, bare_name: &str) -> bool {
        self.any_commands.contains(bare_name) || self.game_commands.contains(bare_name)
    }

    /// Three parts of `execute` do the work of another command, so each needs that command to be allowed.
    fn check_side_effects(&self, words: &[&str]) -> Result<(), String> {
        // Every `execute` ends with one of these parts.
        let last_part = words.iter().rposition(|word| matches!(*word, "run" | "if" | "unless")).unwrap_or(0);
        for window in words[..=last_part].windows(3).skip(1) {
            let (needed, part) = match window {
                ["summon", ..] => ("summon", "summon"),
                ["store", "result" | "success", "score"] => ("scoreboard", "store"),
                ["store", "result" | "success", "bossbar"] => ("bossbar", "store"),
                ["store", "result" | "success", _] => ("data", "store"),
                ["if", "function", _] => ("function", "if function"),
                ["unless", "function", _] => ("function", "unless function"),
                _ => continue,
            };
            if !self.allows(needed) {
                return Err(format!(
                    "`execute {part}` needs `{needed}`, which is not among {}",
                    self.list_name
                ));
            }
        }
        Ok(())
    }
}
