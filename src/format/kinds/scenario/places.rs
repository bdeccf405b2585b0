//! Where a scenario's entities and dummies stand.

use crate::format::document::Node;
use crate::format::read::{Read, Reader, Schema, json, record};
use crate::limits::MAX_SCENARIO_BLOCKS;

record! {
    /// A box that stands still, for searches to find.
    pub(super) struct DummyEntry {
        /// The middle of its underside, in blocks; `[0, 0, 0]` by default.
        "at" feet: Point = Point::default(),
        /// In blocks; 0.6 by default.
        "width" width: Size = Size(0.6),
        /// In blocks; 1.8 by default.
        "height" height: Size = Size(1.8),
    }
}

fn blocks(node: &Node<'_>, least: f64, reader: &mut Reader) -> Option<f64> {
    let number = Some(reader.read(node)?).filter(|number| (least..=MAX_SCENARIO_BLOCKS).contains(number));
    number.or_else(|| reader.mismatch(node, &format!("a number between {least} and {MAX_SCENARIO_BLOCKS}")))
}

fn blocks_schema(least: f64) -> Schema {
    json!({ "type": "number", "minimum": least, "maximum": MAX_SCENARIO_BLOCKS })
}

#[derive(Default)]
pub(super) struct Point(pub(super) [f64; 3]);

impl Read for Point {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        let [x, y, z] = node.items() else {
            return reader.mismatch(node, "a place of three numbers, as in `[0, 64, 2.5]`");
        };
        let [x, y, z] = [x, y, z].map(|item| blocks(item, -MAX_SCENARIO_BLOCKS, reader));
        Some(Self([x?, y?, z?]))
    }

    fn schema() -> Schema {
        json!({ "type": "array", "items": blocks_schema(-MAX_SCENARIO_BLOCKS), "minItems": 3, "maxItems": 3 })
    }
}

pub(super) struct Size(pub(super) f64);

impl Read for Size {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        blocks(node, 0.0, reader).map(Self)
    }

    fn schema() -> Schema {
        blocks_schema(0.0)
    }
}
