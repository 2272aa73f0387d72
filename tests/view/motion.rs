//! How bodies and cameras move through a leap, a hit, a takedown and the title's run.

use glam::{Mat4, Vec3};
use headwater::avatar::Bone;
use headwater::frame::look::Expression;
use headwater::frame::{Actor, Camera, Frame, Quality};
use headwater::game::{Game, Options, View, ViewSettings};
use headwater::math::{across, right_of};
use headwater::sim::combat::tuning::HIT_STOP;
use headwater::sim::combat::{Attack, HERO};
use headwater::sim::{Event, Status, TICK};
use headwater::stages::highlands::sim::Highlands;
use headwater::stages::highlands::sim::events::HighlandsEvent;
use headwater::stages::river::sim::events::RiverEvent;
use headwater::stages::river::sim::{Medium, Params, River};
use headwater::stages::rooftops::sim::Rooftops;
use headwater::stages::tower::sim::Tower;
use headwater::stages::tower::sim::events::TowerEvent;
use headwater::stages::tower::sim::guard::GuardKind;
use headwater::view::{Assets, Framing, Hero, Moment};
use std::rc::Rc;

const WIDE: f32 = 16.0 / 9.0;
/// The joint of a warden's or a guard's chest.
const CHEST: usize = 1;

/// How the bot's play is watched.
#[derive(Clone, Copy)]
struct Watch {
    framing: Framing,
    aspect: f32,
    is_steady: bool,
    is_third_person: bool,
}

const PLAY: Watch = Watch { framing: Framing::Play, aspect: WIDE, is_steady: false, is_third_person: false };

impl Watch {
    fn run(self, options: Options, ticks: u32, mut check: impl FnMut(&Game, &Hero, Frame)) {
        let (mut game, mut settings) = (Game::new(options), ViewSettings::default());
        (settings.aspect, settings.is_steady) = (Some(self.aspect), self.is_steady);
        settings.is_third_person = self.is_third_person;
        let (mut view, mut hero) = (View::new(Rc::new(Assets::default()), &game), Hero::default());
        while game.now() < ticks && game.status() == Status::Playing {
            game.tick(&[game.bot_input(0).unwrap()]);
            settings.prepare(&mut view, 1.0);
            view.update(&game, &mut hero, Moment { between: 1.0, seconds: TICK }, Quality::Low);
            check(&game, &hero, view.frames(&game, &hero, self.framing).remove(0));
        }
    }
}

/// The player's own body, which alone has an outline.
fn outlined(frame: &Frame) -> &Actor {
    frame.actors.iter().find(|actor| actor.outline.is_some()).unwrap()
}

/// The chest of the enemy who is drawn nearest to `feet`.
fn chest_at(frame: &Frame, feet: Vec3) -> Mat4 {
    let chests = frame.actors.iter().filter(|actor| actor.outline.is_none()).map(|actor| actor.joints[CHEST]);
    let gap = |chest: &Mat4| chest.transform_point3(Vec3::Y).distance(feet);
    chests.min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap()
}

#[test]
fn a_leaping_salmon_rises_through_the_picture_nearer_and_side_on_unless_the_camera_is_steady() {
    for is_steady in [false, true] {
        let (mut cursor, mut take_off, mut tops, mut surfaced) = (0, None, 0, 0);
        Watch { is_steady, ..PLAY }.run(Options::river("view", Params::of(12, None)), 12_000, |game, _, frame| {
            let (fish, camera) = (&game.stage::<River>().unwrap().racers()[0].fish, frame.camera);
            let (height, distance) = (camera.matrix(WIDE).project_point3(fish.at).y, camera.eye.distance(fish.at));
            let is_leap = |event| event == Event::Own(RiverEvent::Leap);
            surfaced = if frame.is_submerged { game.now() } else { surfaced };
            if game.events().read_as::<RiverEvent>(&mut cursor).any(|stamped| is_leap(stamped.event)) {
                // A camera that has just come up is still rising.
                take_off = Some(height).filter(|_| game.now() > surfaced + 30);
            }
            let Some(from) = take_off.take_if(|_| fish.velocity.y < 0.0).filter(|_| fish.medium == Medium::Air) else {
                return;
            };
            let spine = outlined(&frame).joints[2].z_axis.truncate().normalize();
            let flank = spine.cross((camera.eye - fish.at).normalize()).length();
            assert_eq!(distance < 4.0, !is_steady, "{distance} m at {}", game.now());
            assert!(is_steady || (height > from + 0.4 && flank > 0.6), "{from} to {height}, {flank} at {}", game.now());
            tops += 1;
        });
        assert!(tops > 3, "{tops}");
    }
}

