//! Step 4: what is in a river. It keeps a beat: a standing wave at each end, something to leap or dodge every few
//! seconds between them, and an eddy in each gap.

use super::contents::Contents;
use super::country::Country;
use super::currents::Patch;
use super::generator::Life;
use super::placed::Placed;
use super::section::{Channel, Section};
use super::works::{Landmark, Mound};
use crate::math::Stream;
use crate::stages::river::sim::predators::Species;
use crate::stages::river::sim::tuning::{RUN_IN, SWIM};
use glam::{FloatExt, vec2};

/// Metres from a river's start to its first wave, and from its checkpoint to its last.
const WAVES: [f32; 2] = [7.0, 9.0];
/// Metres from one beat to the next, about.
const BEAT: f32 = 36.0;
/// Metres from the last beat between the waves to the checkpoint, at least.
const QUIET: f32 = 27.0;
/// Metres from a bear to the safe way, which is within its reach.
const TEMPTING: f32 = 2.7;
/// Metres from the water's edge that the ways and rocks keep within.
const BANK_ROOM: f32 = 1.4;
/// Metres of water that a bear or a heron will stand in, and the least that a pike will lie in: elsewhere, and in a fen.
const WADING: f32 = 1.7;
const PIKE_WATER: [f32; 2] = [4.0, 2.9];
/// Metres from the safe way to an eddy.
const EDDY_ASIDE: f32 = 3.4;

/// What a river is furnished from.
pub struct Site<'a> {
    /// Its sections.
    pub sections: &'a [Section],
    /// Its share of rocks and bears.
    pub life: Life,
    /// The country that it runs through.
    pub country: Country,
    /// Whether herons and pike may hunt in it.
    pub is_wild: bool,
    /// Whether its bears come before all else, as they do in a river that is made alone.
    pub seats_every_bear: bool,
}

