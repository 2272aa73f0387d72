//! The rock that stands out from a gorge's walls: beds that break into ledges, and pile up into buttresses.
//!
//! The walls that are collided with are planes. All of this stands on them, and none of it over the water.

use crate::art::{Builder, Corner, Paint, Pattern};
use crate::math::{noise, scatter, smoothstep};
use crate::stages::river::art::scenery;
use crate::stages::river::sim::course::Section;
use glam::{FloatExt, IVec2, Vec3, Vec3Swizzles, vec2};

/// From the lowest bed up: the metres from the water's edge at which its top meets the wall, and its colour.
const BEDS: [(f32, u32); 7] = [
    (0.9, 0x686C8C),
    (1.8, 0x9C94A0),
    (2.7, 0xBCA49C),
    (4.0, 0x7C7F99),
    (5.1, 0xB09C98),
    (6.6, 0x8C8CA4),
    (7.9, 0xC0ACA0),
];
const MOSS: Paint = Paint::hex(0x6E9A4B);
/// Metres from the water's edge that stay clear, for a fish that hugs the wall and the camera behind it.
const BERTH: f32 = 0.2;
/// Metres that a ledge stands out from the wall, in a recess and on a buttress.
const JUT: [f32; 2] = [1.0, 3.6];
/// Its share of the light in each. A gorge is mostly in shade, where facing alone would not tell them apart.
const LIGHT: [f32; 2] = [0.8, 1.15];
/// The steepness of a bank from which each breaks through the turf, so that a gentler one has only outcrops.
const BARE: [f32; 2] = [0.8, 0.3];
/// Metres along a ledge, on low quality and on the others.
const LENGTHS: [f32; 2] = [5.5, 3.6];
/// Metres to each side of a gully's middle that are bare.
const GULLY: f32 = 1.5;
/// A ledge's face from its foot up: the share of its height, the metres that it is set back, and its share of the light.
const PROFILE: [[f32; 3]; 3] = [[0.0, 0.3, 0.4], [0.7, 0.0, 1.0], [1.0, 0.15, 1.0]];

/// The distance of the gully in one wall along `sections`, if it has one. A rill may run down it.
pub fn gully(sections: &[Section], side: f32) -> Option<f32> {
    let cell = sections[0].at.xz().as_ivec2() + IVec2::X * side as i32;
    let middle = &sections[1 + (scatter(cell) * sections.len().saturating_sub(2) as f32) as usize];
    (middle.channel.walls > 0.9 && scatter(-cell) < 0.45).then_some(middle.distance)
}

/// Builds the ledges of one wall along `sections`, wherever it is steep enough to be bare.
pub fn build(b: &mut Builder, sections: &[Section], side: f32) {
    let [start, end] = [0, sections.len() - 1].map(|i| sections[i].distance);
    let (gully, usual) = (gully(sections, side), LENGTHS[usize::from(b.ornate)]);
    for (bed, (back, color)) in BEDS.into_iter().enumerate() {
        let mut from = start;
        while from < end - 1.0 {
            let to = end.min(from + usual * b.random.range(0.5, 1.5));
            // The noise changes little from one bed to the next, so ledges pile up into buttresses.
            let rib = noise(vec2(from.midpoint(to) / 5.0, 9.0 + 7.0 * side + 0.15 * bed as f32), IVec2::MAX);
            let boldness = smoothstep(0.35, 0.75, rib + b.random.spread(0.12));
            let is_bare = Section::among(sections, from).channel.walls > BARE[0].lerp(BARE[1], boldness * boldness);
            if is_bare && !gully.is_some_and(|gully| (from - GULLY..to + GULLY).contains(&gully)) {
                let (jut, light) = (JUT[0].lerp(JUT[1], boldness), LIGHT[0].lerp(LIGHT[1], boldness));
                let paint = Paint::hex(color).with(Pattern::Strata).dimmed(light + b.random.spread(0.08));
                Ledge { sections, side, span: [from, to], back, jut }.build(b, paint);
            }
            from = to;
        }
    }
}

/// One block of a bed.
struct Ledge<'a> {
    sections: &'a [Section],
    side: f32,
    /// Its metres along the course.
    span: [f32; 2],
    /// Metres from the water's edge to where its top meets the wall, and from there out to its lip.
    back: f32,
    jut: f32,
}

impl Ledge<'_> {
    fn build(&self, b: &mut Builder, paint: Paint) {
        let ([from, to], lift) = (self.span, b.random.spread(0.2));
        let mut outline = [(0.0, 0.0), (0.1, 1.0), (0.8, 0.9), (1.05, 0.0)]
            .map(|(along, out)| self.rib(from.lerp(to, along), out * b.random.range(0.75, 1.1), lift));
        if self.side < 0.0 {
            outline.reverse();
        }
        for (pair, row) in outline.windows(2).flat_map(|pair| [(pair, 0), (pair, 1)]) {
            let corner = |(rib, row): (usize, usize)| Corner::dim(pair[rib][row], PROFILE[row][2]);
            b.face([(1, row), (0, row), (0, row + 1), (1, row + 1)].map(corner), paint);
        }
        b.face(outline.iter().rev().map(|rib| rib[2]), MOSS);
        if b.random.chance(0.4) {
            b.at(outline[1][2], |b| b.ornament(|b| scenery::tuft(b, 0.8)));
        }
    }

    /// Its [`PROFILE`] at a `distance`, where it stands out by a `share` of its jut.
    fn rib(&self, distance: f32, share: f32, lift: f32) -> [Vec3; 3] {
        let section = Section::among(self.sections, distance);
        let (edge, lip) = (section.channel.width / 2.0, (self.back - self.jut * share).max(BERTH));
        let [foot, top] = [lip, self.back].map(|out| section.channel.ground(edge + out));
        PROFILE.map(|[up, inset, _]| section.point(self.side * (edge + lip + inset), (foot - 0.1).lerp(top + lift, up)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Seed;
    use crate::stages::river::sim::course::Channel;

    /// The corners of the ledges on both walls of a straight channel 10 m wide.
    fn corners(walls: f32) -> Vec<Vec3> {
        let channel = Channel::new(10.0, 3.0, 2.0, walls);
        let section = |distance: f32| Section { distance, at: Vec3::NEG_Z * distance, heading: 0.0, channel };
        let sections: Vec<_> = (0..9u8).map(|i| section(2.6 * f32::from(i))).collect();
        let both = |b: &mut Builder| [-1.0, 1.0].into_iter().for_each(|side| build(b, &sections, side));
        let model = Builder::model(Seed::from_text("cliffs").stream("ledges", 0), false, both);
        model.mesh.positions.iter().copied().map(Vec3::from).collect()
    }

    #[test]
    fn ledges_stand_well_out_of_a_gorges_walls_but_never_over_the_water_and_a_meadow_has_none() {
        let (gorge, channel) = (corners(1.0), Channel::new(10.0, 3.0, 2.0, 1.0));
        assert!(gorge.iter().any(|corner| corner.y > channel.ground(corner.x) + 3.0));
        assert!(gorge.iter().all(|corner| corner.x.abs() > 5.0));
        assert!(corners(0.1).is_empty());
    }
}
