//! The bears, the fishermen and the eagle, each with the marker of where it will strike.

use super::Models;
use super::salmon::{Salmon, fallen};
use crate::frame::{Actor, Frame, Material, Prop};
use crate::math::{Extremes, progress, smoothstep};
use crate::stages::river::art::{angler, bear, eagle};
use crate::stages::river::sim::course::Reach;
use crate::stages::river::sim::events::{Event, RiverEvent, cause};
use crate::stages::river::sim::predators::{Angler, Bear, Cast, Hunt, Species, Swipe};
use crate::stages::river::sim::tuning::{ANGLER, BEAR};
use crate::stages::river::sim::{Racer, River};
use glam::{FloatExt, Mat3, Mat4, Quat, Vec3, vec3};
use std::f32::consts::PI;

/// Metres within which a bear or a fisherman is drawn, on every quality.
const REACH: f32 = 150.0;

pub fn show(river: &River, salmon: &[Salmon], viewer: usize, models: &Models, frame: &mut Frame) {
    let eye = frame.camera.eye;
    for reach in river.course().reaches() {
        reach
            .bears
            .iter()
            .filter(|bear| bear.at.distance(eye) < REACH)
            .for_each(|bear| show_bear(bear, reach, models, frame));
        let stalkers = reach.stalkers.iter().filter(|stalker| stalker.lair.distance(eye) < 0.6 * REACH);
        for stalker in stalkers {
            // A heron strikes at whoever is near, and the others only at their prey.
            let is_danger = stalker.is_hunting() && (stalker.species == Species::Heron || stalker.prey == viewer);
            models.stalkers.show(stalker, reach, salmon, is_danger.then_some(&models.warnings), frame);
        }
        for (i, angler) in reach.anglers.iter().enumerate().filter(|(_, angler)| angler.at.distance(eye) < REACH) {
            let catch = river
                .racers()
                .iter()
                .find(|it| it.loss.is_some_and(|loss| loss.to == angler.at))
                .map(|it| salmon[it.number].at);
            show_angler(angler, i, reach, catch, models, frame);
        }
    }
    if river.winner().is_none() {
        show_eagle(river, salmon, models, frame);
    }
}

/// Where `racer` hears the predator that raised `event`, from left (-1) to right (1); 0 for any other event.
pub fn side_of(event: Event, river: &River, racer: &Racer) -> f32 {
    let (fish, reaches) = (&racer.fish, river.course().reaches());
    let to_right = |at: Vec3| (at - fish.at).dot(fish.spot.section.side());
    // Events do not say who raised them, so it is whoever began that phase last.
    let bear = |phase| {
        let bears = reaches.iter().flat_map(|reach| &reach.bears).filter(|bear| bear.state.phase == phase);
        bears.min_by_key(|bear| bear.state.ticks).map(|bear| to_right(bear.at))
    };
    let angler = |phase| {
        let anglers = reaches.iter().flat_map(|reach| &reach.anglers).filter(|angler| angler.state.phase == phase);
        anglers.min_by_key(|angler| angler.state.ticks).map(|angler| to_right(angler.at))
    };
    let metres = match event {
        Event::Own(RiverEvent::Growl | RiverEvent::Roar) => bear(Swipe::Rearing),
        Event::Own(RiverEvent::Swipe) => bear(Swipe::Striking),
        Event::Own(RiverEvent::Shout) => angler(Cast::Calling),
        Event::Own(RiverEvent::Cast) => angler(Cast::Throwing),
        Event::Own(RiverEvent::Bark | RiverEvent::Croak | RiverEvent::Stir) => {
            let hunting = reaches.iter().flat_map(|reach| &reach.stalkers).filter(|stalker| stalker.is_hunting());
            hunting.min_by_key(|stalker| stalker.state.ticks).map(|stalker| to_right(stalker.lair))
        }
        Event::Own(RiverEvent::Cry) => Some(flight(Hunt::Crying, 0.0).x),
        _ => None,
    };
    metres.map_or(0.0, |metres| (metres / 5.0).clamp(-0.8, 0.8))
}

