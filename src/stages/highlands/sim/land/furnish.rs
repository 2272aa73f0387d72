//! What stands on each kind of land: ruins, rocks, trees, drops and wardens, and what its rule is made of.

use super::{Arch, Fixture, Form, Leg, Mesa, MesaKind};
use crate::math::{Spline, Stream, across, direction, right_of, wave};
use crate::stages::highlands::sim::wardens::{WardenKind, squad};
use crate::stages::highlands::sim::{Aids, Bloom, Flow, Ring};
use glam::{Vec3, vec2};
use serde::Serialize;
use std::f32::consts::TAU;

/// Metres to each side of the way that nothing scattered may stand in.
const CLEAR: f32 = 3.4;
/// Metres behind the top of the hub's hill at which the gate stands.
pub const GATE: f32 = 37.0;
/// The budget of the squad at a ruin. Embers hit one who runs past, and those wounds are carried to the spring.
const SENTRIES: u32 = 3;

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
    /// Terraces, and the walls of a canyon.
    pub crags: Vec<Mesa>,
    /// An arch over the way.
    pub arch: Option<Arch>,
    /// Its winds, rings and blooms.
    #[serde(flatten)]
    pub aids: Aids,
    /// Where jars of fire stand.
    pub jars: Vec<Vec3>,
    /// Where drops hang.
    pub drops: Vec<Vec3>,
    /// Where wardens wait.
    pub posts: Vec<Post>,
}

struct Furnisher<'a> {
    mesa: &'a Mesa,
    random: Stream,
    made: &'a mut Furniture,
}

/// Adds to a leg what its kind of mesa has.
pub fn furnish(leg: &mut Leg, random: Stream) {
    let mut f = Furnisher { mesa: &leg.mesa, random, made: &mut leg.furniture };
    match leg.mesa.kind {
        MesaKind::Downs => f.downs(),
        MesaKind::Ruins => f.ruins(),
        MesaKind::Scree => f.scree(),
        MesaKind::Vale => f.vale(),
        MesaKind::Terraces => f.terraces(),
        MesaKind::Canyon => f.canyon(),
        MesaKind::Saltpan => f.saltpan(),
        MesaKind::Hub => f.hub(),
        MesaKind::Plain => f.plain(leg.crossing.is_none()),
        MesaKind::Court => f.court(),
        MesaKind::Spring | MesaKind::Stack | MesaKind::Fin | MesaKind::Butte => {}
    }
}

