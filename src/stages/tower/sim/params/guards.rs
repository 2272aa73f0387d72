//! The settings of the guards: how many there are, what they notice, and what they do about it.

use crate::sim::settings::{Correction, Setting};
use crate::stages::tower::sim::guard::{GUARDS, GuardKind, GuardRow};
use crate::stages::tower::sim::tuning::FURTHEST_SIGHT;
use serde::Serialize;
use std::array::from_fn;

/// The most guards that a floor can be given. Three flights, three wells and a lift leave this many points in its corridor.
const CROWD: u32 = 9;

/// How many guards there are, and of which kinds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[expect(missing_docs, reason = "each setting has its help")]
pub struct Watch {
    pub first: usize,
    pub one_more_every: u32,
    pub most: usize,
    pub doubles_up: bool,
    /// The odds of each [`GuardKind`].
    pub odds: [f32; GUARDS.len()],
    /// The floor from which each is met.
    pub from: [u32; GUARDS.len()],
}

/// How guards notice the hero.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[expect(missing_docs, reason = "each setting has its help")]
pub struct Senses {
    pub sight: f32,
    pub sight_gained: f32,
    pub dark_sight: f32,
    pub field_of_view: f32,
    pub notice: f32,
    pub hearing: f32,
    pub keenest_floor: u32,
}

/// How strong each behaviour is, where 1 is as usual.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[expect(missing_docs, reason = "each setting has its help")]
pub struct Weights {
    pub patrol: f32,
    pub look: f32,
    pub investigate: f32,
    pub pursue: f32,
    pub attack: f32,
    pub give_up: f32,
    pub room_visits: f32,
}

impl Default for Watch {
    fn default() -> Self {
        Self {
            first: 1,
            one_more_every: 3,
            most: 8,
            doubles_up: false,
            odds: from_fn(|row| GUARDS[row].spawn.weight),
            from: from_fn(|row| GUARDS[row].spawn.first_depth),
        }
    }
}

impl Default for Senses {
    fn default() -> Self {
        Self {
            sight: 7.0,
            sight_gained: 1.5,
            dark_sight: 2.8,
            field_of_view: 73.7,
            notice: 0.5,
            hearing: 1.0,
            keenest_floor: 16,
        }
    }
}

impl Default for Weights {
    fn default() -> Self {
        Self { patrol: 1.0, look: 1.0, investigate: 1.0, pursue: 1.0, attack: 1.0, give_up: 1.0, room_visits: 1.0 }
    }
}

impl Watch {
    pub(super) fn settings(&mut self) -> Vec<Setting<'_>> {
        let mut settings = vec![
            Setting::whole("first", &mut self.first, 0..=CROWD)
                .label("On the first floor")
                .unit("guards")
                .help("Guards on the first floor. No floor has fewer."),
            Setting::whole("oneMoreEvery", &mut self.one_more_every, 1..=12)
                .unit("floors")
                .help("The second floor has one guard more, and there is another after each so many floors."),
            Setting::whole("most", &mut self.most, 0..=CROWD)
                .label("Most on a floor")
                .unit("guards")
                .help("The most guards on one floor."),
            Setting::flag("doubleUp", &mut self.doubles_up)
                .label("Share corridors")
                .help("Guards who find no post of their own share a stretch of corridor, and are not left out."),
        ];
        for (GuardRow { odds_setting: [name, help], .. }, odds) in GUARDS.iter().zip(&mut self.odds) {
            settings.push(Setting::number(name, odds, 0.0..=10.0).help(help));
        }
        for (row, from) in GUARDS.iter().zip(&mut self.from) {
            settings.extend(
                row.from_setting.map(|[name, help]| Setting::whole(name, from, 1..=20).unit("floor").help(help)),
            );
        }
        settings
    }

    /// Sees to it that there is some kind of guard for the first floor, and so for every floor.
    pub(super) fn mend_kinds(&mut self) -> Option<Correction> {
        let kinds = GUARDS.iter().map(|row| row.kind).filter(|kind| self.odds[*kind as usize] > 0.0);
        let Some(earliest) = kinds.min_by_key(|kind| self.from[*kind as usize]) else {
            self.odds[GuardKind::Sword as usize] = 1.0;
            return Some(Correction::new("guards.swordsmen", "Raised to 1, as every kind of guard had odds of 0."));
        };
        let setting = format!("guards.{}", earliest.row().from_setting?[0]);
        (std::mem::replace(&mut self.from[earliest as usize], 1) > 1)
            .then(|| Correction::new(&setting, "Lowered to 1, as there are no swordsmen to guard the floors below."))
    }
}

impl Senses {
    pub(super) fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![
            Setting::number("sight", &mut self.sight, 2.0..=FURTHEST_SIGHT)
                .unit("m")
                .help("How far a guard of the first floor sees you in the light."),
            Setting::number("sightGained", &mut self.sight_gained, 0.0..=7.0)
                .label("Extra sight high up")
                .unit("m")
                .help("How much further the keenest guards see."),
            Setting::number("darkSight", &mut self.dark_sight, 1.0..=FURTHEST_SIGHT)
                .label("Sight in the dark")
                .unit("m")
                .help("How far a guard sees you in the dark, unless its lantern shines further."),
            Setting::number("fieldOfView", &mut self.field_of_view, 20.0..=200.0)
                .unit("°")
                .help("How wide a guard's cone of sight is. It widens in an alarm."),
            Setting::number("notice", &mut self.notice, 0.1..=3.0)
                .label("Time to notice")
                .unit("s")
                .help("How long a guard of the first floor must see you, close by, to raise the alarm."),
            Setting::number("hearing", &mut self.hearing, 0.0..=4.0)
                .unit("×")
                .help("How far every noise carries. At 0 guards are deaf."),
            Setting::whole("keenestFloor", &mut self.keenest_floor, 2..=50)
                .label("Keenest from")
                .unit("floor")
                .help("Up to this floor guards see further, notice sooner and look about more often."),
        ]
    }
}

impl Weights {
    pub(super) fn settings(&mut self) -> Vec<Setting<'_>> {
        let weight = |name, value, range, help| Setting::number(name, value, range).unit("×").help(help);
        vec![
            weight(
                "patrol",
                &mut self.patrol,
                0.0..=2.0,
                "Over 1 guards walk their rounds faster. Under 1 they linger, and at 0 they keep to their posts.",
            ),
            weight("look", &mut self.look, 0.0..=4.0, "How often they stop to look about. At 0 they walk straight on.")
                .label("Look about"),
            weight(
                "investigate",
                &mut self.investigate,
                0.0..=2.5,
                "How strongly a glimpse or a noise draws them. At 0 they only turn to it.",
            ),
            weight("pursue", &mut self.pursue, 0.0..=2.0, "How hard they chase. From about 1.4 they outrun you."),
            weight("attack", &mut self.attack, 0.0..=3.0, "How often a floor's guards attack. At 0 they never do."),
            weight("giveUp", &mut self.give_up, 0.25..=4.0, "How soon they drop a search, which lifts the bars."),
            weight("roomVisits", &mut self.room_visits, 0.0..=10.0, "How often a round turns through an open door."),
        ]
    }
}
