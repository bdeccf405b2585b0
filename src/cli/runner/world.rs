//! The little world of a scenario: where its entities stand, and which dummies their searches find.

use glam::DVec3;
use indexmap::IndexSet;

use crate::format::scenario::{Dummy, Scenario};
use crate::{
    Bone, Bounds, Diagnostic, Engine, EntityId, Error, Placement, PlaybackId, RootMotion, Severity, Shape,
    Target, Volume,
};

/// Where an entity stands.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::cli) struct Stance {
    pub(in crate::cli) feet: [f64; 3],
    pub(in crate::cli) yaw_degrees: f32,
}

impl Stance {
    /// Nothing is in the way, and nothing falls.
    pub(super) fn advance(&mut self, motion: RootMotion) {
        let (sin, cos) = libm::sincos(f64::from(self.yaw_degrees).to_radians());
        let [x, y, z] = [motion.x_blocks, motion.y_blocks, motion.z_blocks].map(f64::from);
        self.feet = (DVec3::from(self.feet) + DVec3::new(x * cos - z * sin, y, x * sin + z * cos)).into();
        self.yaw_degrees = (self.yaw_degrees + motion.yaw_degrees) % 360.0;
    }

    pub(super) fn placement(self, entity: EntityId, playback: Option<PlaybackId>) -> Placement {
        let placement = Placement::new(entity).feet(self.feet).yaw_degrees(self.yaw_degrees);
        playback.map_or(placement, |playback| placement.playback(playback))
    }
}

/// What the source of an action line looks for.
pub(super) struct Search {
    pub(super) region: Region,
    /// 0 for no limit.
    pub(super) limit: usize,
    /// What the later gates do to the targets, as far as that needs no world.
    pub(super) narrowings: Vec<Narrowing>,
}

pub(super) enum Region {
    Shape {
        shape: Shape,
        once_at_tick: Option<f64>,
    },
    /// Measured from feet to feet.
    Around {
        radius_blocks: f64,
    },
}

pub(super) enum Narrowing {
    Limit(usize),
    ByDistance { is_descending: bool },
}

pub(super) struct Hit<'a> {
    pub(super) target: &'a str,
    pub(super) is_past_limit: bool,
}

pub(super) struct World<'a> {
    dummies: &'a [Dummy],
    /// A dummy's id is its index.
    targets: Vec<Target>,
    pose_warnings: IndexSet<String>,
    told: Vec<String>,
}

impl<'a> World<'a> {
    pub(super) fn new(scenario: &'a Scenario) -> Self {
        let targets = scenario.dummies.iter().zip(0..).map(|(dummy, id)| Target {
            id,
            bounds: Bounds::standing(dummy.feet, dummy.width_blocks, dummy.height_blocks),
        });
        Self {
            dummies: &scenario.dummies,
            targets: targets.collect(),
            pose_warnings: IndexSet::new(),
            told: Vec::new(),
        }
    }

    pub(super) fn note_pose_warnings(&mut self, engine: &Engine, entity: EntityId) {
        self.pose_warnings.extend(engine.pose_warnings(entity).unwrap_or_default());
    }

    /// Adds the pose warnings that are new, also to what a load has told in `diagnostics` or earlier.
    pub(super) fn add_warnings(&mut self, diagnostics: &mut Vec<Diagnostic>) {
        self.told.extend(
            diagnostics.iter().filter(|it| it.code() == "bad-pose").map(|it| it.message().to_owned()),
        );
        for warning in self.pose_warnings.drain(..) {
            if !self.told.iter().any(|told| told.ends_with(&warning)) {
                diagnostics.push(Diagnostic::unplaced(Severity::Warning, "bad-pose", &warning));
                self.told.push(warning);
            }
        }
    }

    /// The dummies that a search selects, nearest first.
    pub(super) fn search(
        &self,
        search: &Search,
        engine: &Engine,
        placement: &Placement,
        feet: [f64; 3],
    ) -> Result<Vec<Hit<'a>>, Error> {
        let distance = |index: &usize| DVec3::from(self.dummies[*index].feet).distance(feet.into());
        let sort = |indices: &mut Vec<usize>, sign: f64| {
            indices.sort_by(|left, right| (sign * distance(left)).total_cmp(&(sign * distance(right))));
        };
        let mut found = match search.region {
            Region::Shape { shape, once_at_tick } => {
                engine.hits(placement, shape, &self.targets, once_at_tick)?
            }
            Region::Around { radius_blocks } => {
                let mut near = (0..self.dummies.len()).filter(|it| distance(it) <= radius_blocks).collect();
                sort(&mut near, 1.0);
                near
            }
        };
        if search.limit > 0 {
            found.truncate(search.limit);
        }
        let mut kept = found.clone();
        for narrowing in &search.narrowings {
            match *narrowing {
                Narrowing::Limit(count) => kept.truncate(count),
                Narrowing::ByDistance { is_descending } => {
                    sort(&mut kept, if is_descending { -1.0 } else { 1.0 })
                }
            }
        }
        kept.sort_unstable();
        let hit = |index| Hit {
            is_past_limit: kept.binary_search(&index).is_err(),
            target: &self.dummies[index].name,
        };
        Ok(found.into_iter().map(hit).collect())
    }
}

impl Region {
    pub(super) fn volumes(
        &self,
        engine: &Engine,
        placement: &Placement,
        feet: [f64; 3],
    ) -> Result<Vec<Volume>, Error> {
        match *self {
            Self::Shape { shape, .. } => engine.volumes(placement, shape),
            Self::Around { radius_blocks } => {
                Ok(vec![Volume::Sphere { centre: feet, radius: radius_blocks }])
            }
        }
    }

    pub(super) fn at_bone(bone: &str, radius_blocks: Option<f64>, once_at_tick: Option<f64>) -> Self {
        let bone = Bone::named(bone);
        let shape =
            radius_blocks.map_or(Shape::Cubes(bone), |radius_blocks| Shape::Sphere { bone, radius_blocks });
        Self::Shape { shape, once_at_tick }
    }

    pub(super) fn needs_pose(&self) -> bool {
        matches!(self, Self::Shape { shape: Shape::Cubes(_) | Shape::Sphere { .. }, .. })
    }
}
