//! The great buildings that a run passes every quarter of a minute or so.

use super::STREET;
use super::houses::{bell_tower, on_visible_walls};
use super::ornaments::{banner, bush, flagpole, lantern};
use super::paints::*;
use super::roofs::{dome, gabled, spire};
use crate::art::{Builder, Mark};
use glam::{Vec2, Vec3, vec3};
use std::ops::Range;

/// The height that anything over the track stays above: a jump from the highest roof, and a margin.
const CLEAR: f32 = 13.5;

/// A great building.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    /// Two tiers of dry arches, right across the city.
    Aqueduct,
    /// A great dome between two towers.
    Basilica,
    /// Two round towers, and a bridge over the track.
    Gate,
    /// A tower with a lit clock.
    Clock,
    /// A mill with turning sails.
    Windmill,
}

impl Landmark {
    /// Those that stand to one side of the track.
    pub const ASIDE: [Self; 3] = [Self::Basilica, Self::Windmill, Self::Clock];

    /// Whether it crosses the track, and so stands on both sides.
    pub(super) fn spans(self) -> bool {
        matches!(self, Self::Aqueduct | Self::Gate)
    }

    /// The ground that it needs, in metres out from the track's edge.
    pub(super) fn plot(self) -> Range<f32> {
        match self {
            Self::Aqueduct => 0.0..18.0,
            Self::Basilica => 0.0..42.0,
            Self::Gate | Self::Clock | Self::Windmill => 0.0..22.0,
        }
    }

    /// Builds it to the right of a track whose edge is at x = `edge`, and over it if it spans.
    pub fn build(self, b: &mut Builder, edge: f32) {
        match self {
            Self::Aqueduct => aqueduct(b, edge),
            Self::Basilica => b.at(vec3(edge + 19.0, 0.0, 0.0), basilica),
            Self::Gate => gate(b, edge),
            Self::Clock => b.at(vec3(edge + 10.0, 27.0, 0.0), clock_tower),
            Self::Windmill => b.at(vec3(edge + 13.0, 0.0, 0.0), windmill),
        }
    }
}

/// Bays of `span` from x = 0 toward +x, with their tops at the origin's height and piers of `height`.
pub fn arcade(b: &mut Builder, bays: u8, span: f32, height: f32, depth: f32) {
    let (pier, radius) = (span * 0.2, span * 0.4);
    let top = radius * 1.3;
    for bay in (0..bays).map(f32::from) {
        b.at(vec3((bay + 0.5) * span, -top, 0.0), |b| b.arch(radius, top, depth, STONE));
        for x in [bay * span + pier / 4.0, (bay + 1.0) * span - pier / 4.0] {
            b.walls(vec3(x, -height, 0.0), vec3(pier / 2.0, height, depth), STONE);
        }
    }
    let length = f32::from(bays) * span;
    b.slab(Vec3::X * length / 2.0, vec3(length, 0.45, depth + 0.6), TRIM);
}

fn aqueduct(b: &mut Builder, edge: f32) {
    // The middle bay clears the outer lanes where its curve is lowest.
    let span = (edge + 4.0) / 0.4;
    let deck = CLEAR + span * 0.2;
    b.at(vec3(-span / 2.0, deck, 0.0), |b| arcade(b, 1, span, deck - STREET, 4.0));
    b.both_sides(|b, _| {
        b.at(vec3(span / 2.0, deck, 0.0), |b| arcade(b, 6, 13.0, deck - STREET, 4.0));
        b.at(Vec3::Y * (deck + 5.4), |b| arcade(b, 8 + 8 * u8::from(b.ornate), 5.2, 5.0, 2.6));
        for _ in 0..5 {
            let (x, size) = (b.random.range(2.0, 34.0), b.random.range(0.7, 1.6));
            bush(b, vec3(x, deck + 0.3, 2.0), size);
        }
        b.at(vec3(span * 0.45, deck - 1.0, 2.1), |b| banner(b, 1.5, 6.5));
    });
}

fn basilica(b: &mut Builder) {
    let (nave, eaves) = (vec3(20.0, 26.0, 18.0), 11.0);
    b.at(Vec3::Y * eaves, |b| {
        b.walls(Vec3::NEG_Y * nave.y, nave, STONE);
        b.slab(Vec3::ZERO, nave.with_y(0.0) + 0.8, TRIM);
        on_visible_walls(b, nave, |b, _| {
            gabled(b, vec3(0.0, 0.8, -2.0), vec3(11.0, 3.6, 4.4), SLATE, WALLS[0]);
            rose_window(b, vec3(0.0, -3.2, 0.1), 2.3);
            for x in [-5.2, 5.2] {
                b.at(Vec3::X * x, |b| {
                    b.arched_panel(1.15, [-9.2, -1.6], 0.08, TRIM);
                    b.arched_panel(0.85, [-9.0, -1.9], 0.16, LIT_GLASS);
                });
            }
        });
        dome(b, Vec3::Y * 3.2, 8.2, 16, WALLS[0]);
        b.both_sides(|b, _| b.at(vec3(10.0, 8.0, 8.5), |b| bell_tower(b, 3.6, 34.0)));
    });
}

