//! Euler angles in degrees, applied about x, then y, then z.

use glam::{DQuat, DVec3, EulerRot, Mat3A, Vec3A};

/// Beyond this an `f32` no longer tells whole degrees apart.
const MAX_DEGREES: f32 = 1.6e7;

/// Rounds by adding a number so large that no fraction is left, which every processor does alike.
#[inline(always)]
fn round(lanes: Vec3A) -> Vec3A {
    const SHIFT: f32 = 12_582_912.0;
    lanes + SHIFT - SHIFT
}

/// Three sines and three cosines at once, within 2e-7, and exact at right angles.
#[inline(always)]
pub(super) fn sin_cos(degrees: Vec3A) -> (Vec3A, Vec3A) {
    let degrees = degrees.clamp(Vec3A::splat(-MAX_DEGREES), Vec3A::splat(MAX_DEGREES));
    let quarters = round(degrees * (1.0 / 90.0));
    let radians = (degrees - quarters * 90.0) * 1_f32.to_radians();
    let square = radians * radians;
    let series = |divisors: [f32; 4]| {
        divisors.into_iter().fold(Vec3A::ONE, |inner, divisor| Vec3A::ONE - square * (1.0 / divisor) * inner)
    };
    let (sin, cos) = (radians * series([72.0, 42.0, 20.0, 6.0]), series([56.0, 30.0, 12.0, 2.0]));

    // From -2 to 2 quarter turns, whose own sine and cosine are -1, 0 or 1.
    let turn = quarters - round(quarters * 0.25) * 4.0;
    let (turn_sin, turn_cos) = (turn * (2.0 - turn.abs()), 1.0 - turn.abs());
    (sin * turn_cos + cos * turn_sin, cos * turn_cos - sin * turn_sin)
}

#[inline(always)]
pub(super) fn matrix(degrees: Vec3A) -> Mat3A {
    let (sin, cos) = sin_cos(degrees);
    let (along, across) = (Vec3A::new(cos.z, sin.z, 0.0), Vec3A::new(-sin.z, cos.z, 0.0));
    let forward = along * sin.y + Vec3A::Z * cos.y;
    Mat3A::from_cols(
        along * cos.y - Vec3A::Z * sin.y,
        across * cos.x + forward * sin.x,
        forward * cos.x - across * sin.x,
    )
}

/// The angles of a turn along the shortest arc, with y within 90 degrees either way.
pub(super) fn slerp(from_degrees: Vec3A, to_degrees: Vec3A, progress: f32) -> Vec3A {
    let [from, to] = [from_degrees, to_degrees].map(|degrees| {
        let radians = degrees.as_dvec3().map(f64::to_radians);
        DQuat::from_euler(EulerRot::ZYX, radians.z, radians.y, radians.x)
    });
    let (z, y, x) = from.slerp(to, progress.into()).normalize().to_euler(EulerRot::ZYX);
    DVec3::new(x, y, z).map(f64::to_degrees).as_vec3a()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sines_and_cosines_are_close_everywhere_and_exact_at_right_angles() {
        for degrees in (-8000..8000).map(|step| step as f32 * 0.173) {
            let ((sin, cos), radians) = (sin_cos(Vec3A::splat(degrees)), f64::from(degrees).to_radians());
            let error =
                (f64::from(sin.x) - radians.sin()).abs().max((f64::from(cos.x) - radians.cos()).abs());
            assert!(error < 2e-7, "{error} at {degrees}");
        }
        assert_eq!(
            sin_cos(Vec3A::new(90.0, -540.0, 270.0)),
            (Vec3A::new(1.0, 0.0, -1.0), Vec3A::new(0.0, -1.0, 0.0))
        );
    }

    #[test]
    fn a_matrix_turns_about_x_first_and_z_last() {
        let expected =
            Mat3A::from_rotation_z(0.3) * Mat3A::from_rotation_y(-2.0) * Mat3A::from_rotation_x(1.1);
        assert!(matrix(Vec3A::new(1.1, -2.0, 0.3).map(f32::to_degrees)).abs_diff_eq(expected, 1e-6));
    }
}
