//! What the view makes of a race, and the records of races.

use crate::records::{Shelf, holding_at};
use glam::Vec3;
use headwater::frame::{Actor, Frame, Frustum, Outline, Quality, Through};
use headwater::game::{Game, Options, View};
use headwater::math::Seed;
use headwater::profile::{Records, Verdict};
use headwater::sim::settings::Tunable;
use headwater::sim::{Button, Input, RULES_VERSION, Status, TICK};
use headwater::stages::river::sim::events::{Event, RiverEvent, cause};
use headwater::stages::river::sim::{Opponent, Params, River, bots};
use headwater::view::{Assets, Cues, Framing, Hero, Moment};
use serde_json::json;
use std::rc::Rc;

fn river_of(game: &Game) -> &River {
    game.stage::<River>().unwrap()
}

/// Races for some ticks, and shows `check` each one.
fn watch(
    params: Params,
    ticks: u32,
    mut word: impl FnMut(&Game, usize) -> Input,
    mut check: impl FnMut(&Game, Cues, Vec<Frame>),
) {
    let mut game = Game::new(Options::river("view", params));
    let (mut view, mut hero) = (View::new(Rc::new(Assets::default()), &game), Hero::default());
    for _ in 0..ticks {
        let words: Vec<Input> = (0..river_of(&game).racers().len()).map(|player| word(&game, player)).collect();
        game.tick(&words);
        let cues = view.update(&game, &mut hero, Moment { between: 1.0, seconds: TICK }, Quality::Low);
        check(&game, cues, view.frames(&game, &hero, Framing::Play));
    }
}

#[test]
fn the_lens_keeps_clear_of_the_surface_and_the_ground_and_the_fish_stays_in_the_picture() {
    let (mut random, mut wild) = (Seed::from_text("lens").stream("words", 0), Input::default());
    let word = |game: &Game, player| {
        let tick = game.snapshot().tick;
        wild = if tick.is_multiple_of(25) { Input(random.whole(0, u32::MAX)) } else { wild };
        let word = game.bot_input(player).unwrap();
        match (player, tick % 500) {
            (0, 300..420) => Input::axes(word.x(), -127),
            (1, 0..200) => wild,
            _ => word,
        }
    };
    let mut submerged = 0;
    watch(Params { opponent: Some(Opponent::Player), ..Params::default() }, 7000, word, |game, _, frames| {
        assert_eq!(frames.len(), 2);
        for (racer, frame) in river_of(game).racers().iter().zip(frames).filter(|(racer, _)| racer.is_free()) {
            let (spot, tick) =
                (river_of(game).course().locate(frame.camera.eye, racer.fish.distance()), game.snapshot().tick);
            assert!(
                spot.depth.abs() > 0.15 && (spot.depth > 0.0) == frame.is_submerged,
                "{} m deep at {tick}",
                spot.depth
            );
            assert!(-spot.depth > spot.section.channel.ground(spot.across), "in the ground at {tick}");
            let seen = frame.camera.matrix(8.0 / 9.0).project_point3(racer.fish.at);
            assert!(seen.abs().max_element() < 1.0, "the fish is at {seen} at {tick}");
            let is_shown =
                |actor: &&Actor| matches!(actor.outline, Some(Outline { through: Through::ScreenDoor { .. }, .. }));
            let shown: Vec<_> = frame.actors.iter().filter(is_shown).map(|actor| actor.joints[0].w_axis).collect();
            assert!(
                shown.len() == 1 && shown[0].truncate().distance(racer.fish.at) < 1.5,
                "the bank may hide it at {tick}"
            );
            submerged += u32::from(frame.is_submerged);
        }
    });
    assert!(submerged > 500);
}

#[test]
fn rocks_never_push_the_camera_on_to_a_fish_that_hugs_a_bank() {
    for side in [-127, 127] {
        let word = |game: &Game, player| match game.now() % 600 {
            0..300 => game.bot_input(player).unwrap(),
            _ => Input::axes(side, 0),
        };
        watch(Params::default(), 3000, word, |game, _, frames| {
            let behind = (frames[0].camera.eye - river_of(game).racers()[0].fish.at).with_y(0.0).length();
            assert!(behind > 3.0, "{behind} m behind at {}", game.now());
        });
    }
}

#[test]
fn every_event_is_heard_and_each_predator_is_announced_before_it_catches() {
    let (mut cursor, mut warned, mut causes) = (0, 0, Vec::new());
    // Careless, but after a catch it takes care as far as the next checkpoint.
    let mut caught_after = None;
    let word = |game: &Game, _| {
        let racer = &river_of(game).racers()[0];
        caught_after = racer.loss.map(|_| racer.checkpoint).or(caught_after);
        if caught_after != Some(racer.checkpoint) {
            bots::careless(river_of(game), 0)
        } else {
            game.bot_input(0).unwrap()
        }
    };
    // Long enough for each predator to get its turn.
    let pieces = ["falls", "rapids", "ford", "ford", "bridge", "heronry", "bridge", "cave"];
    watch(Params::read(&json!({ "pieces": pieces })).unwrap(), 22_000, word, |game, cues, _| {
        for stamped in game.events().read_as::<RiverEvent>(&mut cursor) {
            assert!(
                !cues.voices.is_empty() || matches!(stamped.event, Event::Meet { .. }),
                "{:?} is silent",
                stamped.event
            );
            if matches!(
                stamped.event,
                Event::Own(RiverEvent::Growl) | Event::Own(RiverEvent::Shout) | Event::Own(RiverEvent::Cry)
            ) {
                assert!(cues.captions.iter().any(|caption| caption.pan != 0.0), "{:?} has no side", stamped.event);
            }
            if let Event::Caught { by } = stamped.event {
                assert!(warned >= 36, "{by:?} came after {warned} ticks of warning");
                causes.push(by);
            }
        }
        warned = if ["eagle", "bear", "hook", "seal", "heron", "pike", "land"].contains(&cues.prompts[0]) {
            warned + 1
        } else {
            0
        };
    });
    assert!(
        [cause::BEAR, cause::EAGLE, cause::HOOK, cause::SEAL, cause::HERON].iter().all(|cause| causes.contains(cause)),
        "{causes:?}"
    );
}

