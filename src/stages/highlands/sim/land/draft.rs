//! What set pieces and feats are written with. Places are metres along the gap, to one side, and over the near rim.

use super::mesa::ROOT;
use super::{Arch, Crossing, Mesa, MesaKind, Post, Span, Stone, Waypoint};
use crate::math::{Spline, Stream, across, right_of};
use crate::stages::highlands::sim::{Bloom, Flow, Ring, Updraft, WardenKind};
use glam::{Vec2, Vec3, vec2};

/// Metres along, aside and up.
pub type Spot = [f32; 3];

/// Metres from the middle of an updraft to its edge.
const DRAFT: f32 = 7.0;
/// Metres from the middle of a river of wind to its edge.
pub const WIND_RADIUS: f32 = 6.0;
/// Metres short of the near rim at which a line starts, and past the far one at which it ends.
const BANKS: [f32; 2] = [2.0, 4.0];
/// Metres between the drops that mark a line through the air.
const DROP_PACE: f32 = 5.0;

/// A crossing that is being written.
pub struct Draft<'a> {
    /// What there is so far.
    pub gap: Crossing,
    /// 1, or -1 for the mirror image.
    side: f32,
    /// For its chance parts.
    pub random: &'a mut Stream,
}

impl<'a> Draft<'a> {
    /// An empty gap between two rims, which may be mirrored.
    pub fn new(kind: &'static str, [from, to]: [Vec3; 2], random: &'a mut Stream) -> Self {
        Self { gap: Crossing { kind, from, to, ..Crossing::default() }, side: random.pick(&[-1.0, 1.0]), random }
    }

    /// The same, never mirrored: aside is to the right.
    pub fn unmirrored(self) -> Self {
        Self { side: 1.0, ..self }
    }

    /// An offset in the world.
    pub fn offset(&self, [along, aside, up]: Spot) -> Vec3 {
        self.gap.way() * along + right_of(self.gap.way()) * aside * self.side + Vec3::Y * up
    }

    /// A place in the world.
    pub fn at(&self, spot: Spot) -> Vec3 {
        self.gap.from + self.offset(spot)
    }

    /// A point to fly through, with nothing there.
    pub fn air(&self, spot: Spot) -> Waypoint {
        Waypoint::Air(self.at(spot))
    }

    /// A stack of rock whose top is at `spot`.
    pub fn stack(&mut self, spot: Spot, radius: f32) -> Waypoint {
        self.rock(MesaKind::Stack, self.at(spot), Vec2::splat(radius));
        Waypoint::Foot(self.at(spot))
    }

    /// A fin of rock along the gap, whose inner face is to be kicked at `spot`.
    pub fn fin(&mut self, spot @ [along, aside, up]: Spot) -> Waypoint {
        const HALF: Vec2 = vec2(1.5, 5.0);
        self.rock(MesaKind::Fin, self.at([along, aside + HALF.x.copysign(aside), up + 6.5]), HALF);
        Waypoint::Kick(self.at(spot))
    }

    /// A stone that swings about `spot`.
    pub fn stone(&mut self, spot: Spot, swing: Spot, period: f32, lead: f32) -> Waypoint {
        self.gap.stones.push(Stone { home: self.at(spot), swing: self.offset(swing), circling: None, period, lead });
        Waypoint::Stone(self.gap.stones.len() - 1)
    }

    /// A bloom of a `size`, on a stack of its own.
    pub fn bloom(&mut self, spot: Spot, size: f32) -> Waypoint {
        self.gap.aids.blooms.push(Bloom { at: self.at(spot), size });
        self.stack(spot, 2.2 * size)
    }

    /// A wind ring.
    pub fn ring(&mut self, spot: Spot) -> Waypoint {
        self.gap.aids.rings.push(Ring { at: self.at(spot), way: self.gap.way() });
        self.air(spot)
    }

    /// An updraft whose top is at `spot`.
    pub fn updraft(&mut self, spot: Spot) -> Waypoint {
        let top = self.at(spot);
        if let Some(last) = self.gap.aids.updrafts.last_mut() {
            last.onward = across(last.top, top).normalize();
        }
        let onward = across(top, self.gap.to).normalize_or(self.gap.way());
        self.gap.aids.updrafts.push(Updraft { top, base: ROOT, radius: DRAFT, onward, force: 1.0 });
        Waypoint::Lift(top)
    }

