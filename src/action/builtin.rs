//! The stages that every host provides, with the type, range and default of each argument.

use super::StageKind::{self, Action, Gate, Source};
use super::types::Bounds;
use super::types::Type::{
    self, Boolean, Chance, Color, Double, Duration, Integer, Molang, Name, OneOf, Text,
};
use crate::limits::{
    MAX_ACTION_DISTANCE_BLOCKS, MAX_ACTION_PARTICLES, MAX_HEALTH_CHANGE, MAX_KNOCKBACK_BLOCKS_PER_TICK,
    MAX_SUMMONS,
};
use crate::spelling::{nearest, slip_for};

#[derive(Debug)]
pub(super) struct Builtin {
    pub(super) kind: StageKind,
    pub(super) name: &'static str,
    pub(super) parameters: &'static [Parameter],
    /// Whether it came after the first release, so that a plugin may have a stage of its name.
    pub(super) yields_name: bool,
}

#[derive(Debug)]
pub(super) struct Parameter {
    pub(super) name: &'static str,
    pub(super) accepts: Type,
    /// The default value, in its normal form.
    pub(super) default: Option<&'static str>,
    pub(super) is_required: bool,
    /// Whether bare words are its value.
    is_positional: bool,
}

const fn stage(kind: StageKind, name: &'static str, parameters: &'static [Parameter]) -> Builtin {
    Builtin { kind, name, parameters, yields_name: false }
}

/// Every new stage is one of these.
const fn yielding(kind: StageKind, name: &'static str, parameters: &'static [Parameter]) -> Builtin {
    Builtin { yields_name: true, ..stage(kind, name, parameters) }
}

const fn optional(name: &'static str, accepts: Type) -> Parameter {
    Parameter { name, accepts, default: None, is_required: false, is_positional: false }
}

const fn preset(name: &'static str, accepts: Type, default: &'static str) -> Parameter {
    Parameter { default: Some(default), ..optional(name, accepts) }
}

const fn required(name: &'static str, accepts: Type) -> Parameter {
    Parameter { is_required: true, ..optional(name, accepts) }
}

const fn positional(name: &'static str, accepts: Type) -> Parameter {
    Parameter { is_positional: true, ..required(name, accepts) }
}

const fn up_to(most: f64) -> Type {
    Double(Bounds { least: 0.0, most })
}

const fn either_way(most: f64) -> Type {
    Double(Bounds { least: -most, most })
}

const DISTANCE: Type = up_to(MAX_ACTION_DISTANCE_BLOCKS);
const OFFSET: Type = either_way(MAX_ACTION_DISTANCE_BLOCKS);
const VELOCITY: Type = either_way(MAX_KNOCKBACK_BLOCKS_PER_TICK);
const HEALTH: Type = up_to(MAX_HEALTH_CHANGE);
const COUNT: Type = Integer(Bounds { least: 0.0, most: i32::MAX as f64 });
const SUMMONS: Type = Integer(Bounds { least: 0.0, most: MAX_SUMMONS });
/// Not brought within bounds, since the call that it goes to refuses a speed out of range.
const SPEED: Type = either_way(f64::MAX);
/// Left out, it is `legacy`, in which a `<` is no markup.
const TEXT_FORMAT: Parameter = optional("format", OneOf(&["legacy", "minimessage"]));
/// The sizes of dust that the game draws.
const DUST_SIZE: Type = Double(Bounds { least: 0.01, most: 4.0 });
/// The players' volume sliders, named as in `/playsound`.
const SOUND_CATEGORY: Type = OneOf(&[
    "master", "music", "record", "weather", "block", "hostile", "neutral", "player", "ambient", "voice",
]);

