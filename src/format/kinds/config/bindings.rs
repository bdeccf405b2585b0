//! The `bindings` of `config.yml`, and the faults that show without any other file.

use std::ops::Deref;

use rustc_hash::FxHashSet;
use serde_json::{Map, Value};

use super::game_ids::bare_id;
use crate::format::diagnostics::{Report, Span};
use crate::format::document::{self, Node};
use crate::format::read::{Entries, Located, Name, Read, Reader, Schema, json, record};
use crate::limits::{MAX_AREA_BLOCKS, MAX_CHECKED_BINDINGS, MAX_SENSING_PERIOD_TICKS};

/// A binding needs one of these keys.
pub(super) const SELECTORS: [&str; 8] =
    ["type", "tag", "name", "item", "item-model", "model-data", "block", "id"];

record! {
    /// Gives a controller, a model or both to whatever matches all of its conditions.
    pub(in crate::format) struct Binding {
        /// What `/cueline spawn` and `/cueline bind` call this binding.
        "id" id: Option<Located<Word>>,
        /// The entity type, such as `iron_golem`.
        "type" entity_type: Option<Located<Word>>,
        /// A scoreboard tag.
        "tag" tag: Option<Word>,
        /// The entity's name, without its colours.
        "name" name: Option<Word>,
        /// The item in the main hand.
        "item" item: Option<Located<Word>>,
        /// That item's model, such as `myns:katana`.
        "item-model" item_model: Option<Word>,
        /// That item's custom model data.
        "model-data" model_data: Option<f64>,
        /// The type of block, in a binding for blocks.
        "block" block: Option<Located<Word>>,
        /// Where such blocks are bound without a command.
        "within" areas: Vec<Located<Area>>,
        /// The id of a controller, or a preset.
        "controller" controller: Option<Located<Word>>,
        /// The name of a model.
        "model" model: Option<Located<Word>>,
        /// A number or a string for each variable, set when the binding is applied.
        "variables" variables: Entries<Initial, VariableName>,
        /// For a state, the clip or definition that it plays instead of its own.
        "states" states: Entries<Located<Name>>,
        "level-of-detail" level_of_detail: Option<Located<LevelOfDetail>>,
        /// Whether the animation is stored with the entity.
        "persist" persists: bool = false,
    }
}

record! {
    /// Senses an entity less often while no player is near.
    pub(in crate::format) struct LevelOfDetail {
        /// How near, in blocks.
        "distance" distance_blocks: f64,
        /// How often, in ticks.
        "every" period_ticks: u32 = 10,
    }
}

record! {
    /// A box of blocks, with both corners inside it.
    pub(in crate::format) struct Area {
        "world" world: Word,
        "from" from: Corner,
        "to" to: Corner,
    }
}

/// A name that cannot be left blank, since a binding would then match more than was meant.
#[derive(PartialEq)]
pub(in crate::format) struct Word(String);

impl Read for Word {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        let spelt_null = node.is_null().then(|| null_after(node.span, &reader.file.text)).flatten();
        spelt_null.map(str::to_owned).or_else(|| Some(reader.read::<Name>(node)?.0)).map(Self)
    }

    fn schema() -> Schema {
        Name::schema()
    }

    fn is_blank(_: &Node<'_>) -> bool {
        false
    }
}

/// A mob may be called `Null`. The document keeps only the place of such a value's key.
fn null_after(key: Span, text: &str) -> Option<&'static str> {
    let Span::Bytes { end, .. } = key else { return None };
    let value = text.get(end as usize..)?.trim_start().strip_prefix(':')?.trim_start_matches([' ', '\t']);
    ["null", "Null", "NULL", "~"].into_iter().find(|spelling| value.starts_with(spelling))
}

impl Deref for Word {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

pub(in crate::format) struct Corner([i32; 3]);

impl Read for Corner {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        let whole = |part: &Node<'_>| part.text()?.trim().parse().ok();
        let parts: Option<Vec<i32>> = node.items().iter().map(whole).collect();
        let corner = parts.and_then(|parts| parts.try_into().ok()).map(Self);
        corner.or_else(|| reader.mismatch(node, "three whole numbers, as `[x, y, z]`"))
    }

    fn schema() -> Schema {
        json!({ "type": "array", "items": { "type": "integer" }, "minItems": 3, "maxItems": 3 })
    }
}

/// Without its `v.`.
pub(in crate::format) struct VariableName(String);

impl Read for VariableName {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        let name = reader.read::<Name>(node)?.to_ascii_lowercase();
        let bare = ["variable.", "v."].iter().find_map(|prefix| name.strip_prefix(prefix));
        let bare = bare.unwrap_or(&name);
        let is_part = |part: &str| {
            part.starts_with(|first: char| !first.is_ascii_digit())
                && part.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        };
        if bare.split('.').all(is_part) {
            return Some(Self(bare.to_owned()));
        }
        reader.mismatch(node, "a variable's name, of letters, digits and `_`")
    }

    fn schema() -> Schema {
        Name::schema()
    }
}

/// A variable's first value. A number in quotes is a string.
pub(in crate::format) struct Initial(Value);

impl Read for Initial {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        Some(Self(match &node.value {
            document::Value::Scalar { text, is_string: true } if text.trim().is_empty() => "".into(),
            document::Value::Scalar { is_string: true, .. } => reader.read::<Name>(node)?.0.into(),
            document::Value::Scalar { text, .. } => match text.to_ascii_lowercase().parse::<bool>() {
                Ok(flag) => f64::from(flag).into(),
                Err(_) => reader.read::<f32>(node).and_then(|_| reader.read::<f64>(node))?.into(),
            },
            _ => return reader.mismatch(node, "a number or a string"),
        }))
    }

    fn schema() -> Schema {
        String::schema()
    }
}

