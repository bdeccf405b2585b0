//! The `player` preset on the `hero` model, written out by hand: no locks, handles, files or Molang.

use cueline::StopReason;

use crate::workload::{Change, Script};

const ALIVE: u32 = 1;
const MOVING: u32 = 1 << 1;
const SPRINTING: u32 = 1 << 2;
const SNEAKING: u32 = 1 << 3;
const JUMPING: u32 = 1 << 4;
const SLEEPING: u32 = 1 << 5;
const IN_WATER: u32 = 1 << 6;
const SWIMMING: u32 = 1 << 7;
const GLIDING: u32 = 1 << 8;
const FLYING: u32 = 1 << 9;
const CRAWLING: u32 = 1 << 10;
const ON_LADDER: u32 = 1 << 11;
const RIDING: u32 = 1 << 12;
const SWING_MAIN: u32 = 1 << 13;
const SWING_OFF: u32 = 1 << 14;
const USING_MAIN: u32 = 1 << 15;
const USING_OFF: u32 = 1 << 16;
const ON_PIG: u32 = 1 << 17;
const IN_BOAT: u32 = 1 << 18;

const BODY_STATES: [&str; 20] = [
    "die",
    "sleep",
    "ride_pig",
    "ride_boat",
    "ride",
    "swim",
    "swim_stand",
    "fly",
    "fall_fly",
    "climb_walk",
    "climb",
    "ladder_up",
    "ladder_down",
    "ladder_idle",
    "jump",
    "run",
    "sneak_walk",
    "walk",
    "sneak",
    "idle",
];
const HAND_STATES: [&str; 23] = [
    "sword",
    "punch",
    "break_right",
    "break_left",
    "bow_right",
    "bow_left",
    "crossbow_right",
    "crossbow_left",
    "trident_throw_right",
    "trident_throw_left",
    "shield_block_right",
    "shield_block_left",
    "eat_right",
    "eat_left",
    "spyglass_right",
    "spyglass_left",
    "toot_horn_right",
    "toot_horn_left",
    "brush_right",
    "brush_left",
    "use_right",
    "use_left",
    "empty",
];
const COMBOS: [&[&str]; 2] = [&["sword_1", "sword_2", "sword_3"], &["punch_1", "punch_2"]];
const LAST_SWUNG_STATE: u8 = 3;
const EMPTY: u8 = 22;
const UNENTERED: u8 = u8::MAX;
const CLIP_TICKS: u32 = 8;
const COMBO_WINDOW_TICKS: u32 = 20;

