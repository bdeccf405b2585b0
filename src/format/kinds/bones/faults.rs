//! Numbers and vectors that are read without a report.

use std::fmt::Display;

use glam::Vec3A;

use crate::format::document::Node;
use crate::format::read::Reader;
use crate::limits::{MAX_BONE_VALUE, MAX_POSE_WARNINGS};

/// The warnings of one skeleton or clip.
pub(in crate::format) struct Faults<'a> {
    pub(super) reader: &'a Reader,
    pub(in crate::format) warnings: Vec<String>,
}

impl<'a> Faults<'a> {
    pub(in crate::format) fn new(reader: &'a Reader) -> Self {
        Self { reader, warnings: Vec::new() }
    }

    pub(in crate::format) fn note(&mut self, node: &Node<'_>, cause: impl Display) {
        if self.warnings.len() < MAX_POSE_WARNINGS {
            self.warnings.push(format!("{}: {cause}", self.reader.location(node.span)));
        }
    }

    /// A value that is left out or empty is 0.
    pub(in crate::format) fn number(&mut self, node: Option<&Node<'_>>) -> f32 {
        let Some(node) = node.filter(|node| !is_empty(node)) else { return 0.0 };
        plain_number(node).unwrap_or_else(|| {
            self.note(
                node,
                format_args!(
                    "this is not a number of at most {MAX_BONE_VALUE} either way, so it counts as 0"
                ),
            );
            0.0
        })
    }

    pub(in crate::format) fn vector(&mut self, node: Option<&Node<'_>>) -> Vec3A {
        let Some(node) = node.filter(|node| !node.is_null()) else { return Vec3A::ZERO };
        if node.items().len() != 3 {
            self.note(node, "this is not a list of three numbers, so what it lacks counts as 0");
        }
        Vec3A::from_array([0, 1, 2].map(|axis| self.number(node.items().get(axis))))
    }
}

pub(super) fn is_empty(node: &Node<'_>) -> bool {
    node.is_null() || node.text().is_some_and(|text| text.trim().is_empty())
}

pub(super) fn plain_number(node: &Node<'_>) -> Option<f32> {
    node.text()?.trim().parse().ok().filter(|number: &f32| number.abs() <= MAX_BONE_VALUE)
}
