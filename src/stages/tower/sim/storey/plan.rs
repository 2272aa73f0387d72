//! Makes each storey from the seed and the one below it.

use super::points::ENTRANCE;
use super::{Door, Flight, Hand, Shaft, Storey, Theme, Unit, middle_of};
use crate::math::{Seed, Stream};
use crate::stages::tower::sim::tuning::{COLUMNS, DOOR_SPRING, LIFT_RISE};
use crate::stages::tower::sim::{Mix, Params, Track};
use glam::vec3;

const THEMES: [Theme; 4] = [Theme::Kitchen, Theme::Library, Theme::Armoury, Theme::Observatory];

impl Storey {
    /// The storey over `below`, or with none the first.
    pub fn above(below: Option<&Self>, seed: Seed, params: &Params) -> Self {
        let number = below.map_or(1, |below| below.number + 1);
        let mut random = seed.stream("storey", number.into());
        // Never the theme of the floor below.
        let theme = below.map_or(0, |below| below.theme as usize + 1 + random.index(THEMES.len() - 1));
        let mut storey = Self {
            number,
            theme: THEMES[theme % THEMES.len()],
            units: [[Unit::Floor; COLUMNS]; 2],
            wells: below.into_iter().flat_map(Self::flights).collect(),
            rooms: Vec::new(),
            doors: Vec::new(),
            shaft: below.and_then(|below| below.shaft).filter(|shaft| number <= shaft.foot + LIFT_RISE),
            points: Vec::new(),
            door_changes: 0,
            drops: Vec::new(),
            piece: None,
            posts: Vec::new(),
            queue: below.map(|below| below.queue.clone()).unwrap_or_default(),
        };
        let follows_piece = below.is_some_and(|below| below.piece.is_some());
        storey.place_piece(params, follows_piece, &mut seed.stream("piece", number.into()));
        if storey.piece.is_none() {
            storey.make_ways_up(&params.storeys, &mut random);
            storey.make_rooms(&params.storeys, &mut random);
        }
        storey.list_points();
        storey.hang_drops();
        storey
    }

    fn make_ways_up(&mut self, mix: &Mix, random: &mut Stream) {
        let wants_lift = self.shaft.is_none() && self.number > 1 && random.chance(mix.lifts);
        if let Some(column) = self.far_column(mix, random).filter(|_| wants_lift) {
            self.shaft = Some(Shaft { column, foot: self.number });
        }
        let extra =
            if wants_lift { 0 } else { mix.extra_stairs as u32 + u32::from(random.chance(mix.extra_stairs.fract())) };
        // Three wells and a shaft rule out 12 columns at most, so there is always room for the first.
        for _ in 0..=extra {
            if let Some(column) = self.far_column(mix, random) {
                let hand = if random.chance(mix.left_handed) { Hand::Left } else { Hand::Right };
                self.units[0][column] = Unit::Stairs(hand);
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

    /// A column that touches no other way up or down, and is far from the wells or the entrance, or as far as can be.
    fn far_column(&self, mix: &Mix, random: &mut Stream) -> Option<usize> {
        let wells = || self.ways_in();
        let taken =
            || wells().chain(self.flights().map(|flight| flight.column)).chain(self.shaft.map(|shaft| shaft.column));
        let remoteness =
            |column: &usize| wells().map(|well| well.abs_diff(*column)).min().unwrap_or(0).min(mix.crossing);
        let free: Vec<usize> = (0..COLUMNS).filter(|column| taken().all(|other| other.abs_diff(*column) > 1)).collect();
        let best = free.iter().map(remoteness).max()?;
        Some(random.pick(&free.into_iter().filter(|column| remoteness(column) == best).collect::<Vec<_>>()))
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
                    self.doors.push(Door { column, is_open, is_sprung: !is_open, spring: DOOR_SPRING });
                }
            }
            self.rooms.push(first..end);
            first = end;
        }
    }

    /// Places drops up each flight, and in the rooms that guards can walk into.
    fn hang_drops(&mut self) {
        let on_flight = |flight: Flight| {
            let [foot, head] = flight.ends();
            [0.1, 0.45].map(|share| vec3(foot + (head - foot) * share, 1.1 + 4.0 * share, Track::of(flight.hand).z()))
        };
        let is_risky =
            |column: &usize| self.units[1][*column] == Unit::Floor && self.doors_of(*column).any(|door| door.is_open);
        let in_room = |column| [-1.2, 0.0, 1.2].map(|aside| vec3(middle_of(column) + aside, 1.1, Track::Back.z()));
        self.drops =
            self.flights().flat_map(on_flight).chain((0..COLUMNS).filter(is_risky).flat_map(in_room)).collect();
    }
}
