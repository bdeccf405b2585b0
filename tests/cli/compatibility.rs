//! Files that were stored for the first release still open, and give the same trace.

use std::fs;

use serde_json::{Map, Value};

use crate::support::cueline;

const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/compatibility/format-1");

/// A release may add kinds of event, so a trace is compared on those that its own release knew.
const FORMAT_1_EVENTS: &str =
    "play keyframe stop rejected state effect limits root_motion model corpse_expired";

#[track_caller]
fn expect_frozen_trace(name: &str) {
    let trace = cueline(&["run", &format!("{FORMAT_1}/{name}.yml"), "--json"]).expect(0, &[]).trace();
    let frozen = fs::read_to_string(format!("{FORMAT_1}/{name}.trace")).unwrap();
    let events: Vec<_> = trace.of_kinds(FORMAT_1_EVENTS).collect();
    for (event, line) in events.iter().zip(frozen.lines()) {
        // An event may gain fields.
        let fields: Map<String, Value> = serde_json::from_str(line).unwrap();
        let is_kept = fields.iter().all(|(key, value)| event.get(key) == Some(value));
        assert!(is_kept, "expected {line}\n but got {event}");
    }
    assert_eq!(events.len(), frozen.lines().count());
}

#[test]
fn a_first_scenario_runs_its_animations_controller_and_graph_as_it_did() {
    expect_frozen_trace("scenario");
}

#[test]
fn a_first_recording_replays_as_it_did() {
    expect_frozen_trace("recording");
}