#[test]
fn a_thrust_folds_a_warden_a_sweep_wrenches_it_aside_and_a_whirl_lifts_it_and_each_holds_through_the_hit_stop() {
    let (mut cursor, mut last, mut seen) = (0, None, Vec::new());
    let yard = serde_json::json!({ "stage": "highlands", "seed": "view", "params": { "yard": true } });
    PLAY.run(Options::read(&yard).unwrap(), 3_000, |game, _, frame| {
        let fighters = &game.stage::<Highlands>().unwrap().combat.fighters;
        for stamped in game.events().read_as::<HighlandsEvent>(&mut cursor) {
            if let Event::Hit { fighter, attack, at } = stamped.event {
                let own = &fighters[fighter];
                let reels =
                    fighter != HERO && own.is_up() && own.build.flinches && attack.is_blow() && attack != Attack::Blast;
                last = reels.then(|| {
                    (game.now(), fighter, attack, across(at, own.feet).normalize(), chest_at(&frame, own.feet))
                });
            }
        }
        let Some((tick, fighter, attack, way, struck)) = last else { return };
        let (age, feet) = (game.now() - tick, fighters[fighter].feet);
        if age == HIT_STOP {
            assert!(chest_at(&frame, feet).y_axis.distance(struck.y_axis) < 0.15, "at {}", game.now());
        } else if age == HIT_STOP + 6 {
            let chest = chest_at(&frame, feet);
            let up = chest.y_axis.truncate();
            let is_telling = match attack {
                Attack::Thrust => up.dot(way) < -0.4,
                Attack::Sweep => up.dot(right_of(way)) < -0.3,
                _ => chest.transform_point3(Vec3::Y).y > feet.y + 1.3,
            };
            assert!(is_telling, "{attack:?} leaves it along {up} at {}", game.now());
            seen.push(attack);
        }
    });
    assert!([Attack::Thrust, Attack::Sweep, Attack::Whirl].iter().all(|attack| seen.contains(attack)), "{seen:?}");
}

#[test]
fn in_a_takedown_the_hero_springs_and_flips_the_guard_falls_on_its_face_and_the_camera_pushes_in_unless_steady() {
    for is_steady in [false, true] {
        let (mut cursor, mut last, mut flips, mut falls, mut nearest) = (0, None, 0, 0, f32::MAX);
        Watch { is_steady, ..PLAY }.run(Options::tower("view"), 5000, |game, hero, frame| {
            let fighters = &game.stage::<Tower>().unwrap().combat.fighters;
            let (hips, own) = (outlined(&frame).joints[Bone::Hips as usize], &fighters[HERO]);
            for stamped in game.events().read_as::<TowerEvent>(&mut cursor) {
                if let Event::Takedown { fighter, .. } = stamped.event {
                    let at = hips.transform_point3(hero.skeleton()[Bone::Hips]);
                    assert!(at.y > own.feet.y + 1.4 && across(at, fighters[fighter].feet).length() < 1.6, "at {at}");
                    // A hound has no face to fall on.
                    let is_hound = game.stage::<Tower>().unwrap().kind_of(fighter) == Some(GuardKind::Hound);
                    last = Some((game.now(), fighter)).filter(|_| !is_hound);
                }
            }
            nearest = nearest.min(frame.camera.eye.z);
            let Some((tick, fighter)) = last else { return };
            flips += u32::from(hips.y_axis.normalize().y < -0.5);
            if game.now() == tick + 55 {
                assert!(chest_at(&frame, fighters[fighter].feet).z_axis.y > 0.8, "its back is not up at {tick}");
                falls += 1;
            }
        });
        assert!(falls > 1 && flips >= 2 * falls, "{flips} ticks upside down in {falls}");
        assert!(if is_steady { nearest > 10.0 } else { nearest < 8.0 }, "{nearest} m");
    }
}

#[test]
fn the_hero_stands_a_fifth_of_the_towers_picture_high_and_inside_it_at_any_shape_of_screen() {
    for (seed, aspect) in [("view", WIDE), ("e", 4.0 / 3.0), ("view", 0.8), ("e", 0.46)] {
        let mut heights = Vec::new();
        Watch { aspect, ..PLAY }.run(Options::tower(seed), 5000, |game, _, frame| {
            let own = &game.stage::<Tower>().unwrap().combat.fighters[HERO];
            let body = outlined(&frame);
            let stature = body.joints[Bone::Hips as usize].x_axis.length() * 1.75;
            let [foot, crown] =
                [0.0, stature].map(|up| frame.camera.matrix(aspect).project_point3(own.feet + Vec3::Y * up));
            assert!(foot.truncate().abs().max_element() < 0.95, "{foot} at {} and {aspect}", game.now());
            heights.push((crown.y - foot.y) / 2.0);
        });
        heights.sort_by(f32::total_cmp);
        // It is smaller for as long as the camera takes to follow it into a back room.
        assert!(heights[heights.len() / 20] >= 0.2, "{} at {aspect}", heights[heights.len() / 20]);
    }
}

