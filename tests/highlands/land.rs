//! What every seed's land has, and that all of it can be travelled.

use crate::build::*;
use glam::Vec3;
use headwater::math::{Bounds, across, right_of};
use headwater::sim::Input;
use headwater::sim::combat::tuning::HERO;
use headwater::sim::motion::{RayHit, World};
use headwater::stages::highlands::sim::land::{BEACON, CrossingKind, Form, Land, Leg, MesaKind};
use headwater::stages::highlands::sim::tuning::{SLIDE_LIMIT, SLOPE_LIMIT, VOID};
use headwater::stages::highlands::sim::{Highlands, SPRINGS, WardenKind};
use std::sync::LazyLock;

static LANDS: LazyLock<Vec<Land>> = LazyLock::new(|| (0..200).map(seed).map(Land::new).collect());

fn shares(count: u8) -> impl Iterator<Item = f32> {
    (1..count).map(move |i| f32::from(i) / f32::from(count))
}

fn ground_under(point: Vec3, world: &World) -> Option<RayHit> {
    // Facets cut the corners at the brow and the foot of a scree.
    world.ray(point + Vec3::Y * 1.2, Vec3::NEG_Y, 2.4)
}

#[test]
fn every_seed_has_every_feature() {
    use {CrossingKind::*, MesaKind::*};
    for land in LANDS.iter() {
        let count = |kind| land.legs.iter().filter(|leg| leg.mesa.kind == kind).count();
        assert_eq!([Downs, Ruins, Scree, Spring, Gate].map(count), [3, 3, 2, SPRINGS, 1]);
        for kind in [Gulf, Ledges, Stones, Thermals, Geyser] {
            assert!(land.legs.iter().flat_map(|leg| &leg.crossing).any(|gap| gap.kind == kind && !gap.line.is_empty()));
        }
        for kind in [WardenKind::Blade, WardenKind::Caster, WardenKind::Heavy] {
            assert!(land.legs.iter().flat_map(|leg| &leg.furniture.posts).any(|post| post.kind == kind));
        }
        assert!((0..SPRINGS).all(|act| land.goal(act).mesa.kind == Spring) && land.buttes.len() > 20);
        assert!(land.legs.iter().flat_map(|leg| &leg.mesa.path).all(|point| point.y > VOID + 12.0));
    }
}

#[test]
fn the_way_is_walkable_but_for_scree_which_is_always_slid_down() {
    for (number, start) in STARTS.iter().enumerate() {
        for (mesa, share) in start.land().legs.iter().flat_map(|leg| shares(100).map(|share| (&leg.mesa, share))) {
            let point = mesa.along(share).0;
            let Some(hit) = ground_under(point, start.world()) else { panic!("seed {number}: a hole at {point}") };
            let degrees = libm::acosf(hit.normal.y.min(1.0)).to_degrees();
            let wanted = match mesa.descent(point) {
                0.1..0.9 => SLOPE_LIMIT + 0.5..SLIDE_LIMIT,
                _ if mesa.kind == MesaKind::Scree && (0.12..0.74).contains(&share) => 0.0..SLIDE_LIMIT,
                _ => 0.0..SLOPE_LIMIT,
            };
            assert!(wanted.contains(&degrees), "seed {number}: {degrees} degrees, {share} along a {:?}", mesa.kind);
        }
    }
}

#[test]
fn nothing_but_a_wall_to_hop_stands_in_the_way_or_on_a_post() {
    for (number, land) in LANDS.iter().enumerate() {
        for leg in &land.legs {
            for (fixture, girth) in leg.furniture.fixtures.iter().filter_map(|one| Some((one, one.girth()?))) {
                let room = leg.mesa.nearest_on_path(fixture.at).1 - girth;
                assert!(room > 1.5, "seed {number}: {fixture:?} is {room} m from the way");
                assert!(leg.furniture.posts.iter().all(|post| across(post.at, fixture.at).length() > girth + 0.9));
            }
            let has = |form| leg.furniture.fixtures.iter().any(|fixture| fixture.form == form);
            assert_eq!(
                [has(Form::Basin), has(Form::CityGate)],
                [MesaKind::Spring, MesaKind::Gate].map(|kind| leg.mesa.kind == kind)
            );
        }
    }
}

#[test]
fn every_checkpoint_is_a_safe_place_to_stand() {
    for start in STARTS.iter() {
        for number in 0..start.land().legs.len() {
            let mut highlands = at_leg(start, number);
            let at = leg_of(&highlands).checkpoint().0;
            let is_hurt = |highlands: &Highlands| highlands.combat.fighters[0].health < HERO.health;
            assert!(!play_until(&mut highlands, 90, |_| IDLE, is_hurt));
            assert!(highlands.hero.body.walker.feet.distance(at) < 0.5, "leg {number}");
        }
    }
}