    /// An updraft of a `radius` that blows out of the ground at the near rim's height.
    pub fn vent(&mut self, spot: Spot, radius: f32) -> Waypoint {
        let lift = self.updraft(spot);
        let base = self.gap.from.y;
        self.gap.aids.updrafts.last_mut().into_iter().for_each(|vent| (vent.base, vent.radius) = (base, radius));
        lift
    }

    /// A column of sinking air.
    pub fn downdraught(&mut self, spot: Spot) {
        let (top, onward) = (self.at(spot), self.gap.way());
        self.gap.aids.updrafts.push(Updraft { top, base: ROOT, radius: DRAFT - 1.0, onward, force: -0.4 });
    }

    /// A river of wind through some spots.
    pub fn wind(&mut self, spots: &[Spot], speed: f32) -> Vec<Waypoint> {
        let wind = Flow::along(&self.spline(spots), WIND_RADIUS, speed);
        let line = wind.points.iter().copied().map(Waypoint::Air).collect();
        self.gap.aids.winds.push(wind);
        line
    }

    /// A ribbon of rock through some spots.
    pub fn span(&mut self, spots: &[Spot], width: f32) -> Vec<Waypoint> {
        let points = self.spline(spots).points(3.0);
        let line = points[1..].iter().copied().map(Waypoint::Foot).collect();
        self.gap.spans.push(Span { points, width });
        line
    }

    /// An arch with its crown at `spot`.
    pub fn arch(&mut self, spot: Spot, half_span: f32, girth: f32, depth: f32) {
        let half_span = right_of(self.gap.way()) * half_span;
        self.gap.arch = Some(Arch { crown: self.at(spot), half_span, base: ROOT, girth, depth });
    }

    /// A warden's post.
    pub fn post(&mut self, kind: WardenKind, spot: Spot) {
        self.gap.posts.push(Post { kind, at: self.at(spot) });
    }

    /// The crossing, with these lines between its banks.
    pub fn over(self, safe: &[Waypoint], daring: &[Waypoint]) -> Crossing {
        let far = [Waypoint::Foot(self.gap.to + self.gap.way() * BANKS[1])];
        self.lined([safe, daring].map(|line| [line, &far].concat()))
    }

    /// The crossing, with one line that ends where its last waypoint does.
    pub fn up(self, line: &[Waypoint]) -> Crossing {
        self.lined([line.to_vec(), line.to_vec()])
    }

    fn lined(mut self, lines: [Vec<Waypoint>; 2]) -> Crossing {
        let near = Waypoint::Foot(self.gap.from - self.gap.way() * BANKS[0]);
        self.gap.lines = lines.map(|line| [vec![near], line].concat());
        for drop in self.gap.lines.iter().flat_map(|line| line.windows(2)).flat_map(drops_between).collect::<Vec<_>>() {
            if self.gap.drops.iter().all(|other| other.distance(drop) > 0.8 * DROP_PACE) {
                self.gap.drops.push(drop);
            }
        }
        self.gap
    }

    fn rock(&mut self, kind: MesaKind, top: Vec3, radii: Vec2) {
        self.gap.stacks.push(Mesa::new(kind, top, self.gap.way(), radii, self.random.range(0.0, 999.0)));
    }

    fn spline(&self, spots: &[Spot]) -> Spline {
        Spline::smoothly_through(&spots.iter().map(|spot| self.at(*spot)).collect::<Vec<_>>())
    }
}

/// The drops that lead from one waypoint to the next.
fn drops_between(pair: &[Waypoint]) -> Vec<Vec3> {
    let (from, to) = match *pair {
        [Waypoint::Air(from), Waypoint::Air(to)] => (from, to),
        [Waypoint::Foot(from), Waypoint::Air(to)] => (from + Vec3::Y * 3.0, to),
        [Waypoint::Lift(from), Waypoint::Foot(to)] => (from - Vec3::Y * 4.0, to + Vec3::Y * 3.0),
        [_, Waypoint::Foot(at)] => return vec![at + Vec3::Y],
        _ => return Vec::new(),
    };
    let count = (from.distance(to) / DROP_PACE).ceil();
    (1..=count as u8).map(|i| from.lerp(to, f32::from(i) / count)).collect()
}
