//! When a blow lands, and on whom.

use crate::build::*;
use glam::Vec3;
use headwater::sim::EventLog;
use headwater::sim::combat::tuning::{BLADE, HEAVY, HERO, POINT_BLANK};
use headwater::sim::combat::{Action, Attack, Build, Combat, Delivery, Fighter, Team};
use headwater::sim::motion::{Shape, World};
use headwater::stages::highlands::sim::events::Event;

const BLOWS: [Attack; 5] = [Attack::Thrust, Attack::Sweep, Attack::Whirl, Attack::Slash, Attack::Slam];

fn angle_of(attack: Attack) -> f32 {
    let Delivery::Melee { angle, .. } = attack.tuning().delivery else { panic!("{attack:?} is no blow") };
    angle
}

/// The damage that a swing from the origin does to each target, with nobody moving or aiming.
fn swing(attack: Attack, facing: Vec3, targets: &[(Build, Vec3)], world: &World) -> Vec<u32> {
    let mut own = Fighter::new(Team::Water, HERO, Vec3::ZERO, facing);
    own.begin(Action::Attack(attack));
    let enemies = targets.iter().map(|&(build, feet)| Fighter::new(Team::Clay, build, feet, AHEAD));
    let mut combat = Combat::new([own].into_iter().chain(enemies).collect());
    (0..2 * attack.length()).for_each(|_| combat.tick(world, &mut EventLog::default()));
    combat.fighters[1..].iter().map(|target| target.build.health - target.health).collect()
}

fn lands(attack: Attack, build: Build, feet: Vec3, world: &World) -> bool {
    swing(attack, AHEAD, &[(build, feet)], world)[0] > 0
}

#[test]
fn every_attack_strikes_once_at_the_middle_of_its_swing() {
    for attack in BLOWS.into_iter().chain([Attack::Spell, Attack::Ember]) {
        let [wind_up, swing, recovery] = attack.tuning().timeline;
        let mut scene = Scenario::flat();
        scene.combat.fighters[0].begin(Action::Attack(attack));
        scene.hold_until(IDLE, |scene| scene.count(Event::Strike { fighter: 0, attack }) == 1);
        assert_eq!((2 * scene.now, attack.phase(scene.own().ticks as f32)), (2 * wind_up + swing, 1.5));
        scene.hold_until(IDLE, |scene| scene.own().action == Action::Ready);
        assert_eq!((scene.now, scene.count(Event::Strike { fighter: 0, attack })), (wind_up + swing + recovery, 1));
        assert_eq!(
            [0, wind_up, wind_up + swing, scene.now].map(|tick| attack.phase(tick as f32)),
            [0.0, 1.0, 2.0, 3.0]
        );
    }
}

#[test]
fn the_thrust_is_narrow_and_long_and_the_sweep_wide_and_short() {
    let (world, far, wide) = (World::default(), AHEAD * 3.2, bearing(70.0) * 2.0);
    assert_eq!(angle_of(Attack::Thrust), 20.0);
    assert_eq!(swing(Attack::Thrust, AHEAD, &[(BLADE, far), (BLADE, wide)], &world), [1, 0]);
    assert_eq!(swing(Attack::Sweep, AHEAD, &[(BLADE, far), (BLADE, wide)], &world), [0, 1]);
}

#[test]
fn a_blow_lands_if_any_of_the_targets_width_is_within_its_angle() {
    let world = World::default();
    for (attack, build) in BLOWS.into_iter().flat_map(|attack| [(attack, BLADE), (attack, HEAVY)]) {
        for (distance, facing) in [(1.6, 0.0), (2.0, 130.0), (attack.range(), 275.0)] {
            let limit = angle_of(attack) / 2.0 + libm::asinf(build.body.radius / distance).to_degrees();
            for off in (-180..180_i16).step_by(3).map(f32::from).filter(|off| (off.abs() - limit).abs() > 0.1) {
                let damage = swing(attack, bearing(facing), &[(build, bearing(facing + off) * distance)], &world)[0];
                let wanted = if off.abs() < limit { attack.tuning().damage } else { 0 };
                assert_eq!(damage, wanted, "{attack:?}, {off} degrees off at {distance} m");
            }
        }
    }
}

#[test]
fn reach_is_measured_to_the_targets_surface() {
    let world = World::default();
    for (attack, build) in BLOWS.into_iter().flat_map(|attack| [(attack, BLADE), (attack, HEAVY)]) {
        for (degrees, beyond) in [0.0, 45.0, 90.0, 200.0].into_iter().flat_map(|way| [(way, -0.02), (way, 0.02)]) {
            let feet = bearing(degrees) * (attack.range() + build.body.radius + beyond);
            assert_eq!(swing(attack, bearing(degrees), &[(build, feet)], &world)[0] > 0, beyond < 0.0, "{attack:?}");
        }
    }
}

