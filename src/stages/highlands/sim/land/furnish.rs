//! What stands on each kind of mesa: ruins, rocks, trees, drops and wardens.

use super::{Arch, Fixture, Form, Mesa, MesaKind};
use crate::math::{Stream, across, direction, right_of, wave};
use crate::stages::highlands::sim::wardens::{WardenKind, squad};
use glam::Vec3;
use serde::Serialize;
use std::f32::consts::TAU;

/// Metres to each side of the way that nothing scattered may stand in.
const CLEAR: f32 = 3.4;
/// The budget of the squad that holds each spring.
const GARRISONS: [u32; 3] = [3, 7, 8];
/// The budget of the squad at the ruins before each spring. Embers hit one who runs past, and those wounds are carried
/// to the spring.
const SENTRIES: [u32; 3] = [1, 2, 3];

/// Where a warden waits.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Post {
    /// The kind of warden.
    pub kind: WardenKind,
    /// The position of its feet.
    pub at: Vec3,
}

/// Everything on one mesa.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Furniture {
    /// Ruins, rocks and trees.
    pub fixtures: Vec<Fixture>,
    /// An arch over the way.
    pub arch: Option<Arch>,
    /// Where drops hang.
    pub drops: Vec<Vec3>,
    /// Where wardens wait.
    pub posts: Vec<Post>,
}

struct Furnisher<'a> {
    mesa: &'a Mesa,
    random: Stream,
    made: Furniture,
}

/// The furniture of a mesa on the way to spring number `act`.
pub fn furnish(mesa: &Mesa, act: usize, random: Stream) -> Furniture {
    let mut f = Furnisher { mesa, random, made: Furniture::default() };
    match mesa.kind {
        MesaKind::Downs => f.downs(),
        MesaKind::Ruins => f.ruins(act),
        MesaKind::Scree => f.scree(),
        MesaKind::Spring => f.spring(act),
        MesaKind::Gate => f.gate(),
        MesaKind::Court => f.court(),
        MesaKind::Stack | MesaKind::Butte => {}
    }
    f.made
}

