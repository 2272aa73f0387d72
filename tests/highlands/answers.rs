//! The parry, the cleave and the plunge, what each kind of warden calls for, and the things that a fight can use.

use crate::build::*;
use glam::Vec3;
use headwater::math::across;
use headwater::sim::combat::tuning::{self, BLADE, CASTER, CHARGE, PARRY};
use headwater::sim::combat::{Attack, Footwork, Guard};
use headwater::sim::{Button, EventLog, Input, Loop};
use headwater::stages::highlands::sim::bots::{self, Manner};
use headwater::stages::highlands::sim::events::{Event, HighlandsEvent};
use headwater::stages::highlands::sim::land::Form;
use headwater::stages::highlands::sim::{GUARDIANS, HERO, Highlands, RISING, WARDENS, WardenKind};

fn wounds(scene: &Scenario) -> [u32; 2] {
    [HERO, 1].map(|i| scene.combat.fighters[i].build.health - scene.combat.fighters[i].health)
}

/// An enemy begins an attack, and the hero stands and taps `Duck` so many ticks before its midpoint.
fn parrying(attack: Attack, early: u32) -> Scenario {
    let mut scene = Scenario::flat().with_enemy(BLADE, AHEAD * 2.0);
    scene.combat.attack(1, attack, &mut EventLog::default());
    scene.hold(IDLE, attack.midpoint() - early).hold(DUCK, 1).hold(IDLE, early + 6);
    scene
}

#[test]
fn a_parry_in_time_stuns_a_swordsman_and_one_too_early_or_against_a_maul_is_hit() {
    for (attack, early, is_parried) in [
        (Attack::Slash, 1, true),
        (Attack::Slash, PARRY.window, true),
        (Attack::Slash, PARRY.window + 1, false),
        (Attack::Slam, 5, false),
    ] {
        let scene = parrying(attack, early);
        assert_eq!(
            (wounds(&scene)[HERO] == 0, scene.combat.fighters[1].is_stunned()),
            (is_parried, is_parried),
            "{early}"
        );
    }
}

#[test]
fn a_standing_duck_is_a_roll_with_no_enemy_near_and_a_moving_one_always_is() {
    for (metres, word, rolls) in [(PARRY.wary + 1.0, DUCK, 1), (3.0, FORWARD.with(Button::Duck), 1), (3.0, DUCK, 0)] {
        let mut scene = Scenario::flat().with_enemy(BLADE, AHEAD * metres);
        assert_eq!((scene.hold(word, 2).count(Event::Dodge), scene.count(Event::Guard)), (rolls, 1 - rolls));
    }
}

#[test]
fn a_parried_ember_goes_back_to_its_thrower_through_any_guard_but_a_guardians_armour() {
    let through = ([0, Attack::Rebound.tuning().damage], true);
    for (guard, expected) in [(Guard::Front, through), (Guard::Shell, through), (Guard::Whole, ([0, 0], false))] {
        let mut scene = Scenario::flat().with_enemy(CASTER, AHEAD * 12.0);
        scene.combat.fighters[1].guard = guard;
        scene.combat.attack(1, Attack::Ember, &mut EventLog::default());
        scene.hold_until(IDLE, |scene| scene.combat.bolts.first().is_some_and(|bolt| bolt.at.z > -3.0));
        scene.hold(DUCK, 1).hold(IDLE, 50);
        assert_eq!((wounds(&scene), scene.combat.fighters[1].is_stunned()), expected, "{guard:?}");
    }
}

/// An enemy with a guard, who faces the hero or away.
fn guarded(guard: Guard, facing: Vec3, height: f32) -> Scenario {
    let mut scene = Scenario::new([floor()], Vec3::Y * height).with_enemy(tuning::HEAVY, AHEAD * 3.0);
    (scene.combat.fighters[1].guard, scene.combat.fighters[1].facing) = (guard, facing);
    scene
}

