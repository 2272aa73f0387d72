//! What a course is made from, and the settings that change it.

use super::country::{COUNTRIES, Country};
use super::events::PIECES;
use super::generator::{DEPTHS, Generator, RiverKind, WIDTHS};
use super::section::Channel;
use crate::sim::Playlist;
use crate::sim::settings::{Correction, Count, Setting};
use crate::stages::river::sim::predators::Bear;
use serde::Serialize;

/// The least and most metres across an event, where a river joins it.
const JOINS: [f32; 2] = [13.0, 23.0];
/// What `generate` may be: a course, or one of [`RiverKind::ALL`].
const GENERATED: [&str; 5] = ["course", "meander", "gorge", "shallows", "deepReach"];
/// What `country` may be.
const LANDS: [&str; 5] = ["seed", COUNTRIES[0].name, COUNTRIES[1].name, COUNTRIES[2].name, COUNTRIES[3].name];

/// What a course is made from. [`Self::settings`] says more of each field.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Recipe {
    /// The one river that stands in for the course, if any.
    pub alone: Option<RiverKind>,
    /// Events after the start.
    pub events: u32,
    /// The country, unless the seed picks it.
    pub country: Option<Country>,
    /// The only events between the estuary and the pool, if it is just those.
    pub pieces: Playlist,
    /// The width and the depth at which a lone river starts, and ends.
    pub ends: [[f32; 2]; 2],
    /// Rivers before the first that may have bears.
    pub calm_rivers: u32,
    /// Whether the eagle hunts.
    pub has_eagle: bool,
    /// How many times as long as usual it rests between attacks.
    pub eagle_rest: f32,
    /// Whether each kind of event is used.
    pub uses_events: Vec<bool>,
    /// Whether each kind of river is used.
    pub uses_rivers: [bool; 4],
    /// The generator of each kind of river.
    pub generators: [Generator; 4],
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            alone: None,
            events: 9,
            country: None,
            pieces: Playlist::default(),
            ends: [[20.0, 3.0], [14.0, 3.0]],
            calm_rivers: Bear::ROW.spawn.first_depth - 1,
            has_eagle: true,
            eagle_rest: 1.0,
            uses_events: vec![true; PIECES.len()],
            uses_rivers: [true; 4],
            generators: RiverKind::ALL.map(RiverKind::generator),
        }
    }
}

impl Count for Option<RiverKind> {
    fn get(&self) -> u32 {
        self.map_or(0, |kind| kind as u32 + 1)
    }

    fn set(&mut self, count: u32) {
        *self = count.checked_sub(1).map(|kind| RiverKind::ALL[kind as usize]);
    }
}

impl Count for Option<Country> {
    fn get(&self) -> u32 {
        self.map_or(0, |country| country as u32 + 1)
    }

    fn set(&mut self, count: u32) {
        *self = count.checked_sub(1).map(|row| COUNTRIES[row as usize].country);
    }
}

impl Recipe {
    /// The generator of a kind of river.
    pub fn generator(&self, kind: RiverKind) -> &Generator {
        &self.generators[kind as usize]
    }

    /// Events after the start. A lone river has only the pool.
    pub fn event_count(&self) -> u32 {
        match (self.alone, self.pieces.len()) {
            (Some(_), _) => 1,
            (None, 0) => self.events,
            (None, listed) => listed as u32 + 1,
        }
    }

    /// The kinds of river that come.
    pub fn river_kinds(&self) -> Vec<RiverKind> {
        let is_used = |kind: &RiverKind| self.alone.map_or(self.uses_rivers[*kind as usize], |alone| alone == *kind);
        RiverKind::ALL.into_iter().filter(is_used).collect()
    }

    /// The channel at each end of a lone river.
    pub fn lone_ends(&self) -> Option<[Channel; 2]> {
        let bed = &self.generator(self.alone?).bed;
        Some(self.ends.map(|[width, depth]| Channel::new(width, depth, bed.flow, bed.walls)))
    }

