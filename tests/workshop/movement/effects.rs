//! Each setting does what its help says.

use super::*;
use headwater::stages::highlands::sim::events::HighlandsEvent;

#[test]
fn the_top_speed_is_the_acceleration_over_the_drag() {
    for (acceleration, drag) in [(20.0, 5.0), (55.0, 5.5), (150.0, 7.5)] {
        let mut yard = yard(&json!({ "run": { "acceleration": acceleration, "drag": drag } }));
        place(&mut yard, COURT + Vec3::new(8.0, 0.0, 20.0), Vec3::NEG_Z);
        hold(&mut yard, FORWARD, 2 * SECOND);
        assert_near(yard.hero.body.velocity.length(), acceleration / drag, 0.02);
    }
}

#[test]
fn a_held_jump_is_as_high_as_its_speed_and_gravity_make_it_and_stays_a_jump() {
    for (speed, gravity) in [(4.0, 30.0), (9.2, 19.0), (16.0, 8.0)] {
        let mut yard = yard(&json!({ "jump": { "speed": speed, "heldGravity": gravity } }));
        hold(&mut yard, IDLE, 10);
        let events: Vec<Event> = (0..4 * SECOND).flat_map(|_| step(&mut yard, IDLE.with(Button::Jump))).collect();
        assert!(events.contains(&Event::Jump) && !events.contains(&Event::Own(HighlandsEvent::Glide)));
        hold(&mut yard, IDLE, 1);
        assert_near(hold(&mut yard, IDLE.with(Button::Jump), 4 * SECOND), speed * speed / (2.0 * gravity), 0.05);
    }
}

/// The measures of the lanes of a trial whose far side the hero gets on to, by running and by what `jumps` says
/// of the metres that it is past the trial's edge.
fn lanes_taken(params: &Value, kind: TrialKind, jumps: fn(f32) -> bool) -> Vec<u8> {
    let trial = YARD.land().yard.as_ref().unwrap().trials.iter().find(|trial| trial.kind == kind).unwrap();
    let is_taken = |(lane, measure): &(usize, &u8)| {
        let (mut yard, edge) = (yard(params), trial.lane(*lane));
        let (run_up, goal) = if kind == TrialKind::Gaps { (16.0, f32::from(**measure)) } else { (14.0, 0.0) };
        place(&mut yard, edge - trial.way * run_up, trial.way);
        (0..8 * SECOND).any(|_| {
            let (word, past) = (Input::toward(trial.way), (feet(&yard) - edge).dot(trial.way));
            let is_down = jumps(past) && (yard.hero.body.walker.rise > 0.0 || yard.hero.body.walker.ground.supports());
            step(&mut yard, if is_down { word.with(Button::Jump) } else { word });
            past > goal + 0.5 && feet(&yard).y > COURT.y + 0.9 && yard.hero.body.walker.ground.supports()
        })
    };
    kind.measures().iter().enumerate().filter(is_taken).map(|(_, measure)| *measure).collect()
}

#[test]
fn the_steepest_slope_climbed_is_the_limit() {
    for limit in [10, 17, 22, 32, 40, 50, 60] {
        let wanted: Vec<u8> = TrialKind::Slopes.measures().iter().copied().filter(|slope| *slope <= limit).collect();
        let params = json!({ "ground": { "slopeLimit": limit } });
        assert_eq!(lanes_taken(&params, TrialKind::Slopes, |_| false), wanted, "{limit}");
    }
}

#[test]
fn the_highest_stair_climbed_is_the_step() {
    for step in [5, 25, 35, 50, 70, 100] {
        let wanted: Vec<u8> = TrialKind::Stairs.measures().iter().copied().filter(|riser| *riser <= step).collect();
        let params = json!({ "ground": { "step": f64::from(step) / 100.0 } });
        assert_eq!(lanes_taken(&params, TrialKind::Stairs, |_| false), wanted, "{step}");
    }
}

#[test]
fn the_ledges_and_gaps_tell_one_jump_from_another() {
    let (usual, springy) = (json!({}), json!({ "jump": { "speed": 15 } }));
    let at_ledge: fn(f32) -> bool = |past| (-4.5..0.0).contains(&past);
    assert_eq!(lanes_taken(&usual, TrialKind::Ledges, at_ledge), [1, 2, 3]);
    assert_eq!(lanes_taken(&usual, TrialKind::Gaps, |past| (-0.3..9.0).contains(&past)), [4, 6, 8]);
    assert!(lanes_taken(&springy, TrialKind::Ledges, at_ledge).contains(&6));
    assert!(lanes_taken(&springy, TrialKind::Gaps, |past| (-0.3..9.0).contains(&past)).contains(&13));
}

/// The metres a second of a flight, and its degrees below level, once it has settled.
fn flight(glide: &Value, word: Input) -> (f32, f32) {
    let mut yard = yard(&json!({ "glide": glide }));
    place(&mut yard, COURT + Vec3::Y * 1500.0, Vec3::NEG_Z);
    hold(&mut yard, word.with(Button::Jump), 15 * SECOND);
    let velocity = yard.hero.body.full_velocity();
    (velocity.length(), libm::asinf(-velocity.normalize().y).to_degrees())
}

#[test]
fn a_glide_settles_at_its_cruise_and_its_angle_and_a_dive_at_its_own() {
    for (cruise, angle, dive) in [(8.0, 3.0, 20.0), (14.0, 12.0, 45.0), (30.0, 25.0, 75.0)] {
        let glide = json!({ "cruise": cruise, "angle": angle, "dive": dive });
        let (speed, sink) = flight(&glide, FORWARD);
        assert_near(speed, cruise, 0.3);
        assert_near(sink, angle, 0.1);
        assert_near(flight(&glide, FORWARD.with(Button::Duck)).1, dive, 0.1);
    }
}

/// Whether a thrust hurts a dummy that stands 2 m off, `degrees` to the side, and the degrees that the hero turns.
fn thrust(sword: &Value, degrees: f32) -> (bool, f32) {
    let (mut yard, facing) = (yard(&json!({ "sword": sword })), direction((90.0 + degrees).to_radians()));
    let dummy = yard.combat.fighters[1].feet;
    place(&mut yard, dummy - Vec3::X * 2.0, facing);
    hold(&mut yard, IDLE, 2);
    step(&mut yard, IDLE.with(Button::Strike));
    let turned = yard.combat.fighters[HERO].facing.angle_between(facing).to_degrees();
    hold(&mut yard, IDLE, 15);
    (yard.combat.fighters[1].health < yard.combat.fighters[1].build.health, turned)
}

#[test]
fn a_blow_covers_its_arc() {
    for (arc, inside, outside) in [(20, 10.0, 35.0), (120, 50.0, 80.0), (240, 100.0, 150.0)] {
        let sword = json!({ "thrust": arc, "aim": 0 });
        assert!(thrust(&sword, inside).0 && thrust(&sword, -inside).0 && !thrust(&sword, outside).0, "{arc}");
    }
}

#[test]
fn a_blow_turns_only_to_a_target_within_its_aim() {
    for (aim, degrees, turned) in [(180, 150.0, 150.0), (60, 55.0, 55.0), (60, 65.0, 0.0)] {
        assert_near(thrust(&json!({ "aim": aim }), degrees).1, turned, 1.0);
    }
}
