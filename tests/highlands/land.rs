//! What every seed's land has, and that all of it can be travelled.

use crate::build::*;
use glam::Vec3;
use headwater::math::{Bounds, across, right_of};
use headwater::sim::Input;
use headwater::sim::combat::tuning::HERO;
use headwater::sim::motion::{RayHit, World};
use headwater::stages::highlands::sim::land::{Form, LANDS as KINDS, Land, Leg, MesaKind, PIECES, leg_of};
use headwater::stages::highlands::sim::tuning::{SLIDE_LIMIT, SLOPE_LIMIT, VOID};
use headwater::stages::highlands::sim::{Highlands, RELICS, SPRINGS};
use std::collections::BTreeSet;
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
fn every_seed_has_three_ordeals_two_ways_to_each_one_or_two_guardians_and_five_relics() {
    let mut seen = BTreeSet::new();
    for land in LANDS.iter() {
        let shrines = || land.springs().flat_map(|leg| &leg.shrine);
        assert_eq!(shrines().map(|shrine| shrine.ordeal as usize).collect::<BTreeSet<_>>().len(), SPRINGS);
        assert!(
            (1..=2).contains(&shrines().flat_map(|shrine| shrine.guardian).count()) && land.relics().count() == RELICS
        );
        for spring in (0..SPRINGS).map(|act| leg_of(act, 3)) {
            assert_eq!(land.legs.iter().flat_map(Leg::exits).filter(|exit| exit.leads_to == spring).count(), 2);
        }
        let pieces: Vec<_> = land.legs.iter().filter(|leg| leg.shrine.is_none()).flat_map(Leg::exits).collect();
        assert_eq!(pieces.iter().map(|piece| piece.kind).collect::<BTreeSet<_>>().len(), pieces.len(), "none repeats");
        for piece in &pieces {
            let next = &land.legs[piece.leads_to].mesa;
            assert!(
                (next.share_out(piece.to) - 1.0).abs() < 0.01 && next.ground(piece.to).distance(piece.to) < 0.1,
                "{}",
                piece.kind
            );
        }
        assert!(land.legs.iter().flat_map(|leg| &leg.mesa.path).all(|point| point.y > VOID + 20.0));
        seen.extend(
            pieces
                .iter()
                .map(|piece| piece.kind)
                .chain(land.legs.iter().flat_map(|leg| leg.mesa.kind.row()).map(|row| row.name)),
        );
    }
    assert_eq!(seen.len(), PIECES.len() + KINDS.len());
}

#[test]
fn the_way_is_walkable_but_for_scree_which_is_always_slid_down() {
    for (number, start) in STARTS.iter().enumerate() {
        let legs = start.land().legs.iter().filter(|leg| leg.mesa.kind != MesaKind::Terraces);
        for (mesa, share) in legs.flat_map(|leg| shares(100).map(|share| (&leg.mesa, share))) {
            let point = mesa.along(share).0;
            let Some(hit) = ground_under(point, start.world()) else { panic!("seed {number}: a hole at {point}") };
            let degrees = libm::acosf(hit.normal.y.min(1.0)).to_degrees();
            let wanted = match mesa.descent(point) {
                _ if !start.solids().is_ground(hit.solid) => continue,
                0.15..0.85 => SLOPE_LIMIT + 0.5..SLIDE_LIMIT,
                _ if mesa.kind == MesaKind::Scree && (0.1..0.9).contains(&share) => 0.0..SLIDE_LIMIT,
                _ => 0.0..SLOPE_LIMIT,
            };
            assert!(wanted.contains(&degrees), "seed {number}: {degrees} degrees, {share} along a {:?}", mesa.kind);
        }
    }
}

#[test]
fn sand_is_slow_and_salt_is_quick_and_slick() {
    let run = |kind| {
        let has_kind =
            |start: &'static Highlands| Some((start, start.land().legs.iter().position(|leg| leg.mesa.kind == kind)?));
        let (start, leg) = STARTS.iter().find_map(has_kind).unwrap();
        let (mut highlands, mesa) = (at_leg(start, leg), &start.land().legs[leg].mesa);
        place(&mut highlands, mesa.beside(0.19, 0.0) + Vec3::Y * 0.2);
        let onward =
            |now: &Highlands| Input::toward(across(now.hero.body.walker.feet, mesa.beside(0.48, 0.0)).normalize());
        play_until(&mut highlands, 90, onward, |_| false);
        let running = highlands.hero.body.velocity.length();
        play_until(&mut highlands, 15, |_| IDLE, |_| false);
        [running, highlands.hero.body.velocity.length() / running]
    };
    let (sand, salt) = (run(MesaKind::Canyon), run(MesaKind::Saltpan));
    assert!(sand[0] < 7.5 && salt[0] > 11.0 && sand[1] < 0.4 && salt[1] > 0.7, "{sand:?} {salt:?}");
}

#[test]
fn nothing_but_a_wall_to_hop_stands_in_the_way_or_on_a_post() {
    for (number, land) in LANDS.iter().enumerate() {
        for leg in &land.legs {
            for (fixture, girth) in leg.furniture.fixtures.iter().filter_map(|one| Some((one, one.girth()?))) {
                let room = if leg.shrine.is_some() { f32::MAX } else { leg.mesa.off_the_way(fixture.at) - girth };
                assert!(room > 1.5, "seed {number}: {fixture:?} is {room} m from the way");
                assert!(leg.furniture.posts.iter().all(|post| across(post.at, fixture.at).length() > girth + 0.9));
            }
            let has = |form| leg.furniture.fixtures.iter().any(|fixture| fixture.form == form);
            assert_eq!(
                [has(Form::Basin), has(Form::CityGate)],
                [MesaKind::Spring, MesaKind::Hub].map(|kind| leg.mesa.kind == kind)
            );
        }
    }
}

