//! The four steps that make a river, each by itself.

use crate::build::*;
use glam::{Vec3, vec3};
use headwater::math::{Contour, Spline};
use headwater::sim::motion::Shape;
use headwater::stages::river::sim::course::{
    Bed, Channel, Country, Kind, Line, POINTS, RiverKind, Section, Site, rivers, stitch,
};

const FROM: Section =
    Section { distance: 100.0, at: vec3(5.0, 2.0, -90.0), heading: 0.3, channel: Channel::new(8.0, 2.0, 3.0, 0.0) };
const TO: Channel = Channel::new(15.0, 3.3, 2.0, 0.5);

fn laid(kind: RiverKind, number: u32) -> Vec<Section> {
    let generator = kind.generator();
    rivers::lay(&generator.line, &generator.bed, &FROM, TO, &mut seed(number).stream("river", 0)).1
}

#[test]
fn a_spline_is_walked_by_length_and_not_by_parameter() {
    let spline = Spline::of(vec![[0.0, 2.0, 10.0, 40.0].map(|x| Vec3::X * x)]);
    assert_near(spline.length(), 40.0, 1e-3);
    for metres in [0.0, 10.0, 20.0, 30.0, 40.0] {
        assert_near(spline.at(metres).0.x, metres, 0.03);
        assert_near(spline.at(metres).1.x, 1.0, 1e-5);
    }
}

#[test]
fn knots_follow_their_length_number_curves_and_strengths() {
    let knots = |bend: f32, climb| {
        let wave = Contour::through(&[[0.0, 0.0], [0.25, 1.0], [0.75, -1.0], [1.0, 0.0]]).unwrap();
        let (horizontal, vertical) = ((wave, bend.to_degrees()), (Contour::straight(), climb));
        rivers::knots(&FROM, 8.0, &Line { length: [200.0, 0.0], knots: 9, horizontal, vertical })
    };
    let swing = |bend| knots(bend, 0.0)[2..].iter().map(|knot| knot.handle.normalize().x.abs()).fold(0.0, f32::max);
    assert_near(swing(0.0), 0.0, 1e-5);
    assert_near(swing(0.3), libm::sinf(0.3), 0.01);
    assert_near(swing(0.6), libm::sinf(0.6), 0.01);

    let knots = knots(0.5, 3.0);
    assert_eq!((knots.len(), knots[0].at), (9, FROM.at));
    assert_near(knots[0].handle.normalize().dot(FROM.ahead()), 1.0, 1e-5);
    assert_near(Spline::through(&knots).length(), 200.0, 0.01);
    assert_near(knots[8].at.y - FROM.at.y, 3.0, 0.05);
}

#[test]
fn chunks_run_from_one_given_end_to_the_other_through_the_choices() {
    let bed = Bed { chunks: 40, ..RiverKind::Meander.generator().bed };
    let chunks = rivers::chunks(&bed, [FROM.channel, TO], &mut seed(0).stream("chunks", 0));
    assert_eq!((chunks.len(), chunks[0][0], chunks[39][1]), (40, FROM.channel, TO));
    assert!(chunks.windows(2).all(|pair| pair[0][1] == pair[1][0]));
    let joints = || chunks[1..].iter().map(|[entry, _]| entry);
    assert!(joints().all(|joint| bed.widths.contains(&joint.width) && bed.depths.contains(&joint.depth)));
    assert!(bed.widths.iter().all(|width| joints().any(|joint| joint.width == *width)));
}

#[test]
fn subchunks_go_through_the_easing_curve() {
    let chunk = [FROM.channel, Channel { width: 4.0, ..FROM.channel }];
    let widths = |easing| rivers::subchunks(chunk, 4, &easing).map(|channel| channel.width).collect::<Vec<_>>();
    assert_eq!(widths(Contour::straight()), [8.0, 7.0, 6.0, 5.0]);
    let squared = [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| [share, share * share]);
    assert_eq!(widths(Contour::through(&squared).unwrap()), [8.0, 7.75, 7.0, 5.75]);
}

#[test]
fn sections_are_evenly_spaced_with_one_more_at_the_end() {
    for sections in RiverKind::ALL.map(|kind| laid(kind, 0)) {
        assert_eq!((sections.len(), sections[0]), (5 * 8 + 1, FROM));
        assert_eq!((sections[40].distance, sections[40].channel), (200.0, TO));
        sections.windows(2).for_each(|pair| assert_near(pair[0].at.distance(pair[1].at), 100.0 / 40.0, 0.01));
    }
}

#[test]
fn the_mesh_has_normals_out_of_the_ground_and_uvs_in_metres() {
    let sections = laid(RiverKind::Gorge, 1);
    assert_eq!(stitch(&sections).count(), 2 * (POINTS - 1) * (sections.len() - 1));
    for [a, b, c] in stitch(&sections) {
        let face = (b.at - a.at).cross(c.at - a.at).normalize();
        for corner in [a, b, c] {
            assert!(corner.normal.is_normalized() && corner.normal.y > 0.0 && corner.normal.dot(face) > 0.9);
            let section = Section::among(&sections, corner.uv.y);
            assert_near(section.point(corner.uv.x, corner.height).distance(corner.at), 0.0, 1e-3);
            assert_near(section.channel.ground(corner.uv.x), corner.height, 1e-3);
        }
    }
}

#[test]
fn every_triangle_of_the_mesh_is_a_collider() {
    for reach in reaches(0, 7) {
        let solids = reach.solids();
        let corners = |solid: &Shape| if let Shape::Triangle(it) = solid { Some(it.corners()) } else { None };
        let colliders: Vec<_> = solids.iter().filter_map(corners).collect();
        assert!(stitch(&reach.sections).all(|triangle| colliders.contains(&triangle.map(|corner| corner.at))));
    }
}

#[test]
fn props_vary_and_keep_out_of_both_ways() {
    let (sections, generator) = (laid(RiverKind::Shallows, 2), RiverKind::Shallows.generator());
    let site = Site {
        sections: &sections,
        life: generator.life,
        country: Country::Spate,
        is_wild: true,
        seats_every_bear: false,
    };
    let contents = |number| site.furnish(&mut seed(number).stream("contents", 0));
    assert_ne!(contents(0).rocks[0].place, contents(1).rocks[0].place);
    for reach in (0..100).flat_map(|number| reaches(number, 7)) {
        let contents = &reach.contents;
        assert_eq!(contents.nest().is_some(), matches!(reach.kind, Kind::River(_)));
        for way in [&contents.safe, &contents.quick] {
            assert!(
                way.line.is_sorted_by(|a, b| a.distance <= b.distance) && way.leaps.is_sorted(),
                "{:?}",
                reach.kind
            );
            for pillar in contents.pillars() {
                let room = (way.at(pillar.place.y).across - pillar.place.x).abs() - pillar.radius;
                assert!(room > 1.0, "{room} m in {:?}", reach.kind);
            }
        }
    }
}
