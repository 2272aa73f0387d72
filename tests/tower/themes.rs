//! Each theme's rule, and the rests.

use crate::build::*;
use headwater::stages::tower::sim::guard::{Cover, GuardKind};
use headwater::stages::tower::sim::storey::FixtureKind::*;
use headwater::stages::tower::sim::storey::Theme;
use headwater::stages::tower::sim::tuning::{FOUNTAIN, STEAM, TOLL};
use headwater::stages::tower::sim::{Ascent, HERO, POSING, Params, Tower, Track};

/// A tower whose first floor has a theme.
fn of(theme: Theme) -> Scenario {
    let themes = std::array::from_fn(|row| f32::from(row == theme as usize));
    Scenario::of(Tower::with(seed(0), Params { themes, ..Params::default() }))
}

#[test]
fn a_library_doubles_every_noise_and_the_belfrys_bell_drowns_them_by_turns() {
    assert_eq!([Theme::Kitchen, Theme::Library].map(|theme| of(theme).tap(DUCK, 1).noises()), [[4.5], [9.0]]);
    let mut belfry = of(Theme::Belfry);
    assert_eq!(belfry.tap(DUCK, TOLL.period - TOLL.length).noises(), [4.5]);
    assert_eq!(belfry.tap(DUCK, TOLL.length).noises(), [4.5]);
    assert_eq!(belfry.tap(DUCK, 1).noises(), [4.5; 2]);
}

#[test]
fn an_observatory_has_no_lamps_and_its_moonbeams_move() {
    let mut scene = of(Theme::Observatory);
    assert_eq!(scene.storey().all(Lamp).count(), 0);
    let lit = (0..15).filter(|_| scene.hold(IDLE, SECOND).tower.floor().is_lit(32.0, -1.0, 0)).count();
    assert!((2..8).contains(&lit), "{lit}");
}

#[test]
fn steam_hides_for_its_share_of_the_time() {
    let mut scene = Scenario::hall().with(&[(Vent, 6)]).at(Track::Front, 22.0);
    let hidden = (0..STEAM.period).filter(|_| scene.hold(IDLE, 1).tower.intruder().cover == Cover::Mist).count();
    assert!(hidden == STEAM.length as usize && of(Theme::Bathhouse).storey().all(Vent).count() > 1);
}

#[test]
fn a_sleeper_stays_put_and_sees_nothing_until_it_hears_something() {
    let scene = of(Theme::Barracks);
    let guard = scene.tower.floor().guards[0].fighter;
    let post = scene.fighter(guard).feet;
    let mut scene = scene.at(Track::Front, post.x + 2.0);
    assert!(!scene.hold(IDLE, 10 * SECOND).was_noticed() && scene.fighter(guard).feet == post);
    assert!(!scene.tap(DUCK, 5).guard(guard).mind.is_asleep);
}

#[test]
fn in_a_gallery_a_hero_who_stands_still_in_the_light_is_a_statue_until_it_moves() {
    let mut scene = Scenario::hall().themed(Theme::Gallery).at(Track::Front, 17.0);
    scene.hold(IDLE, POSING).post(GuardKind::Sword, corridor(5), -1.0);
    assert!(!scene.hold(IDLE, 5 * SECOND).was_noticed() && scene.hold(CREEP, 5).was_noticed());
}

#[test]
fn every_fifth_floor_is_a_rest_that_no_lift_goes_past() {
    for storey in many_storeys(60, 21) {
        assert_eq!(storey.is_rest(), storey.number % 5 == 0);
        assert_eq!(storey.all(Fountain).count(), usize::from(storey.is_rest()));
        assert!(!storey.is_rest() || storey.shaft.is_none_or(|shaft| shaft.stops_at(storey.number)));
    }
}

#[test]
fn at_a_rest_the_water_waits_nobody_guards_and_the_fountain_gives_once() {
    let mut ascent = Ascent::new(seed(0));
    ascent.rise_to(5);
    let mut scene = Scenario::of(ascent.tower).holding(0);
    (scene.is_flooding, scene.tower.water) = (true, scene.feet().y - 1.0);
    let (water, x) = (scene.tower.water, scene.storey().all(Fountain).next().unwrap().1.x());
    scene.tower.combat.fighters[HERO].health = 1;
    let mut scene = scene.at(Track::Front, x);
    scene.hold(IDLE, 10 * SECOND);
    assert_eq!(
        (scene.tower.water, scene.tower.floor().guards.len(), scene.wounds(HERO), scene.drops()),
        (water, 0, 4 - FOUNTAIN, 24)
    );
    assert_eq!(scene.holding(0).hold(IDLE, SECOND).drops(), 0);
}