/// A new parameter goes last in its stage, since a host may read arguments by their index.
#[rustfmt::skip]
pub(super) static BUILTINS: &[Builtin] = &[
    stage(Source, "self", &[]),
    stage(Source, "origin", &[]),
    stage(Source, "inherited", &[]),
    stage(Source, "offset", &[
        preset("x", OFFSET, "0"), preset("y", OFFSET, "0"), preset("z", OFFSET, "0"),
        preset("relative", Boolean, "false"),
    ]),
    stage(Source, "nearby", &[
        preset("radius", DISTANCE, "1"), preset("limit", COUNT, "1"), optional("type", Name),
        preset("include_players", Boolean, "false"),
    ]),
    stage(Source, "nearby_players", &[preset("radius", DISTANCE, "1"), preset("limit", COUNT, "0")]),
    stage(Source, "looking_at", &[preset("range", DISTANCE, "5"), preset("width", DISTANCE, "0.5")]),
    yielding(Source, "hitbox", &[
        required("bone", Name), optional("radius", DISTANCE), preset("once", Boolean, "true"),
        preset("limit", COUNT, "0"), optional("type", Name), preset("include_players", Boolean, "true"),
    ]),
    yielding(Source, "cone", &[
        required("radius", DISTANCE), required("angle", up_to(360.0)),
        preset("limit", COUNT, "0"), optional("type", Name), preset("include_players", Boolean, "true"),
    ]),
    yielding(Source, "at", &[required("bone", Name)]),
    yielding(Source, "target", &[]),
    yielding(Source, "attacker", &[]),

    stage(Gate, "where", &[positional("condition", Molang)]),
    stage(Gate, "chance", &[positional("chance", Chance)]),
    stage(Gate, "limit", &[positional("count", COUNT)]),
    stage(Gate, "sort_by", &[
        positional("key", OneOf(&["distance", "health"])),
        preset("order", OneOf(&["asc", "desc"]), "asc"),
    ]),
    stage(Gate, "after", &[positional("delay", Duration)]),

    stage(Action, "play_sound", &[
        required("sound", Name), preset("volume", up_to(64.0), "1"), preset("pitch", up_to(2.0), "1"),
        preset("category", SOUND_CATEGORY, "master"),
    ]),
    stage(Action, "spawn_particle", &[
        required("particle", Name),
        preset("count", Integer(Bounds { least: 0.0, most: MAX_ACTION_PARTICLES }), "1"),
        preset("offset_x", OFFSET, "0"), preset("offset_y", OFFSET, "0"), preset("offset_z", OFFSET, "0"),
        preset("extra", either_way(100.0), "0"),
        // Which data a particle takes depends on the game's version, so the host picks from these.
        optional("color", Color), optional("to_color", Color), optional("size", DUST_SIZE),
        optional("block", Name), optional("item", Name), optional("duration", Duration),
    ]),
    stage(Action, "damage", &[
        required("amount", HEALTH), optional("type", Name), preset("ignore_immunity", Boolean, "false"),
    ]),
    stage(Action, "heal", &[required("amount", HEALTH)]),
    stage(Action, "knockback", &[preset("strength", VELOCITY, "1"), preset("up", VELOCITY, "0")]),
    stage(Action, "ignite", &[preset("duration", Duration, "100")]),
    stage(Action, "give_potion_effect", &[
        required("type", Name), required("level", Integer(Bounds { least: 1.0, most: 256.0 })),
        required("duration", Duration), preset("ambient", Boolean, "false"),
        preset("particles", Boolean, "true"), preset("icon", Boolean, "true"),
    ]),
    stage(Action, "send_message", &[required("text", Text), TEXT_FORMAT]),
    stage(Action, "send_title", &[
        required("title", Text), optional("subtitle", Text), preset("fade_in", Duration, "10"),
        preset("stay", Duration, "40"), preset("fade_out", Duration, "10"), TEXT_FORMAT,
    ]),
    stage(Action, "send_action_bar", &[required("text", Text), TEXT_FORMAT]),
    stage(Action, "run_command_as_console", &[required("command", Text)]),
    stage(Action, "play_animation", &[
        positional("animation", Name), preset("speed", SPEED, "1"), preset("channel", Name, "main"),
    ]),
    stage(Action, "set_state", &[
        positional("state", Name), preset("layer", Name, "main"), preset("speed", SPEED, "1"),
    ]),
    stage(Action, "set_variable", &[required("name", Name), required("value", Text)]),
    yielding(Action, "face", &[]),
    yielding(Action, "launch_projectile", &[
        required("type", Name), preset("speed", up_to(MAX_KNOCKBACK_BLOCKS_PER_TICK), "1.5"),
        optional("bone", Name), optional("damage", HEALTH), preset("gravity", Boolean, "true"),
    ]),
    yielding(Action, "summon", &[
        required("type", Name), preset("count", SUMMONS, "1"), optional("tags", Text),
        preset("max_alive", SUMMONS, "8"), preset("spread", DISTANCE, "0"),
    ]),
    yielding(Action, "teleport", &[preset("who", OneOf(&["caster", "targets"]), "caster")]),
    yielding(Action, "set_open", &[preset("open", Boolean, "true")]),
];

/// The actions that a file may use only if they are allowed, and whether each can be allowed by its `type`.
pub(crate) const ALLOW_LISTED_ACTIONS: [(&str, bool); 4] =
    [("face", false), ("launch_projectile", true), ("summon", true), ("teleport", false)];

impl Builtin {
    pub(super) fn named(name: &str) -> Option<&'static Self> {
        BUILTINS.iter().find(|builtin| builtin.name == name)
    }

    /// The parameter with this name, or a message that says what there is instead.
    pub(super) fn parameter(&self, name: &str) -> Result<&'static Parameter, String> {
        self.parameters.iter().find(|parameter| parameter.name == name).ok_or_else(|| {
            let names: Vec<_> = self.parameters.iter().map(|parameter| parameter.name).collect();
            let hint = match nearest(name, names.iter().copied()) {
                Some(near) => format!("did you mean `{near}`?"),
                None if names.is_empty() => "it takes none".to_owned(),
                None => format!("it takes `{}`", names.join("`, `")),
            };
            format!("`{}` has no argument `{name}`; {hint}", self.name)
        })
    }

    /// The parameter that takes the bare `word`, or a message that says why none does.
    pub(super) fn positional(&self, word: &str) -> Result<&'static Parameter, String> {
        self.parameters.iter().find(|parameter| parameter.is_positional).ok_or_else(|| {
            let hint = match self.parameters {
                _ if Self::named(&word.to_lowercase()).is_some() => "is a `|` missing before it?",
                [] => "it takes no arguments",
                _ => "write `name=value`, with quotes around a value that has spaces",
            };
            format!("`{}` does not take the bare word `{word}`; {hint}", self.name)
        })
    }
}

/// The built-in stage that `name` is probably a misspelling of.
pub(crate) fn nearest_builtin_stage(name: &str) -> Option<&'static str> {
    slip_for(name, BUILTINS.iter().map(|builtin| builtin.name))
}
