//! The settings of the tower.

use super::guard::{GUARDS, GuardKind, GuardRow};
use super::storey::PIECES;
use super::tuning::{FURTHEST_SIGHT, UNIT};
use crate::sim::Playlist;
use crate::sim::settings::{Correction, Setting, Tunable};
use serde::Serialize;
use std::array::from_fn;

/// The most guards that a floor can be given. Three flights, three wells and a lift leave this many points in its corridor.
const CROWD: u32 = 9;
/// Metres a second of the fastest flood.
const TORRENT: f32 = 0.5;
/// Seconds that the flood must leave for a floor. A hero who runs straight for every way up then just stays ahead.
const FLOOR_SECONDS: f32 = 5.4;
/// Seconds more for each unit of the floor's crossing.
const UNIT_SECONDS: f32 = 0.52;

/// What the Workshop can change. The help in [`Tunable::settings`] says what each field does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[expect(missing_docs, reason = "each setting has its help")]
pub struct Params {
    pub pieces: Playlist,
    pub storeys: Mix,
    pub guards: Watch,
    pub senses: Senses,
    pub behaviours: Weights,
    pub flood: Flood,
}

/// What storeys are made of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[expect(missing_docs, reason = "each setting has its help")]
pub struct Mix {
    pub extra_stairs: f32,
    pub left_handed: f32,
    pub lifts: f32,
    pub crossing: usize,
    pub shortest_room: u32,
    pub longest_room: u32,
    pub doors: f32,
    pub ajar: f32,
    pub set_pieces: f32,
}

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

/// How fast the water rises.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[expect(missing_docs, reason = "each setting has its help")]
pub struct Flood {
    pub speed: f32,
    pub gain: f32,
    pub top_speed: f32,
}

impl Params {
    /// The chance of a set piece where one fits. Zero with a custom mix, which set pieces would override.
    pub fn piece_chance(&self) -> f32 {
        let (Self { storeys, guards, .. }, usual) = (self, Self::default());
        let is_usual = *storeys == Mix { set_pieces: storeys.set_pieces, ..usual.storeys }
            && (guards.odds, guards.from) == (usual.guards.odds, usual.guards.from);
        if is_usual { storeys.set_pieces } else { 0.0 }
    }
}

impl Default for Mix {
    fn default() -> Self {
        Self {
            extra_stairs: 0.75,
            left_handed: 0.5,
            lifts: 0.4,
            crossing: 6,
            shortest_room: 2,
            longest_room: 4,
            doors: 0.72,
            ajar: 0.4,
            set_pieces: 0.3,
        }
    }
}

impl Default for Watch {
    fn default() -> Self {
        Self {
            first: 1,
            one_more_every: 3,
            most: 6,
            doubles_up: false,
            odds: from_fn(|row| GUARDS[row].spawn.weight),
            from: from_fn(|row| GUARDS[row].spawn.first_depth),
        }
    }
}

impl Default for Senses {
    fn default() -> Self {
        Self { sight: 7.0, sight_gained: 1.5, field_of_view: 73.7, notice: 0.5, hearing: 1.0, keenest_floor: 20 }
    }
}

impl Default for Weights {
    fn default() -> Self {
        Self { patrol: 1.0, look: 1.0, investigate: 1.0, pursue: 1.0, attack: 1.0, give_up: 1.0, room_visits: 1.0 }
    }
}

impl Default for Flood {
    fn default() -> Self {
        Self { speed: 0.07, gain: 0.014, top_speed: 0.38 }
    }
}

impl Flood {
    /// Metres a second once the hero has reached a floor.
    pub fn speed_at(&self, floor: u32) -> f32 {
        (self.speed + self.gain * (floor - 1) as f32).min(self.top_speed)
    }

    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![
            Setting::number("speed", &mut self.speed, 0.0..=TORRENT)
                .unit("m/s")
                .help("How fast the water rises at first. A floor is 4 m high."),
            Setting::number("gain", &mut self.gain, 0.0..=0.1)
                .label("Faster each floor")
                .unit("m/s")
                .help("How much faster it rises for each floor that you reach."),
            Setting::number("topSpeed", &mut self.top_speed, 0.0..=TORRENT)
                .unit("m/s")
                .help("The fastest that it rises, unless you have left it far behind."),
        ]
    }
}

