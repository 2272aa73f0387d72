//! The settings of the river.

use crate::build::*;
use glam::Vec3Swizzles;
use headwater::frame::{Frame, Quality};
use headwater::game::{Game, ModeParams, Options};
use headwater::math::Seed;
use headwater::modes::workshop::Workshop;
use headwater::sim::{Status, TICK_RATE};
use headwater::stages::river::sim::Params;
use headwater::stages::river::sim::course::{EventKind, Kind, PIECES, POINTS, Plan, Reach, RiverKind, Section, stitch};
use serde_json::{Value, json};
use std::rc::Rc;

fn reaches(params: &Value) -> Vec<Reach> {
    let ModeParams::River(params) = options("river", "", params).params else { unreachable!() };
    Plan { seed: Seed::from_text(&format!("{params:?}")), recipe: params.recipe }.reaches().collect()
}

/// A meander alone, with these settings. Unless they say otherwise it is 130 m long, in seven chunks.
fn lone(mut meander: Value) -> Value {
    for (group, setting, value) in [("line", "length", 130), ("bed", "chunks", 7), ("bed", "subchunks", 8)] {
        let given = &mut meander[group][setting];
        *given = if given.is_null() { value.into() } else { given.take() };
    }
    json!({ "generate": "meander", "meander": meander })
}

fn river(meander: Value) -> Reach {
    reaches(&lone(meander)).remove(1)
}

fn corrections(params: &Value) -> Vec<(String, String)> {
    let (_, corrections) = Options::review(&json!({ "stage": "river", "seed": "", "params": params })).unwrap();
    corrections.into_iter().map(|it| (it.setting, it.why)).collect()
}

fn radius([a, b]: &[Section; 2]) -> f32 {
    (b.distance - a.distance) / (b.heading - a.heading).abs()
}

#[test]
fn no_settings_fold_a_river_or_run_it_uphill() {
    for case in cases(400) {
        let reaches = reaches(&any_params::<Params>(case));
        assert!(reaches.array_windows().all(|[a, b]| *a.exit() == b.sections[0]), "case {case}");
        // The far end of a long course is as the rest, but for rounding.
        for reach in reaches.iter().take(12).chain(reaches.last()) {
            let context = format!("case {case}, reach {}", reach.index);
            assert!(!serde_json::to_string(&reach.sections).unwrap().contains("null"), "{context}");
            assert!(reach.drops.iter().all(|drop| drop.at.is_finite()), "{context}");
            for pair @ [a, b] in reach.sections.array_windows() {
                assert!(b.distance > a.distance && b.at.z < a.at.z && b.at.y >= a.at.y - 2e-3, "{context}: {pair:?}");
                assert!(radius(pair) >= 1.5 * a.channel.width / 2.0, "{context}: {pair:?}");
                assert!(radius(pair) > 1.1 * a.channel.outline()[POINTS - 1].x, "{context}: {pair:?}");
                assert!(matches!(reach.kind, Kind::Event(_)) || a.gradient(b) < 0.2, "{context}: {pair:?}");
            }
            let turning = |[a, b, c]: [glam::Vec3; 3]| (c - a).xz().perp_dot((b - a).xz());
            assert!(stitch(&reach.sections).all(|corners| turning(corners.map(|it| it.at)) > 0.0), "{context}");
        }
    }
}

#[test]
fn the_bot_gets_home_under_any_settings() {
    for case in cases(40) {
        let mut params = any_params::<Params>(case);
        (params["numEvents"], params["rival"]) = (json!(2 + case % 2), json!(0));
        let mut game = Game::new(options("river", &case.to_string(), &params));
        while game.status() == Status::Playing {
            game.tick(&[game.bot_input(0).unwrap()]);
            let fish = &game.snapshot().players[0];
            assert!(fish.position.iter().all(|it| it.is_finite()), "case {case}");
            assert!(game.now() < 360 * TICK_RATE, "case {case} is stuck: {fish:?}\n{params}");
        }
    }
}

#[test]
fn the_diorama_shows_any_settings_with_every_overlay() {
    let assets = Rc::default();
    for case in cases(12) {
        let mut shown =
            headwater::game::workshop(Rc::clone(&assets), &options("river", "a", &any_params::<Params>(case))).unwrap();
        let notes = shown.notes();
        let mut points = notes.plots.iter().flat_map(|plot| &plot.traces).flat_map(|trace| &trace.points);
        assert!(notes.plots.len() == 2 && points.all(|point| point.is_finite()), "case {case}");
        shown.go_to(case as f32 % 3.0 / 2.0);
        let whole = |shown: &mut Workshop| (0..30).map(|_| shown.frame(0.0, Quality::Low)).find(|it| it.1).unwrap().0;
        let triangles = |frame: &Frame| frame.props.iter().map(|prop| prop.mesh.triangles()).sum::<usize>();
        shown.overlays.clear();
        let mut before = triangles(&whole(&mut shown));
        for overlay in notes.overlays {
            shown.overlays.push(overlay.name.to_owned());
            let frame = whole(&mut shown);
            assert!(frame.props.iter().flat_map(|prop| prop.mesh.positions.as_flattened()).all(|it| it.is_finite()));
            assert!(triangles(&frame) > before, "case {case}: {} draws nothing", overlay.name);
            before = triangles(&frame);
        }
    }
}