/// Items are numbered as in `workload::ITEMS`, then crossbow, charged crossbow, trident, shield, spyglass, horn, brush.
const SWORD: u8 = 1;
const CHARGED_CROSSBOW: u8 = 5;
/// The main hand's state for using each item. The off hand's is the next.
const USE_STATES: [u8; 11] = [20, 20, 4, 12, 6, 6, 8, 10, 14, 16, 18];

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Happening<'a> {
    State(&'a str),
    /// With the blend in ticks and the weight.
    Play(&'a str, f32, f32),
    Stop(&'a str, StopReason),
}

#[derive(Clone, Default)]
struct Player {
    flags: u32,
    vertical_speed: f32,
    items: [u8; 2],
    body: u8,
    hands: u8,
    is_swung_again: bool,
    has_changed: bool,
    next_in_combo: [u8; 2],
    combo_ended_at: [u32; 2],
    hands_end_at: u32,
}

impl Player {
    fn has(&self, flags: u32) -> bool {
        self.flags & flags == flags
    }

    fn select_body(&self) -> u8 {
        match () {
            () if !self.has(ALIVE) => 0,
            () if self.has(SLEEPING) => 1,
            () if self.has(RIDING | ON_PIG) => 2,
            () if self.has(RIDING | IN_BOAT) => 3,
            () if self.has(RIDING) => 4,
            () if self.has(SWIMMING) => 5,
            () if self.has(IN_WATER) => 6,
            () if self.has(FLYING) => 7,
            () if self.has(GLIDING) => 8,
            () if self.has(CRAWLING) => 10 - u8::from(self.has(MOVING)),
            () if self.has(ON_LADDER) && self.vertical_speed > 0.0 => 11,
            () if self.has(ON_LADDER) => 13 - u8::from(self.vertical_speed < 0.0),
            () if self.has(JUMPING) => 14,
            () if self.has(SNEAKING) => 18 - 2 * u8::from(self.has(MOVING)),
            () if self.has(MOVING) => 17 - 2 * u8::from(self.has(SPRINTING)),
            () => 19,
        }
    }

    fn select_hands(&self) -> u8 {
        let in_use = |hand: usize, flag| {
            let item = self.items[hand];
            if self.has(flag) || item == CHARGED_CROSSBOW {
                USE_STATES[usize::from(item)] + hand as u8
            } else {
                EMPTY
            }
        };
        match self.items[0] {
            SWORD if self.has(SWING_MAIN) => 0,
            0 if self.has(SWING_MAIN) => 1,
            _ if self.has(SWING_MAIN) => 2,
            _ if self.has(SWING_OFF) => 3,
            _ => in_use(0, USING_MAIN).min(in_use(1, USING_OFF)),
        }
    }

    fn step_body(&mut self, now: u32, emit: &mut impl FnMut(Happening<'static>)) {
        let selection = self.select_body();
        if selection != self.body {
            if let Some(old) = BODY_STATES.get(usize::from(self.body)) {
                emit(Happening::Stop(old, StopReason::StateLeft));
            }
            self.body = selection;
            emit(Happening::State(BODY_STATES[usize::from(selection)]));
            emit(Happening::Play(BODY_STATES[usize::from(selection)], if now == 0 { 0.0 } else { 5.0 }, 1.0));
        }
    }

    fn step_hands(&mut self, now: u32, emit: &mut impl FnMut(Happening<'static>)) {
        let (current, mut next) = (self.hands, self.select_hands());
        self.is_swung_again |= next == current && next <= LAST_SWUNG_STATE;
        let is_combo = usize::from(current) < COMBOS.len();
        if now < self.hands_end_at && !(is_combo && next < current) {
            return;
        }
        if self.is_swung_again && next >= current {
            next = current;
        } else if next == current {
            return;
        }

        if current != UNENTERED {
            let reason = if now == self.hands_end_at && current != EMPTY {
                StopReason::Finished
            } else {
                StopReason::StateLeft
            };
            emit(Happening::Stop(self.hands_clip(), reason));
        }
        if is_combo {
            self.combo_ended_at[usize::from(current)] = now;
        }
        if next != current {
            emit(Happening::State(HAND_STATES[usize::from(next)]));
        }
        if let Some(combo) = COMBOS.get(usize::from(next)) {
            let is_late = now - self.combo_ended_at[usize::from(next)] > COMBO_WINDOW_TICKS;
            let position = &mut self.next_in_combo[usize::from(next)];
            *position = if is_late { 1 } else { *position % combo.len() as u8 + 1 };
        }
        (self.hands, self.is_swung_again) = (next, false);
        self.hands_end_at = if next == EMPTY { 0 } else { now + CLIP_TICKS };
        let (blend_ticks, weight) = match next {
            0 | 1 => (5.0, 1.0),
            2 | 3 => (5.0, -1.0),
            6 | 7 if self.items[usize::from(next - 6)] == CHARGED_CROSSBOW => (5.0, -1.0),
            EMPTY => (500.0, 1.0),
            _ => (3.0, -1.0),
        };
        emit(Happening::Play(self.hands_clip(), if now == 0 { 0.0 } else { blend_ticks }, weight));
    }

    fn hands_clip(&self) -> &'static str {
        let state = usize::from(self.hands);
        COMBOS
            .get(state)
            .map_or(HAND_STATES[state], |combo| combo[usize::from(self.next_in_combo[state] - 1)])
    }
}

pub(crate) struct Players {
    players: Vec<Player>,
    script: Script,
    events: Vec<(u32, Happening<'static>)>,
    now: u32,
    /// Passes over a player whose facts are unchanged and whose clip is not ending, as Cueline does.
    skips_quiet_players: bool,
}

impl Players {
    pub(crate) fn new(count: usize, percent_changing: usize, skips_quiet_players: bool) -> Self {
        let player = Player {
            flags: ALIVE,
            body: UNENTERED,
            hands: UNENTERED,
            has_changed: true,
            ..Player::default()
        };
        let script = Script::new(count, percent_changing);
        Self { players: vec![player; count], script, events: Vec::new(), now: 0, skips_quiet_players }
    }

    pub(crate) fn tick(&mut self) -> &[(u32, Happening<'static>)] {
        for &(index, change) in self.script.next_tick() {
            let player = &mut self.players[index as usize];
            player.has_changed = true;
            match change {
                Change::Move => player.flags ^= MOVING,
                Change::Sprint => player.flags ^= SPRINTING,
                Change::Sneak => player.flags ^= SNEAKING,
                Change::Jump => player.flags ^= JUMPING,
                Change::Swing => player.flags |= SWING_MAIN,
                Change::Use => player.flags ^= USING_MAIN,
                Change::NextItem => player.items[0] = (player.items[0] + 1) % 4,
            }
        }
        self.events.clear();
        for (index, player) in (0..).zip(&mut self.players) {
            if self.skips_quiet_players && !player.has_changed && player.hands_end_at != self.now {
                continue;
            }
            let mut emit = |happening| self.events.push((index, happening));
            player.step_body(self.now, &mut emit);
            player.step_hands(self.now, &mut emit);
            player.flags &= !(SWING_MAIN | SWING_OFF);
            player.has_changed = false;
        }
        self.now += 1;
        &self.events
    }
}