#[test]
fn every_checkpoint_is_a_safe_place_to_stand() {
    for start in STARTS.iter() {
        for number in 0..start.land().legs.len() {
            let mut highlands = at_leg(start, number);
            let at = highlands.here().checkpoint().0;
            let is_hurt = |highlands: &Highlands| highlands.combat.fighters[0].health < HERO.health;
            assert!(!play_until(&mut highlands, 90, |_| IDLE, is_hurt));
            assert!(highlands.hero.body.walker.feet.distance(at) < 0.5, "leg {number}");
        }
    }
}

/// Whether nothing solid lies between two points.
fn is_clear(from: Vec3, to: Vec3, world: &World) -> bool {
    let (way, length) = (to - from).normalize_and_length();
    // In short pieces, as a long slanting ray gathers half the land.
    (0..(length / 8.0).ceil() as u16)
        .map(|i| 8.0 * f32::from(i))
        .all(|gone| world.ray(from + way * gone, way, 8.0f32.min(length - gone)).is_none())
}

#[test]
fn each_springs_beacon_is_in_sight_and_ahead_from_the_start_and_each_relics_from_afar() {
    for (number, start) in STARTS.iter().enumerate() {
        let (at, facing) = start.land().legs[0].checkpoint();
        let is_seen = |eye: Vec3, foot: Vec3, heights: &[f32]| {
            heights.iter().any(|up| is_clear(eye + Vec3::Y * 2.5, foot + Vec3::Y * up, start.world()))
        };
        for spring in start.land().springs().map(|leg| leg.mesa.centre) {
            assert!(
                across(at, spring).angle_between(facing) < 0.72 && is_seen(at, spring, &[10.0, 40.0, 80.0, 130.0]),
                "seed {number}"
            );
        }
        for relic in &start.relics {
            let mut brinks = start.land().legs.iter().flat_map(Leg::exits).map(|exit| exit.from);
            assert!(
                brinks.any(|eye| eye.distance(*relic) > 45.0 && is_seen(eye, *relic, &[0.0, 10.0])),
                "seed {number}"
            );
        }
    }
}

#[test]
fn nothing_stands_in_a_wind_home_or_a_stream() {
    for (number, start) in STARTS.iter().enumerate() {
        let exits = start.land().springs().flat_map(Leg::exits);
        for (flow, up) in exits.flat_map(|exit| {
            exit.aids.winds.iter().map(|it| (it, -1.5)).chain(exit.aids.streams.iter().map(|it| (it, 1.0)))
        }) {
            // The last of a flow that sets down is meant to meet the ground.
            let aloft = &flow.points[..flow.points.len() - 2 * usize::from(flow.sets_down)];
            for (pair, side) in aloft.windows(2).flat_map(|pair| [(pair, -2.5), (pair, 2.5)]) {
                let offset = right_of(across(pair[0], pair[1]).normalize()) * side + Vec3::Y * up;
                assert!(is_clear(pair[0] + offset, pair[1] + offset, start.world()), "seed {number}, at {}", pair[0]);
            }
        }
    }
}

#[test]
fn no_moving_stone_comes_near_enough_to_a_cliff_to_crush_the_hero() {
    for (land, leg) in LANDS.iter().flat_map(|land| land.legs.iter().map(move |leg| (land, leg))) {
        for (crossing, stone) in
            leg.exits().chain(&leg.feat).flat_map(|it| it.stones.iter().map(move |stone| (it, stone)))
        {
            let banks = [leg, &land.legs[crossing.leads_to]];
            for now in (0..9 * SECOND).step_by(10) {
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
    for (number, start) in STARTS.iter().enumerate() {
        let mut random = seed(number).stream("falls", 0);
        for (index, leg) in start.land().legs.iter().enumerate() {
            let Some(gap) =
                leg.crossing.as_ref().filter(|crossing| crossing.kind == "ledges" || crossing.kind == "eyrie")
            else {
                continue;
            };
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
                let side = across(boulder.at, highlands.hero.body.walker.feet).dot(right_of(mesa.axis)).signum();
                let round = (right_of(mesa.axis) * side + mesa.axis).normalize();
                let is_past = |now: &Highlands| across(boulder.at, now.hero.body.walker.feet).dot(mesa.axis) > 3.0;
                let is_free = play_until(&mut highlands, 3 * SECOND, |_| Input::toward(round), is_past);
                assert!(is_free && highlands.deaths == 0, "seed {number}, {boulder:?}: {:?}", highlands.hero.body);
            }
        }
    }
}

#[test]
fn every_restart_has_room_and_a_floor() {
    for (number, start) in STARTS.iter().enumerate() {
        let (mut highlands, walker) = (start.clone(), &start.hero.body.walker);
        for (index, leg) in start.land().legs.iter().enumerate() {
            for brink in (0..leg.exits().count()).map(Some).chain([None]) {
                (highlands.leg, highlands.brink) = (index, brink);
                let (at, world) = (highlands.restart_place().0, start.world());
                let floor = world.ray(at + Vec3::Y, Vec3::NEG_Y, 2.0).filter(|hit| hit.normal.y >= walker.gait.floor_y);
                assert!(
                    world.has_room(&walker.collider, at) && floor.is_some(),
                    "seed {number}, leg {index}, {brink:?}"
                );
            }
        }
    }
}
