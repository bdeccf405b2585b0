//! Writes what the Java class of the same name reads.

use super::wire::Reply;
use crate::boundary::Coded;
use crate::timeline::Cue;
use crate::{
    ActionError, ActionLine, Animation, Diagnostic, Playing, Report, Stage, StageKind, Track, Value,
};

impl Reply {
    pub(super) fn report(&mut self, report: &Report) -> &mut Self {
        self.list(report.diagnostics(), Self::diagnostic)
    }

    fn diagnostic(&mut self, diagnostic: &Diagnostic) -> &mut Self {
        self.int(diagnostic.severity().code())
            .text(diagnostic.code())
            .text(diagnostic.message())
            .optional_text(diagnostic.file())
            .int(diagnostic.line().unwrap_or(0))
            .int(diagnostic.column().unwrap_or(0))
            .optional_text(diagnostic.suggestion())
            .text(&diagnostic.to_string())
    }

    /// Every mark has an entry, since a keyframe event counts them all.
    pub(super) fn animation(&mut self, animation: &Animation) -> &mut Self {
        self.long(animation.serial)
            .text(animation.id())
            .text(animation.clip())
            .optional_text(animation.layer.as_deref())
            .double(animation.duration_ticks())
            .int(animation.loop_mode().code())
            .int(animation.priority().code())
            .int(animation.conflict_policy().code())
            .list(&animation.marks, |reply, mark| {
                let Cue::Keyframe(keyframe) = &mark.cue else { return reply.flag(false) };
                reply.flag(true).double(keyframe.tick()).text(keyframe.label()).text(keyframe.action_text());
                match keyframe.action() {
                    Some(line) => reply.flag(true).action_line(line),
                    None => reply.flag(false),
                }
            })
    }

    pub(super) fn action_line(&mut self, line: &ActionLine) -> &mut Self {
        self.text(line.text()).list(line.stages(), Self::stage)
    }

    fn stage(&mut self, stage: &Stage) -> &mut Self {
        let kind = match stage.kind() {
            StageKind::Source => 0,
            StageKind::Gate => 1,
            StageKind::Action => 2,
            StageKind::Custom => 3,
        };
        self.text(stage.name()).int(kind).int(stage.column() as u32).list(
            stage.arguments(),
            |reply, argument| {
                reply.text(argument.name()).text(argument.value()).int(argument.column() as u32)
            },
        );
        match stage.as_builtin() {
            Some(reading) => self.flag(true).action_result(reading, Self::stage),
            None => self.flag(false),
        }
    }

    /// A flag that says whether it succeeded, then the result or the fault.
    pub(super) fn action_result<T>(
        &mut self,
        result: Result<T, ActionError>,
        write: impl FnOnce(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        match result {
            Ok(value) => write(self.flag(true), value),
            Err(error) => self.flag(false).int(error.column() as u32).text(error.message()),
        }
    }

    pub(super) fn playing(&mut self, playing: &Playing) -> &mut Self {
        let playback = playing.playback();
        let channel = match playback.track {
            Track::Channel(channel) => Some(channel),
            Track::Layer(_) => None,
        };
        self.int(playback.id.serial.0)
            .animation(playback.animation)
            .optional_text(channel)
            .double(playing.position_ticks)
            .double(playing.speed)
            .double(playing.weight)
            .double(playing.fade_in)
            .int(playing.loop_mode.code())
            .flag(playing.is_reversed)
            .flag(playing.is_paused)
    }

    pub(super) fn value(&mut self, value: &Value<'_>) -> &mut Self {
        match value {
            Value::Unset => self.flag(false),
            Value::Number(number) => self.flag(true).optional_text(None).double(*number),
            Value::Text(text) => self.flag(true).text(text),
        }
    }
}
