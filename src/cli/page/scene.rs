//! The poses and the shapes of the model view. `script/types.d.ts` describes the result.

use std::sync::Arc;

use glam::Affine3A;
use indexmap::IndexSet;
use serde_json::{Value as Json, json};

use crate::cli::runner::{Entry, Figure, Happening};
use crate::format::scenario::Dummy;
use crate::limits::MAX_PAGE_POSE_NUMBERS;
use crate::model::WorldFrame;
use crate::{NodeKind, Skeleton, Volume};

/// What one entity shows.
#[derive(Default)]
struct Track {
    /// Only those that differ from the one before.
    frames: Vec<(u32, Json)>,
    volumes: Vec<(u32, Json)>,
    hits: Vec<(u32, String)>,
}

pub(super) struct Scene {
    tracks: Vec<Track>,
    skeletons: Vec<Arc<Skeleton>>,
    /// Each in thousandths, and kept once however often a loop comes back to it.
    poses: IndexSet<Vec<i64>>,
    number_count: usize,
    /// The first tick that did not fit.
    cut_at: Option<u32>,
}

fn rounded(number: impl Into<f64>) -> f64 {
    (number.into() * 1e4).round() / 1e4
}

impl Scene {
    pub(super) fn new(entity_count: usize) -> Self {
        let tracks = (0..entity_count).map(|_| Track::default()).collect();
        Self { tracks, skeletons: Vec::new(), poses: IndexSet::new(), number_count: 0, cut_at: None }
    }

    pub(super) fn is_full(&self) -> bool {
        self.cut_at.is_some()
    }

    fn reserve(&mut self, tick: u32, number_count: usize) -> bool {
        self.number_count += number_count;
        if self.number_count > MAX_PAGE_POSE_NUMBERS {
            self.cut_at.get_or_insert(tick);
        }
        !self.is_full()
    }

    pub(super) fn add_entry(&mut self, entity: usize, entry: &Entry<'_>) {
        if let Happening::Hit { target, is_past_limit: false, .. } = entry.happening
            && self.reserve(entry.tick, 2)
        {
            self.tracks[entity].hits.push((entry.tick, target.to_owned()));
        }
    }

    pub(super) fn add_figure(&mut self, entity: usize, tick: u32, figure: Figure) {
        let body = figure.body.and_then(|(skeleton, matrices)| {
            let known = self.skeletons.iter().position(|known| Arc::ptr_eq(known, &skeleton));
            let pose = Vec::from_iter(matrices.as_flattened().iter().map(|it| (it * 1000.0).round() as i64));
            let skeleton_size = known.map_or(13 * skeleton.cubes().len(), |_| 0);
            let pose_size = if self.poses.contains(&pose) { 0 } else { pose.len() };
            self.reserve(tick, skeleton_size + pose_size).then(|| {
                self.skeletons.extend(known.is_none().then_some(skeleton));
                [known.unwrap_or(self.skeletons.len() - 1), self.poses.insert_full(pose).0]
            })
        });
        let to_world =
            WorldFrame::new(figure.stance.feet, figure.stance.yaw_degrees, 1.0).place(Affine3A::IDENTITY);
        let to_world = to_world.to_cols_array().map(|it| (it * 1e6).round() / 1e6);
        let frame = json!({ "body": body, "toWorld": to_world });
        if self.tracks[entity].frames.last().is_none_or(|(_, last)| *last != frame) && self.reserve(tick, 15)
        {
            self.tracks[entity].frames.push((tick, frame));
        }
        if self.reserve(tick, 13 * figure.volumes.len()) {
            self.tracks[entity]
                .volumes
                .extend(figure.volumes.iter().map(|volume| (tick, volume_json(volume))));
        }
    }

    /// Null if there is nothing to look at.
    pub(super) fn to_json(&self, dummies: &[Dummy]) -> Json {
        if self.skeletons.is_empty()
            && dummies.is_empty()
            && self.tracks.iter().all(|it| it.volumes.is_empty())
        {
            return Json::Null;
        }
        let tracks = self
            .tracks
            .iter()
            .map(|it| json!({ "frames": it.frames, "volumes": it.volumes, "hits": it.hits }));
        let dummies = dummies.iter().map(|it| {
            json!({ "name": it.name, "feet": it.feet, "width": it.width_blocks, "height": it.height_blocks })
        });
        json!({
            "tracks": Vec::from_iter(tracks),
            "skeletons": Vec::from_iter(self.skeletons.iter().map(|it| skeleton_json(it))),
            "poses": Vec::from_iter(&self.poses),
            "dummies": Vec::from_iter(dummies),
            "cutAt": self.cut_at,
        })
    }
}

fn skeleton_json(skeleton: &Skeleton) -> Json {
    let cubes = skeleton.cubes().iter().map(|cube| json!([cube.node(), cube.matrix().map(rounded)]));
    let locators = skeleton.nodes().iter().enumerate().filter(|(_, node)| node.kind() == NodeKind::Locator);
    let locators = locators.map(|(index, _)| index);
    let names = skeleton.nodes().iter().map(|node| node.name());
    json!({ "names": Vec::from_iter(names), "cubes": Vec::from_iter(cubes), "locators": Vec::from_iter(locators) })
}

fn volume_json(volume: &Volume) -> Json {
    match *volume {
        Volume::Box { corner, edges: [x, y, z] } => {
            json!({ "kind": "box", "matrix": Vec::from_iter([x, y, z, corner].concat().into_iter().map(rounded)) })
        }
        Volume::Sphere { centre, radius } => {
            json!({ "kind": "sphere", "centre": centre.map(rounded), "radius": radius })
        }
        Volume::Cone { apex, forward, radius, angle_degrees } => json!({
            "kind": "cone", "centre": apex.map(rounded), "forward": forward.map(rounded), "radius": radius, "degrees": angle_degrees,
        }),
    }
}
