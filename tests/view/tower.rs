//! What the view makes of a climb, and the records of climbs.

use crate::records::{Shelf, holding_at};
use glam::{Mat4, Vec2, Vec3};
use headwater::frame::{Frame, Material, Prop, Quality};
use headwater::game::{Game, Options, View};
use headwater::modes::workshop::Workshop;
use headwater::profile::{Records, Verdict};
use headwater::sim::combat::Attack;
use headwater::sim::{Input, RULES_VERSION, Status, TICK};
use headwater::stages::tower::sim::events::{Event, TowerEvent};
use headwater::stages::tower::sim::{HERO, Tower, bots};
use headwater::view::{Assets, Cues, Framing, Hero, Moment};
use serde_json::{Value, json};
use std::rc::Rc;

fn tower_of(game: &Game) -> &Tower {
    game.stage::<Tower>().unwrap()
}

/// Climbs for some ticks or to the end, and shows `check` each one.
fn watch(seed: &str, ticks: u32, bot: fn(&Tower) -> Input, mut check: impl FnMut(&Game, Cues, Frame)) -> Game {
    let mut game = Game::new(Options::tower(seed));
    let (mut view, mut hero) = (View::new(Rc::new(Assets::default()), &game), Hero::default());
    while game.now() < ticks && game.status() == Status::Playing {
        game.tick(&[bot(tower_of(&game))]);
        let cues = view.update(&game, &mut hero, Moment { between: 1.0, seconds: TICK }, Quality::Low);
        check(&game, cues, view.frames(&game, &hero, Framing::Play).remove(0));
    }
    game
}

#[test]
fn the_camera_shows_over_four_units_leads_the_hero_and_rides_out_an_origin_shift_within_60_000_triangles() {
    let (mut running, mut led, mut cursor, mut takedown, mut widest) = (0, 0, 0, 0, 0.0);
    let check = |game: &Game, _, frame: Frame| {
        let (tower, matrix) = (tower_of(game), frame.camera.matrix(16.0 / 9.0));
        let chest = tower.combat.fighters[HERO].chest();
        let [seen, beside] = [0.0, 4.0].map(|x| matrix.project_point3(chest + Vec3::X * x));
        assert!(seen.truncate().abs().max_element() < 0.7, "the hero is at {seen} at {}", game.now());
        let units = 2.0 / (beside.x - seen.x);
        game.events().read_as::<TowerEvent>(&mut cursor).for_each(|stamped| {
            takedown = if matches!(stamped.event, Event::Takedown { .. }) { game.now() } else { takedown };
        });
        // It pushes in from the spring of a takedown, and takes a moment to draw back.
        let is_dramatic = game.now() < takedown + 120 || tower.combat.fighters[HERO].threat().is_some();
        assert!((if is_dramatic { 2.2 } else { 4.0 }..5.6).contains(&units), "{units} units at {}", game.now());
        widest = units.max(widest);
        if tower.hero.body.speed.abs() > 6.0 && (14.0..50.0).contains(&chest.x) {
            running += 1;
            led += u32::from(seen.x * tower.hero.body.speed < 0.0);
        }
        let triangles = crate::rooftops::triangles(&frame);
        assert!(triangles <= 60_000, "{triangles} at tick {}", game.now());
    };
    let game = watch("view", 20_000, bots::steady, check);
    assert!(tower_of(&game).building.origin > 1 && led * 10 > running * 6, "{led} of {running}");
    assert!(widest > 4.4);
}

#[test]
fn high_floors_with_their_many_guards_keep_to_60_000_triangles() {
    watch("e", 13_000, bots::steady, |game, _, frame| {
        let triangles = crate::rooftops::triangles(&frame);
        assert!(triangles <= 60_000, "{triangles} at tick {}", game.now());
    });
}

#[test]
fn every_action_and_warning_on_the_heros_floor_is_heard_and_a_threat_is_in_the_picture_or_pointed_at() {
    let mut warnings = 0;
    for (seed, bot) in [("loud", bots::careless as fn(&Tower) -> Input), ("quiet", bots::steady)] {
        let mut cursor = 0;
        watch(seed, 6000, bot, |game, cues, frame| {
            let fighters = &tower_of(game).combat.fighters;
            let is_here = |fighter: usize| (fighters[fighter].feet.y - fighters[HERO].feet.y).abs() < 1.0;
            let is_due = |event: &Event| match *event {
                // A noise is the ring of some other event, and the hero's own blow is heard from its start.
                Event::Meet { .. }
                | Event::Own(TowerEvent::Noise { .. })
                | Event::Strike { attack: Attack::Thrust | Attack::Sweep | Attack::Whirl | Attack::Spell, .. } => false,
                Event::Felled { fighter }
                | Event::Own(TowerEvent::GiveUp { fighter })
                | Event::Own(TowerEvent::Suspect { fighter }) => is_here(fighter),
                _ => true,
            };
            for event in game.events().read_as::<TowerEvent>(&mut cursor).map(|stamped| stamped.event).filter(is_due) {
                assert!(!cues.voices.is_empty(), "{event:?} is silent");
            }
            for guard in (HERO + 1..fighters.len()).filter(|i| is_here(*i) && fighters[*i].threat().is_some()) {
                let seen = frame.camera.matrix(16.0 / 9.0).project_point3(fighters[guard].chest());
                assert!(seen.x.abs() < 1.0 || cues.pointers.iter().any(|pointer| pointer.is_threat));
                warnings += 1;
            }
        });
    }
    assert!(warnings > 100);
}

