//! Surface patterns: tiles, planks, stone. Each lightens or darkens the paint under it.

use crate::frame::{Image, Rgb};
use crate::math::{noise, scatter, smoothstep};
use glam::{IVec2, Vec2, Vec3};

/// Metres after which a pattern repeats.
pub const REPEAT: f32 = 2.5;
const PIXELS: u32 = 256;

/// What a surface is made of. `shaders/scene.glsl` knows the first five by their numbers, and that those from
/// `Water` to `Gravel` are roofs or paving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// Flat colour.
    Plain,
    /// Ground that the sun has cracked.
    Earth,
    /// Cloud, which the shader colours. The vertex's red channel is its height in the heap. Its layer holds the noise
    /// that clouds and foam are made of.
    Vapour,
    /// Bedded rock, which the shader breaks into blocks.
    Strata,
    /// Foliage, which light passes through.
    Leaves,
    /// Mirrors the sky.
    Water,
    /// Rounded clay tiles.
    Pantiles,
    /// Slates like fish scales.
    Scales,
    /// Boards laid crosswise.
    Planks,
    /// Paving stones.
    Flags,
    /// Glazed tiles laid as diamonds.
    Diamonds,
    /// Bricks laid as a basket weave.
    Weave,
    /// Cut stone in courses.
    Ashlar,
    /// Worn plaster.
    Plaster,
    /// Loose stones.
    Gravel,
    /// Turf, with paler tufts.
    Grass,
    /// Small panes of glass in lead.
    Leaded,
}

/// Every pattern, a layer each. Half grey leaves a colour as it is, and alpha is gloss.
pub fn patterns() -> Image {
    use Pattern::*;
    let layer = |pattern: Pattern| {
        let spot = |i: u32| Vec2::new((i % PIXELS) as f32 + 0.5, (PIXELS - i / PIXELS) as f32 - 0.5) / PIXELS as f32;
        (0..PIXELS * PIXELS).map(|i| Rgb(pattern.tint(spot(i)) * 0.5).bytes(pattern.gloss())).collect()
    };
    let all = [
        Plain, Earth, Vapour, Strata, Leaves, Water, Pantiles, Scales, Planks, Flags, Diamonds, Weave, Ashlar, Plaster,
        Gravel, Grass, Leaded,
    ];
    Image { width: PIXELS, height: PIXELS, layers: all.map(layer).into() }
}

impl Pattern {
    fn gloss(self) -> f32 {
        match self {
            Self::Water => 0.95,
            Self::Scales | Self::Diamonds => 0.14,
            Self::Leaded => 0.3,
            _ => 0.0,
        }
    }