/// At rest a bear faces downstream, and a little toward midstream.
pub fn resting_turn(bear: &Bear, reach: &Reach) -> Quat {
    let nearest = reach.sections.iter().least_by(|section| section.at.distance(bear.at));
    let section = nearest.unwrap_or(reach.exit());
    Quat::from_rotation_y(-(section.heading + PI + 0.07 * (bear.at - section.at).dot(section.side())))
}

/// Where a fisherman stands, facing downstream.
pub fn stand_of(angler: &Angler, reach: &Reach) -> Mat4 {
    Mat4::from_rotation_translation(Quat::from_rotation_y(PI - reach.exit().heading), angler.at)
}

fn show_bear(bear: &Bear, reach: &Reach, models: &Models, frame: &mut Frame) {
    let share = bear.state.share();
    let (rear, turned, sweep, reached) = match bear.state.phase {
        Swipe::Watching => (0.0, 0.0, 0.0, 0.0),
        Swipe::Rearing => (smoothstep(0.0, 0.35, share), smoothstep(0.0, 0.5, share), 0.0, progress(0.88, 1.0, share)),
        Swipe::Striking => (1.0 - 0.5 * share, 1.0, share, 1.0),
        Swipe::Recovering => (0.5 * (1.0 - share), smoothstep(1.0, 0.4, share), 1.0, smoothstep(0.6, 0.0, share)),
    };
    let turn = resting_turn(bear, reach).slerp(Quat::from_rotation_y(-bear.aim), turned);
    let paw = (reached > 0.0).then(|| (turn.inverse() * (bear.claws(sweep) - bear.at) / bear.size, reached));
    let joints = bear::joints(frame.time + bear.at.x, rear, paw);
    frame.actors.push(Actor::placed(
        &models.bears[usize::from(bear.is_old())],
        Mat4::from_scale_rotation_translation(Vec3::splat(bear.size), turn, bear.at),
        joints,
        Some(bear.at.y),
    ));
    if matches!(bear.state.phase, Swipe::Rearing | Swipe::Striking) {
        let due = if bear.state.phase == Swipe::Rearing { share } else { 1.0 };
        [0.0, 0.5, 1.0]
            .into_iter()
            .for_each(|along| models.warnings.ring(bear.claws(along), BEAR.claws * bear.size, due, frame));
        models.warnings.alarm(bear.at + Vec3::Y * 4.1 * bear.size, frame);
    }
}

fn show_angler(angler: &Angler, number: usize, reach: &Reach, catch: Option<Vec3>, models: &Models, frame: &mut Frame) {
    let (share, seconds) = (angler.state.share(), frame.time + number as f32);
    let (alarm, cast) = match angler.state.phase {
        Cast::Waiting => (0.0, 0.0),
        Cast::Calling => (smoothstep(0.0, 0.3, share), 0.0),
        Cast::Winding => (smoothstep(0.4, 0.0, share), -smoothstep(0.0, 0.8, share)),
        Cast::Throwing => (0.0, (-1.0).lerp(1.0, smoothstep(0.0, 0.12, share))),
        Cast::Fishing => (0.0, 1.0),
        Cast::Reeling => (0.0, smoothstep(0.5, 0.0, share)),
    };
    let place = stand_of(angler, reach);
    frame.actors.push(Actor::placed(
        &models.anglers[number % models.anglers.len()],
        place,
        angler::joints(seconds, alarm, cast),
        None,
    ));

    let tip = place.transform_point3(angler::rod_tip(seconds, alarm, cast));
    let hook = catch.unwrap_or(match angler.state.phase {
        Cast::Throwing => tip.lerp(angler.target, share) + Vec3::Y * 13.0 * share * (1.0 - share),
        Cast::Fishing => angler.target,
        Cast::Reeling => angler.target.lerp(tip - Vec3::Y, smoothstep(0.1, 1.0, share)),
        Cast::Waiting | Cast::Calling | Cast::Winding => tip - Vec3::Y,
    });
    // Thicken a taut line, so that it can be seen from far off.
    let girth = if catch.is_some() { 3.5 } else { 1.0 };
    let line = Mat4::from_scale_rotation_translation(
        vec3(girth, tip.distance(hook), girth),
        Quat::from_rotation_arc(Vec3::Y, (hook - tip).normalize_or(Vec3::Y)),
        tip,
    );
    frame.props.push(Prop::new(&models.line, Material::Held, [line]).shadowless());
    // Likewise, a cast hook is scaled up with its distance from the rod.
    let size = if catch.is_some() { 1.0 } else { 1.0 + 1.2 * progress(1.0, 6.0, tip.distance(hook)) };
    let place = Mat4::from_translation(hook) * Mat4::from_scale(Vec3::splat(size));
    frame.props.push(Prop::new(&models.hook, Material::Held, [place]).shadowless());
    match angler.state.phase {
        Cast::Calling | Cast::Winding => models.warnings.alarm(angler.at + Vec3::Y * 3.0, frame),
        Cast::Throwing => models.warnings.ring(angler.target, ANGLER.hook, share, frame),
        Cast::Fishing => models.warnings.ring(angler.target, ANGLER.hook, 1.0, frame),
        Cast::Reeling | Cast::Waiting => {}
    }
}

