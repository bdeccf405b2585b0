//! The calls that say where an entity's bones are, and what its shapes touch.

use std::sync::Arc;

use glam::DVec3;

use crate::engine::entity::Entity;
use crate::engine::error::Error;
use crate::engine::pose::PoseHistory;
use crate::engine::shared::Engine;
use crate::handle::{EntityId, PlaybackId, Serial};
use crate::limits::{MAX_ACTION_DISTANCE_BLOCKS, MAX_HIT_TARGETS};
use crate::model::{Bone, Bounds, Matrix, Skeleton, Sweep, Volume, WorldFrame};

/// An entity, and where it stands in the world.
///
/// ```
/// # use cueline::{Bone, Engine, Placement};
/// # let engine = Engine::new();
/// # let (plugin, boss) = (engine.create_owner()?, engine.spawn(0)?);
/// # let file = r#"{"outliner": [{"name": "hammer", "origin": [0, 32, -16]}]}"#;
/// # engine.load_bytes(plugin, "golem.bbmodel", file)?;
/// engine.set_model(plugin, boss, "golem")?;
/// let placement = Placement::new(boss).feet([100.0, 64.0, 0.0]).yaw_degrees(90.0);
/// assert_eq!(engine.locate(&placement, Bone::named("hammer"))?.position, [99.0, 66.0, 0.0]);
/// # Ok::<(), cueline::Error>(())
/// ```
#[derive(Debug, Clone, Copy)]
#[must_use]
pub struct Placement {
    entity: EntityId,
    feet: [f64; 3],
    yaw_degrees: f32,
    scale: f32,
    playback: Option<PlaybackId>,
}

impl Placement {
    /// At the world's origin, facing +z, at its model's own size.
    pub fn new(entity: EntityId) -> Self {
        Self { entity, feet: [0.0; 3], yaw_degrees: 0.0, scale: 1.0, playback: None }
    }

    /// In blocks.
    pub fn feet(self, feet: [f64; 3]) -> Self {
        Self { feet, ..self }
    }

    /// The yaw of the body: 0 faces +z, and 90 faces -x.
    pub fn yaw_degrees(self, yaw_degrees: f32) -> Self {
        Self { yaw_degrees, ..self }
    }

    /// 1 by default.
    pub fn scale(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// The playback whose keyframe or effect asks. It sees its own last frame, even if another took over in that step.
    pub fn playback(self, playback: PlaybackId) -> Self {
        Self { playback: Some(playback), ..self }
    }

    fn asker(&self) -> Option<Serial> {
        self.playback.filter(|playback| playback.entity == self.entity).map(|playback| playback.serial)
    }

    fn frame(&self) -> Result<WorldFrame, Error> {
        if !(DVec3::from(self.feet).is_finite() && self.yaw_degrees.is_finite() && self.scale.is_finite()) {
            return Err(Error::Invalid("an entity's feet, yaw and scale must be finite".into()));
        }
        Ok(WorldFrame::new(self.feet, self.yaw_degrees, self.scale))
    }
}

/// Where a bone or a locator is in the world.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Location {
    /// Its pivot, in blocks.
    pub position: [f64; 3],
    /// The quaternion x, y, z, w that turns its own axes into the world's. Its front is -z.
    pub rotation: [f32; 4],
}

/// What hits.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    /// The cubes of a bone, swept through the latest step.
    Cubes(Bone),
    /// A ball at a bone or a locator, swept through the latest step.
    Sphere {
        /// Where its middle is.
        bone: Bone,
        /// In the world's blocks, whatever the entity's scale.
        radius_blocks: f64,
    },
    /// What lies ahead of the entity's feet, taken by the centre of its box. It needs no model.
    Cone {
        /// How far it reaches.
        radius_blocks: f64,
        /// Its whole width, measured level, up to 360.
        angle_degrees: f64,
    },
}

/// Something that may be hit.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Target {
    /// The host's own number for it, by which a playback remembers it.
    pub id: u64,
    /// Its bounding box.
    pub bounds: Bounds,
}

fn checked(what: &str, number: f64, most: f64) -> Result<f64, Error> {
    let fault = || Error::Invalid(format!("{what} must be from 0 to {most}, not {number}"));
    (0.0..=most).contains(&number).then_some(number).ok_or_else(fault)
}

/// An entity that has a skeleton, under its lock.
struct Posed<'a> {
    entity: &'a Entity,
    history: &'a PoseHistory,
    skeleton: &'a Arc<Skeleton>,
}

impl Posed<'_> {
    fn index_of(&self, bone: Bone) -> Result<usize, Error> {
        let missing = || Error::NotFound("the entity's model has no bone or locator of that name".into());
        self.skeleton.index_of(bone).ok_or_else(missing)
    }

    /// `radius` is that of a sphere, in place of the bone's cubes.
    fn sweep(&self, bone: Bone, radius: Option<f64>, placement: &Placement) -> Result<Sweep, Error> {
        let (index, frame) = (self.index_of(bone)?, placement.frame()?);
        let cubes = self.skeleton.cubes_of(index);
        if radius.is_none() && cubes.is_empty() {
            let name = self.skeleton.nodes()[index].name();
            return Err(Error::Invalid(format!(
                "`{name}` has no cubes of its own, so a hit there needs a radius"
            )));
        }
        Ok(self.entity.with_environment(|environment| {
            let bone_at = |progress| {
                let pose = self.history.pose((self.skeleton, environment), placement.asker(), progress);
                frame.place(pose.locate(index).0)
            };
            radius.map_or_else(|| Sweep::of_cubes(cubes, bone_at), |radius| Sweep::of_sphere(radius, bone_at))
        }))
    }
}