impl Binding {
    /// What it asks of an entity, in normal form, in the order of `SELECTORS`.
    fn conditions(&self) -> [Value; 6] {
        let namespaced = |id: &str| if id.contains(':') { id.to_owned() } else { format!("minecraft:{id}") };
        [
            json!(self.entity_type.as_ref().map(|id| bare_id(id))),
            json!(self.tag.as_deref()),
            json!(self.name.as_deref()),
            json!(self.item.as_ref().map(|id| bare_id(id))),
            json!(self.item_model.as_ref().map(|id| namespaced(&id.to_lowercase()))),
            json!(self.model_data),
        ]
    }

    pub(super) fn to_json(&self) -> Value {
        let text = |word: &Option<Located<Word>>| word.as_ref().map(|word| word.0.clone());
        let area = |Area { world, from, to }: &Area| {
            let corner = |pick: fn(i32, i32) -> i32| [0, 1, 2].map(|axis| pick(from.0[axis], to.0[axis]));
            json!({ "world": world.0, "from": corner(i32::min), "to": corner(i32::max) })
        };
        let variables = self.variables.0.iter().map(|(name, value)| (name.0.clone(), value.0.clone()));
        let states = self.states.0.iter().map(|(state, clip)| (state.0.clone(), json!(clip.0)));
        let level_of_detail = self.level_of_detail.as_ref();
        let mut json = json!({
            "id": text(&self.id),
            "block": self.block.as_ref().map(|id| bare_id(id)),
            "within": Vec::from_iter(self.areas.iter().map(|it| area(it))),
            "controller": text(&self.controller),
            "model": text(&self.model),
            "variables": Map::from_iter(variables),
            "states": Map::from_iter(states),
            "level-of-detail":
                level_of_detail.map(|it| json!({ "distance": it.distance_blocks, "every": it.period_ticks })),
            "persist": self.persists,
        });
        SELECTORS.into_iter().zip(self.conditions()).for_each(|(key, value)| json[key] = value);
        json
    }
}

pub(super) fn check(bindings: &[Located<Binding>], report: &mut Report) {
    let mut ids = FxHashSet::default();
    for binding in bindings {
        check_keys(binding, report);
        if let Some(id) = binding.id.as_ref().filter(|id| !ids.insert(id.to_lowercase())) {
            report.warning(
                &id.location,
                "duplicate-id",
                format!("an earlier binding is `{}` too, and counts", id.0),
            );
        }
    }
    let of_entities = bindings.iter().take(MAX_CHECKED_BINDINGS).filter(|binding| binding.block.is_none());
    let mut earlier: Vec<([Value; 6], &Located<Binding>)> = Vec::new();
    for binding in of_entities {
        let conditions = binding.conditions();
        let covers =
            |wider: &[Value; 6]| wider.iter().zip(&conditions).all(|(it, own)| it.is_null() || it == own);
        if conditions.iter().all(Value::is_null) {
            continue;
        }
        if let Some((_, first)) = earlier.iter().find(|(wider, _)| covers(wider)) {
            let line = first.location.excerpt().map_or(0, |excerpt| excerpt.line);
            let message = format!("the binding on line {line} takes every entity that this one matches");
            // A command can still apply one that has an id.
            match binding.id {
                Some(_) => report.note(&binding.location, "hidden", message),
                None => report.warning(&binding.location, "hidden", message),
            }
            .suggest("put the narrower binding first");
        }
        earlier.push((conditions, binding));
    }
}

fn check_keys(binding: &Located<Binding>, report: &mut Report) {
    let (location, is_block) = (&binding.location, binding.block.is_some());
    let is_for_entities = !binding.conditions().iter().all(Value::is_null);
    let mut require = |is_met: bool, message: &str| {
        if !is_met {
            report.error(location, "missing-key", message);
        }
    };
    require(
        is_for_entities || is_block || binding.id.is_some(),
        "a binding needs a `type`, a `tag`, a `name`, an `item`, a `block` or an `id`",
    );
    require(
        binding.controller.is_some() || binding.model.is_some(),
        "a binding needs a `controller` or a `model`",
    );
    require(is_block || binding.areas.is_empty(), "`within` needs a `block`");
    require(binding.controller.is_some() || binding.states.0.is_empty(), "`states` needs a `controller`");
    if is_block && is_for_entities {
        report.warning(
            location,
            "never-true",
            "a block has no type of entity, tag, name or held item to match",
        );
    } else if is_block && binding.areas.is_empty() && binding.id.is_none() {
        report
            .warning(location, "never-true", "this binding reaches no block")
            .suggest("give it `within`, or an `id` for /cueline bind");
    }
    for Located { value: Area { from, to, .. }, location } in &binding.areas {
        let blocks: u128 = (0..3).map(|axis| u128::from(from.0[axis].abs_diff(to.0[axis])) + 1).product();
        if blocks > MAX_AREA_BLOCKS as u128 {
            report.error(
                location,
                "limit",
                format!("an area may have at most {MAX_AREA_BLOCKS} blocks, not {blocks}"),
            );
        }
    }
    if let Some(Located { value: LevelOfDetail { distance_blocks, period_ticks }, location }) =
        &binding.level_of_detail
    {
        if *distance_blocks < 0.0 {
            let message = format!("the distance must be 0 blocks or more, not {distance_blocks}");
            report.error(location, "out-of-range", message);
        }
        if !(1..=MAX_SENSING_PERIOD_TICKS).contains(period_ticks) {
            let message =
                format!("the period must be from 1 to {MAX_SENSING_PERIOD_TICKS} ticks, not {period_ticks}");
            report.error(location, "out-of-range", message);
        }
    }
}
