//! What the view makes of a run.

use headwater::frame::{Frame, MAX_CUTS, Quality};
use headwater::game::{Game, Options, View};
use headwater::sim::{Input, TICK};
use headwater::stages::rooftops::sim::events::{Event, RooftopsEvent};
use headwater::stages::rooftops::sim::level::{Build, OBSTACLES};
use headwater::stages::rooftops::sim::{Params, Rooftops};
use headwater::view::{Assets, Cues, Framing, Hero, Moment};
use std::collections::BTreeSet;
use std::rc::Rc;

/// Has the bot play, and shows `check` each tick.
fn watch(lanes: usize, quality: Quality, ticks: u32, mut check: impl FnMut(&Game, &Rooftops, Cues, Frame)) {
    let mut game = Game::new(Options::rooftops_with("view", Params::with_lanes(lanes)));
    let (mut view, mut hero) = (View::new(Rc::new(Assets::default()), &game), Hero::default());
    for _ in 0..ticks {
        game.tick(&[game.bot_input(0).unwrap()]);
        let cues = view.update(&game, &mut hero, Moment { between: 1.0, seconds: TICK }, quality);
        let run = game.stage::<Rooftops>().unwrap();
        check(&game, run, cues, view.frames(&game, &hero, Framing::Play).remove(0));
    }
}

#[test]
fn every_action_is_heard_on_its_own_tick() {
    let (mut cursor, mut kinds) = (0, Vec::new());
    watch(3, Quality::Low, 5000, |game, _, cues, _| {
        for stamped in game.events().read_as::<RooftopsEvent>(&mut cursor) {
            assert!(
                !cues.voices.is_empty() || matches!(stamped.event, Event::Meet { .. }),
                "{:?} is silent",
                stamped.event
            );
            kinds.push(std::mem::discriminant(&stamped.event));
        }
        assert!(cues.voices.iter().all(|voice| voice.attack >= 0.005), "a sound would click");
    });
    for event in [
        Event::Jump,
        Event::Slide,
        Event::Door,
        Event::Own(RooftopsEvent::Lane { direction: 1 }),
        Event::Drop { streak: 1 },
    ] {
        assert!(kinds.contains(&std::mem::discriminant(&event)), "the run had no {event:?}");
    }
}

#[test]
fn the_first_seconds_teach_each_move_in_turn_until_it_is_made() {
    let mut game = Game::new(Options::rooftops("lessons"));
    let (mut view, mut hero) = (View::new(Rc::new(Assets::default()), &game), Hero::default());
    let mut lessons = Vec::new();
    for _ in 0..760 {
        let cues = view.update(&game, &mut hero, Moment { between: 1.0, seconds: TICK }, Quality::Low);
        let due = cues.lesson.filter(|_| cues.lesson_is_due);
        lessons.extend(due);
        // It obeys once a prompt has been up for a third of a second.
        game.tick(&[match due.filter(|_| lessons.len() % 20 == 0) {
            Some("dodge") => Input::axes(127, 0),
            Some("jump") => Input::axes(0, 127),
            Some(_) => Input::axes(0, -127),
            None => Input::default(),
        }]);
    }
    let order = game.stage::<Rooftops>().unwrap().track().opening().lessons();
    assert_eq!(lessons, order.map(|(lesson, _)| [["dodge", "jump", "slide", "dive"][lesson as usize]; 20]).concat());
}

#[test]
fn the_camera_never_jumps_nor_enters_a_solid() {
    let mut last = None;
    watch(3, Quality::Low, 9000, |_, run, _, frame| {
        let eye = frame.camera.eye;
        let shifted = eye.as_dvec3() - glam::DVec3::Z * run.track().origin_distance();
        assert!(last.replace(shifted).is_none_or(|last| shifted.distance(last) < 0.8), "at {shifted}");
        let fov = headwater::sim::motion::Collider { radius: 0.1, height: 0.2, skin: 0.0 };
        assert!(run.track().world().has_room(&fov, eye - glam::Vec3::Y * 0.1), "at {shifted}");
    });
}

/// At 70 km an `f32` moves in steps of 8 mm.
#[test]
fn an_hour_in_the_eye_moves_evenly_within_a_tick() {
    let mut game = Game::new(Options::rooftops("view"));
    (0..216_000).for_each(|_| game.tick(&[game.bot_input(0).unwrap()]));
    let run = game.stage::<Rooftops>().unwrap();
    assert!(run.progress() > 70_000.0);
    let (mut view, mut hero) = (View::new(Rc::new(Assets::default()), &game), Hero::default());
    for part in 0..=16u8 {
        let between = f32::from(part) / 16.0;
        view.update(&game, &mut hero, Moment { between, seconds: TICK / 16.0 }, Quality::Low);
        let behind = view.frames(&game, &hero, Framing::Play)[0].camera.eye.z - run.runner().feet().z;
        let expected = run.speed() * TICK * (1.0 - between);
        assert!((behind - expected).abs() < 0.0005, "{behind} m, not {expected}, at {between}");
    }
}

#[test]
fn every_open_door_has_its_cut_on_the_widest_track() {
    let mut counts = BTreeSet::new();
    watch(7, Quality::Low, 9000, |_, _, _, frame| counts.extend([frame.cuts.len()]));
    assert!((2..=MAX_CUTS).contains(counts.last().unwrap()), "{counts:?}");
}

#[test]
fn low_quality_keeps_to_60_000_triangles() {
    for lanes in [3, 7] {
        watch(lanes, Quality::Low, 6000, |game, _, _, frame| {
            let triangles = triangles(&frame);
            assert!(triangles <= 60_000, "{triangles} at tick {} of {lanes} lanes", game.snapshot().tick);
        });
    }
}

pub fn triangles(frame: &Frame) -> usize {
    let props = frame.props.iter().map(|prop| prop.mesh.triangles() * prop.places.len());
    props.chain(frame.actors.iter().flat_map(|actor| &actor.pieces).map(|piece| piece.mesh.triangles())).sum()
}

#[test]
fn a_tip_that_asks_for_a_move_is_about_the_runners_own_lane_and_comes_once() {
    let mut shown: Vec<&str> = Vec::new();
    watch(3, Quality::Low, 6000, |_, run, cues, _| {
        let Some(tip) = cues.lesson.filter(|_| run.pardons().is_none()) else { return };
        if let Some(row) = OBSTACLES.iter().find(|row| row.name == tip) {
            let mut ahead = (0..7).map(|rows| run.track().layout().tile(run.row() + rows, run.runner().lane()));
            assert!(ahead.any(|tile| tile.obstacle == Some(row.obstacle)), "{tip} at {} m", run.progress());
            assert!(shown.last() == Some(&tip) || !shown.contains(&tip), "{tip} again");
            shown.push(tip);
        }
    });
    shown.dedup();
    assert!(shown.len() >= 3, "{shown:?}");
}

#[test]
fn the_page_has_words_for_every_threat() {
    let [markup, hud] =
        ["markup.html", "hud.js"].map(|file| std::fs::read_to_string(format!("www/stages/rooftops/{file}")).unwrap());
    for row in OBSTACLES {
        let is_taught = ["hurdle", "beam", "blocker"].contains(&row.name);
        assert!(is_taught || markup.contains(&format!("data-tip=\"{}\"", row.name)), "{} has no tip", row.name);
        let has_ending = [": ", "\": "].iter().any(|colon| hud.contains(&format!("{}{colon}", row.name)));
        assert!(has_ending || row.build == Build::Soft, "{} has no ending", row.name);
    }
}