    /// The factor on the paint at `spot`, which runs from 0 to 1 each way.
    fn tint(self, spot: Vec2) -> Vec3 {
        match self {
            Self::Plain | Self::Leaves | Self::Water => Vec3::ONE,
            Self::Vapour => 2.0 * noises(spot),
            Self::Pantiles => {
                let tile = Cell::in_courses(spot, IVec2::new(7, 5), 0.0);
                let round = 1.0 - (2.0 * tile.within.x - 1.0) * (2.0 * tile.within.x - 1.0);
                let lip = (tile.within.y + 0.16 * round).fract();
                tile.variety(0.09) * shade(0.72 + 0.36 * round.sqrt()) * shade(1.04 - 0.26 * smoothstep(0.72, 1.0, lip))
            }
            Self::Scales => scales(spot),
            Self::Planks => {
                let plank = Cell::in_courses(spot, IVec2::new(1, 8), 0.375);
                let grain = noise(spot * Vec2::new(3.0, 64.0), IVec2::new(3, 64));
                plank.variety(0.08) * plank.joint(0.016, 0.6) * (0.95 + 0.1 * grain)
            }
            Self::Flags => {
                let stone = Cell::in_courses(spot, IVec2::new(3, 4), 0.5);
                stone.variety(0.07) * stone.joint(0.018, 0.72) * wear(spot, 0.07)
            }
            Self::Diamonds => diamonds(spot),
            Self::Weave => {
                let square = Cell::in_courses(spot, IVec2::splat(4), 0.0);
                let is_turned = (square.cell.x + square.cell.y) % 2 == 0;
                let brick = Cell::in_courses(spot, if is_turned { IVec2::new(8, 4) } else { IVec2::new(4, 8) }, 0.0);
                brick.variety(0.08) * brick.joint(0.015, 0.74) * wear(spot, 0.06)
            }
            Self::Ashlar => {
                let stone = Cell::in_courses(spot, IVec2::new(3, 6), 0.5);
                stone.variety(0.055) * stone.joint(0.014, 0.8)
            }
            Self::Strata => Vec3::splat(strata(spot)),
            Self::Earth => {
                let (plate, inset) = cobble(spot, 4);
                let crack = smoothstep(0.05, 0.015, inset) * smoothstep(0.3, 0.6, noise(spot * 3.0, IVec2::splat(3)));
                variety(plate, 0.012) * Vec3::ONE.lerp(shade(0.88), crack)
            }
            Self::Gravel => {
                let (stone, inset) = cobble(spot, 8);
                variety(stone, 0.1) * Vec3::ONE.lerp(shade(0.8), smoothstep(0.16, 0.04, inset))
            }
            Self::Grass => {
                let tuft = Cell::in_courses(spot, IVec2::new(4, 4), 0.5);
                let luck = |what: i32| scatter(tuft.cell + 9 * what);
                let foot = Vec2::new(0.3 + 0.4 * luck(0), 0.65 * luck(1));
                let [x, y] = ((tuft.within - foot) * (1.3 + luck(2))).into();
                let blades =
                    0.45 * (1.0 - 2.6 * x.abs()) * (1.0 - 2.0 * ((5.0 * x - 2.0 * x * y + 9.5).fract() - 0.5).abs());
                let cover = smoothstep(0.0, 0.02, y.min(blades - y)) * f32::from(luck(3) > 0.4);
                (1.0 + cover * Vec3::new(0.2, 0.16, -0.05)) * wear(spot, 0.07)
            }
            Self::Leaded => {
                let aslant = Vec2::new(3.0 * spot.x + 2.0 * spot.y, 3.0 * spot.x - 2.0 * spot.y);
                let pane = Cell::in_courses(aslant, IVec2::splat(3), 0.0);
                pane.variety(0.1) * Vec3::ONE.lerp(Vec3::new(0.62, 0.48, 0.5), pane.seam(0.05))
            }
            Self::Plaster => {
                let brick = Cell::in_courses(spot, IVec2::new(6, 14), 0.5);
                let shows =
                    scatter(brick.cell) * 0.3 + noise(brick.cell.as_vec2() / Vec2::new(2.0, 3.5), IVec2::new(3, 4));
                let bare = if shows > 0.93 {
                    Vec3::new(0.93, 0.88, 0.86).lerp(Vec3::ONE, brick.seam(0.02))
                } else {
                    Vec3::ONE
                };
                bare * wear(spot, 0.04)
            }
        }
    }
}

/// One tile, stone or plank.
struct Cell {
    cell: IVec2,
    /// From 0 to 1 each way.
    within: Vec2,
    /// Metres to its nearest edge.
    inset: f32,
}

impl Cell {
    /// The piece at `spot`, when each course is moved along by `stagger` of a piece.
    fn in_courses(spot: Vec2, count: IVec2, stagger: f32) -> Self {
        let mut place = spot * count.as_vec2();
        place.x += place.y.floor() * stagger;
        let within = place - place.floor();
        let inset = (within.min(1.0 - within) * REPEAT / count.as_vec2()).min_element();
        Self { cell: place.floor().as_ivec2().rem_euclid(count), within, inset }
    }

    fn variety(&self, amount: f32) -> Vec3 {
        variety(self.cell, amount)
    }

    /// 1 in the joint round the piece, and 0 on its face.
    fn seam(&self, half_width: f32) -> f32 {
        smoothstep(half_width + 0.005, half_width - 0.005, self.inset)
    }

    fn joint(&self, half_width: f32, depth: f32) -> Vec3 {
        Vec3::ONE.lerp(shade(depth), self.seam(half_width))
    }
}

