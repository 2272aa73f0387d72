//! Makes each storey from the seed and the one below it.

use super::points::ENTRANCE;
use super::{
    Door, DoorKind, Fixture, FixtureKind, Flight, Flooring, Hand, Shaft, Storey, THEMES, Theme, Unit, middle_of,
};
use crate::math::{Seed, Stream};
use crate::stages::tower::sim::tuning::{COLUMNS, LIFT_RISE};
use crate::stages::tower::sim::{Fittings, Mix, Params, Track};
use glam::vec3;

/// The columns in which stairs come up into a set piece, whose map leaves them free.
const ENDS: [usize; 4] = [0, 1, COLUMNS - 2, COLUMNS - 1];

impl Storey {
    /// The storey over `below`, or with none the first.
    pub fn above(below: Option<&Self>, seed: Seed, params: &Params) -> Self {
        let number = below.map_or(1, |below| below.number + 1);
        let mut random = seed.stream("storey", number.into());
        let outlet = |fixture: &Fixture| Some(Fixture::new(fixture.kind.outlet()?, fixture.pier));
        let mut storey = Self {
            number,
            theme: theme_of(number, below.map(|below| below.theme), params, &mut seed.stream("theme", number.into())),
            units: [[Unit::Floor; COLUMNS]; 2],
            wells: below.into_iter().flat_map(Self::flights).collect(),
            rooms: Vec::new(),
            doors: Vec::new(),
            shaft: below.and_then(|below| below.shaft).filter(|shaft| number <= shaft.foot + LIFT_RISE),
            points: Vec::new(),
            door_changes: 0,
            drops: Vec::new(),
            pearl: None,
            fixtures: below.iter().flat_map(|below| &below.fixtures).filter_map(outlet).collect(),
            flooring: [Flooring::Stone; COLUMNS],
            leads_to_piece: false,
            piece: None,
            posts: Vec::new(),
            queue: below.map(|below| below.queue.clone()).unwrap_or_default(),
        };
        storey.place_piece(below, params, &mut seed.stream("piece", number.into()));
        if storey.piece.is_none() {
            let mut for_fixtures = seed.stream("fixtures", number.into());
            storey.make_ways_up(params, &mut random);
            storey.make_rooms(&params.storeys, &mut random);
            storey.convert_rooms(&params.fixtures, &mut for_fixtures);
            storey.lay_floor(&mut for_fixtures);
            storey.furnish(&params.fixtures, &mut for_fixtures);
        }
        storey.list_points();
        storey.hang_drops();
        storey
    }

    fn make_ways_up(&mut self, params: &Params, random: &mut Stream) {
        let (mix, is_under_rest) = (&params.storeys, params.is_rest(self.number + 1));
        let hand = |random: &mut Stream| if random.chance(mix.left_handed) { Hand::Left } else { Hand::Right };
        let is_shaft_over = self.shaft.is_none_or(|shaft| shaft.foot + LIFT_RISE == self.number);
        if self.number > 1 && is_shaft_over && !is_under_rest && random.chance(params.piece_chance()) {
            let end = self.far_column(&ENDS, mix, random).filter(|end| self.remoteness(*end) >= mix.crossing);
            if let Some(column) = end {
                (self.units[0][column], self.leads_to_piece) = (Unit::Stairs(hand(random)), true);
            }
        }
        if !self.leads_to_piece {
            let all: [usize; COLUMNS] = std::array::from_fn(|column| column);
            // No lift goes past a rest.
            let wants_lift = self.shaft.is_none() && self.number > 1 && !is_under_rest && random.chance(mix.lifts);
            if let Some(column) = self.far_column(&all, mix, random).filter(|_| wants_lift) {
                self.shaft = Some(Shaft { column, foot: self.number });
            }
            let extra = mix.extra_stairs as u32 + u32::from(random.chance(mix.extra_stairs.fract()));
            // Three wells, a shaft and an outlet rule out 14 columns at most, so there is always room for the first.
            for _ in 0..=if wants_lift { 0 } else { extra } {
                if let Some(column) = self.far_column(&all, mix, random) {
                    self.units[0][column] = Unit::Stairs(hand(random));
                }
            }
        }
        if let Some(shaft) = self.shaft {
            self.units[1][shaft.column] = Unit::Shaft;
        }
    }

    /// The columns at which the hero may arrive.
    pub(super) fn ways_in(&self) -> impl Iterator<Item = usize> {
        self.wells.iter().map(|well| well.column).chain((0..=ENTRANCE).filter(|_| self.number == 1))
    }

    /// Units from a column to the nearest at which the hero may arrive.
    fn remoteness(&self, column: usize) -> usize {
        self.ways_in().map(|way| way.abs_diff(column)).min().unwrap_or(0)
    }

