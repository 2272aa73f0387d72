//! The camera behind the hero. It follows by itself, can be turned by hand, and is swept clear of the ground.
//! Ruins and trees do not push it in, but are cut away.

use super::chase_tuning::*;
use crate::frame::Camera;
use crate::math::{Spring, across, angle_between, direction, ease_toward, heading, progress, right_of};
use crate::sim::combat::{Action, Fighter};
use crate::sim::motion::Collider;
use crate::stages::highlands::sim::events::{Event, HighlandsEvent};
use crate::stages::highlands::sim::land::{MesaKind, Ordeal, Solids};
use crate::stages::highlands::sim::tuning::{GLIDE, RUN};
use crate::stages::highlands::sim::{HERO, Highlands, WardenKind};
use crate::view::shake::Shake;
use glam::{Vec2, Vec3};

/// The camera's collision sphere.
const BALL: Collider = Collider::sphere(CLEARANCE.radius, 0.0);

/// The chase camera's state.
pub struct Chase {
    /// Its yaw, in radians to the right of -z.
    pub heading: f32,
    /// Radians of pitch that the player has added.
    tilt: f32,
    /// Seconds left of [`RESPECT`] and of [`REVEAL`].
    timers: [f32; 2],
    pitch: Spring,
    back: Spring,
    headroom: Spring,
    fov: Spring,
    height: Spring,
    /// Metres that blows have pushed it in.
    punch: Spring,
    /// The offset of its focus from the hero toward the enemies.
    lean: Vec3,
    /// The share of the camera's boom that is unobstructed.
    clear: f32,
    pub shake: Shake,
    pub camera: Camera,
}

impl Chase {
    pub fn new(highlands: &Highlands) -> Self {
        let own = &highlands.combat.fighters[HERO];
        Self {
            heading: heading(own.facing),
            tilt: 0.0,
            timers: [0.0; 2],
            pitch: Spring::at(ON_FOOT.pitch),
            back: Spring::at(ON_FOOT.back),
            headroom: Spring::at(ON_FOOT.headroom),
            fov: Spring::at(FOLLOW.fov),
            height: Spring::at(own.feet.y),
            punch: Spring::default(),
            lean: Vec3::ZERO,
            clear: 1.0,
            shake: Shake::default(),
            camera: Camera::facing(own.chest(), own.chest() + own.facing, FOLLOW.fov),
        }
    }

    /// Applies the player's camera input: radians of yaw to the right, and of pitch down.
    pub fn turn(&mut self, by: Vec2) {
        self.heading += by.x;
        self.tilt = (self.tilt + by.y).clamp(PITCH[0] - self.pitch.value, PITCH[1] - self.pitch.value);
        self.timers[0] = RESPECT;
    }

    pub fn feel(&mut self, event: Event, highlands: &Highlands) {
        let shock = match event {
            Event::Hit { fighter: HERO, .. } | Event::Own(HighlandsEvent::Collapse) | Event::Stumble => 1.0,
            Event::Hit { .. } | Event::Parry { .. } | Event::Block { .. } => SHAKE.blow,
            Event::Own(HighlandsEvent::Jar { .. } | HighlandsEvent::Crash { .. } | HighlandsEvent::Guardian) => 1.0,
            Event::Land { speed } => progress(SHAKE.landing[0], SHAKE.landing[1], speed),
            _ => 0.0,
        };
        self.shake.jolt(shock);
        match event {
            Event::Own(HighlandsEvent::Spring { .. }) => self.timers[1] = REVEAL,
            Event::Hit { fighter, attack, .. } if fighter != HERO && !self.shake.is_steady => {
                self.punch.velocity = SHAKE.punch * attack.tuning().damage as f32
            }
            Event::Restart => *self = Self::new(highlands),
            _ => {}
        }
    }