    /// Its settings.
    pub fn settings(&mut self) -> Vec<Setting<'_>> {
        let (is_course, has_eagle, kinds) = (self.alone.is_none(), self.has_eagle, self.river_kinds());
        let [[start_width, start_depth], [end_width, end_depth]] = &mut self.ends;
        let ends = vec![
            Setting::number("startWidth", start_width, WIDTHS).unit("m").help("Downstream, where the swim begins."),
            Setting::number("startDepth", start_depth, DEPTHS).unit("m").help("In midstream there."),
            Setting::number("endWidth", end_width, WIDTHS).unit("m").help("Upstream, where it meets the pool."),
            Setting::number("endDepth", end_depth, DEPTHS).unit("m").help("In midstream there."),
        ];
        let events = PIECES.iter().map(|row| (row.setting, row.help));
        let rivers = [
            "Broad, slow bends through meadows.",
            "Narrow and fast, between cliffs.",
            "Wide, thin water over stones.",
            "Straight, dark and still.",
        ];
        let rivers = || GENERATED[1..].iter().copied().zip(rivers);
        let flag = |((name, help), is_used)| Setting::flag(name, is_used).help(help);
        let mut settings = vec![
            Setting::choice("generate", &mut self.alone, &GENERATED)
                .label("Make")
                .help("A whole course, or one river alone."),
            Setting::whole("numEvents", &mut self.events, 1..=100)
                .label("Number of events")
                .help("Events in a course after its start, each with a river before it.")
                .only_if(is_course),
            Setting::pieces(&mut self.pieces, PIECES.iter().map(|row| row.name)),
            Setting::choice("country", &mut self.country, &LANDS)
                .help("Spate has a strong current and waves, drought gravel bars, ice floes, and fen rafts of weed."),
            Setting::whole("calmRivers", &mut self.calm_rivers, 0..=10)
                .label("Rivers without bears")
                .help("A course's first rivers have no bears.")
                .only_if(is_course),
            Setting::flag("eagle", &mut self.has_eagle)
                .help("Whether the eagle nests, and hunts after the first minute."),
            Setting::number("eagleRest", &mut self.eagle_rest, 1.0..=10.0)
                .label("Eagle's rest")
                .unit("×")
                .help("How long the eagle stays away between two attacks.")
                .only_if(has_eagle),
            Setting::group("events", events.zip(&mut self.uses_events).map(flag).collect())
                .help("Which events a course has.")
                .only_if(is_course),
            Setting::group("generators", rivers().zip(&mut self.uses_rivers).map(flag).collect())
                .label("Rivers")
                .help("Which rivers a course has.")
                .only_if(is_course),
            Setting::group("ends", ends)
                .help("The ends of a river alone. In a course, the events set them.")
                .only_if(!is_course),
        ];
        for (((name, help), kind), generator) in rivers().zip(RiverKind::ALL).zip(&mut self.generators) {
            settings
                .push(Setting::group(name, generator.settings(is_course)).help(help).only_if(kinds.contains(&kind)));
        }
        settings
    }

    /// Corrects what would not make a sound course. It says nothing of generators that are not used.
    pub fn mend(&mut self) -> Vec<Correction> {
        let mut corrections = Vec::new();
        if !self.pieces.is_empty() && self.alone.take().is_some() {
            corrections.push(Correction::new("generate", "Made a course, as set pieces are named."));
        }
        for (setting, uses) in [("events", &mut self.uses_events[..]), ("generators", &mut self.uses_rivers[..])] {
            if self.alone.is_none() && !uses.contains(&true) {
                uses.fill(true);
                let why = "A course needs at least one kind, so with none chosen it has them all.";
                corrections.push(Correction::new(setting, why));
            }
        }
        let joins = if self.alone.is_some() { self.ends.map(|[width, _]| width) } else { JOINS };
        for kind in self.river_kinds() {
            let (mended, name) =
                (self.generators[kind as usize].mend(joins, self.alone.is_some()), GENERATED[kind as usize + 1]);
            corrections
                .extend(mended.into_iter().map(|it| Correction { setting: format!("{name}.{}", it.setting), ..it }));
        }
        corrections
    }
}