    /// One of some columns that touches no other way up or down, and is far from the ways in, or as far as can be.
    fn far_column(&self, columns: &[usize], mix: &Mix, random: &mut Stream) -> Option<usize> {
        let taken = || {
            self.ways_in().chain(self.flights().map(|flight| flight.column)).chain(self.shaft.map(|shaft| shaft.column))
        };
        let is_free = |column: &usize| {
            taken().all(|other| other.abs_diff(*column) > 1)
                && self.fixtures.iter().all(|outlet| !(outlet.pier - 1..=outlet.pier).contains(column))
        };
        let remoteness = |column: &usize| self.remoteness(*column).min(mix.crossing);
        let mut free: Vec<usize> = columns.iter().copied().filter(is_free).collect();
        let best = free.iter().map(remoteness).max()?;
        free.retain(|column| remoteness(column) == best);
        Some(random.pick(&free))
    }

    fn make_rooms(&mut self, mix: &Mix, random: &mut Stream) {
        let mut first = 0;
        while first < COLUMNS {
            let mut end = (first + random.whole(mix.shortest_room, mix.longest_room) as usize).min(COLUMNS);
            if let Some(shaft) = self.shaft.filter(|shaft| (first..end).contains(&shaft.column)) {
                end = shaft.column.max(first + 1);
            }
            // A long room has a door at each end, and so is a way round whoever is outside it.
            let fit: Vec<usize> = (first..end)
                .filter(|column| self.units[1][*column] == Unit::Floor && !self.is_landing(*column))
                .collect();
            if let (Some(&left), Some(&right)) = (fit.first(), fit.last())
                && (random.chance(mix.doors) || self.doors.is_empty())
            {
                let columns = if right > left + 1 { vec![left, right] } else { vec![random.pick(&fit)] };
                for column in columns {
                    let is_open = random.chance(mix.ajar);
                    self.units[1][column] = Unit::Doorway;
                    self.doors.push(Door::new(column, DoorKind::Plain, is_open));
                }
            }
            self.rooms.push(first..end);
            first = end;
        }
    }

    /// Makes a ledge of a room with two doors, and a vault of one with a single door, each by its chance.
    fn convert_rooms(&mut self, fittings: &Fittings, random: &mut Stream) {
        for (kind, doors, chance) in [(DoorKind::Window, 2, fittings.ledges), (DoorKind::Locked, 1, fittings.vaults)] {
            let fit: Vec<_> = self.rooms.iter().filter(|room| self.doors_of(room.start).count() == doors).collect();
            if self.number < 3 || self.is_rest() || fit.is_empty() || !random.chance(chance) {
                continue;
            }
            let room = random.pick(&fit).clone();
            for door in self.doors.iter_mut().filter(|door| room.contains(&door.column)) {
                *door = Door::new(door.column, kind, false);
            }
            if kind == DoorKind::Locked {
                self.hide_pearl(if self.door_kind(room.start).is_some() { room.end - 1 } else { room.start });
            }
        }
    }

    pub(super) fn hide_pearl(&mut self, column: usize) {
        self.pearl = Some(vec3(middle_of(column), 1.2, Track::Back.z()));
    }

    /// Places drops up each flight, before each hiding place, and in the back row wherever that is not safe or not free.
    fn hang_drops(&mut self) {
        let on_flight = |flight: Flight| {
            let [foot, head] = flight.ends();
            [0.1, 0.3, 0.5]
                .map(|share| vec3(foot + (head - foot) * share, 1.1 + 4.0 * share, Track::of(flight.hand).z()))
        };
        let is_risky = |column: &usize| {
            self.units[1][*column] == Unit::Floor
                && self.doors_of(*column).any(|door| door.is_open || door.kind != DoorKind::Plain)
        };
        let in_room = |column| [-1.2, 0.0, 1.2].map(|aside| vec3(middle_of(column) + aside, 1.1, Track::Back.z()));
        let at_nooks = self.all(FixtureKind::Nook).map(|(_, nook)| vec3(nook.x(), 1.1, Track::Middle.z()));
        self.drops = self
            .flights()
            .flat_map(on_flight)
            .chain(at_nooks)
            .chain((0..COLUMNS).filter(is_risky).flat_map(in_room))
            .collect();
    }
}

/// Never the theme of the floor `below`, while the settings allow another.
fn theme_of(number: u32, below: Option<Theme>, params: &Params, random: &mut Stream) -> Theme {
    let mut draw = |allows: &dyn Fn(Theme) -> bool| {
        let odds = THEMES.iter().zip(params.themes).map(|(row, odds)| odds * f32::from(allows(row.theme)));
        random.weighted(&odds.collect::<Vec<_>>())
    };
    let row = draw(&|theme| theme.row().first_floor <= number && Some(theme) != below).or_else(|| draw(&|_| true));
    if params.is_rest(number) { Theme::Cloister } else { THEMES[row.unwrap_or(0)].theme }
}