    /// Follows a hero of a `stature` in metres, who is drawn with its `feet` at a place.
    pub fn update(&mut self, highlands: &Highlands, feet: Vec3, stature: f32, time: f32, seconds: f32) {
        self.timers = self.timers.map(|left| (left - seconds).max(0.0));
        let (body, foes) = (&highlands.hero.body, foes(highlands));
        let shot = self.shot(highlands, stature, &foes);
        let foes = (!foes.is_empty()).then(|| foes.iter().map(|foe| foe.feet).sum::<Vec3>() / foes.len() as f32);
        if let Some((_, way)) = highlands.land().gate().filter(|_| highlands.is_finished()) {
            let back = angle_between(direction(self.heading), right_of(way) * FINISH.slant - way);
            self.heading += ease_toward(0.0, back, FINISH.turn_rate, seconds);
        } else if self.timers[0] == 0.0 {
            self.follow(highlands, shot, foes.map(|foes| across(feet, foes)), seconds);
        }
        let aside = right_of(direction(self.heading)) * -FINISH.aside * f32::from(highlands.is_finished());
        let lean = foes.map_or(aside, |foes| (across(feet, foes) * FIGHT.lean).clamp_length_max(FIGHT.most_lean));
        self.lean = self.lean.lerp(lean, ease_toward(0.0, 1.0, RATE.lean, seconds));
        let height =
            self.height.follow(feet.y, RATE.height, seconds).clamp(feet.y - FOLLOW.lag[0], feet.y + FOLLOW.lag[1]);
        let focus = (feet + self.lean).with_y(height + PIVOT);

        let back = self.back.follow(shot.back, RATE.back, seconds) - self.punch.follow(0.0, SHAKE.punch_rate, seconds);
        let way = direction(self.heading);
        let eye_at = |pitch: f32| focus + (Vec3::Y * libm::sinf(pitch) - way * libm::cosf(pitch)) * back;
        let (pivot, solids) = (feet + Vec3::Y * PIVOT, highlands.solids());
        // If a hill would push the camera in, try higher pitches first.
        let mut pitches = CLEARANCE.climbs.map(|more| shot.pitch + more).into_iter();
        let pitch = pitches
            .find(|pitch| clearance(pivot, eye_at(pitch - CLEARANCE.margin), solids) == 1.0)
            .unwrap_or(shot.pitch);
        let wanted = eye_at((self.pitch.follow(pitch, RATE.pitch, seconds) + self.tilt).clamp(PITCH[0], PITCH[1]));
        self.clear = ease_toward(self.clear, 1.0, CLEARANCE.recovery, seconds).min(clearance(pivot, wanted, solids));

        self.shake.settle(SHAKE.decay, seconds);
        let [right, up] = self.shake.offset(time).to_array();
        let shake = (right_of(way) * right + Vec3::Y * up) * SHAKE.size;
        let speed = body.full_velocity().length();
        let widened = FOLLOW.sprint_fov * progress(0.6, 1.0, speed / RUN.top_speed()) * f32::from(foes.is_none())
            + FOLLOW.rush_fov * progress(RUN.top_speed(), 2.0 * GLIDE.cruise, speed);
        // The shorter the boom, the more directly the camera looks at the hero.
        let framed = focus + Vec3::Y * self.headroom.follow(shot.headroom, RATE.headroom, seconds) + shake;
        let target =
            (pivot - Vec3::Y * CLEARANCE.gaze_drop).lerp(framed, self.clear * self.clear) + way * FOLLOW.look_ahead;
        self.camera = Camera::facing(
            pivot.lerp(wanted, self.clear),
            target,
            self.fov.follow(FOLLOW.fov + widened * f32::from(!self.shake.is_steady), RATE.fov, seconds),
        );
    }

