//! Which link comes where in a course, and how each is made.

use super::country::{COUNTRIES, Country};
use super::draft::Draft;
use super::events::{EventKind, EventRow, PAST_FINISH, PIECES};
use super::furnish::Site;
use super::generator::{Life, Line, RiverKind};
use super::reach::{Kind, Reach};
use super::recipe::Recipe;
use super::rivers;
use super::section::Section;
use super::works::Landmark;
use crate::math::{Knot, Seed, Stream};
use crate::sim::{PieceQueue, Spawn};
use crate::stages::river::sim::predators::{Eagle, PREDATORS, Stalker};
use glam::Vec3;
use serde::Serialize;

/// What a course is, without any of its geometry. Each link has its own streams, so any can be asked for.
#[derive(Clone, Debug, Serialize)]
pub struct Plan {
    /// What it grows from.
    pub seed: Seed,
    /// What it is made from.
    pub recipe: Recipe,
}

impl Plan {
    /// What the link at `index` is.
    pub fn kind(&self, index: u32) -> Kind {
        match (index / 2, index % 2) {
            (number, 1) => Kind::River(self.river(number)),
            (0, _) => Kind::Event(EventKind::Estuary),
            (number, _) if number >= self.recipe.event_count() => Kind::Event(EventKind::Pool),
            (number, _) => Kind::Event(PIECES[self.piece(number)].kind),
        }
    }

    /// Metres from the course's origin to the finish.
    pub fn finish(&self) -> f32 {
        let length = |index| match self.kind(index) {
            Kind::Event(kind) => self.draft(kind, index).length(),
            Kind::River(kind) => self.line(kind, index).length[0],
        };
        (0..=2 * self.recipe.event_count()).map(length).sum::<f32>() - PAST_FINISH
    }

    /// The country that it runs through.
    pub fn country(&self) -> Country {
        self.recipe.country.unwrap_or_else(|| COUNTRIES[self.stream("country", 0).index(COUNTRIES.len())].country)
    }

    /// The estuary.
    pub fn first(&self) -> Reach {
        let channel = self.draft(EventKind::Estuary, 0).entrance();
        self.reach(0, &Section { distance: 0.0, at: Vec3::ZERO, heading: 0.0, channel })
    }

    /// The link after `reach`, unless that is the last.
    pub fn after(&self, reach: &Reach) -> Option<Reach> {
        (reach.index < 2 * self.recipe.event_count()).then(|| self.reach(reach.index + 1, reach.exit()))
    }

    /// Every link, in order.
    pub fn reaches(&self) -> impl Iterator<Item = Reach> {
        std::iter::successors(Some(self.first()), |reach| self.after(reach))
    }

    /// The knots that one of its links was laid along. An event has none.
    pub fn knots(&self, reach: &Reach) -> Vec<Knot> {
        let Kind::River(kind) = reach.kind else { return Vec::new() };
        self.lay(kind, reach.index, &reach.sections[0]).0
    }

    fn reach(&self, index: u32, from: &Section) -> Reach {
        let (sections, mut contents) = match self.kind(index) {
            Kind::Event(kind) => {
                let draft = self.draft(kind, index);
                (draft.sections(from), draft.contents)
            }
            Kind::River(kind) => {
                let (sections, generator) = (self.lay(kind, index, from).1, self.recipe.generator(kind));
                let is_alone = self.recipe.alone.is_some();
                let is_calm = !is_alone && index / 2 < self.recipe.calm_rivers;
                let life = Life { bears: if is_calm { 0 } else { generator.life.bears }, ..generator.life };
                let is_wild = is_alone || index / 2 + 1 >= Stalker::FIRST_DEPTH;
                let site =
                    Site { sections: &sections, life, country: self.country(), is_wild, seats_every_bear: is_alone };
                let mut contents = site.furnish(&mut self.stream("contents", index));
                let has_nest = self.recipe.has_eagle && index / 2 + 1 >= Eagle::ROW.spawn.first_depth;
                contents.landmarks.retain(|it| has_nest || it.kind != Landmark::Nest);
                (sections, contents)
            }
        };
        let mut random = self.stream("predators", index);
        PREDATORS.iter().for_each(|row| (row.thin_out)(&mut contents, &mut random));
        Reach::new(index, self.kind(index), sections, contents)
    }

    fn lay(&self, kind: RiverKind, index: u32, from: &Section) -> (Vec<Knot>, Vec<Section>) {
        let Kind::Event(next) = self.kind(index + 1) else { unreachable!("events and rivers alternate") };
        let (to, bed) = (self.draft(next, index + 1).entrance(), &self.recipe.generator(kind).bed);
        rivers::lay(&self.line(kind, index), bed, from, to, &mut self.stream("river", index))
    }

    /// The line of one river: exactly as set for a lone river, and randomly varied in a course.
    fn line(&self, kind: RiverKind, index: u32) -> Line {
        let mut line = self.recipe.generator(kind).line.clone();
        if self.recipe.alone.is_none() {
            let mut random = self.stream("line", index);
            line.length[0] += line.length[1] * random.spread(1.0);
            line.horizontal.1 *= random.range(0.75, 1.0) * random.pick(&[-1.0, 1.0]);
        }
        line
    }

    fn draft(&self, kind: EventKind, index: u32) -> Draft {
        let draft = (kind.row().draft)(&mut self.stream("event", index));
        match self.recipe.lone_ends() {
            Some([start, _]) if index == 0 => Draft::straight(start),
            Some([_, end]) => draft.entered_by(end),
            None => draft,
        }
    }

    /// The kind of a numbered river, drawn from a shuffle bag.
    fn river(&self, number: u32) -> RiverKind {
        let mut deck = self.recipe.river_kinds();
        let size = deck.len() as u32;
        let mut random = self.stream("rivers", number / size);
        for _ in 0..number % size {
            deck.remove(random.index(deck.len()));
        }
        random.pick(&deck)
    }

    /// The row in [`PIECES`] of a numbered event. Every other one is a fork, from the first on. Where the player has
    /// chosen among them, any may come anywhere.
    fn piece(&self, number: u32) -> usize {
        let Recipe { pieces, uses_events, .. } = &self.recipe;
        pieces.row(number as usize - 1).unwrap_or_else(|| {
            let (mut queue, is_chosen) = (PieceQueue::default(), uses_events.contains(&false));
            let mut deal = |last: usize, number: u32| {
                let depth = if is_chosen { u32::MAX } else { number };
                let is_due = |row: &EventRow| is_chosen || row.kind.is_fork() == (number % 2 == 1);
                let table: Vec<Spawn> =
                    PIECES.iter().zip(uses_events).map(|(row, on)| row.spawn.only_if(*on && is_due(row))).collect();
                queue.deal(&table, depth, &mut self.stream("events", number)).unwrap_or(last)
            };
            (1..=number).fold(0, &mut deal)
        })
    }

    fn stream(&self, purpose: &str, index: u32) -> Stream {
        self.seed.stream(purpose, index.into())
    }
}