#[test]
fn low_quality_keeps_to_60_000_triangles() {
    watch(
        Params::default(),
        9000,
        |game, _| game.bot_input(0).unwrap(),
        |game, _, frames| {
            let triangles = crate::rooftops::triangles(&frames[0]);
            assert!(triangles <= 60_000, "{triangles} at tick {}", game.snapshot().tick);
        },
    );
}

#[test]
fn so_does_a_split_screen_on_it() {
    let params = Params { opponent: Some(Opponent::Player), ..Params::default() };
    watch(
        params,
        7200,
        |game, player| game.bot_input(player).unwrap(),
        |game, _, frames| {
            let drawn = |frame: &Frame| {
                let (frustum, mut frame) = (Frustum::new(frame.camera.matrix(8.0 / 9.0), frame), frame.clone());
                for prop in &mut frame.props {
                    let bounds = prop.mesh.bounds();
                    prop.places.retain(|place| frustum.sees(bounds, place));
                }
                let passes = |outline: Outline| if outline.through == Through::Nothing { 1 } else { 2 };
                let again = |actor: &Actor| actor.outline.map_or(0, passes) * actor.pieces[0].mesh.triangles();
                let outlines: usize = frame.actors.iter().map(again).sum();
                crate::rooftops::triangles(&frame) + outlines + 2 * frame.sprites.len()
            };
            if game.now().is_multiple_of(8) {
                let triangles: usize = frames.iter().map(drawn).sum();
                assert!(triangles <= 60_000, "{triangles} at tick {}", game.now());
            }
        },
    );
}

#[test]
fn a_far_gate_keeps_its_posts_in_a_split_screen_on_low_quality() {
    let (params, mut checked) = (Params { opponent: Some(Opponent::Player), ..Params::default() }, 0);
    let check = |game: &Game, _, frames: Vec<Frame>| {
        let (course, here) = (river_of(game).course(), river_of(game).racers()[0].fish.distance());
        let gates = course.reaches().iter().filter_map(|reach| reach.contents.checkpoint);
        let is_due = game.now().is_multiple_of(20) && !frames[0].is_submerged;
        for gate in gates.filter(|gate| is_due && (40.0..115.0).contains(&(gate - here))) {
            let (section, eye) = (course.at(gate), frames[0].camera.eye);
            let chest = section.point(section.channel.width / 2.0 - 0.5, 3.0);
            let covers = |[a, b, c]: [Vec3; 3]| {
                let sides = [[a, b], [b, c], [c, a]].map(|[p, q]| (p - eye).cross(q - eye).dot(chest - eye));
                a.with_y(chest.y).distance(chest) < 1.0 && sides.iter().all(|side| *side <= 0.0)
            };
            let is_drawn = frames[0].props.iter().map(|prop| &prop.mesh).any(|mesh| {
                mesh.indices.chunks(3).any(|face| covers([0, 1, 2].map(|i| mesh.positions[face[i] as usize].into())))
            });
            assert!(is_drawn, "no post {} m ahead", gate - here);
            checked += 1;
        }
    };
    watch(params, 3000, |game, player| game.bot_input(player).unwrap(), check);
    assert!(checked > 10);
}

#[test]
fn the_quickest_race_on_each_river_is_kept() {
    let race = |seed, dawdle| {
        let mut game = Game::new(Options::river(seed, Params::default()));
        (0..dawdle).for_each(|_| game.tick(&[Input::default().with(Button::Duck)]));
        while game.status() == Status::Playing {
            game.tick(&[game.bot_input(0).unwrap()]);
        }
        game
    };
    let (shelf, slow, quick, other) = (Shelf::default(), race("a", 900), race("a", 0), race("b", 900));
    let verdicts = [&slow, &quick, &slow, &other].map(|game| Records::new(&shelf).enter(game));
    assert_eq!(verdicts, [Verdict::Best, Verdict::Best, Verdict::Ordinary, Verdict::Best]);
    assert_eq!(Records::new(&shelf).splits(&slow), river_of(&quick).racers()[0].splits);
    assert_eq!(Records::new(&shelf).splits(&Game::new(Options::river("c", Params::default()))).len(), 0);
}

#[test]
fn format_1_of_the_races_opens() {
    let races = format!(
        r#"[{{"rules":0,"seed":"a","splits":[1,2]}},{{"rules":{RULES_VERSION},"seed":"a","splits":[900,8000]}}]"#
    );
    let shelf = holding_at("headwater.records.river", &format!(r#"{{"format":1,"races":{races}}}"#));
    assert_eq!(Records::new(&shelf).splits(&Game::new(Options::river("a", Params::default()))), [900, 8000]);
}