    fn shot(&self, highlands: &Highlands, stature: f32, foes: &[&Fighter]) -> Shot {
        let (body, short) = (&highlands.hero.body, progress(WING.statures[0], WING.statures[1], stature));
        match body.wing {
            Some(wing) => Shot {
                pitch: ON_THE_WING.pitch
                    - WING.pitch_share * wing.pitch.min(WING.most_climb)
                    - WING.lift_pitch * wing.lifted(&body.movement.glide),
                back: ON_THE_WING.back - WING.short_back * short,
                headroom: ON_THE_WING.headroom - WING.short_headroom * short,
                ..ON_THE_WING
            },
            None if highlands.is_finished() => AT_THE_FINISH,
            None if body.walker.rise < -PLUMMET && !body.is_sliding() => IN_A_FALL,
            None if self.timers[1] > 0.0 && !body.is_surfing => AT_A_SPRING,
            None if is_under_a_giant(highlands) => LOOKING_UP,
            None if !foes.is_empty() => self.fight_shot(highlands.combat.fighters[HERO].feet, foes),
            None if body.slip.is_some() && body.is_sliding() => ON_SCREE,
            None => {
                let oncoming = progress(0.2, 0.6, -body.velocity.dot(direction(self.heading)) / RUN.top_speed());
                let flat_out = flat_out(highlands) * f32::from(!self.shake.is_steady);
                ON_FOOT.toward(FLAT_OUT, flat_out).toward(ONCOMING, oncoming)
            }
        }
    }

    /// Close on a duel, and drawn back while the `foes` are far off, or one is where the close shot's lens would be.
    fn fight_shot(&self, feet: Vec3, foes: &[&Fighter]) -> Shot {
        let gap = |to: Vec3| foes.iter().map(|foe| foe.feet.distance(to)).fold(f32::MAX, f32::min);
        let apart = progress(FIGHT.closes[0], FIGHT.closes[1], gap(feet));
        let crowded =
            progress(FIGHT.crowds[0], FIGHT.crowds[1], gap(feet - direction(self.heading) * AT_SWORD_POINT.back));
        let tallest = foes.iter().map(|foe| foe.feet.y + foe.build.body.height - feet.y).fold(0.0, f32::max);
        let overshadowed = progress(FIGHT.heights[0], FIGHT.heights[1], tallest);
        AT_SWORD_POINT.toward(IN_A_FIGHT, apart.max(crowded)).toward(LOOKING_UP, overshadowed)
    }

    fn follow(&mut self, highlands: &Highlands, shot: Shot, to_foes: Option<Vec3>, seconds: f32) {
        let (body, way) = (&highlands.hero.body, direction(self.heading));
        let velocity = body.wing.map_or(body.velocity, |wing| wing.way * GLIDE.cruise);
        self.heading += velocity.dot(right_of(way)) * shot.leash * seconds;
        // Yaw toward the route's direction, unless the player is steering somewhere else.
        if let Some((lead, rate)) = lead(highlands).filter(|_| to_foes.is_none()) {
            self.heading += angle_between(way, lead)
                * rate
                * progress(ROUTE.yields[0], ROUTE.yields[1], velocity.dot(right_of(way)).abs())
                    .max(rate - ROUTE.rate)
                    .min(1.0)
                * seconds;
        }
        // Yaw toward a fight that is leaving the screen.
        if let Some(to_foes) = to_foes {
            let off = angle_between(way, to_foes);
            self.heading += (off - off.clamp(-FIGHT.slack, FIGHT.slack))
                * progress(FIGHT.distances[0], FIGHT.distances[1], to_foes.length())
                * FIGHT.turn_rate
                * seconds;
            let own = &highlands.combat.fighters[HERO];
            if matches!(own.action, Action::Attack(attack) if attack.is_blow()) && !self.shake.is_steady {
                let off = angle_between(way, own.facing);
                self.heading -= (FIGHT.profile - off.abs()).max(0.0).copysign(off) * FIGHT.profile_rate * seconds;
            }
        }
        self.tilt = ease_toward(self.tilt, 0.0, FOLLOW.tilt_decay * velocity.length(), seconds);
    }
}

