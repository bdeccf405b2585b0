//! Conditions that never decide anything, and states that nothing leads to.

use crate::format::diagnostics::{Report, SourceLocation};
use crate::format::read::{Located, Molang, Name};
use crate::molang::{Cases, Expression};

/// How many of a list's first exits each later one is held against, which keeps the time linear.
const MAX_RIVALS: usize = 32;

/// A controller of any format: its states, and lists of exits of which the first true one is taken.
#[derive(Default)]
pub(in crate::format) struct Outline {
    states: Vec<Located<Name>>,
    exits: Vec<Exit>,
    /// Indexes of exits. Each state has the list at its own index, and further lists belong to no state.
    lists: Vec<Vec<usize>>,
    /// An exit was left out because its target is unknown, so any state may be the one that it meant.
    pub(in crate::format) has_lost_exit: bool,
}

pub(in crate::format) struct Exit {
    to: usize,
    /// `None` if it does not compile, which has its own message.
    condition: Option<Expression>,
    location: SourceLocation,
    when_true: Cases,
    when_false: Cases,
    /// A state of another layer, outside which it is not tried.
    pub(in crate::format) guard: Option<usize>,
    /// This exit may be passed over even while its condition holds, so it hides nothing.
    pub(in crate::format) may_yield: bool,
}

/// What an exit is to its author.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::format) enum ExitKind {
    Transition,
    Selection,
}

impl Exit {
    pub(in crate::format) fn written(to: usize, condition: &Molang) -> Self {
        Self::new(to, condition.is_valid.then(|| condition.expression.clone()), &condition.source.location)
    }

    pub(in crate::format) fn new(
        to: usize,
        condition: Option<Expression>,
        location: &SourceLocation,
    ) -> Self {
        let cases =
            |outcome| condition.as_ref().map_or_else(Cases::any, |condition| condition.cases(outcome));
        let (when_true, when_false) = (cases(true), cases(false));
        Self {
            to,
            condition,
            location: location.clone(),
            when_true,
            when_false,
            guard: None,
            may_yield: false,
        }
    }

    fn repeats(&self, other: &Self) -> bool {
        self.condition
            .as_ref()
            .zip(other.condition.as_ref())
            .is_some_and(|(one, two)| one.source() == two.source())
    }
}

impl Outline {
    pub(in crate::format) fn add_state(&mut self, name: &Located<Name>) -> usize {
        self.states.push(name.clone());
        self.states.len() - 1
    }

    /// Puts an exit at the end of each of `lists`.
    pub(in crate::format) fn add_exit(&mut self, exit: Exit, lists: impl IntoIterator<Item = usize>) {
        for list in lists {
            self.lists.resize_with(self.lists.len().max(list + 1), Vec::new);
            self.lists[list].push(self.exits.len());
        }
        self.exits.push(exit);
    }

    /// Warns of each exit that is never true, or that is hidden in every list that has it.
    pub(in crate::format) fn check_exits(&self, exit_kind: ExitKind, report: &mut Report) {
        let mut is_taken = vec![false; self.exits.len()];
        let mut hiders = vec![None; self.exits.len()];
        for list in &self.lists {
            for (position, &exit) in list.iter().enumerate() {
                if !is_taken[exit] {
                    hiders[exit] = self.hider_of(&self.exits[exit], &list[..position.min(MAX_RIVALS)]);
                    is_taken[exit] = hiders[exit].is_none();
                }
            }
        }
        let name = |exit: &Exit| &self.states[exit.to].value;
        for (exit, hider) in self.exits.iter().zip(hiders) {
            let (never, kind) = match exit_kind {
                ExitKind::Transition => {
                    (format!("the transition to `{}` is never taken", name(exit)), "the one to")
                }
                ExitKind::Selection => (format!("`{}` is never selected", name(exit)), "the state"),
            };
            if let Some(condition) = exit.condition.as_ref().filter(|_| exit.when_true.is_impossible()) {
                let advice = match condition.as_constant() {
                    _ if condition.lacks_return() => {
                        "statements are worth 0; take the `;` away, or use `return`"
                    }
                    // A constant false condition is how a reserved name is left to `set_state`.
                    Some(_) if exit_kind == ExitKind::Selection => continue,
                    Some(_) => "it reads no query or variable that could change that",
                    None => "its parts cannot all hold at once",
                };
                let message = format!("{never}, because its condition is always false");
                report.warning(&exit.location, "never-true", message).suggest(advice);
            } else if let Some(hider) = hider {
                report
                    .warning(
                        &exit.location,
                        "hidden",
                        format!("{never}, because an earlier condition always holds first"),
                    )
                    .suggest(format!(
                        "put it ahead of {kind} `{}`, or narrow the conditions before it",
                        name(hider)
                    ));
            }
        }
    }

    /// The earlier exit after which no input is left for `exit`.
    fn hider_of(&self, exit: &Exit, earlier: &[usize]) -> Option<&Exit> {
        let mut left = exit.when_true.clone();
        // Behind an assignment, the same names may stand for other values.
        let mut is_comparable = true;
        for rival in earlier.iter().rev().map(|&index| &self.exits[index]) {
            is_comparable &= !rival.condition.as_ref().is_some_and(Expression::has_effects);
            if rival.may_yield || rival.guard.is_some_and(|guard| exit.guard != Some(guard)) {
                continue;
            }
            if is_comparable {
                left = left.and(&rival.when_false);
            }
            if rival.when_false.is_impossible()
                || is_comparable && (left.is_impossible() || rival.repeats(exit))
            {
                return Some(rival);
            }
        }
        None
    }

    /// Warns of each state that no exits lead to from `entries`. An exit that is never taken has its own warning.
    pub(in crate::format) fn check_states(&self, mut entries: Vec<usize>, report: &mut Report) {
        if self.has_lost_exit {
            return;
        }
        let mut is_reached = vec![false; self.states.len()];
        while let Some(state) = entries.pop() {
            if !std::mem::replace(&mut is_reached[state], true) {
                entries.extend(self.lists.get(state).into_iter().flatten().map(|&exit| self.exits[exit].to));
            }
        }
        for (state, _) in self.states.iter().zip(is_reached).filter(|(_, is_reached)| !is_reached) {
            let message = format!("no transitions lead from the first state to `{}`", **state);
            report
                .warning(&state.location, "unreachable", message)
                .suggest("it is entered only if the host asks for it");
        }
    }
}