#[test]
fn each_guard_is_open_to_its_own_blows() {
    for (guard, wanted) in [
        (Guard::Open, [1, 1, 3, 3]),
        (Guard::Front, [0, 1, 3, 3]),
        (Guard::Shell, [0, 0, 0, 3]),
        (Guard::Whole, [0; 4]),
    ] {
        let [front, back] =
            [-AHEAD, AHEAD].map(|facing| wounds(guarded(guard, facing, 0.0).hold(STRIKE, 1).hold(IDLE, 30))[1]);
        let mut charged = guarded(guard, -AHEAD, 0.0);
        let before = wounds(charged.hold(STRIKE, SECOND))[1];
        let cleave = wounds(charged.hold(IDLE, 30))[1] - before;
        let plunge = wounds(guarded(guard, -AHEAD, 4.0).hold(STRIKE, 1).hold(IDLE, 30))[1];
        assert_eq!([front, back, cleave, plunge], wanted, "{guard:?}");
    }
}

#[test]
fn a_cleave_needs_its_whole_charge() {
    for (held, cleaves) in [(CHARGE - 1, 0), (CHARGE, 1)] {
        let mut scene = Scenario::flat();
        scene.hold(STRIKE, held).hold(IDLE, 5);
        assert_eq!(scene.count(Event::WindUp { fighter: HERO, attack: Attack::Cleave }), cleaves);
    }
}

#[test]
fn a_plunge_from_the_wing_homes_on_an_enemy_and_there_is_none_over_the_cloud() {
    let mut scene = Scenario::new([floor()], Vec3::Y * 14.0).with_enemy(BLADE, Vec3::X * 6.0);
    scene.hold(LEAP, 5).hold(STRIKE.with(Button::Jump), 1).hold(LEAP, SECOND);
    assert_eq!(wounds(&scene), [0, Attack::Plunge.tuning().damage]);
    assert_eq!(Scenario::sky().hold(STRIKE, 5).count(Event::Own(HighlandsEvent::Plunge)), 0);
}

fn is_decided(number: usize) -> impl Fn(&Highlands) -> bool {
    move |now| now.deaths > 0 || !now.combat.fighters[number].is_up()
}

#[test]
fn the_right_answers_beat_every_kind_of_warden() {
    for row in WARDENS {
        let (start, number) = duel(row.kind);
        for manner in [Manner::steady(&start), Manner::expert(&start)] {
            let mut highlands = start.clone();
            assert!(play_until(&mut highlands, MINUTE, |now| manner.input(now), is_decided(number)), "{}", row.name);
            assert!(highlands.combat.fighters[HERO].health >= 4 && highlands.deaths == 0, "{}", row.name);
        }
    }
}

#[test]
fn mashing_loses_to_every_guardian_again_and_again() {
    for (kind, stands_still) in GUARDIANS.into_iter().flat_map(|kind| [(kind, true), (kind, false)]) {
        let (mut highlands, number) = duel(kind);
        let is_over = |now: &Highlands| now.deaths == 3 || !now.combat.fighters[number].is_up();
        assert!(play_until(&mut highlands, 3 * MINUTE, |now| bots::masher(now, stands_still), is_over), "{kind:?}");
        assert_eq!(highlands.deaths, 3, "{kind:?}");
    }
}

#[test]
fn no_loop_of_two_buttons_beats_a_guardian() {
    let mut wins = Vec::new();
    for kind in GUARDIANS {
        let (start, number) = duel(kind);
        for buttons in Loop::all() {
            let mut highlands = start.clone();
            let is_over = |now: &Highlands| now.deaths > 0 || !now.combat.fighters[number].is_up();
            play_until(&mut highlands, 2 * MINUTE, |now| buttons.input(now.now()), is_over);
            if highlands.deaths == 0 && !highlands.combat.fighters[number].is_up() {
                wins.push(format!("{kind:?} in {} ticks by {buttons:?}", highlands.now() - start.now()));
            }
        }
    }
    assert!(wins.is_empty(), "{wins:#?}");
}

#[test]
fn a_blade_that_is_hit_twice_shrugs_off_the_third_blow_and_hits_back() {
    let (mut highlands, number) = duel(WardenKind::Blade);
    assert!(play_until(
        &mut highlands,
        9 * SECOND,
        |now| bots::masher(now, false),
        |now| now.combat.fighters[number].is_braced
    ));
    let blade = &highlands.combat.fighters[number];
    assert_eq!(blade.build.health - blade.health, 2);
    let winds_up = |now: &Highlands| now.combat.fighters[number].threat().is_some();
    assert!(play_until(&mut highlands, SECOND, |now| bots::masher(now, false), winds_up));
}