/// The way that the route leads from where the hero is, and the share of the turn to it to make each second.
fn lead(highlands: &Highlands) -> Option<(Vec3, f32)> {
    let (body, leg, aids) = (&highlands.hero.body, highlands.here(), &highlands.aids);
    let feet = body.walker.feet;
    if let Some(wing) = body.wing {
        let updraft = aids.updraft_at(feet).filter(|updraft| updraft.rises()).map(|updraft| updraft.onward);
        let ring = highlands.ordeal().filter(|(shrine, _)| shrine.ordeal == Ordeal::Rings);
        let ring = ring.and_then(|(shrine, spring)| across(feet, *shrine.targets.get(spring.steps)?).try_normalize());
        return ring.or(updraft).or(wing.is_borne.then_some(wing.way)).map(|way| (way, ROUTE.updraft_rate));
    }
    if body.is_surfing {
        return aids.stream_under(feet).map(|current| (current.way, ROUTE.updraft_rate));
    }
    // One who has been set down on the hill is shown where to go next.
    if leg.mesa.kind == MesaKind::Hub && highlands.freed() > 0 && body.velocity.length() < RUN.top_speed() / 2.0 {
        let goal = highlands.bound_for().map(|exit| exit.from).or(highlands.land().gate().map(|(at, _)| at))?;
        return Some((across(feet, goal).try_normalize()?, ROUTE.updraft_rate));
    }
    let point = match highlands.practice {
        Some(_) => leg.mesa.along((leg.mesa.nearest_on_path(feet).0 + ROUTE.yard_ahead).min(1.0)).0,
        None => highlands.bound_for().map(|exit| leg.lead(feet, ROUTE.ahead, exit.from + exit.way() * ROUTE.ahead))?,
    };
    let ahead = across(feet, point).normalize_or_zero();
    let is_along = body.velocity.dot(ahead) > ROUTE.pace * body.movement.run.top_speed();
    (is_along && leg.mesa.off_the_way(feet) < ROUTE.reach).then_some((ahead, ROUTE.rate))
}

/// How far the hero is running flat out over open ground, from 0 to 1. Near a rim, the player needs to see where to land.
fn flat_out(highlands: &Highlands) -> f32 {
    let out = highlands.here().mesa.share_out(highlands.combat.fighters[HERO].feet);
    progress(0.6, 1.0, highlands.hero.body.velocity.length() / RUN.top_speed()) * progress(OPEN[0], OPEN[1], out)
}

/// Whether the hero has a giant to climb, and is still on the ground.
fn is_under_a_giant(highlands: &Highlands) -> bool {
    highlands.is_undergoing(Ordeal::Giant) && highlands.hero.body.took_off.y < highlands.here().mesa.centre.y + 1.0
}

/// The wardens that the hero is fighting.
fn foes(highlands: &Highlands) -> Vec<&Fighter> {
    let (body, is_arena) = (&highlands.hero.body, highlands.ordeal().is_some());
    let reach = if is_arena { FIGHT.arena_reach } else { FIGHT.sentry_reach };
    // Ignore wardens that need not be fought while the hero is running past them.
    let must_fight = highlands.ordeal().is_some_and(|(shrine, spring)| spring.is_won || shrine.targets.is_empty());
    let is_passing = !must_fight && body.velocity.length() > FIGHT.passing_pace * body.movement.run.top_speed();
    let is_chase = highlands.is_undergoing(Ordeal::Chase);
    highlands
        .foes()
        .filter(|(warden, _)| !is_chase || warden.post.kind == WardenKind::Thief)
        .map(|(_, foe)| foe)
        .filter(|foe| !is_passing && foe.feet.distance(body.walker.feet) < reach)
        .collect()
}

/// The share of the way from `pivot` to `eye` that the camera can go.
fn clearance(pivot: Vec3, eye: Vec3, solids: &Solids) -> f32 {
    solids
        .world
        .cast_among(|solid| solids.is_ground(solid), &BALL, pivot - Vec3::Y * BALL.radius, eye - pivot)
        .unwrap_or(1.0)
}