#[test]
fn the_title_shows_the_hero_large_clear_of_the_menu_and_of_the_track_through_a_still_camera() {
    for aspect in [WIDE, 4.0 / 3.0, 0.46] {
        let mut first = None;
        Watch { framing: Framing::Title, aspect, ..PLAY }.run(Options::rooftops("view"), 3000, |game, hero, frame| {
            let (body, camera) = (&frame.actors[0], frame.camera);
            let joint = |bone: Bone| body.joints[bone as usize].transform_point3(hero.skeleton()[bone]);
            let [head, hips] = [Bone::Head, Bone::Hips].map(|bone| camera.matrix(aspect).project_point3(joint(bone)));
            let is_clear = |at: Vec3| (if aspect > 1.0 { at.x } else { at.y }) > 0.1 && at.abs().max_element() < 1.0;
            assert!(!body.is_masked && is_clear(head) && is_clear(hips), "{head} and {hips} at {}", game.now());
            assert!(game.now() == 1 || head.y - hips.y > 0.15, "{head} over {hips}");
            let (way, gap) = (joint(Bone::Hips) - camera.eye).normalize_and_length();
            assert!(game.stage::<Rooftops>().unwrap().track().world().ray(camera.eye, way, gap).is_none());
            assert_eq!(
                *first.get_or_insert((camera.turn, camera.eye.truncate())),
                (camera.turn, camera.eye.truncate())
            );
            assert!(crate::rooftops::triangles(&frame) <= 60_000, "at {}", game.now());
        });
    }
}

#[test]
fn a_first_person_hand_opens_flat_and_grips_in_the_course_of_a_run() {
    let (mut least, mut most) = (f32::MAX, 0.0f32);
    PLAY.run(Options::rooftops("view"), 3000, |_, _, frame| {
        // The left hand's first finger is its first three knuckles.
        let joints = &frame.actors[0].joints;
        let bend =
            joints[Bone::LeftHand as usize].x_axis.truncate().angle_between(joints[Bone::COUNT].x_axis.truncate());
        (least, most) = (least.min(bend), most.max(bend));
    });
    assert!(least < 0.1 && most > 1.0, "from {least} to {most}");
}

#[test]
fn the_third_person_camera_sees_as_much_of_the_track_as_the_first_person_one() {
    for (seed, aspect) in [("view", WIDE), ("elm", 0.46)] {
        let mut firsts = Vec::new();
        Watch { aspect, ..PLAY }
            .run(Options::rooftops(seed), 3000, |_, _, frame| firsts.push((frame.camera, frame.bend)));
        let (mut firsts, mut outside, mut seen, mut missed) = (firsts.into_iter(), 0, [0, 0], 0);
        let third = Watch { aspect, is_third_person: true, ..PLAY };
        third.run(Options::rooftops(seed), 3000, |game, _, frame| {
            let (run, (first, bend)) = (game.stage::<Rooftops>().unwrap(), firsts.next().unwrap());
            let (world, feet) = (run.track().world(), run.runner().feet());
            if run.runner().flight().is_some() {
                return;
            }
            let is_clear = |from: Vec3, to: Vec3| world.ray(from, (to - from).normalize(), from.distance(to)).is_none();
            assert!(is_clear(first.eye, frame.camera.eye) || first.eye == frame.camera.eye, "tick {}", game.now());
            assert!(frame.camera.eye.z - frame.bend.start <= first.eye.z - bend.start + 0.01);
            outside += u32::from(frame.actors.iter().any(|actor| actor.outline.is_some()));
            let sees = |camera: &Camera, point: Vec3| {
                camera.matrix(aspect).project_point3(point).abs().max_element() < 1.0 && is_clear(camera.eye, point)
            };
            // Points at chest height in the runner's lane and the next ones, from 0.6 to 2.5 s ahead.
            let ahead = [0.6, 1.2, 2.5].map(|seconds| seconds * run.speed());
            for (z, x) in ahead.into_iter().flat_map(|z| [-2.6, 0.0, 2.6].map(|x| (z, x))) {
                let [from_head, from_behind] = [&first, &frame.camera].map(|it| sees(it, feet + Vec3::new(x, 1.2, -z)));
                seen = [seen[0] + u32::from(from_head), seen[1] + u32::from(from_behind)];
                missed += u32::from(x == 0.0 && from_head && !from_behind);
            }
        });
        println!("{seed}: outside on {outside} ticks; {seen:?} points seen, and {missed} of the runner's lane missed");
        // Each sees round some corners that the other does not.
        assert!(outside > 2500 && 100 * seen[1] >= 99 * seen[0] && missed * 100 < seen[0], "{seed}");
    }
}

#[test]
fn the_face_blinks_strains_at_a_blow_and_smiles_at_a_win() {
    let (mut cursor, mut blinks, mut was_shut, mut struck, mut strains, mut smile) = (0, 0, false, None, 0, 0.0f32);
    PLAY.run(Options::highlands("view"), 3600, |game, _, frame| {
        let shown = |expression: Expression| outlined(&frame).expressions[expression as usize];
        blinks += u32::from(!std::mem::replace(&mut was_shut, shown(Expression::Blink) > 0.6) && was_shut);
        let is_blow = |event| matches!(event, Event::WindUp { fighter: HERO, .. });
        if game.events().read_as::<HighlandsEvent>(&mut cursor).any(|stamped| is_blow(stamped.event)) {
            struck = Some(game.now());
        }
        strains += u32::from(struck.is_some_and(|tick| game.now() == tick + 8) && shown(Expression::Strain) > 0.8);
        smile = smile.max(shown(Expression::Smile));
    });
    assert!((4..30).contains(&blinks) && strains > 0 && smile > 0.9, "{blinks}, {strains}, {smile}");
}
