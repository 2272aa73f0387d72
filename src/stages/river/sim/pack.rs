//! What fish that swim together do to one another: slipstreams, jostling, and the order of the race.

use super::events::RiverEvent;
use super::tuning::PACK;
use super::{Medium, Racer};
use crate::math::approach;
use crate::sim::{EventLog, TICK};
use glam::Vec3;

/// Tows each racer that is in a wake, and parts those that touch.
pub fn interact(racers: &mut [Racer], events: &mut EventLog) {
    let is_swimming = |racer: &Racer| racer.is_racing() && racer.fish.medium == Medium::Water;
    for number in 0..racers.len() {
        let (me, mut is_towed, mut shove) = (&racers[number], false, Vec3::ZERO);
        let (ahead, side) = (me.fish.spot.section.ahead(), me.fish.spot.section.side());
        for other in racers.iter().filter(|other| other.number != number && is_swimming(other) && is_swimming(me)) {
            let offset = other.fish.at - me.fish.at;
            let (along, aside) = (offset.dot(ahead), offset.dot(side));
            is_towed |= (PACK.slipstream[0]..PACK.slipstream[1]).contains(&along)
                && aside.abs().max(offset.y.abs()) < PACK.slipstream_width;
            if offset.length() < PACK.shoulder {
                // Straight apart, so that two that cross roll round each other. Two at one point part by their numbers.
                shove -= offset.with_y(0.0).normalize_or(side * (other.number as f32 - number as f32).signum());
            }
        }
        let racer = &mut racers[number];
        let before = racer.fish.tow;
        racer.fish.tow = approach(before, is_towed.into(), TICK / PACK.build_up[usize::from(!is_towed)]);
        racer.fish.velocity += shove * PACK.shove * TICK;
        if racer.fish.tow == 1.0 && !racer.is_towed {
            racer.tell(RiverEvent::Slipstream, events);
        }
        racer.is_towed = racer.fish.tow == 1.0 || (racer.is_towed && racer.fish.tow > 0.0);
        if !std::mem::replace(&mut racer.is_jostled, shove != Vec3::ZERO) && racer.is_jostled {
            racer.tell(RiverEvent::Jostle, events);
        }
    }
}

/// Lets each racer take the place of the one before it, if it is clearly ahead, or home first.
pub fn rank(racers: &mut [Racer], events: &mut EventLog) {
    for place in (1..racers.len() as u32).rev() {
        let [Some(ahead), Some(behind)] =
            [place, place + 1].map(|it| racers.iter().position(|racer| racer.place == it))
        else {
            unreachable!("every place is held")
        };
        let lead = racers[behind].fish.distance() - racers[ahead].fish.distance();
        if racers[ahead].home.is_none() && (lead > PACK.lead || racers[behind].home.is_some()) {
            (racers[behind].place, racers[ahead].place) = (place, place + 1);
            racers[behind].tell(RiverEvent::Overtake { place }, events);
            racers[ahead].tell(RiverEvent::Overtaken { place: place + 1 }, events);
        }
    }
}
