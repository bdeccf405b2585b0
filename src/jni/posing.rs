//! Poses and hits.

use jni::objects::JByteBuffer;

use super::bridge::{Call, natives};
use super::wire::{Buffer, Reader, Reply, Request};
use crate::boundary::{Coded, ENGINES, Failure};
use crate::handle::Serial;
use crate::{Bone, Bounds, EntityId, Error, Matrix, Placement, PlaybackId, Shape, Skeleton, Target, Volume};

/// A position and a quaternion, as `BoneLocation.java` reads them.
type WireLocation = [f64; 7];

/// No playback has the serial 0.
fn placement(entity: EntityId, feet: [f64; 3], yaw_degrees: f32, scale: f32, serial: u32) -> Placement {
    let placement = Placement::new(entity).feet(feet).yaw_degrees(yaw_degrees).scale(scale);
    if serial == 0 { placement } else { placement.playback(PlaybackId { entity, serial: Serial(serial) }) }
}

fn read_vector(request: &mut Reader<'_>) -> Result<[f64; 3], Failure> {
    Ok([request.double()?, request.double()?, request.double()?])
}

fn read_placed_shape(entity: EntityId, request: &mut Reader<'_>) -> Result<(Placement, Shape), Failure> {
    let (feet, yaw_degrees, scale) = (read_vector(request)?, request.double()?, request.double()?);
    let placement = placement(entity, feet, yaw_degrees as f32, scale as f32, request.int()?);
    let (kind, bone) = (request.int()?, Bone(request.long()?));
    let (radius_blocks, angle_degrees) = (request.double()?, request.double()?);
    let shape = match kind {
        0 => Shape::Cubes(bone),
        1 => Shape::Sphere { bone, radius_blocks },
        2 => Shape::Cone { radius_blocks, angle_degrees },
        _ => return Err(Error::Invalid(format!("{kind} is not a kind of shape")).into()),
    };
    Ok((placement, shape))
}

fn read_target(request: &mut Reader<'_>) -> Result<Target, Failure> {
    Ok(Target {
        id: request.long()?,
        bounds: Bounds { min: read_vector(request)?, max: read_vector(request)? },
    })
}

natives! {
    fn boneKey(request: Request) -> u64 {
        Ok(Bone::named(request.reader()?.text()?).0)
    }

    fn skeleton(engine: u64, entity: EntityId) -> Reply {
        let skeleton = ENGINES.get(engine)?.skeleton(entity)?;
        Ok(Reply::of(|reply| reply.skeleton(&skeleton)))
    }

    fn locate(
        engine: u64,
        entity: EntityId,
        bone: u64,
        x: f64,
        y: f64,
        z: f64,
        yaw_degrees: f32,
        scale: f32,
        serial: u32,
        result: Buffer<WireLocation>,
    ) -> () {
        let placement = placement(entity, [x, y, z], yaw_degrees, scale, serial);
        let location = ENGINES.get(engine)?.locate(&placement, Bone(bone))?;
        let ([x, y, z], [qx, qy, qz, qw]) = (location.position, location.rotation.map(f64::from));
        let mut result = result;
        result.first(1)?[0] = [x, y, z, qx, qy, qz, qw];
        Ok(())
    }

    fn pose[call](engine: u64, entity: EntityId, floats: JByteBuffer<'_>, first_float: u32, room: u32) -> u32 {
        let start = call.with_env(|env| env.get_direct_buffer_address(&floats))?;
        let mut matrices = Buffer::<Matrix>::at(start.wrapping_add(first_float as usize * size_of::<f32>()));
        Ok(ENGINES.get(engine)?.pose(entity, matrices.first(room)?)? as u32)
    }

    fn poseWarnings(engine: u64, entity: EntityId) -> Reply {
        Ok(Reply::of_texts(&ENGINES.get(engine)?.pose_warnings(entity)?))
    }

    fn volumes(engine: u64, entity: EntityId, request: Request) -> Reply {
        let (placement, shape) = read_placed_shape(entity, &mut request.reader()?)?;
        let volumes = ENGINES.get(engine)?.volumes(&placement, shape)?;
        Ok(Reply::of(|reply| reply.list(&volumes, Reply::volume)))
    }

    fn reach(engine: u64, entity: EntityId, request: Request) -> Reply {
        let (placement, shape) = read_placed_shape(entity, &mut request.reader()?)?;
        let bounds = ENGINES.get(engine)?.reach(&placement, shape)?;
        Ok(Reply::of(|reply| reply.doubles(&bounds.min).doubles(&bounds.max)))
    }

    fn hits(engine: u64, entity: EntityId, request: Request) -> Reply {
        let mut request = request.reader()?;
        let (placement, shape) = read_placed_shape(entity, &mut request)?;
        let once_at_tick = request.optional_double()?;
        let targets = (0..request.int()?).map(|_| read_target(&mut request)).collect::<Result<Vec<_>, _>>()?;
        let touched = ENGINES.get(engine)?.hits(&placement, shape, &targets, once_at_tick)?;
        Ok(Reply::of(|reply| reply.list(&touched, |reply, &position| reply.int(position as u32))))
    }
}

impl Reply {
    fn doubles(&mut self, numbers: &[impl Into<f64> + Copy]) -> &mut Self {
        numbers.iter().fold(self, |reply, &number| reply.double(number))
    }

    fn skeleton(&mut self, skeleton: &Skeleton) -> &mut Self {
        let index = |index: Option<usize>| index.map_or(u32::MAX, |index| index as u32);
        self.list(skeleton.nodes(), |reply, node| {
            reply.text(node.name()).int(node.kind().code()).int(index(node.parent()))
        });
        self.list(skeleton.cubes(), |reply, cube| {
            reply.text(cube.name()).int(index(cube.node())).doubles(&cube.matrix())
        });
        skeleton.nodes().iter().fold(self, |reply, node| reply.long(Bone::named(node.name()).0))
    }

    fn volume(&mut self, volume: &Volume) -> &mut Self {
        match *volume {
            Volume::Box { corner, edges } => self.int(0).doubles(&corner).doubles(edges.as_flattened()),
            Volume::Sphere { centre, radius } => self.int(1).doubles(&centre).double(radius),
            Volume::Cone { apex, forward, radius, angle_degrees } => {
                self.int(2).doubles(&apex).doubles(&forward).double(radius).double(angle_degrees)
            }
        }
    }
}