impl Furnisher<'_> {
    fn downs(&mut self) {
        self.landmark();
        self.lay_drops([0.14, 0.3], 6);
        self.lay_drops([0.68, 0.86], 6);
        // A stair of rocks beside the way, with a drop on each.
        let (first, side) = (self.random.range(0.2, 0.6), self.random.pick(&[-8.0, 8.0]));
        for i in 0..4u8 {
            let (at, way) = self.beside(first + 0.055 * f32::from(i), side);
            let height = 1.2 + 1.1 * f32::from(i);
            if self.put(Form::Boulder { radius: 2.4, height }, at, way) {
                self.made.drops.push(at + Vec3::Y * (height + 0.9));
            }
        }
        self.scatter(9, 5);
    }

    /// What the way over the downs leads through: an arch, a gorge of hoodoos, a ring of pillars, or old trees.
    fn landmark(&mut self) {
        let (middle, kind) = (self.random.range(0.3, 0.5), self.random.index(4));
        let (under, way) = self.mesa.along(middle);
        if kind == 0 {
            let (crown, half_span) = (under + Vec3::Y * 15.0, right_of(way) * 12.0);
            self.made.arch = Some(Arch { crown, half_span, base: under.y - 6.0, girth: 1.6 });
            return;
        }
        for i in 0..12u8 {
            let (size, side) = (self.random.range(0.0, 1.0), if i % 2 == 0 { 1.0 } else { -1.0 });
            let flank = self.beside(middle + 0.032 * (f32::from(i) - 5.0), side * (11.0 + 5.0 * size)).0;
            let (form, at) = match kind {
                1 => (Form::Boulder { radius: 1.8 + 1.2 * size, height: 7.0 + 11.0 * size }, flank),
                2 => {
                    let at = self.mesa.ground(under + direction(f32::from(i) * TAU / 12.0) * 13.0);
                    (Form::Pillar { height: if size < 0.2 { 3.0 } else { 9.0 } }, at)
                }
                _ => (Form::Tree { height: 8.0 + 4.0 * size }, flank),
            };
            if self.mesa.nearest_on_path(at).1 > CLEAR + 2.0 {
                self.put(form, at, Vec3::NEG_Z);
            }
        }
    }

    fn ruins(&mut self, act: usize) {
        for share in [0.22, 0.8] {
            let (at, way) = self.beside(share, 0.0);
            self.put(Form::Gateway, at, -way);
        }
        for share in [0.33, 0.7] {
            let (at, facing) = self.beside(share, 0.0);
            self.made.fixtures.push(Fixture { form: Form::Wall { length: 5.0, height: 1.0 }, at, facing });
            let hop = |i: i8| at + facing * 1.8 * f32::from(i) + Vec3::Y * (3.0 - 0.35 * f32::from(i * i));
            self.made.drops.extend((-2..=2).map(hop));
        }
        for (i, side) in (0..7u8).flat_map(|i| [(i, -6.0), (i, 6.0)]) {
            let (at, way) = self.beside(0.29 + 0.074 * f32::from(i), side);
            let height = if self.random.chance(0.6) { 6.5 } else { self.random.range(1.2, 4.0) };
            self.put(Form::Pillar { height }, at, way);
        }
        for _ in 0..7 {
            let (share, aside) =
                (self.random.range(0.2, 0.8), self.random.range(12.0, 21.0) * self.random.pick(&[-1.0, 1.0]));
            let (at, way) = self.beside(share, aside);
            let form = Form::Wall { length: self.random.range(3.5, 7.0), height: self.random.range(1.4, 3.0) };
            let facing = self.random.pick(&[way, right_of(way)]);
            self.put(form, at, facing);
        }
        let sentries = squad(2 * act as u32, SENTRIES[act], &mut self.random);
        for (kind, aside) in sentries.into_iter().zip([2.4, -2.6]) {
            let at = self.beside(0.52 + 0.035 * self.made.posts.len() as f32, aside).0;
            self.made.posts.push(Post { kind, at });
        }
        self.scatter(5, 2);
    }

    fn scree(&mut self) {
        self.lay_drops([0.24, 0.86], 16);
        for i in 0..7u8 {
            // Each stands on the inside of a bend, where a straight line would go.
            let share = 0.26 + 0.065 * f32::from(i);
            let side = if i % 2 == 0 { 1.0 } else { -1.0 } * self.random.range(5.8, 9.0);
            let (at, way) = self.beside(share, side);
            let form = Form::Boulder { radius: self.random.range(1.3, 2.0), height: self.random.range(3.5, 7.0) };
            self.put(form, at, way);
        }
        self.scatter(3, 2);
    }

    fn spring(&mut self, act: usize) {
        let (centre, axis) = (self.mesa.centre, self.mesa.axis);
        let round = |turns: f32| {
            let way = direction(turns * TAU);
            right_of(axis) * way.x - axis * way.z
        };
        self.put(Form::Basin, centre, -axis);
        // Only along the two flanks, so that neither the way nor the camera behind it is blocked.
        for turns in [0.19, 0.25, 0.31, 0.69, 0.75, 0.81] {
            let height = if self.random.chance(0.5) { 6.0 } else { self.random.range(1.2, 3.0) };
            // A shrine, a ring of hoodoos, and a court.
            let forms = [
                Form::Pillar { height },
                Form::Boulder { radius: 1.0, height: height + 1.0 },
                Form::Wall { length: 3.0, height: 0.25 * height + 1.3 },
            ];
            self.put(forms[act], centre + round(turns) * 0.79 * self.mesa.radii.x, round(turns));
        }
        let garrison = squad(2 * act as u32 + 1, GARRISONS[act], &mut self.random);
        for (i, &kind) in garrison.iter().enumerate() {
            let turns = (i as f32 + 0.25) / garrison.len() as f32;
            self.made.posts.push(Post { kind, at: centre + round(turns) * 6.0 });
        }
        self.made
            .drops
            .extend([0.12, 0.38, 0.62, 0.88].map(|turns| centre + round(turns) * 0.84 * self.mesa.radii.x + Vec3::Y));
    }

    fn gate(&mut self) {
        let (at, way) = self.beside(super::FINISH, 0.0);
        self.put(Form::CityGate, at, -way);
        self.lay_drops([0.15, 0.5], 8);
        for (i, side) in (0..4u8).flat_map(|i| [(i, -6.5), (i, 6.5)]) {
            let (at, way) = self.beside(0.16 + 0.08 * f32::from(i), side);
            self.put(Form::Pillar { height: 6.5 }, at, way);
        }
        self.scatter(7, 0);
    }

    /// A spring in the middle, and trees and ruins in a belt outside the lap.
    fn court(&mut self) {
        self.put(Form::Basin, self.mesa.centre, -self.mesa.axis);
        for _ in 0..90 {
            let (turns, size) = (self.random.range(0.0, 1.0), self.random.range(0.0, 1.0));
            let at = self.mesa.centre.lerp(self.mesa.rim(turns), self.random.range(0.8, 0.92));
            let inward = across(at, self.mesa.centre).normalize();
            let (form, facing) = match self.random.index(7) {
                0 => (Form::Boulder { radius: 0.9 + 1.5 * size, height: 1.0 + 6.0 * size * size }, inward),
                1 => (Form::Wall { length: 3.5 + 3.0 * size, height: 3.0 - 1.6 * size }, inward),
                2 => (Form::Pillar { height: 1.2 + 5.3 * size }, inward),
                _ => (Form::Tree { height: 4.5 + 4.5 * size }, Vec3::NEG_Z),
            };
            // They stand in clumps, and leave views out between them.
            if self.mesa.nearest_on_path(at).1 > 4.0 * CLEAR && wave(7.0 * turns) > -0.3 {
                self.put(form, at, facing);
            }
        }
    }

    /// Trees in groves, and rocks in heaps of every size.
    fn scatter(&mut self, groves: u8, heaps: u8) {
        for i in 0..groves + heaps {
            let (turns, out) = (self.random.range(0.0, 1.0), self.random.range(0.3, 0.92));
            let middle = self.mesa.centre.lerp(self.mesa.rim(turns), out);
            for _ in 0..self.random.whole(1, 3) {
                let at = self.mesa.ground(middle + Vec3::new(self.random.spread(5.0), 0.0, self.random.spread(5.0)));
                let (size, facing) = (self.random.range(0.0, 1.0), direction(self.random.range(0.0, TAU)));
                let boulder = Form::Boulder { radius: 0.9 + 1.5 * size, height: 1.0 + 6.0 * size * size };
                // Every tree faces the same way, as if bent by one wind.
                let (form, facing) =
                    if i < groves { (Form::Tree { height: 4.5 + 4.5 * size }, Vec3::NEG_Z) } else { (boulder, facing) };
                let is_on_scree = (0.001..0.999).contains(&self.mesa.descent(at));
                if self.mesa.nearest_on_path(at).1 > CLEAR + 2.5 && !is_on_scree {
                    self.put(form, at, facing);
                }
            }
        }
    }

    /// Stands something on the mesa, and says whether there was room.
    fn put(&mut self, form: Form, at: Vec3, facing: Vec3) -> bool {
        let fixture = Fixture { form, at, facing };
        let girth = fixture.girth().unwrap_or(0.0);
        let is_apart = |other: &Fixture| across(at, other.at).length() > girth + other.girth().unwrap_or(4.0) + 0.3;
        let legs = self.made.arch.iter().flat_map(|arch| [arch.crown + arch.half_span, arch.crown - arch.half_span]);
        let has_room = self.mesa.share_out(at) < 0.93 - girth / self.mesa.radii.x
            && self.made.fixtures.iter().all(is_apart)
            && legs.into_iter().all(|leg| across(at, leg).length() > girth + 4.0);
        if has_room {
            self.made.fixtures.push(fixture);
        }
        has_room
    }

    fn beside(&self, share: f32, aside: f32) -> (Vec3, Vec3) {
        let (at, way) = self.mesa.along(share);
        (self.mesa.ground(at + right_of(way) * aside), way)
    }

    fn lay_drops(&mut self, [first, last]: [f32; 2], count: u8) {
        for i in 0..count {
            let at = self.beside(first + (last - first) * f32::from(i) / f32::from(count - 1), 0.0).0;
            self.made.drops.push(at + Vec3::Y);
        }
    }
}