#[test]
fn a_quake_passes_under_a_jump() {
    for (word, wanted) in [(IDLE, 1), (LEAP, 0)] {
        let mut scene = Scenario::flat().with_enemy(tuning::HEAVY, AHEAD * 6.0);
        scene.combat.attack(1, Attack::Quake, &mut EventLog::default());
        assert_eq!(wounds(scene.hold(IDLE, Attack::Quake.midpoint() - 20).hold(word, 30))[HERO], wanted);
    }
}

/// A duel with a risen warden at `feet`.
fn moved(kind: WardenKind, feet: impl Fn(&Highlands) -> Vec3) -> (Highlands, usize) {
    let (mut highlands, number) = duel(kind);
    play_until(&mut highlands, RISING, |_| IDLE, |_| false);
    highlands.combat.fighters[number].feet = feet(&highlands) + Vec3::Y * SKIN;
    let footwork = Footwork::new(&highlands.combat.fighters[number], highlands.world());
    let mut wardens = highlands.watches.iter_mut().flat_map(|watch| &mut watch.wardens);
    wardens.find(|warden| warden.fighter == number).unwrap().footwork = footwork;
    (highlands, number)
}

#[test]
fn a_warden_that_is_thrown_against_a_pillar_is_hurt_and_stunned() {
    let pillar = |now: &Highlands| {
        now.here().furniture.fixtures.iter().find(|it| matches!(it.form, Form::Pillar { .. })).unwrap().at
    };
    let (mut highlands, number) = moved(WardenKind::Blade, |now| pillar(now).move_towards(now.here().mesa.centre, 2.5));
    let way = across(highlands.combat.fighters[number].feet, pillar(&highlands)).normalize();
    highlands.combat.fighters[number].stagger(20, way * 15.0);
    assert!(
        (0..20).any(|_| step(&mut highlands, IDLE).contains(&Event::Own(HighlandsEvent::Crash { fighter: number })))
    );
    assert!(
        highlands.combat.fighters[number].is_stunned() && highlands.combat.fighters[number].health == BLADE.health - 3
    );
}

#[test]
fn a_ram_that_misses_at_the_rim_goes_over_it() {
    let out = |now: &Highlands, share: f32| now.here().mesa.centre.lerp(now.here().mesa.rim(0.0), share);
    let (mut highlands, number) = moved(WardenKind::Ram, |now| out(now, 0.58));
    let (brink, aside) = (
        out(&highlands, 0.98),
        Input::toward(headwater::math::right_of(highlands.here().mesa.axis) - highlands.here().mesa.axis * 0.5),
    );
    place(&mut highlands, brink + Vec3::Y * SKIN);
    let charges =
        |now: &Highlands| now.combat.fighters[number].threat().is_some() && !now.combat.fighters[number].is_aiming();
    assert!(play_until(&mut highlands, 5 * SECOND, |_| IDLE, charges));
    play_until(&mut highlands, 30, |_| aside, |_| false);
    assert!(play_until(&mut highlands, 3 * SECOND, |_| IDLE, is_decided(number)) && highlands.deaths == 0);
}

#[test]
fn a_jar_that_is_struck_hurts_the_wardens_by_it_and_not_the_hero() {
    let (mut highlands, number) =
        moved(WardenKind::Spinner, |now| now.hero.body.walker.feet - now.here().mesa.axis * 4.0);
    let jar = highlands.hero.body.walker.feet.midpoint(highlands.combat.fighters[number].feet);
    highlands.jars.push(jar);
    assert!((0..20).any(|_| step(&mut highlands, STRIKE).contains(&Event::Own(HighlandsEvent::Jar { at: jar }))));
    let [hero, spinner] = [HERO, number].map(|i| &highlands.combat.fighters[i]);
    assert_eq!(
        (hero.health, spinner.build.health - spinner.health, spinner.is_stunned()),
        (tuning::HERO.health, 3, true)
    );
}