impl Furnisher<'_> {
    /// The way leads through a landmark: an arch, a gorge of hoodoos, or old trees.
    fn downs(&mut self) {
        let (middle, kind) = (self.random.range(0.4, 0.6), self.random.index(3));
        if kind == 0 {
            self.arch(middle, [14.0, 12.0], 1.3);
        }
        for i in 0..if kind == 0 { 0 } else { 10u8 } {
            let (size, side) = (self.random.range(0.0, 1.0), if i % 2 == 0 { 1.0 } else { -1.0 });
            let hoodoo = Form::Boulder { radius: 1.8 + 1.2 * size, height: 6.0 + 8.0 * size };
            let at = self.mesa.beside(middle + 0.07 * (f32::from(i) - 4.5), side * (10.0 + 5.0 * size));
            self.put(if kind == 1 { hoodoo } else { Form::Tree { height: 8.0 + 4.0 * size } }, at, Vec3::NEG_Z);
        }
        self.hurdle(0.18, 7.0);
        self.hurdle(0.72, 7.0);
        self.lay_drops([0.02, 0.6], 10);
        self.scatter(7, 3);
    }

    fn ruins(&mut self) {
        for depth in [0.04, 0.92] {
            self.put(Form::Gateway, self.mesa.beside(depth, 0.0), -self.mesa.axis);
        }
        [0.22, 0.76].into_iter().for_each(|depth| self.hurdle(depth, 5.0));
        for (i, side) in (0..6u8).flat_map(|i| [(i, -6.5), (i, 6.5)]) {
            let height = if self.random.chance(0.6) { 6.5 } else { self.random.range(1.2, 4.0) };
            self.put(Form::Pillar { height }, self.mesa.beside(0.17 + 0.125 * f32::from(i), side), self.mesa.axis);
        }
        for _ in 0..7 {
            let (depth, aside) =
                (self.random.range(0.1, 0.9), self.random.range(12.0, 19.0) * self.random.pick(&[-1.0, 1.0]));
            let form = Form::Wall { length: self.random.range(3.5, 7.0), height: self.random.range(1.4, 3.0) };
            let facing = self.random.pick(&[self.mesa.axis, right_of(self.mesa.axis)]);
            self.put(form, self.mesa.beside(depth, aside), facing);
        }
        let places = [[0.5, 2.6], [0.58, -2.8], [0.65, 2.8]].map(|[depth, aside]| self.mesa.beside(depth, aside));
        let sentries = squad(SENTRIES, &mut self.random);
        self.made.posts = sentries.into_iter().zip(places).map(|(kind, at)| Post { kind, at }).collect();
        self.made.jars.push(self.mesa.beside(0.49, -3.6));
        self.scatter(4, 2);
    }

    fn scree(&mut self) {
        self.hurdle(0.03, 9.0);
        self.lay_drops([0.25, 0.9], 10);
        for i in 0..6u8 {
            // Each stands on the inside of a bend, where a straight line would go.
            let side = if i % 2 == 0 { 1.0 } else { -1.0 } * self.random.range(6.5, 9.5);
            let form = Form::Boulder { radius: self.random.range(1.3, 2.0), height: self.random.range(3.5, 7.0) };
            let at = self.mesa.beside(0.22 + 0.11 * f32::from(i), side);
            // So that a slide cannot lodge behind one, a corner points uphill, and none stands just under the brow.
            if !(0.001..0.2).contains(&self.mesa.descent(at)) {
                self.put(form, at, right_of(self.mesa.axis));
            }
        }
        self.scatter(3, 2);
    }

    fn vale(&mut self) {
        let knots = [0.05, 0.25, 0.5, 0.75, 0.95].map(|depth| self.mesa.beside(depth, 0.0) + Vec3::Y * 3.6);
        let wind = Flow { sets_down: true, ..Flow::along(&Spline::smoothly_through(&knots), 3.4, 27.0) };
        self.made.drops.extend(&wind.points);
        self.made.aids.winds.push(wind);
        self.hurdle(0.08, 6.0);
        self.hurdle(0.5, 6.0);
        self.scatter(12, 1);
    }

    /// Four tiers of three slabs, with a bloom on the first and the third.
    fn terraces(&mut self) {
        let side = self.random.pick(&[-1.0, 1.0]);
        for tier in 0..4u8 {
            let depth = 0.2 + 0.22 * f32::from(tier);
            let top = self.mesa.beside(depth + 0.08, 0.0).y;
            for aside in [0.0, -0.46, 0.46].map(|share| share * self.mesa.radii.x) {
                let shift = self.mesa.axis * (0.2 * aside.abs() + self.random.spread(0.1 * aside));
                let centre = (self.mesa.beside(depth, aside) + shift).with_y(top - 0.012 * aside.abs() - 0.006 * aside);
                let radii = vec2(0.36 * self.mesa.radii.x, 7.5);
                let slab = Mesa::new(MesaKind::Stack, centre, self.mesa.axis, radii, self.random.range(0.0, 999.0));
                self.made.crags.push(Mesa { root: top - 5.0, ..slab });
            }
            let tread = |aside| (self.mesa.beside(depth, aside) - self.mesa.axis * 2.5).with_y(top);
            self.made.drops.push(tread(0.0) + Vec3::Y);
            self.made.aids.blooms.extend((tier % 2 == 0).then(|| Bloom { at: tread(4.6 * side), size: 1.0 }));
            let (form, at) =
                (Form::Tree { height: self.random.range(5.0, 8.0) }, tread(-0.55 * self.mesa.radii.x * side));
            self.made.fixtures.push(Fixture {
                form,
                at: at + self.mesa.axis * 2.0 - Vec3::Y * 0.2,
                facing: Vec3::NEG_Z,
            });
        }
    }

    fn canyon(&mut self) {
        for (i, side) in (0..4u8).flat_map(|i| [(i, -1.0), (i, 1.0)]) {
            let foot = self.mesa.beside(0.17 + 0.21 * f32::from(i) + 0.03 * side, 12.6 * side);
            let top = foot + Vec3::Y * self.random.range(13.0, 22.0);
            let wall = Mesa::new(MesaKind::Stack, top, self.mesa.axis, vec2(7.5, 8.5), self.random.range(0.0, 999.0));
            self.made.crags.push(wall);
        }
        self.arch(0.5, [12.0, 9.0], 3.0);
        self.hurdle(0.1, 8.0);
        self.hurdle(0.5, 8.0);
        self.lay_drops([0.2, 0.4], 4);
        self.lay_drops([0.66, 0.95], 5);
    }

    /// Pillars of salt to slalom between, and a ring for a jump over the ridge.
    fn saltpan(&mut self) {
        for i in 0..12u8 {
            let (size, side) = (self.random.range(0.0, 1.0), if i % 2 == 0 { 1.0 } else { -1.0 });
            let at = self.mesa.beside(0.08 + 0.075 * f32::from(i), side * self.random.range(7.0, 17.0));
            self.put(Form::Boulder { radius: 0.9 + 0.9 * size, height: 2.0 + 7.0 * size * size }, at, self.mesa.axis);
        }
        self.hurdle(0.15, 9.0);
        self.hurdle(0.5, 9.0);
        let at = self.mesa.beside(0.5, 6.0) + Vec3::Y * 4.4;
        self.made.aids.rings.push(Ring { at, way: self.mesa.axis });
        self.lay_drops([0.24, 0.4], 4);
        self.lay_drops([0.66, 0.95], 5);
    }

    /// The gate behind the hill, and a line of drops down to each piece.
    fn hub(&mut self) {
        let Mesa { centre, axis, path, spurs, .. } = self.mesa;
        self.made.fixtures.push(Fixture {
            form: Form::CityGate,
            at: self.mesa.ground(centre - axis * GATE),
            facing: *axis,
        });
        for exit in spurs.iter().map(|spur| spur[1]).chain([path[2]]) {
            self.made.drops.extend((6..9u8).map(|i| self.mesa.ground(centre.lerp(exit, 0.1 * f32::from(i))) + Vec3::Y));
        }
        // A jump over each wall comes down on the slope below it.
        for way in spurs[..2].iter().map(|spur| across(spur[0], spur[1]).normalize()).chain([*axis, -axis]) {
            self.wall(self.mesa.ground(centre + way * 14.0), way, 8.0);
        }
        for (metres, side) in [17.0, 23.0, 29.0].into_iter().flat_map(|metres| [(metres, -6.5), (metres, 6.5)]) {
            self.put(
                Form::Pillar { height: 6.5 },
                self.mesa.ground(centre - axis * metres + right_of(*axis) * side),
                *axis,
            );
        }
        // Trees keep to the back, out of the view and of the winds that come home.
        for _ in 0..14 {
            let turns = self.random.range(0.29, 0.43) * self.random.pick(&[-1.0, 1.0]);
            let at = self.mesa.ground(centre.lerp(self.mesa.rim(turns), self.random.range(0.45, 0.88)));
            let form = Form::Tree { height: self.random.range(5.0, 9.0) };
            self.put(form, at, Vec3::NEG_Z);
        }
    }

    fn plain(&mut self, has_gate: bool) {
        if has_gate {
            self.put(Form::CityGate, self.mesa.trunk(0.0), -self.mesa.axis);
        }
        self.lay_drops([0.1, 0.4], 4);
        self.scatter(4, 1);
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
            if self.mesa.off_the_way(at) > 4.0 * CLEAR && wave(7.0 * turns) > -0.3 {
                self.put(form, at, facing);
            }
        }
    }

    /// Trees in groves, and rocks in heaps of every size.
    fn scatter(&mut self, groves: u8, heaps: u8) {
        for i in 0..groves + heaps {
            let (depth, aside) =
                (self.random.range(0.05, 0.95), self.random.range(0.35, 0.85) * self.random.pick(&[-1.0, 1.0]));
            let middle = self.mesa.beside(depth, aside * self.mesa.radii.x);
            for _ in 0..self.random.whole(1, 3) {
                let at = self.mesa.ground(middle + Vec3::new(self.random.spread(4.0), 0.0, self.random.spread(4.0)));
                let (size, facing) = (self.random.range(0.0, 1.0), direction(self.random.range(0.0, TAU)));
                let boulder = Form::Boulder { radius: 0.9 + 1.5 * size, height: 1.0 + 6.0 * size * size };
                // Every tree faces the same way, as if bent by one wind.
                let (form, facing) =
                    if i < groves { (Form::Tree { height: 4.5 + 4.5 * size }, Vec3::NEG_Z) } else { (boulder, facing) };
                if self.mesa.off_the_way(at) > CLEAR + 2.5 && !(0.001..0.999).contains(&self.mesa.descent(at)) {
                    self.put(form, at, facing);
                }
            }
        }
    }

    /// Stands something on the mesa, if there is room.
    fn put(&mut self, form: Form, at: Vec3, facing: Vec3) {
        let fixture = Fixture { form, at, facing };
        let girth = fixture.girth().unwrap_or(0.0);
        let is_apart = |other: &Fixture| across(at, other.at).length() > girth + other.girth().unwrap_or(4.0) + 0.3;
        let legs = self.made.arch.iter().flat_map(|arch| [arch.crown + arch.half_span, arch.crown - arch.half_span]);
        let has_room = self.mesa.share_out(at) < 0.93 - girth / self.mesa.radii.x
            && (girth == 0.0 || self.mesa.off_the_way(at) > girth + 2.5 || form == Form::Basin)
            && self.made.fixtures.iter().all(is_apart)
            && legs.into_iter().all(|leg| across(at, leg).length() > girth + 4.0);
        self.made.fixtures.extend(has_room.then_some(fixture));
    }

    /// A low wall across the way, under an arc of drops.
    fn hurdle(&mut self, depth: f32, length: f32) {
        self.wall(self.mesa.beside(depth, 0.0), self.mesa.axis, length);
    }

    fn wall(&mut self, at: Vec3, facing: Vec3, length: f32) {
        self.made.fixtures.push(Fixture { form: Form::Wall { length, height: 0.9 }, at, facing });
        let hop = |i: i8| at + facing * 2.2 * f32::from(i) + Vec3::Y * (3.0 - 0.5 * f32::from(i * i));
        self.made.drops.extend((-1..=1).map(hop));
    }

    fn arch(&mut self, at: f32, [height, half_span]: [f32; 2], depth: f32) {
        let (under, half_span) = (self.mesa.beside(at, 0.0), right_of(self.mesa.axis) * half_span);
        self.made.arch =
            Some(Arch { crown: under + Vec3::Y * height, half_span, base: under.y - 6.0, girth: 1.6, depth });
    }

    fn lay_drops(&mut self, [first, last]: [f32; 2], count: u8) {
        let depth = |i: u8| first + (last - first) * f32::from(i) / f32::from(count - 1);
        self.made.drops.extend((0..count).map(|i| self.mesa.beside(depth(i), 0.0) + Vec3::Y));
    }
}
