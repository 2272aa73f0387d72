//! What a hit does to a body, and how fighters keep their feet and their distance.

use crate::build::*;
use glam::Vec3;
use headwater::math::across;
use headwater::sim::combat::tuning::{BLADE, CASTER, HEAVY, HERO, HIT_STOP, HIT_STUN};
use headwater::sim::combat::{Action, Attack, Brawl};
use headwater::sim::{Button, EventLog};
use headwater::stages::highlands::sim::events::Event;

/// Has a fighter swing where it stands, and plays up to the tick at which that lands.
fn land(scene: &mut Scenario, fighter: usize, attack: Attack) {
    scene.combat.fighters[fighter].begin(Action::Attack(attack));
    scene.hold(IDLE, attack.midpoint());
}

#[test]
fn a_hit_holds_both_fighters_and_their_timelines_still() {
    let mut scene = Scenario::flat().with_enemy(BLADE, AHEAD * 2.0);
    land(&mut scene, 0, Attack::Thrust);
    let state = |scene: &Scenario| [0, 1].map(|i| (scene.combat.fighters[i].feet, scene.combat.fighters[i].ticks));
    let struck = state(&scene);
    assert_eq!(state(scene.hold(FORWARD, HIT_STOP)), struck);
    let after = state(scene.hold(FORWARD, 1));
    assert!(after[0].1 == struck[0].1 + 1 && after[1].0.z < struck[1].0.z);
}

#[test]
fn a_tap_during_hit_stop_is_not_lost() {
    for (word, wanted) in [(LEAP, Event::Jump), (FORWARD.with(Button::Duck), Event::Dodge), (DUCK, Event::Guard)] {
        let mut scene = Scenario::flat().with_enemy(BLADE, AHEAD * 2.0);
        land(&mut scene, 0, Attack::Thrust);
        assert_eq!(scene.hold(word, HIT_STOP - 1).hold(IDLE, 5).count(wanted), 1, "{wanted:?}");
    }
}

#[test]
fn knock_back_is_straight_away_and_less_for_the_heavy() {
    for (build, attack) in
        [(BLADE, Attack::Sweep), (BLADE, Attack::Whirl), (CASTER, Attack::Whirl), (HEAVY, Attack::Whirl)]
    {
        let mut scene = Scenario::flat().with_enemy(build, bearing(50.0) * 2.0);
        land(&mut scene, 0, attack);
        let (velocity, speed) =
            (scene.hold(IDLE, HIT_STOP + 1).bodies[0].velocity, attack.tuning().knock / build.weight);
        assert!(velocity.normalize().distance(bearing(50.0)) < 1e-3);
        assert!((0.75 * speed..=speed).contains(&velocity.length()), "{velocity} for {speed}");
    }
}

#[test]
fn knock_back_throws_either_side_off_a_cliff() {
    let mut scene = Scenario::new([ledge(3.5)], Vec3::ZERO).with_enemy(BLADE, AHEAD * 2.0);
    land(&mut scene, 0, Attack::Whirl);
    assert!(scene.hold(IDLE, 2 * SECOND).combat.fighters[1].feet.y < -10.0);

    let mut scene = Scenario::new([ledge(1.5)], Vec3::ZERO).with_enemy(HEAVY, -AHEAD * 2.0);
    scene.combat.fighters[1].facing = AHEAD;
    land(&mut scene, 1, Attack::Slam);
    assert!(scene.hold(IDLE, 2 * SECOND).feet().y < -10.0);
}

#[test]
fn a_hit_interrupts_all_but_the_heavy() {
    for (build, wounds) in [(BLADE, 0), (CASTER, 0), (HEAVY, 2)] {
        let mut scene = Scenario::flat().with_enemy(build, AHEAD * 2.0);
        scene.combat.fighters[1].begin(Action::Attack(Attack::Slam));
        land(&mut scene, 0, Attack::Thrust);
        assert_eq!(scene.hold(IDLE, 2 * SECOND).wounds(0), wounds);
    }
}