impl Mix {
    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![
            Setting::number("extraStairs", &mut self.extra_stairs, 0.0..=2.0)
                .unit("flights")
                .help("Flights besides the first, on average, on a floor where no lift starts."),
            Setting::number("leftHanded", &mut self.left_handed, 0.0..=1.0)
                .label("Stairs to the left")
                .help("The chance that a flight rises to the left, along the wall."),
            Setting::number("lifts", &mut self.lifts, 0.0..=1.0)
                .label("Lift chance")
                .help("The chance that a lift starts on a floor with no shaft."),
            Setting::whole("crossing", &mut self.crossing, 2..=12)
                .label("Walk to the stairs")
                .unit("units")
                .help("How far the ways up keep from the wells where you arrive, if there is room. A unit is 4 m."),
            Setting::whole("shortestRoom", &mut self.shortest_room, 1..=8)
                .unit("units")
                .help("The shortest back room, unless a shaft or the outer wall cuts it short."),
            Setting::whole("longestRoom", &mut self.longest_room, 1..=8)
                .unit("units")
                .help("The longest back room. From 3 up, a room can have a door at each end."),
            Setting::number("doors", &mut self.doors, 0.0..=1.0)
                .label("Rooms with doors")
                .help("The chance that a room has doors and is not sealed. Each floor has at least one that does."),
            Setting::number("ajar", &mut self.ajar, 0.0..=1.0)
                .label("Doors left open")
                .help("The chance that a door stands open, with drops behind it and guards walking in."),
            Setting::number("setPieces", &mut self.set_pieces, 0.0..=1.0).help(
                "The chance that a floor is a set piece, where one fits. None comes if the other settings of storeys or the kinds of guard are changed.",
            ),
        ]
    }
}

impl Watch {
    fn settings(&mut self) -> Vec<Setting<'_>> {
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
    fn mend_kinds(&mut self) -> Option<Correction> {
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
    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![
            Setting::number("sight", &mut self.sight, 2.0..=FURTHEST_SIGHT)
                .unit("m")
                .help("How far a guard of the first floor sees."),
            Setting::number("sightGained", &mut self.sight_gained, 0.0..=7.0)
                .label("Extra sight high up")
                .unit("m")
                .help("How much further the keenest guards see."),
            Setting::number("fieldOfView", &mut self.field_of_view, 20.0..=200.0)
                .unit("°")
                .help("How wide a guard's cone of sight is. It widens in an alarm."),
            Setting::number("notice", &mut self.notice, 0.1..=3.0)
                .label("Time to notice")
                .unit("s")
                .help("How long a guard of the first floor must see you, close by, to raise the alarm."),
            Setting::number("hearing", &mut self.hearing, 0.0..=4.0)
                .unit("×")
                .help("How far rolls, blows, spells and shouts carry. At 0 guards are deaf."),
            Setting::whole("keenestFloor", &mut self.keenest_floor, 2..=50)
                .label("Keenest from")
                .unit("floor")
                .help("Up to this floor guards see further, notice sooner and look about more often."),
        ]
    }
}

impl Weights {
    fn settings(&mut self) -> Vec<Setting<'_>> {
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

impl Tunable for Params {
    const PRESETS: &str = include_str!("presets.json");

    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![
            Setting::pieces(&mut self.pieces, PIECES.iter().map(|piece| piece.name)),
            Setting::group("storeys", self.storeys.settings()).help("The mix of stairs, lifts, rooms and doors."),
            Setting::group("guards", self.guards.settings()).help("How many guards there are, and of which kinds."),
            Setting::group("senses", self.senses.settings()).help("How guards notice you."),
            Setting::group("behaviours", self.behaviours.settings()).help("The weight of each thing that guards do."),
            Setting::group("flood", self.flood.settings()).help("The water that rises behind you."),
        ]
    }

    fn mend(&mut self) -> Vec<Correction> {
        let Self { storeys, guards, senses, flood, .. } = self;
        let corrections = [
            raise(&mut storeys.longest_room, storeys.shortest_room, "storeys.longestRoom", "the shortest room"),
            raise(&mut guards.most, guards.first, "guards.most", "the guards of the first floor"),
            guards.mend_kinds(),
            // A sum that is over only by rounding is left alone.
            (senses.sight + senses.sight_gained > FURTHEST_SIGHT + 1e-4).then(|| {
                senses.sight_gained = ((FURTHEST_SIGHT - senses.sight) * 100.0 + 1e-3).floor() / 100.0;
                let why =
                    format!("Cut to {} m, or guards would see you from outside the picture.", senses.sight_gained);
                Correction::new("senses.sightGained", &why)
            }),
            slow(&mut flood.speed, storeys.crossing, "flood.speed"),
            slow(&mut flood.top_speed, storeys.crossing, "flood.topSpeed"),
            raise(&mut flood.top_speed, flood.speed, "flood.topSpeed", "the speed at first"),
        ];
        corrections.into_iter().flatten().collect()
    }
}

/// Slows a flood that nobody could outrun over floors with this `crossing`.
fn slow(speed: &mut f32, crossing: usize, path: &str) -> Option<Correction> {
    let most = (100.0 * UNIT / (FLOOR_SECONDS + UNIT_SECONDS * crossing as f32)).floor() / 100.0;
    (*speed > most).then(|| {
        *speed = most;
        Correction::new(
            path,
            &format!("Slowed to {most} m/s, the most that can be outrun with a crossing of {crossing}."),
        )
    })
}

/// Raises the upper end of a pair to its lower end, which is called `what`.
fn raise<T: PartialOrd + std::fmt::Display + Copy>(high: &mut T, low: T, path: &str, what: &str) -> Option<Correction> {
    (*high < low).then(|| {
        *high = low;
        Correction::new(path, &format!("Raised to {low}, as it cannot be less than {what}."))
    })
}