impl Site<'_> {
    /// What is in the river, with distances from its start.
    pub fn furnish(&self, random: &mut Stream) -> Contents {
        let checkpoint = self.sections[self.sections.len() - 1].distance - self.sections[0].distance - RUN_IN;
        let [first, last] = [WAVES[0], checkpoint + WAVES[1]];
        let gaps = libm::roundf((last - first) / BEAT).max(2.0) as u8;
        let beat = |i: u8| first.lerp(last, f32::from(i) / f32::from(gaps));
        let mut contents = Contents { checkpoint: Some(checkpoint), ..Contents::default() };
        [first, last].into_iter().for_each(|distance| self.raise_wave(&mut contents, distance));
        for i in 0..gaps {
            self.lay_gap(&mut contents, beat(i).midpoint(beat(i + 1)).min(checkpoint - 12.0), random);
            if i + 1 < gaps {
                self.lay_beat(&mut contents, beat(i + 1).min(checkpoint - QUIET), random);
            }
        }
        [&mut contents.safe, &mut contents.quick].into_iter().for_each(|way| way.pass(&[[checkpoint + 6.0, 0.0]]));
        self.roughen(&mut contents, checkpoint, random);
        let (distance, side) = (0.6 * checkpoint, random.pick(&[-1.0, 1.0]));
        contents.erect(Landmark::Nest, vec2(side * (self.channel(distance).width / 2.0 + 5.0), distance), 0.7);
        if self.channel(distance).walls < 0.03 {
            contents.erect(Landmark::Cabin, vec2(-side * (self.channel(44.0).width / 2.0 + 7.0), 44.0), 3.0);
        }
        contents
    }

    fn section(&self, distance: f32) -> Section {
        Section::among(self.sections, self.sections[0].distance + distance)
    }

    fn channel(&self, distance: f32) -> Channel {
        self.section(distance).channel
    }

    /// The least of a `measure` out to the next waypoint on either side, so that the line between two is in the water.
    fn least_round(&self, distance: f32, measure: &dyn Fn(Channel) -> f32) -> f32 {
        let here = self.sections[0].distance + distance;
        let near = self.sections.iter().filter(|section| (section.distance - here).abs() <= 0.7 * BEAT);
        near.map(|section| measure(section.channel)).fold(f32::MAX, f32::min)
    }

    /// Metres from midstream that a way keeps within.
    fn room(&self, distance: f32) -> f32 {
        self.least_round(distance, &|it| it.width) / 2.0 - BANK_ROOM
    }

    /// Where the safe way passes a distance: in the slack water on the inside of a bend.
    fn slack(&self, contents: &Contents, distance: f32, random: &mut Stream) -> f32 {
        let turn = self.section(distance + 10.0).heading - self.section(distance - 10.0).heading;
        let side = if turn.abs() > 0.08 { turn.signum() } else { random.spread(1.0) };
        let (before, room) = (contents.safe.at(distance).across, self.room(distance));
        (0.2 * self.channel(distance).width * side).clamp(before - 4.0, before + 4.0).clamp(-room, room)
    }

    fn raise_wave(&self, contents: &mut Contents, distance: f32) {
        let half = 0.42 * self.channel(distance).width;
        contents.stir(Patch::Wave, [-half, half], [distance - 2.8, distance + 2.8]);
    }

    /// Between two beats, the drops go one way, and an eddy lies the other.
    fn lay_gap(&self, contents: &mut Contents, distance: f32, random: &mut Stream) {
        let (across, room) = (self.slack(contents, distance, random), self.room(distance));
        contents.safe.pass(&[[distance, across]]);
        let outer = across + EDDY_ASIDE.copysign(across);
        // In a narrow river it is by the other bank, so that midstream is never the quick way.
        let eddy = if outer.abs() < room - 0.6 { outer } else { -EDDY_ASIDE.min(room).copysign(across) };
        contents.stir(Patch::Eddy, [eddy - 1.5, eddy + 1.5], [distance - 7.0, distance + 8.0]);
        contents.quick.pass(&[[distance - 3.0, eddy], [distance + 4.0, eddy]]);
    }

    /// A predator if the water suits one, and otherwise what the country has to leap.
    fn lay_beat(&self, contents: &mut Contents, distance: f32, random: &mut Stream) {
        let (mut across, channel) = (self.slack(contents, distance, random), self.channel(distance));
        let (side, bank, mut depth) = (across.signum(), channel.width / 2.0 - 0.4, SWIM.cruise);
        let is_thin = channel.depth < WADING;
        let seat = if is_thin { bank.min(across.abs() + TEMPTING) } else { bank };
        let may_seat = contents.bears.len() < self.life.bears && seat - across.abs() < 2.4 * TEMPTING;
        let is_wild = self.is_wild && !(may_seat && self.seats_every_bear);
        if is_wild && channel.depth > PIKE_WATER[usize::from(self.country == Country::Fen)] && random.chance(0.7) {
            contents.lairs.push((Species::Pike, vec2(across, distance)));
            depth = (self.least_round(distance, &|it| -it.ground(across)) - 0.9).clamp(depth, 1.8);
        } else if is_wild && is_thin && random.chance(0.5) {
            contents.lairs.push((Species::Heron, vec2(side * seat.min(across.abs() + 1.8), distance)));
        } else if may_seat && (self.seats_every_bear || random.chance(0.45)) {
            contents.bears.push(vec2(side * seat, distance));
            across = side * (seat - TEMPTING);
        } else {
            self.lay_country(contents, distance, across);
        }
        contents.safe.dive(&[[distance, across]], depth);
        contents.quick.pass(&[[distance, across]]);
    }

    fn lay_country(&self, contents: &mut Contents, distance: f32, across: f32) {
        let half = self.channel(distance).width / 2.0;
        let along = |length: f32| [distance, distance + length];
        match self.country {
            Country::Spate => return self.raise_wave(contents, distance),
            Country::Drought => contents.mounds.push(Placed::over(Mound::Bar, [-half, half], along(4.5))),
            Country::Ice => contents.mounds.push(Placed::over(Mound::Floe, [across - 3.6, across + 3.6], along(17.0))),
            Country::Fen => contents.stir(Patch::Raft, [-half, half], [distance - 2.0, distance + 6.0]),
        }
        [&mut contents.safe, &mut contents.quick].into_iter().for_each(|way| way.leaps.push(distance + 1.0));
    }

    /// Puts chutes, boils and rocks wherever they are off both ways.
    fn roughen(&self, contents: &mut Contents, checkpoint: f32, random: &mut Stream) {
        for i in 0..(checkpoint / 7.0) as u32 {
            let (kind, half) = [(Patch::Chute, vec2(1.7, 7.0)), (Patch::Boil, vec2(2.2, 2.2))][i as usize % 2];
            let distance = random.range(WAVES[0] + 12.0, checkpoint - 10.0);
            let place = vec2(random.spread((self.room(distance) - 1.0).max(0.1)), distance);
            let is_apart =
                |other: &Placed<Patch>| ((other.place - place).abs() - other.half - half).max_element() > 0.5;
            let has_room = |by: f32| contents.has_room(place + vec2(0.0, by * half.y), half.x - 1.0);
            if [-0.7, 0.7].into_iter().all(has_room) && contents.patches.iter().all(is_apart) {
                contents.patches.push(Placed { kind, place, half });
            }
        }
        let (tries, half_width) = (self.life.rocks * checkpoint / 60.0, |at| self.channel(at).width / 2.0 - BANK_ROOM);
        contents.scatter_rocks(tries as u32, [12.0, checkpoint - 8.0], &half_width, random);
    }
}