#[test]
fn a_hit_hero_reels_and_cannot_be_hurt_again_at_once() {
    let mut scene = Scenario::new([floor(), wall(0.4, 9.0)], Vec3::ZERO).with_enemy(BLADE, -AHEAD * 1.5);
    scene.combat.fighters[1].facing = AHEAD;
    land(&mut scene, 1, Attack::Thrust);
    assert_eq!(scene.clone().hold_until(IDLE, |scene| scene.own().action == Action::Ready), HIT_STOP + HIT_STUN);
    for (wait, wounds) in [(HERO.invulnerability - 1, 1), (HERO.invulnerability, 2)] {
        let mut scene = scene.clone();
        land(scene.hold(IDLE, HIT_STOP + wait - Attack::Thrust.midpoint()), 1, Attack::Thrust);
        assert_eq!(scene.wounds(0), wounds);
    }
}

#[test]
fn the_last_of_its_health_fells_a_fighter_once() {
    let mut scene = Scenario::flat().with_enemy(BLADE, AHEAD * 1.2);
    scene.combat.fighters[1].health = 1;
    land(&mut scene, 0, Attack::Whirl);
    land(scene.hold(IDLE, HIT_STOP), 0, Attack::Slam);
    assert_eq!((scene.combat.fighters[1].action, scene.count(Event::Felled { fighter: 1 })), (Action::Fallen, 1));
}

#[test]
fn nobody_marches_or_lunges_off_a_cliff_at_any_angle() {
    for build in [BLADE, HEAVY] {
        for (degrees, speed) in [0.0, 30.0, 60.0, 80.0, 88.0].into_iter().flat_map(|way| [(way, 2.0), (way, 6.5)]) {
            let scene = Scenario::new([ledge(2.0)], Vec3::Z * 50.0).with_enemy(build, Vec3::X * -100.0);
            let mut scene = Scenario { march: bearing(degrees) * speed, ..scene };
            scene.hold(IDLE, 10 * SECOND).combat.fighters[1].facing = bearing(degrees);
            for _ in 0..3 {
                scene.combat.attack(1, Attack::Slash, &mut EventLog::default());
                scene.combat.fighters[1].close_on(AHEAD * 90.0, 0.0);
                scene.hold(IDLE, Attack::Slash.length());
            }
            let feet = scene.combat.fighters[1].feet;
            assert!(feet.y > 0.0 && feet.z > -2.0, "{degrees} degrees at {speed} m/s: {feet}");
        }
    }
}

#[test]
fn fighters_part_from_one_spot_and_do_not_pile_up_at_an_edge() {
    for march in [Vec3::ZERO, AHEAD * 6.5] {
        let places = [0.0, 0.0, 3.0, 6.0, 9.0].map(|behind| Vec3::Z * behind);
        let scene = Scenario { march, ..Scenario::new([ledge(4.0)], Vec3::Z * 50.0) };
        let mut scene = places.into_iter().fold(scene, |scene, feet| scene.with_enemy(BLADE, feet));
        let fighters = &scene.hold(IDLE, 4 * SECOND).combat.fighters;
        for (i, one) in fighters.iter().enumerate() {
            assert!(fighters[..i].iter().all(|other| across(one.feet, other.feet).length() > 2.0 * BLADE.body.radius));
            assert!(one.feet.y > 0.0);
        }
    }
}

#[test]
fn a_brawl_of_any_size_keeps_fighting() {
    for count in [200, 2000] {
        let mut brawl = Brawl::new(count);
        let attacking: Vec<usize> = (0..10 * SECOND).map(|_| brawl.tick()).collect();
        let share = attacking[8 * SECOND as usize..].iter().sum::<usize>() as f32 / (2 * SECOND) as f32 / count as f32;
        assert!(share > 0.5, "{share} of {count} are attacking");
    }
}