pub(super) fn rose_window(b: &mut Builder, middle: Vec3, radius: f32) {
    b.disc(middle, radius, 12, TRIM);
    b.disc(middle + Vec3::Z * 0.06, radius * 0.86, 12, DARK_GLASS);
    for petal in 0..8u8 {
        let way = Vec2::from_angle((f32::from(petal) * 45.0).to_radians()) * radius * 0.58;
        b.disc(middle + way.extend(0.12), radius * 0.21, 6, LIT_GLASS);
    }
    b.disc(middle + Vec3::Z * 0.12, radius * 0.28, 8, FLAME);
}

fn gate(b: &mut Builder, edge: f32) {
    let radius = edge + 4.5;
    let (spring, deck) = (CLEAR - radius * 0.45, radius * 1.22);
    b.at(Vec3::Y * spring, |b| {
        b.arch(radius, deck, 4.0, STONE);
        b.slab(Vec3::Y * deck, vec3(2.0 * radius, 0.4, 4.6), TRIM);
        b.at(Vec3::Y * (deck + 3.4), |b| {
            b.walls(Vec3::NEG_Y * 3.0, vec3(2.0 * radius, 3.0, 3.6), WALLS[0]);
            for bay in -2..=2i8 {
                b.at(vec3(f32::from(bay) * radius * 0.3, 0.0, 1.8), |b| {
                    b.arched_panel(0.55, [-2.4, -0.5], 0.06, LIT_GLASS)
                });
            }
            b.turned(Vec3::ZERO, 90.0, |b| gabled(b, Vec3::ZERO, vec3(4.0, 2.2, 2.0 * radius), CLAY, WALLS[0]));
        });
        b.rod(Vec3::Y * radius, Vec3::Y * (radius - 1.5), 0.06, IRON);
        lantern(b, Vec3::Y * (radius - 2.2), 1.1);
    });
    let top = spring + deck + 6.0;
    b.both_sides(|b, _| {
        b.at(Vec3::X * (radius + 3.4), |b| {
            b.lathe(Vec3::ZERO, 10, &[[4.4, STREET], [3.9, 0.0], [3.9, top - 5.0], [4.6, top - 4.0]], STONE);
            b.lathe(Vec3::ZERO, 10, &[[4.6, top - 4.0], [4.6, top]], WALLS[0]);
            b.around(Vec3::Y * top, 10, 4.6, |b| b.arched_panel(0.5, [-3.0, -1.0], 0.06, LIT_GLASS));
            spire(b, Vec3::Y * top, 4.3, 10, SLATE);
            b.at(Vec3::Y * (top + 11.0), |b| flagpole(b, 4.0));
            b.at(vec3(0.0, top - 6.0, 3.9), |b| banner(b, 2.0, 9.0));
        });
    });
}

fn clock_tower(b: &mut Builder) {
    let width = 7.0;
    bell_tower(b, width, 42.0);
    b.at(Vec3::NEG_Y * 12.6, |b| {
        on_visible_walls(b, Vec3::splat(width), |b, _| {
            b.disc(Vec3::Z * 0.15, 3.1, 16, IRON);
            b.disc(Vec3::Z * 0.22, 2.75, 16, FLAME);
            let hand =
                |hour: f32, reach: f32| (Vec2::from_angle((90.0 - hour * 30.0).to_radians()) * reach).extend(0.3);
            (0..12u8).map(f32::from).for_each(|hour| b.rod(hand(hour, 2.1), hand(hour, 2.55), 0.16, IRON));
            b.rod(hand(1.2, 0.3), hand(7.2, 1.45), 0.26, IRON);
            b.rod(hand(8.0, 0.4), hand(2.0, 2.1), 0.18, IRON);
        });
    });
}

fn windmill(b: &mut Builder) {
    b.lathe(Vec3::ZERO, 8, &[[5.5, STREET], [5.2, 4.0]], STONE);
    b.lathe(Vec3::ZERO, 8, &[[5.2, 3.2], [6.6, 4.0], [6.6, 4.3], [4.4, 4.3]], TIMBER);
    b.lathe(Vec3::ZERO, 8, &[[4.4, 4.3], [4.4, 8.0], [3.0, 17.0]], WALLS[0]);
    b.around(Vec3::ZERO, 8, 4.4, |b| b.arched_panel(0.55, [5.3, 7.4], 0.06, LIT_GLASS));
    b.lathe(Vec3::Y * 17.0, 8, &[[0.0, 0.0], [3.7, 0.0], [3.2, 1.8], [1.8, 3.2], [0.0, 4.2]], SLATE);
    b.rod(vec3(0.0, 17.6, 0.0), vec3(0.0, 17.6, 5.0), 0.6, TIMBER);
    b.mark(Mark::Sails, vec3(0.0, 17.6, 5.0));
}