/// Where the eagle is, `share` through a phase: metres to the right of its prey, above the water, and
/// upstream. It comes from ahead, where the camera sees it.
fn flight(phase: Hunt, share: f32) -> Vec3 {
    let left = 1.0 - share;
    match phase {
        Hunt::Crying => vec3(-18.0 * left * left, 4.6 + 3.0 * left * left, 15.0 + 9.0 * left),
        Hunt::Diving => vec3(0.0, 4.6 - 3.8 * share * share, 15.0 * (1.0 - share * share.sqrt())),
        Hunt::Leaving | Hunt::Away => vec3(16.0 * share * share, 0.8 + 22.0 * share * share, -14.0 * share),
    }
}

fn show_eagle(river: &River, salmon: &[Salmon], models: &Models, frame: &mut Frame) {
    let (state, racer) = (river.eagle().state, &river.racers()[river.eagle().prey]);
    let (section, prey, share) = (racer.fish.spot.section, salmon[racer.number].at, state.share());
    let surface = prey.with_y(section.at.y);
    let path = |share| surface + Mat3::from_cols(section.side(), Vec3::Y, section.ahead()) * flight(state.phase, share);
    let (at, way) = (path(share), path(share + 0.02) - path(share));
    let (at, way, stoop, talons) = match (racer.loss.filter(|loss| loss.cause == cause::EAGLE), state.phase) {
        (Some(loss), _) => {
            (prey + Vec3::Y * (0.85 + fallen(&loss, 0.0)), (loss.to - racer.fish.at).with_y(0.0), 0.0, 1.0)
        }
        (None, Hunt::Away) => return,
        (None, Hunt::Diving) => {
            (at, way, smoothstep(0.0, 0.2, share).min(smoothstep(0.9, 0.7, share)), smoothstep(0.6, 0.9, share))
        }
        (None, Hunt::Crying | Hunt::Leaving) => (at, way, 0.0, 0.0),
    };
    let way = way.normalize_or(Vec3::Z);
    let turn = Quat::from_rotation_y(libm::atan2f(-way.x, -way.z)) * Quat::from_rotation_x(way.y * (1.0 - talons));
    let joints = eagle::joints(frame.time * 2.2, 1.0 - stoop, stoop, talons);
    frame.actors.push(Actor::placed(&models.eagle, Mat4::from_rotation_translation(turn, at), joints, None));
    if river.eagle().threatens(racer.number) {
        models.warnings.ring(
            surface,
            1.3,
            if state.phase == Hunt::Diving { 0.65 + 0.35 * share } else { 0.65 * share },
            frame,
        );
        models.warnings.alarm(at + Vec3::Y * 1.2, frame);
    }
}
