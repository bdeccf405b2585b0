//! `cueline pose`

use std::path::PathBuf;
use std::sync::Arc;

use glam::{Affine3A, DQuat, Vec3A};
use serde_json::json;

use super::{Console, Failure};
use crate::format::{
    Diagnostic, Library, Severity, Source, follow_clip_path, skeleton_of_entity, skeleton_of_model,
};
use crate::machine::Memory;
use crate::model::{self, ClipSample, Environment, Replaces, Skeleton};
use crate::spelling::{did_you_mean, nearest};
use crate::timeline::{Animation, Cursor, LoopMode, Time};

/// Prints where a model's bones, locators and cubes are, in its own units: 16 to a block, y up, facing -z.
#[derive(clap::Args)]
pub(super) struct Pose {
    /// A .bbmodel file, a geometry file with its animations, or a folder or pack.
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    /// A clip to play. Several are mixed, in order. With none the model is at rest.
    #[arg(long = "clip", value_name = "NAME")]
    clips: Vec<String>,
    /// The time since the clips began.
    #[arg(long, default_value = "0", value_parser = parse_seconds)]
    seconds: Time,
    /// The model, or the id of a Bedrock entity. Needed when there are several.
    #[arg(long)]
    model: Option<String>,
    /// Prints one object a line, with the cubes too.
    #[arg(long)]
    json: bool,
}

fn parse_seconds(text: &str) -> Result<Time, String> {
    let seconds = text.parse().map_err(|_| "this is not a number")?;
    Time::from_seconds(seconds).map_err(|error| error.to_string())
}

impl Pose {
    pub(super) fn execute(self, console: &mut Console) -> Result<(), Failure> {
        let sources: Vec<_> = self.paths.iter().cloned().map(Source::Path).collect();
        let (library, diagnostics) = Library::default().load(&sources, &[]);
        console.report(&diagnostics);
        if console.errors > 0 && library.skeleton_names().is_empty() {
            return Ok(());
        }
        let (model, skeleton) = self.skeleton(&library)?;
        let clips: Vec<_> =
            self.clips.iter().map(|name| find_clip(name, model, &library)).collect::<Result<_, _>>()?;
        let of_clips = clips.iter().flat_map(|clip| &clip.bones).flat_map(|bones| &bones.warnings);
        let warnings = skeleton.warnings.iter().chain(of_clips);
        console.report(&Vec::from_iter(
            warnings.map(|it| Diagnostic::unplaced(Severity::Warning, "bad-pose", it)),
        ));

        let lines = Memory::new(0).with_environment(None, self.seconds.seconds(), |environment| {
            let samples =
                clips.iter().enumerate().filter_map(|(layer, clip)| self.sample(clip, layer, environment));
            let pose = model::Pose { skeleton: &skeleton, samples: samples.collect(), environment };
            if self.json { json_lines(&pose) } else { table(&pose) }
        });
        Ok(lines.iter().try_for_each(|line| console.print(line))?)
    }

    fn skeleton<'a>(&'a self, library: &'a Library) -> Result<(&'a str, Arc<Skeleton>), Failure> {
        let names = Vec::from_iter(library.skeleton_names());
        let name = match (&self.model, &names[..]) {
            (Some(name), _) => name,
            (None, &[only]) => only,
            (None, []) => {
                return Err(Failure::Input(
                    "these files have no bones; add a .bbmodel or a geometry file".into(),
                ));
            }
            (None, _) => {
                let choice = names.join("`, `");
                return Err(Failure::Input(format!(
                    "there are several models; give --model one of `{choice}`"
                )));
            }
        };
        let skeleton = skeleton_of_model(name, &[library]).or_else(|| skeleton_of_entity(name, &[library]));
        Ok((name, skeleton.ok_or_else(|| not_found("model with bones", name, names))?))
    }

    fn sample<'a>(
        &self,
        clip: &'a Animation,
        layer: usize,
        environment: &Environment<'_>,
    ) -> Option<ClipSample<'a>> {
        if clip.loop_mode == LoopMode::Once && self.seconds > clip.duration {
            return None;
        }
        let position = Cursor::started(clip.loop_mode).projected(clip, self.seconds).shown_position(clip)?;
        Some(ClipSample {
            clip: clip.bones.as_deref()?,
            seconds: position.seconds(),
            weight: clip.weight_in(environment, position).max(0.0),
            fade: 1.0,
            is_fading_out: false,
            replaces: Replaces::Nothing,
            layer,
            root_bone: None,
        })
    }
}

/// The model's own clip, a `model/clip`, or else a clip of any other file, since geometry and clips need not share a name.
fn find_clip<'a>(name: &str, own_model: &str, library: &'a Library) -> Result<&'a Arc<Animation>, Failure> {
    let models =
        || [own_model].into_iter().chain(library.model_names()).filter_map(|model| library.model(model));
    let by_path = || {
        follow_clip_path(name, |model| library.model(model).map(|it| &**it))
            .and_then(|(model, clip)| model.clip(clip))
    };
    let found = models().find_map(|model| model.clip(name)).or_else(by_path);
    found.ok_or_else(|| not_found("clip", name, models().flat_map(|model| model.clip_names())))
}

fn not_found<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Failure {
    let hint = did_you_mean(nearest(name, known));
    Failure::Input(format!("there is no {what} `{name}`{hint}"))
}

/// Six decimals are as many as an `f32` of a model's size holds. Adding 0 turns -0 into 0.
fn rounded(number: impl Into<f64>) -> f64 {
    (number.into() * 1e6).round() / 1e6 + 0.0
}

fn json_lines(pose: &model::Pose<'_>) -> Vec<String> {
    let located: Vec<_> = (0..pose.skeleton.nodes().len()).map(|index| pose.locate(index)).collect();
    let nodes = pose.skeleton.nodes().iter().zip(&located).map(|(node, (matrix, rotation))| {
        let [x, y, z] = matrix.translation.to_array().map(rounded);
        let [qx, qy, qz, qw] = DQuat::from_mat3(&rotation.as_dmat3()).to_array().map(rounded);
        json!({ "kind": node.kind().name(), "node": node.name(), "x": x, "y": y, "z": z, "qx": qx, "qy": qy, "qz": qz, "qw": qw })
    });
    let cubes = pose.skeleton.cubes().iter().map(|cube| {
        let matrix = cube.node().map_or(Affine3A::IDENTITY, |it| located[it].0)
            * Affine3A::from_cols_array(&cube.matrix());
        let corners = (0..8).map(|bits| Vec3A::from_array([0, 1, 2].map(|axis| (bits >> axis & 1) as f32)));
        let corners: Vec<_> =
            corners.map(|it| matrix.transform_point3a(it).to_array().map(rounded)).collect();
        json!({ "kind": "cube", "node": cube.name(), "corners": corners })
    });
    nodes.chain(cubes).map(|line| line.to_string()).collect()
}

fn table(pose: &model::Pose<'_>) -> Vec<String> {
    let nodes = pose.skeleton.nodes();
    let rows = nodes.iter().enumerate().map(|(index, node)| {
        let [x, y, z] =
            pose.locate(index).0.translation.to_array().map(|axis| (axis * 100.0).round() / 100.0 + 0.0);
        format!("{x:8.2} {y:8.2} {z:8.2}  {:11}  {}", node.kind().name(), node.name())
    });
    [format!("{:>8} {:>8} {:>8}  {:11}  node", "x", "y", "z", "kind")].into_iter().chain(rows).collect()
}