#[test]
fn the_beacon_of_the_next_spring_is_in_sight_from_every_checkpoint() {
    for (number, start) in STARTS.iter().enumerate() {
        for (index, leg) in start.land().legs.iter().enumerate().filter(|(_, leg)| leg.act < SPRINGS) {
            let seen = beacon_seen(start, leg);
            assert!(seen >= 30, "seed {number}: only {seen} m of it from leg {index}");
        }
    }
}

/// The metres of the next spring's beacon, in tens, that the hero sees from a leg's checkpoint.
pub fn beacon_seen(start: &Highlands, leg: &Leg) -> usize {
    let (eye, spring) = (leg.checkpoint().0 + Vec3::Y * HERO.body.height, start.land().goal(leg.act).mesa.centre);
    let is_seen = |height: &u8| {
        let (way, length) = (spring + Vec3::Y * f32::from(*height) - eye).normalize_and_length();
        // In short pieces, as a long slanting ray gathers half the land.
        (0..(length / 8.0) as u16).all(|i| start.world().ray(eye + way * 8.0 * f32::from(i), way, 8.0).is_none())
    };
    10 * (10..=BEACON as u8).step_by(10).filter(is_seen).count()
}

#[test]
fn no_moving_stone_comes_near_enough_to_a_cliff_to_crush_the_hero() {
    for banks in LANDS.iter().flat_map(|land| land.legs.windows(2)) {
        for stone in banks[0].crossing.iter().flat_map(|crossing| &crossing.stones) {
            for now in (0..7 * SECOND).step_by(10) {
                let Bounds { min, max } = stone.bounds(now).grown(2.0 * HERO.body.radius);
                let corners = [min, max, min.with_x(max.x), max.with_x(min.x)];
                assert!(corners.iter().all(|at| banks.iter().all(|bank| bank.mesa.share_out(*at) > 1.0)), "{stone:?}");
            }
        }
    }
}

#[test]
fn the_hero_is_never_left_lying_between_a_stack_and_a_cliff() {
    let mut sent_back_from_a_cleft = 0;
    for (number, start) in STARTS[..8].iter().enumerate() {
        let mut random = seed(number).stream("falls", 0);
        for (index, leg) in start.land().legs.iter().enumerate() {
            let Some(gap) = leg.crossing.as_ref().filter(|crossing| !crossing.stacks.is_empty()) else { continue };
            let mut highlands = at_leg(start, index);
            for cleft in [gap.from + gap.way() * 1.2, gap.to - gap.way() * 1.2].repeat(12) {
                let at = cleft + right_of(gap.way()) * random.spread(3.0);
                place(&mut highlands, at);
                let is_on_top = |now: &Highlands| {
                    now.hero.body.walker.ground.supports() && now.hero.body.walker.feet.y > at.y - 2.0
                };
                let is_free =
                    play_until(&mut highlands, 8 * SECOND, |_| IDLE, |now| now.loss.is_some() || is_on_top(now));
                assert!(is_free, "seed {number}, from {at}: {:?}", highlands.hero.body);
                sent_back_from_a_cleft +=
                    u32::from(highlands.loss.is_some() && highlands.hero.body.walker.feet.y > VOID);
                play_until(&mut highlands, SECOND, |_| IDLE, |now| now.loss.is_none());
            }
        }
    }
    assert!(sent_back_from_a_cleft > 0);
}

#[test]
fn a_slide_that_ends_behind_a_boulder_can_be_steered_round_it() {
    for (number, start) in STARTS[..8].iter().enumerate() {
        for (index, Leg { mesa, furniture, .. }) in start.land().legs.iter().enumerate() {
            for boulder in furniture.fixtures.iter().filter(|one| (0.05..0.85).contains(&mesa.descent(one.at))) {
                let mut highlands = at_leg(start, index);
                place(&mut highlands, mesa.ground(boulder.at - mesa.axis * 3.5) + Vec3::Y);
                play_until(&mut highlands, 2 * SECOND, |_| IDLE, |_| false);
                let inward = right_of(mesa.axis) * across(boulder.at, mesa.centre).dot(right_of(mesa.axis)).signum();
                let is_past = |now: &Highlands| across(boulder.at, now.hero.body.walker.feet).dot(mesa.axis) > 3.0;
                let is_free = play_until(&mut highlands, 3 * SECOND, |_| Input::toward(inward), is_past);
                assert!(is_free && highlands.deaths == 0, "seed {number}, {boulder:?}: {:?}", highlands.hero.body);
            }
        }
    }
}