#[test]
fn the_warning_of_an_attack_stops_at_the_edge_of_the_floor() {
    let mut cut_short = 0;
    watch("b", 2400, bots::careless, |game, _, frame| {
        let is_level = |prop: &&Prop| prop.mesh.positions.iter().all(|position| position[1] == 0.0);
        for prop in frame.props.iter().filter(|prop| prop.material == Material::Translucent).filter(is_level) {
            let nearest = |place: &Mat4| {
                prop.mesh.positions.iter().map(|at| place.transform_point3((*at).into()).z).fold(f32::MIN, f32::max)
            };
            for z in prop.places.iter().map(nearest) {
                assert!(z < 0.01, "{z} m over the edge at tick {}", game.now());
                cut_short += u32::from(z > -0.01);
            }
        }
    });
    assert!(cut_short > 10, "{cut_short}");
}

#[test]
fn the_highest_climb_is_kept() {
    let climb = |floor: u32| {
        let mut game = Game::new(Options::tower("a"));
        while game.status() == Status::Playing {
            game.tick(&[game.bot_input(0).filter(|_| tower_of(&game).tally.highest < floor).unwrap_or_default()]);
        }
        game
    };
    let shelf = Shelf::default();
    let verdicts = [1, 2, 3, 2].map(|floor| Records::new(&shelf).enter(&climb(floor)));
    assert_eq!(verdicts, [Verdict::Ordinary, Verdict::Best, Verdict::Best, Verdict::Ordinary]);
    assert!(Records::new(&shelf).climb().is_some_and(|best| best.floor >= 3 && best.seed == "a"));
    assert_eq!(Records::new(&shelf).best(), None);
}

#[test]
fn format_1_of_the_climbs_opens() {
    let saved = format!(r#"{{"format":1,"climbs":[{{"rules":{RULES_VERSION},"floor":12,"score":2100,"seed":"a"}}]}}"#);
    let shelf = holding_at("headwater.records.tower", &saved);
    assert_eq!(Records::new(&shelf).climb().map(|best| (best.floor, best.score)), Some((12, 2100)));
}

fn workshop(params: Value) -> Workshop {
    let options = Options::read(&json!({ "stage": "tower", "seed": "a", "params": params })).unwrap();
    headwater::game::workshop(Rc::new(Assets::default()), &options).unwrap()
}

/// The picture once all of it is built, which must take only a few frames.
fn whole(workshop: &mut Workshop, time: f32) -> Frame {
    (0..5).map(|_| workshop.frame(time, Quality::High)).find(|(_, is_whole)| *is_whole).unwrap().0
}

#[test]
fn the_workshop_shows_as_many_guards_as_it_says_and_they_walk_their_rounds() {
    for (guards, count) in [(json!({ "first": 0, "most": 0 }), 0), (json!({ "first": 9 }), 144)] {
        let mut workshop = workshop(json!({ "guards": guards }));
        assert_eq!(workshop.notes().facts[0], format!("{count} guards on 20 floors"));
        // From far enough to have every floor in the picture.
        workshop.orbit(Vec2::ZERO, 4.0);
        let before = whole(&mut workshop, 0.0).actors;
        let after = (1..=100).map(|step| whole(&mut workshop, step as f32 / 10.0)).last().unwrap().actors;
        let moves = before.iter().zip(&after).map(|(was, is)| was.joints[0].w_axis.distance(is.joints[0].w_axis));
        assert!(before.len() == count && 2 * moves.filter(|metres| *metres > 1.0).count() >= count);
    }
}

#[test]
fn each_overlay_of_the_workshop_draws_from_anywhere_that_the_camera_can_go_which_is_before_the_cut() {
    let mut workshop = workshop(json!({}));
    for (by, zoom, share) in [([0.0, 0.0], 1.0, 0.3), ([2.0, 2.0], 0.01, 1.0), ([-3.0, -2.0], 1e3, 0.0)] {
        workshop.orbit(Vec2::from(by), zoom);
        workshop.go_to(share);
        for overlay in workshop.notes().overlays {
            let [off, on] = [Vec::new(), vec![overlay.name.to_owned()]].map(|names| {
                workshop.overlays = names;
                let frame = whole(&mut workshop, 0.0);
                let translucent = || frame.props.iter().filter(|prop| prop.material == Material::Translucent);
                assert!(frame.camera.eye.z > 1.0 && crate::rooftops::triangles(&frame) < 500_000);
                assert!(translucent().flat_map(|prop| &prop.mesh.positions).all(|at| Vec3::from(*at).is_finite()));
                translucent().map(|prop| prop.mesh.triangles()).sum::<usize>()
            });
            assert!(off == 0 && on > 100 && !overlay.key.is_empty(), "{}", overlay.name);
        }
    }
}
