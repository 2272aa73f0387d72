//! Lays a generated storey's floor, and sets its lamps, hiding places and other fixtures at its piers.

use super::FixtureKind::{self, *};
use super::{Fixture, Flooring, Storey, Theme, Unit};
use crate::math::Stream;
use crate::stages::tower::sim::Fittings;
use crate::stages::tower::sim::tuning::COLUMNS;
use std::ops::RangeInclusive;

/// The piers at which a way up may stand. None is then beside the stairs of a set piece above.
const SHORTCUTS: RangeInclusive<usize> = 3..=COLUMNS - 3;
/// The share of a corridor that is patched with its theme's second flooring.
const PATCHES: f32 = 0.35;

impl Storey {
    pub(super) fn lay_floor(&mut self, random: &mut Stream) {
        let [usual, patch] = self.theme.row().flooring;
        let mut is_patch = false;
        for column in 0..COLUMNS {
            // A patch is two units long, but for crockery.
            if column.is_multiple_of(2) || patch == Flooring::Crockery {
                is_patch = random.chance(PATCHES);
            }
            // Doors and stairs decide the track beside them, so there would be no way round crockery there.
            let is_unavoidable = self.units[1][column] != Unit::Floor
                || (column.saturating_sub(1)..COLUMNS.min(column + 2)).any(|near| self.is_landing(near));
            self.flooring[column] =
                if is_patch && !(patch == Flooring::Crockery && is_unavoidable) { patch } else { usual };
        }
    }

    pub(super) fn furnish(&mut self, fittings: &Fittings, random: &mut Stream) {
        let Fittings { lamps, nooks, beams, gongs, chandeliers, shortcuts, .. } = *fittings;
        let number = self.number;
        if self.is_rest() {
            let way_in = self.ways_in().next().unwrap_or(0);
            let midway = self.flights().next().map_or(0, |flight| flight.column).midpoint(way_in);
            let pier = self.free_piers().into_iter().min_by_key(|pier| pier.abs_diff(midway));
            self.fixtures.extend(pier.map(|pier| Fixture::new(Fountain, pier)));
        }
        self.hang_lamps(
            lamps * self.theme.row().lamps,
            if number >= 4 && !self.is_rest() { chandeliers } else { 0.0 },
            random,
        );
        if self.is_rest() {
            return;
        }
        if number >= 6 && !self.leads_to_piece && random.chance(shortcuts) {
            self.set(random.pick(&[Waiter, Drain]), &|pier| SHORTCUTS.contains(&pier), random);
        }
        if number >= 3 && random.chance(gongs) {
            self.set(Gong, &|_| true, random);
        }
        let mut cover = if self.theme == Theme::Bathhouse { [Vent, Nook] } else { [Nook; 2] };
        for pier in self.free_piers() {
            let is_crowded = self.fixtures.iter().any(|other| other.pier + 1 == pier && other.kind == cover[0]);
            if !is_crowded && (cover[0] == Vent || random.chance(nooks)) {
                self.fixtures.push(Fixture::new(cover[0], pier));
                cover.reverse();
            }
        }
        if number >= 2 && random.chance(beams * if self.theme == Theme::Belfry { 2.0 } else { 1.0 }) {
            let is_open = |pier: &usize| (pier - 2..pier + 2).all(|column| !self.is_landing(column));
            let is_clear = |pier: &usize| self.all(Chandelier).all(|(_, other)| other.pier.abs_diff(*pier) > 1);
            let spans: Vec<usize> = (2..COLUMNS - 1).filter(is_open).filter(is_clear).collect();
            self.fixtures.extend((!spans.is_empty()).then(|| Fixture::new(Beam, random.pick(&spans))));
        }
    }

    /// Sees to it that a sentry who is posted in a column has a gong to run for, as far off as its stretch allows.
    pub fn hang_gong(&mut self, column: usize) {
        let stretch = self.stretch(column);
        if self.all(Gong).any(|(_, gong)| stretch.contains(&gong.pier)) {
            return;
        }
        // With no free pier, it takes the place of a hiding place or a lamp.
        let replaced = self.fixtures.iter().filter(|it| matches!(it.kind, Nook | Lamp)).map(|it| (false, it.pier));
        let piers = self.free_piers().into_iter().map(|pier| (true, pier)).chain(replaced);
        let best = piers
            .filter(|(_, pier)| stretch.contains(pier))
            .max_by_key(|(is_free, pier)| (*is_free, pier.abs_diff(column)));
        if let Some((_, pier)) = best {
            self.fixtures.retain(|fixture| fixture.pier != pier || fixture.kind == Beam);
            self.fixtures.push(Fixture::new(Gong, pier));
        }
    }

    /// Hangs a light at about a `share` of the free piers, evenly, so that there is dark between.
    fn hang_lamps(&mut self, share: f32, chandeliers: f32, random: &mut Stream) {
        let mut due = random.range(0.3, 1.0);
        for pier in self.free_piers() {
            due += share;
            if due >= 1.0 {
                due -= 1.0;
                self.fixtures.push(Fixture::new(if random.chance(chandeliers) { Chandelier } else { Lamp }, pier));
            }
        }
    }

    fn set(&mut self, kind: FixtureKind, suits: &dyn Fn(usize) -> bool, random: &mut Stream) {
        let piers: Vec<usize> = self.free_piers().into_iter().filter(|pier| suits(*pier)).collect();
        self.fixtures.extend((!piers.is_empty()).then(|| Fixture::new(kind, random.pick(&piers))));
    }

    /// The piers that have nothing at them, and no landing or shaft beside them. So every landing is dark.
    pub(super) fn free_piers(&self) -> Vec<usize> {
        let is_plain = |column: usize| !self.is_landing(column) && self.units[1][column] != Unit::Shaft;
        let is_bare = |pier: &usize| self.fixtures.iter().all(|fixture| fixture.pier != *pier || fixture.kind == Beam);
        (1..COLUMNS).filter(|pier| is_plain(pier - 1) && is_plain(*pier)).filter(is_bare).collect()
    }
}
