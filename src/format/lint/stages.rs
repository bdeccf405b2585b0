//! Misspelt action stages. A host may add a stage under any name, so only a near miss is reported.

use crate::action::{ActionLine, StageKind, nearest_builtin_stage};
use crate::format::diagnostics::Report;
use crate::format::read::Located;

pub(in crate::format) fn check_stages(line: &ActionLine, source: &Located<String>, report: &mut Report) {
    for stage in line.stages().iter().filter(|stage| stage.name() == "set_variable") {
        report.variables.add_write(stage.argument("name").unwrap_or_default());
    }
    for (stage, bone) in line.bones().filter(|(_, bone)| !bone.contains('%')) {
        report.use_bone(bone, &source.location.inside(source, stage.range()));
    }
    for stage in line.stages().iter().filter(|stage| stage.kind() == StageKind::Custom) {
        if let Some(reading) = stage.as_builtin() {
            // An error would keep a plugin's own stage of this name from loading.
            if let Err(fault) = reading {
                report
                    .warning(&source.location.inside(source, fault.range()), "action", fault.message())
                    .suggest(format!("the line runs only where a plugin adds its own `{}`", stage.name()));
            }
        } else if let Some(meant) = nearest_builtin_stage(stage.name()) {
            let message =
                format!("`{}` is not a built-in stage, so it runs only if the host adds it", stage.name());
            report
                .warning(&source.location.inside(source, stage.range()), "unknown-stage", message)
                .suggest(format!("did you mean `{meant}`?"));
        }
    }
}
