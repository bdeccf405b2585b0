//! JSON Schemas for editors, made from the declarations that read each YAML format.

use super::animations::AnimationsFile;
use super::config::{NamesFile, Settings};
use super::{graph, player, scenario};
use crate::format::read::{ANNOTATION_PATTERN, Read, Schema, json};

/// The formats that people write by hand.
#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum YamlFormat {
    /// Animations by id, and models without a model file
    Animations,
    /// Layers that select a state by rank, as the presets do
    PlayerController,
    /// Layers with Molang transitions and root motion
    Graph,
    /// Entities and a script, for `cueline run`
    Scenario,
    /// The config.yml of a server
    Config,
    /// Java's names for Bedrock's sounds and particles
    BedrockNames,
}

impl YamlFormat {
    pub(crate) fn schema(self) -> Schema {
        let (title, body) = match self {
            Self::Animations => ("Cueline animations", AnimationsFile::schema()),
            Self::PlayerController => ("Cueline player controller", sections(player::layer_schema())),
            Self::Graph => ("Cueline graphs", sections(graph::graph_schema())),
            Self::Scenario => ("Cueline scenario", with_definitions(scenario::schema())),
            Self::Config => ("Cueline configuration", Settings::schema()),
            Self::BedrockNames => ("Cueline names of Bedrock effects", NamesFile::schema()),
        };
        let mut schema = json!({ "$schema": "http://json-schema.org/draft-07/schema#", "title": title });
        if let (Some(header), Schema::Object(body)) = (schema.as_object_mut(), body) {
            header.extend(body);
        }
        schema
    }
}

fn sections(section: Schema) -> Schema {
    json!({ "type": "object", "patternProperties": { ANNOTATION_PATTERN: {} }, "additionalProperties": section })
}

/// A scenario leaves these two keys to the reader of animations.
fn with_definitions(mut scenario: Schema) -> Schema {
    let mut animations = AnimationsFile::schema();
    for key in ["animations", "models"] {
        scenario["properties"][key] = animations["properties"][key].take();
    }
    scenario
}