fn scales(spot: Vec2) -> Vec3 {
    let count = IVec2::new(6, 10);
    let slate = Cell::in_courses(spot, count, 0.5);
    // Outside its round lower edge, the course below shows.
    let out = ((slate.within - Vec2::new(0.5, 1.0)) * Vec2::new(2.0, 1.0)).length();
    let below = Cell::in_courses(spot - Vec2::Y / count.y as f32, count, 0.5);
    let under = below.variety(0.1) * shade(0.72 + 0.25 * smoothstep(1.02, 1.3, out));
    (slate.variety(0.1) * (0.97 + 0.1 * out)).lerp(under, smoothstep(0.96, 1.03, out))
}

fn diamonds(spot: Vec2) -> Vec3 {
    let tile = Cell::in_courses(Vec2::new(spot.x + spot.y, spot.x - spot.y), IVec2::splat(3), 0.0);
    let sum = (spot.x + spot.y) * 3.0;
    let is_dark = (sum.floor() + ((spot.x - spot.y) * 3.0).floor()) as i32 % 2 == 0;
    let glaze = if is_dark { Vec3::new(0.74, 0.9, 0.98) } else { Vec3::new(1.06, 1.03, 0.97) };
    glaze * tile.variety(0.035) * tile.joint(0.016, 0.8) * wear(spot, 0.05)
}

/// What `noises` in `shaders/clouds.glsl` reads.
fn noises(spot: Vec2) -> Vec3 {
    let bubbles = |count| nearest_two(spot, count)[0].0;
    let smooth = |count: i32| noise(spot * count as f32, IVec2::splat(count));
    let [large, small] = [bubbles(7), bubbles(17)];
    let billows = 1.02 - 0.95 * large * large.sqrt() - 0.42 * small * small.sqrt();
    Vec3::new(billows, 0.72 * smooth(5) + 0.28 * smooth(12), 1.25 * large).clamp(Vec3::ZERO, Vec3::ONE)
}

/// The nearest of `count` scattered points each way, and how much nearer it is than the next.
fn cobble(spot: Vec2, count: i32) -> (IVec2, f32) {
    let [nearest, next] = nearest_two(spot, count);
    (nearest.1, next.0 - nearest.0)
}

/// Cellular noise: the distance to, and the cell of, the nearest two of `count` scattered points each way.
fn nearest_two(spot: Vec2, count: i32) -> [(f32, IVec2); 2] {
    let place = spot * count as f32;
    let mut nearest = [(f32::MAX, IVec2::ZERO); 2];
    for cell in (0..9).map(|i| place.as_ivec2() + IVec2::new(i % 3 - 1, i / 3 - 1)) {
        let wrapped = cell.rem_euclid(IVec2::splat(count));
        let distance = place.distance(cell.as_vec2() + Vec2::new(scatter(wrapped), scatter(wrapped + 17)));
        if distance < nearest[1].0 {
            nearest = if distance < nearest[0].0 {
                [(distance, wrapped), nearest[0]]
            } else {
                [nearest[0], (distance, wrapped)]
            };
        }
    }
    nearest
}

/// A piece's own lightness and warmth.
fn variety(cell: IVec2, amount: f32) -> Vec3 {
    let (light, warm) = (scatter(cell) * 2.0 - 1.0, scatter(cell + 40) * 2.0 - 1.0);
    1.0 + amount * (light + Vec3::new(0.3, 0.0, -0.4) * warm)
}

fn wear(spot: Vec2, amount: f32) -> f32 {
    1.0 + amount * (noise(spot * 5.0, IVec2::splat(5)) - 0.5)
}

/// The factor for a crease that gets this share of the light. Shade is cool, never grey.
pub fn shade(light: f32) -> Vec3 {
    Vec3::new(light, light, light + 0.3 * (1.0 - light))
}

/// Uneven beds, each a shade of its own and dark along its underside.
fn strata(spot: Vec2) -> f32 {
    let height = 4.0 * spot.y + 0.9 * noise(spot * Vec2::new(2.0, 4.0), IVec2::new(2, 4));
    let bed = (height as i32).rem_euclid(4);
    0.86 + 0.24 * scatter(IVec2::new(bed, 3)) - 0.16 * smoothstep(0.16, 0.04, height.fract())
}