#[test]
fn a_target_above_or_below_is_hit_while_any_of_its_height_is_in_reach() {
    let (world, radius, chest) = (World::default(), BLADE.body.radius, 0.6 * HERO.body.height);
    let to_spine = Attack::Thrust.range() + radius;
    let spare = (to_spine * to_spine - 2.0 * 2.0).sqrt();
    let (lowest, highest) = (chest - spare - (BLADE.body.height - radius), chest + spare - radius);
    for height in (-50..50_i8).map(|tenths| f32::from(tenths) / 10.0) {
        let is_hit = lands(Attack::Thrust, BLADE, AHEAD * 2.0 + Vec3::Y * height, &world);
        assert_eq!(is_hit, (lowest..highest).contains(&height), "{height} m up");
    }
}

#[test]
fn a_slope_spoils_no_blow_uphill_or_down() {
    for (degrees, uphill) in
        [10.0, 20.0, 32.0].into_iter().flat_map(|slope| [0.0, 60.0, 180.0].map(|way| (slope, bearing(way))))
    {
        let world = world_of(slope(degrees, uphill));
        for (attack, build) in BLOWS.into_iter().flat_map(|attack| [(attack, BLADE), (attack, HEAVY)]) {
            let feet = (AHEAD + Vec3::Y * AHEAD.dot(uphill) * tan(degrees)).normalize() * attack.range();
            assert!(lands(attack, build, feet, &world), "{attack:?} on {degrees} degrees to {uphill}");
        }
    }
}

#[test]
fn point_blank_even_a_thrust_hits_the_whole_front_half() {
    let (world, touching) = (World::default(), HERO.body.radius + BLADE.body.radius);
    for off in [0.0, 40.0, -85.0, 85.0, 100.0, 180.0] {
        for distance in [touching, touching + POINT_BLANK - 0.01] {
            assert_eq!(lands(Attack::Thrust, BLADE, bearing(off) * distance, &world), off < 90.0, "{off} degrees");
        }
        assert!(lands(Attack::Thrust, BLADE, bearing(off) * 0.2, &world), "one inside the other");
    }
    assert!(lands(Attack::Thrust, BLADE, Vec3::ZERO, &world));
}

#[test]
fn a_wall_between_stops_a_blow_but_not_one_behind_the_target_or_under_its_head() {
    let screen = |ahead: f32, top: f32| -> [Shape; 2] { sheet(AHEAD * ahead, Vec3::X * 9.0, Vec3::Y * top) };
    for attack in BLOWS {
        for (target, shapes, is_hit) in [
            (2.0, screen(1.0, 3.0), false),
            (0.85, screen(0.37, 3.0), false),
            (2.0, screen(2.5, 3.0), true),
            (2.0, screen(1.0, 1.2), true),
        ] {
            assert_eq!(lands(attack, BLADE, AHEAD * target, &world_of(shapes)), is_hit, "{attack:?} at {shapes:?}");
        }
    }
}

#[test]
fn one_swing_hits_several_each_once() {
    let ring = [-60.0, 0.0, 60.0, 180.0].map(|degrees| (BLADE, bearing(degrees) * 2.0));
    assert_eq!(swing(Attack::Sweep, AHEAD, &ring, &World::default()), [1, 1, 1, 0]);
    assert_eq!(swing(Attack::Whirl, AHEAD, &ring, &World::default()), [2, 2, 2, 2]);
}

#[test]
fn nobody_hurts_their_own_side() {
    let mut scene = Scenario::flat().with_enemy(BLADE, AHEAD * 2.0).with_enemy(BLADE, AHEAD * 3.5);
    scene.combat.fighters[2].begin(Action::Attack(Attack::Slam));
    scene.hold(IDLE, 70);
    assert_eq!([0, 1].map(|fighter| scene.wounds(fighter)), [2, 0]);
}

#[test]
fn two_blows_of_one_tick_both_land() {
    let mut scene = Scenario::flat().with_enemy(BLADE, AHEAD * 2.0);
    scene.combat.fighters.iter_mut().for_each(|fighter| fighter.begin(Action::Attack(Attack::Thrust)));
    scene.hold(IDLE, 30);
    assert_eq!([0, 1].map(|fighter| scene.wounds(fighter)), [1, 1]);
}