#[test]
fn a_river_alone_has_the_length_the_cuts_and_the_ends_that_are_asked() {
    let mut params = lone(
        json!({ "line": { "length": 300 }, "bed": { "chunks": 5, "subchunks": 12, "widths": [31], "depths": [5] } }),
    );
    params["ends"] = json!({ "startWidth": 9, "startDepth": 2, "endWidth": 40, "endDepth": 6 });
    let reaches = reaches(&params);
    let size =
        |section: usize| (reaches[1].sections[section].channel.width, reaches[1].sections[section].channel.depth);
    assert_eq!((reaches.len(), reaches[1].sections.len()), (3, 61));
    assert_eq!(reaches[1].exit().distance - reaches[1].start(), 300.0);
    assert_eq!([0, 12, 48, 60].map(size), [(9.0, 2.0), (31.0, 5.0), (31.0, 5.0), (40.0, 6.0)]);
}

#[test]
fn a_river_alone_follows_its_curves_as_they_are_drawn() {
    let bent = |to: f32| river(json!({ "line": { "horizontal": [[0, 0], [1, to]], "horizontalStrength": 30 } }));
    for to in [-1.0, 0.0, 0.5] {
        assert!((bent(to).exit().heading.to_degrees() + 30.0 * to).abs() < 0.1);
    }
    let late = river(json!({ "line": { "vertical": [[0, 0], [0.5, 0], [1, 1]], "verticalStrength": 4 } }));
    assert!(late.at(late.start() + 60.0).at.y < 0.01 && (late.exit().at.y - 4.0).abs() < 0.1);
}

#[test]
fn props_and_creatures_follow_their_settings() {
    let with = |rocks: u32, bears: u32| {
        river(
            json!({ "line": { "length": 400 }, "bed": { "depths": [1.2] }, "life": { "rocks": rocks, "bears": bears } }),
        )
    };
    assert!(with(0, 0).contents.rocks.is_empty() && with(0, 0).bears.is_empty());
    assert!(with(60, 0).contents.rocks.len() > 3 * with(8, 0).contents.rocks.len());
    assert_eq!(with(0, 7).bears.len(), 7);
    assert!(reaches(&json!({ "eagle": false })).iter().all(|reach| reach.contents.nest().is_none()));
}

#[test]
fn a_course_has_only_the_events_and_the_rivers_that_are_chosen() {
    let params = json!({
        "numEvents": 9,
        "events": Value::from_iter(PIECES.iter().map(|it| (it.setting, ["bridge", "logJam"].contains(&it.setting)))),
        "generators": { "meander": false, "shallows": false, "deepReach": false },
    });
    let reaches = reaches(&params);
    let count = |kind| reaches.iter().filter(|reach| reach.kind == kind).count();
    let kinds = [Kind::Event(EventKind::Bridge), Kind::Event(EventKind::LogJam), Kind::River(RiverKind::Gorge)];
    assert_eq!((kinds.map(count), reaches.len()), ([4, 4, 9], 19));
}

#[test]
fn a_bend_too_tight_for_its_width_is_opened_and_the_reason_is_given() {
    let zigzag =
        |width: u32| json!({ "line": { "horizontalStrength": 42 }, "bed": { "widths": [width], "chunks": 3 } });
    assert_eq!(corrections(&lone(zigzag(12))), []);
    let [(setting, why)] = &corrections(&lone(zigzag(50)))[..] else { panic!("not one correction") };
    assert_eq!(setting, "meander.line.horizontal");
    assert!(why.contains("50 m wide") && why.contains("opened to about 50 m"), "{why}");
    let tightest = |width| river(zigzag(width)).sections.array_windows().map(radius).fold(f32::MAX, f32::min);
    assert!(tightest(12) < 36.0 && tightest(50) > 45.0, "{} and {}", tightest(12), tightest(50));
}

#[test]
fn each_other_unsound_setting_is_named_with_its_reason() {
    let none = json!({ "meander": false, "gorge": false, "shallows": false, "deepReach": false });
    for (params, setting, reason) in [
        (lone(json!({ "line": { "vertical": [[0, 0], [0.5, 1], [1, 0]] } })), "meander.line.vertical", "uphill"),
        (lone(json!({ "line": { "verticalStrength": 30 } })), "meander.line.verticalStrength", "too steep"),
        (lone(json!({ "bed": { "easing": [[0, 0.5], [1, 1]] } })), "meander.bed.easing", "not meet"),
        (lone(json!({ "bed": { "widths": [8, 35], "chunks": 12 } })), "meander.bed.chunks", "only 8"),
        (lone(json!({ "bed": { "subchunks": 1 } })), "meander.bed.subchunks", "has 3"),
        (lone(json!({ "bed": { "subchunks": 24 } })), "meander.bed.subchunks", "has 15"),
        (json!({ "generators": none }), "generators", "at least one"),
    ] {
        let found = corrections(&params);
        assert!(matches!(&found[..], [(path, why)] if path == setting && why.contains(reason)), "{found:?}");
    }
}

#[test]
fn the_fast_line_stays_clear_of_a_sudden_shoal_or_narrows() {
    let step = json!([[0, 0], [0.5, 0], [0.51, 1], [1, 1]]);
    let bed = json!({ "chunks": 12, "subchunks": 24, "easing": step, "widths": [8, 40], "depths": [1.1, 7, 7] });
    let reach = river(json!({ "line": { "length": 400 }, "bed": bed, "life": { "bears": 0 } }));
    for section in &reach.sections {
        let line = reach.contents.safe.at(section.distance);
        assert!(-section.channel.ground(line.across) > line.depth + 0.3, "{line:?} in {section:?}");
    }
}