impl Engine {
    /// Runs `ask` on an entity that sleeps on. From now on it keeps what a pose needs.
    #[inline]
    fn ask_pose<T>(&self, id: EntityId, ask: impl FnOnce(Posed<'_>) -> Result<T, Error>) -> Result<T, Error> {
        let mut entity = self.0.slots.visit(id).ok_or_else(|| self.missing_entity())?;
        entity.extend(|| self.seed_of(id));
        entity.follow_pose();
        let found = entity.pose_history().and_then(|history| {
            let own = entity.linked().and_then(|linked| linked.skeleton.as_ref());
            Some(Posed { entity: &entity, history, skeleton: own.or_else(|| history.borrowed_skeleton())? })
        });
        ask(found.ok_or_else(|| Error::NotFound("the entity has no model with bones".into()))?)
    }

    /// The bones, locators and cubes of an entity's model.
    pub fn skeleton(&self, entity: EntityId) -> Result<Arc<Skeleton>, Error> {
        self.ask_pose(entity, |posed| Ok(posed.skeleton.clone()))
    }

    /// Where a bone or a locator is, as of the entity's latest step. It walks only that node's ancestors.
    ///
    /// Asking changes no event. Clips that were already fading out when an entity is first asked are left out.
    pub fn locate(&self, placement: &Placement, bone: Bone) -> Result<Location, Error> {
        let frame = placement.frame()?;
        let (matrix, rotation) = self.ask_pose(placement.entity, |posed| {
            let index = posed.index_of(bone)?;
            Ok(posed.entity.with_environment(|environment| {
                posed.history.pose((posed.skeleton, environment), placement.asker(), 1.0).locate(index)
            }))
        })?;
        Ok(Location { position: frame.place(matrix).translation.into(), rotation: frame.turn(rotation) })
    }

    /// Writes a matrix for each of the [`Skeleton::nodes`], as far as there is room, and returns how many there are.
    ///
    /// Each maps from its node's pivot into model space: 16 units to a block, y up, facing -z.
    pub fn pose(&self, entity: EntityId, matrices: &mut [Matrix]) -> Result<usize, Error> {
        self.ask_pose(entity, |posed| {
            posed
                .entity
                .with_environment(|it| posed.history.pose((posed.skeleton, it), None, 1.0).write(matrices));
            Ok(posed.skeleton.nodes().len())
        })
    }

    /// What is wrong in the files behind an entity's pose, for a host that has asked for one to log once.
    pub fn pose_warnings(&self, entity: EntityId) -> Result<Vec<String>, Error> {
        self.ask_pose(entity, |posed| {
            let of_clips = posed.history.bone_clips().flat_map(|clip| &clip.warnings);
            Ok(posed.skeleton.warnings.iter().chain(of_clips).cloned().collect())
        })
    }

    fn sweep(&self, placement: &Placement, shape: Shape) -> Result<Sweep, Error> {
        let radius = |blocks| checked("a radius", blocks, MAX_ACTION_DISTANCE_BLOCKS);
        match shape {
            Shape::Cubes(bone) => self.ask_pose(placement.entity, |posed| posed.sweep(bone, None, placement)),
            Shape::Sphere { bone, radius_blocks } => self.ask_pose(placement.entity, |posed| {
                posed.sweep(bone, Some(radius(radius_blocks)?), placement)
            }),
            Shape::Cone { radius_blocks, angle_degrees } => {
                self.inspect(placement.entity, |_| ())?;
                let (frame, angle_degrees) = (placement.frame()?, checked("an angle", angle_degrees, 360.0)?);
                let (apex, forward) = (placement.feet, frame.forward().into());
                Ok(Sweep {
                    volumes: vec![Volume::Cone {
                        apex,
                        forward,
                        radius: radius(radius_blocks)?,
                        angle_degrees,
                    }],
                })
            }
        }
    }

    /// The space that a shape covers, for a host to draw.
    pub fn volumes(&self, placement: &Placement, shape: Shape) -> Result<Vec<Volume>, Error> {
        Ok(self.sweep(placement, shape)?.volumes)
    }

    /// A box round all that a shape covers, in which a host looks for targets.
    pub fn reach(&self, placement: &Placement, shape: Shape) -> Result<Bounds, Error> {
        Ok(self.sweep(placement, shape)?.bounds().unwrap_or(Bounds::standing(placement.feet, 0.0, 0.0)))
    }

    /// The positions in `targets` of those that a shape touches, nearest to the entity's feet first.
    ///
    /// With `once_at_tick`, the tick of the keyframe that asks, the placement's [playback](Placement::playback)
    /// selects each target once in each of its passes for that bone. A cone has no bone, and remembers nothing.
    pub fn hits(
        &self,
        placement: &Placement,
        shape: Shape,
        targets: &[Target],
        once_at_tick: Option<f64>,
    ) -> Result<Vec<usize>, Error> {
        if targets.len() > MAX_HIT_TARGETS {
            return Err(Error::Limit(format!("a search for hits takes at most {MAX_HIT_TARGETS} targets")));
        }
        let (sweep, feet) = (self.sweep(placement, shape)?, placement.frame()?.feet());
        let mut touched: Vec<_> = sweep.touched(targets.iter().map(|target| &target.bounds)).collect();
        let distance = |position: &usize| targets[*position].bounds.centre().distance_squared(feet);
        touched.sort_by(|left, right| distance(left).total_cmp(&distance(right)));

        if let (Shape::Cubes(bone) | Shape::Sphere { bone, .. }, Some(asker), Some(tick)) =
            (shape, placement.asker(), once_at_tick)
            && let Some(mut entity) = self.0.slots.visit(placement.entity)
            && let Some(history) = &mut entity.extended().rare().pose
        {
            touched.retain(|&position| history.select_once(asker, bone, targets[position].id, tick));
        }
        Ok(touched)
    }
}
