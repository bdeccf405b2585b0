//! What Animated Java's `.ajblueprint` and `.ajmodel` add to a Blockbench project.

use crate::format::diagnostics::Used;
use crate::format::document::Node;
use crate::format::read::{Located, Molang, Reader, Seconds, record};
use crate::limits::MAX_MARKS;
use crate::molang::Expression;
use crate::timeline::{DraftCue, Effect, EffectKind, Time};

/// The first version that saves keyframes as Blockbench 5 does.
const ON_BLOCKBENCH_5_FROM: [u32; 3] = [1, 10, 0];
const TICKS_PER_SECOND: f32 = 20.0;

record! {
    struct FunctionKeyframe {
        "time" time: Located<Seconds>,
        "data_points" points: Vec<FunctionPoint>,
        ..
    }
}

record! {
    struct FunctionPoint {
        "function" | "commands" text: Option<Located<String>>,
        "execute_condition" | "executeCondition" condition: String = String::new(),
        "repeat" repeats: bool = false,
        "repeat_frequency" period_ticks: u32 = 1,
        ..
    }
}

pub(super) fn is_blueprint(root: &Node<'_>) -> bool {
    let format = root.get("meta").and_then(|meta| meta.text_at("format")).unwrap_or_default();
    format.replace('-', "_").starts_with("animated_java")
}

/// A blueprint's `format_version` is that of Animated Java.
pub(super) fn blockbench_format(version: Option<[u32; 3]>) -> [u32; 3] {
    [if version >= Some(ON_BLOCKBENCH_5_FROM) { 5 } else { 4 }, 0, 0]
}

/// A blueprint's `loop_delay` is a number of ticks. Anything else counts as 0 there.
pub(super) fn ticks_as_seconds(delay: Molang) -> Molang {
    let ticks = delay.expression.as_constant().unwrap_or(0.0);
    Molang { expression: Expression::constant(ticks / TICKS_PER_SECOND), ..delay }
}

/// The commands of an animation's function keyframes, on its effects and on its locators.
pub(super) fn commands(
    clip: &Node<'_>,
    length: Time,
    reader: &mut Reader,
) -> Vec<(Located<Seconds>, DraftCue)> {
    let mut marks = Vec::new();
    for animator in clip.get("animators").into_iter().flat_map(Node::values) {
        let locator = animator.text_at("name").filter(|_| animator.text_at("type") == Some("locator"));
        let keyframes = animator.items_at("keyframes").iter().map(Node::unpacked);
        let functions = keyframes.filter(|it| matches!(it.text_at("channel"), Some("function" | "commands")));
        let mut functions: Vec<FunctionKeyframe> = functions.filter_map(|it| reader.read(&it)).collect();
        functions.sort_by_key(|keyframe| keyframe.time.0);
        for (index, FunctionKeyframe { time, points }) in functions.iter().enumerate() {
            let next = functions.get(index + 1).map_or(length, |next| next.time.0);
            for point in points {
                let lines = point.lines(reader);
                let repeats = point.repeats(time.0, next).take_while(|_| locator.is_some());
                let times = [time.0].into_iter().chain(repeats).take(MAX_MARKS + 1);
                let firings = times.flat_map(|at| lines.iter().map(move |line| (at, line)));
                // One mark too many is enough for the clip to be refused.
                marks.extend(firings.take(MAX_MARKS + 1 - marks.len()).map(|(at, line)| {
                    let (value, locator) = (line.as_str().into(), locator.map(Into::into));
                    let effect = Effect { kind: EffectKind::Command, value, locator };
                    (
                        Located { value: Seconds(at), location: time.location.clone() },
                        DraftCue::Effect(effect),
                    )
                }));
            }
        }
    }
    marks
}

impl FunctionPoint {
    fn lines(&self, reader: &mut Reader) -> Vec<String> {
        let Some(text) = &self.text else { return Vec::new() };
        let joined = text.replace("\r\n", "\n").replace("\\\n", "");
        let lines =
            || joined.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        if lines().any(|line| line.ends_with('{') || line.contains("<%")) {
            let message = "this function has blocks or scripts of MC-Build, so none of it runs";
            reader
                .report
                .warning(&text.location, "not-a-command", message)
                .suggest("write one whole command on each line");
            return Vec::new();
        }
        let commands = lines().map(|line| line.trim_start_matches('/'));
        let commands: Vec<String> = match self.condition.trim() {
            "" => commands.map(str::to_owned).collect(),
            condition => commands.map(|command| format!("execute {condition} run {command}")).collect(),
        };
        commands.iter().for_each(|it| reader.report.use_effect(Used::Command(it.clone()), &text.location));
        commands
    }

    /// The ticks between two times that are multiples of the period.
    fn repeats(&self, after: Time, before: Time) -> impl Iterator<Item = Time> + use<> {
        let period_ticks = if self.repeats { self.period_ticks } else { 0 };
        let first = (after.ticks() as u32).checked_div(period_ticks).map_or(u32::MAX, |periods| periods + 1);
        let ticks = (first..u32::MAX).map_while(move |periods| periods.checked_mul(period_ticks));
        ticks.map(Time::whole_ticks).take_while(move |time| *time < before)
    }
}
