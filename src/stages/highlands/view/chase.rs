//! The camera behind the hero. It follows by itself, can be turned by hand, and is swept clear of the ground.
//! Ruins and trees do not push it in, but are cut away.

use crate::frame::Camera;
use crate::math::{Spring, across, angle_between, direction, ease_toward, heading, progress, right_of};
use crate::sim::motion::Collider;
use crate::stages::highlands::sim::events::{Event, HighlandsEvent};
use crate::stages::highlands::sim::land::{MesaKind, Solids};
use crate::stages::highlands::sim::tuning::{GLIDE, RUN};
use crate::stages::highlands::sim::{HERO, Highlands};
use crate::view::shake::Shake;
use glam::{Vec2, Vec3};

/// The ball round the camera that no ground may enter. It fits inside the hero's own body.
const CAMERA_RADIUS: Collider = Collider::sphere(0.3, 0.0);
/// Metres above the feet that the camera swings about.
const PIVOT: f32 = 1.35;
/// Seconds after a turn by hand before it follows again.
const RESPECT: f32 = 1.2;
/// The least and the most radians by which it looks down.
const PITCH: [f32; 2] = [-0.25, 1.25];
/// Seconds for which it draws back to show a spring's wave.
const REVEAL: f32 = 3.2;
/// Metres a second of a fall that is longer than any jump's.
pub const PLUMMET: f32 = 15.0;

/// How the hero is framed.
#[derive(Clone, Copy)]
struct Shot {
    /// Metres behind.
    back: f32,
    /// Radians above.
    pitch: f32,
    /// Metres over the pivot that it looks at.
    headroom: f32,
    /// Radians that it turns for each metre that the hero moves across the picture.
    leash: f32,
}

const ON_FOOT: Shot = Shot { back: 5.6, pitch: 0.27, headroom: 0.75, leash: 0.13 };
const ON_SCREE: Shot = Shot { back: 5.8, pitch: 0.72, headroom: 0.3, leash: 0.1 };
const ON_THE_WING: Shot = Shot { back: 4.8, pitch: 0.36, headroom: 0.25, leash: 0.2 };
const IN_A_FALL: Shot = Shot { back: 5.6, pitch: 0.7, headroom: -1.2, leash: 0.13 };
const IN_A_FIGHT: Shot = Shot { back: 7.0, pitch: 0.5, headroom: -0.15, leash: 0.035 };
const AT_A_SPRING: Shot = Shot { back: 19.0, pitch: 0.52, headroom: 2.6, leash: 0.08 };

/// The camera's springs.
pub struct Chase {
    /// Radians to the right of -z.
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
    /// From the hero toward those whom it fights.
    lean: Vec3,
    /// The share of the way back that is clear.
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
            fov: Spring::at(58.0),
            height: Spring::at(own.feet.y),
            lean: Vec3::ZERO,
            clear: 1.0,
            shake: Shake::default(),
            camera: Camera::facing(own.chest(), own.chest() + own.facing, 58.0),
        }
    }

    /// Turns it by hand: radians to the right, and down.
    pub fn turn(&mut self, by: Vec2) {
        self.heading += by.x;
        self.tilt = (self.tilt + by.y).clamp(PITCH[0] - self.pitch.value, PITCH[1] - self.pitch.value);
        self.timers[0] = RESPECT;
    }

    pub fn feel(&mut self, event: Event, highlands: &Highlands) {
        let shock = match event {
            Event::Hit { fighter: HERO, .. } | Event::Own(HighlandsEvent::Collapse) | Event::Stumble => 1.0,
            Event::Hit { .. } => 0.5,
            Event::Land { speed } => progress(14.0, 34.0, speed),
            _ => 0.0,
        };
        self.shake.jolt(shock);
        match event {
            Event::Own(HighlandsEvent::Spring { .. }) => self.timers[1] = REVEAL,
            Event::Restart => *self = Self::new(highlands),
            _ => {}
        }
    }

    /// Follows a hero of a `stature` in metres, who is drawn with its `feet` at a place.
    pub fn update(&mut self, highlands: &Highlands, feet: Vec3, stature: f32, time: f32, seconds: f32) {
        self.timers = self.timers.map(|left| (left - seconds).max(0.0));
        let (body, foes) = (&highlands.hero.body, foes(highlands));
        let shot = self.shot(highlands, stature, foes.is_some());
        if highlands.is_finished() {
            // Round to the front, to have the gate and the green land behind the hero.
            let back = angle_between(
                direction(self.heading),
                right_of(highlands.land().finish().1) * 0.5 - highlands.land().finish().1,
            );
            self.heading += ease_toward(0.0, back, 0.9, seconds);
        } else if self.timers[0] == 0.0 {
            self.follow(highlands, shot, foes.map(|foes| across(feet, foes)), seconds);
        }
        // At the finish the hero stands to the right of the results.
        let aside = right_of(direction(self.heading)) * -2.4 * f32::from(highlands.is_finished());
        let lean = foes.map_or(aside, |foes| (across(feet, foes) * 0.25).clamp_length_max(1.1));
        self.lean = self.lean.lerp(lean, ease_toward(0.0, 1.0, 2.5, seconds));
        // It lags a jump, but never by so much that the hero leaves the picture.
        let height = self.height.follow(feet.y, 11.0, seconds).clamp(feet.y - 1.1, feet.y + 1.3);
        let focus = (feet + self.lean).with_y(height + PIVOT);

        let (way, back) = (direction(self.heading), self.back.follow(shot.back, 3.0, seconds));
        let eye_at = |pitch: f32| focus + (Vec3::Y * libm::sinf(pitch) - way * libm::cosf(pitch)) * back;
        let (pivot, solids) = (feet + Vec3::Y * PIVOT, highlands.solids());
        // Rather than be pushed in by a hill behind it, it climbs.
        let mut pitches = [0.0, 0.15, 0.3, 0.45].map(|more| shot.pitch + more).into_iter();
        let pitch = pitches.find(|pitch| clearance(pivot, eye_at(pitch - 0.08), solids) == 1.0).unwrap_or(shot.pitch);
        let wanted = eye_at((self.pitch.follow(pitch, 4.0, seconds) + self.tilt).clamp(PITCH[0], PITCH[1]));
        self.clear = ease_toward(self.clear, 1.0, 3.0, seconds).min(clearance(pivot, wanted, solids));

        self.shake.settle(7.0, seconds);
        let [right, up] = self.shake.offset(time).to_array();
        let shake = (right_of(way) * right + Vec3::Y * up) * 0.22;
        let rush = progress(RUN.top_speed(), 2.0 * GLIDE.cruise, body.full_velocity().length());
        // The nearer it is pushed, the more squarely it looks at the hero.
        let framed = focus + Vec3::Y * self.headroom.follow(shot.headroom, 4.0, seconds) + shake;
        let target = (pivot - Vec3::Y * 0.2).lerp(framed, self.clear * self.clear) + way * 0.1;
        self.camera = Camera::facing(
            pivot.lerp(wanted, self.clear),
            target,
            self.fov.follow(58.0 + 16.0 * rush * f32::from(!self.shake.is_steady), 5.0, seconds),
        );
    }

    fn shot(&self, highlands: &Highlands, stature: f32, is_fighting: bool) -> Shot {
        // A short hero has a small wing, and hangs low under the pivot.
        let (body, short) = (&highlands.hero.body, progress(1.85, 1.35, stature));
        match body.wing {
            Some(wing) => Shot {
                pitch: ON_THE_WING.pitch - 0.55 * wing.pitch.min(0.1) - 0.22 * wing.lifted(&body.movement.glide),
                back: ON_THE_WING.back - 1.3 * short,
                headroom: ON_THE_WING.headroom - 0.55 * short,
                ..ON_THE_WING
            },
            None if highlands.is_finished() => Shot { back: 6.0, pitch: 0.02, headroom: 1.2, ..ON_FOOT },
            None if body.walker.rise < -PLUMMET && !body.is_sliding() => IN_A_FALL,
            None if self.timers[1] > 0.0 => AT_A_SPRING,
            None if is_fighting => IN_A_FIGHT,
            None if body.is_sliding() && !body.is_skidding => ON_SCREE,
            None => ON_FOOT,
        }
    }

    fn follow(&mut self, highlands: &Highlands, shot: Shot, to_foes: Option<Vec3>, seconds: f32) {
        let (body, way) = (&highlands.hero.body, direction(self.heading));
        let velocity = body.wing.map_or(body.velocity, |wing| wing.way * GLIDE.cruise);
        self.heading += velocity.dot(right_of(way)) * shot.leash * seconds;
        // It leans along the route, unless the player is steering somewhere else.
        if let Some((lead, rate)) = lead(highlands).filter(|_| to_foes.is_none()) {
            self.heading += angle_between(way, lead)
                * rate
                * progress(3.0, 1.0, velocity.dot(right_of(way)).abs()).max(rate - 1.0).min(1.0)
                * seconds;
        }
        // It comes round for a fight that is leaving the picture.
        if let Some(to_foes) = to_foes {
            let off = angle_between(way, to_foes);
            self.heading += (off - off.clamp(-0.7, 0.7)) * progress(2.5, 6.0, to_foes.length()) * 1.2 * seconds;
        }
        self.tilt = ease_toward(self.tilt, 0.0, 0.1 * velocity.length(), seconds);
    }
}

/// The way that the route leads from where the hero is, and the share of the turn to it to make each second.
fn lead(highlands: &Highlands) -> Option<(Vec3, f32)> {
    let (body, mesa) = (&highlands.hero.body, &highlands.land().legs[highlands.leg].mesa);
    let feet = body.walker.feet;
    if body.wing.is_some() {
        return highlands
            .updrafts
            .iter()
            .find(|updraft| updraft.strength_at(feet) > 0.0)
            .map(|updraft| (updraft.onward, 2.2));
    }
    let (share, aside) = mesa.nearest_on_path(feet);
    // About 14 m, of a mesa's way or of the yard's whole lap.
    let further = if mesa.kind == MesaKind::Court { 0.05 } else { 0.13 };
    let ahead = across(feet, mesa.along((share + further).min(1.0)).0).normalize_or_zero();
    (aside < 12.0 && share < 0.94 && body.velocity.dot(ahead) > 0.6 * body.movement.run.top_speed())
        .then_some((ahead, 1.0))
}

/// The middle of the wardens whom the hero has stopped to fight.
fn foes(highlands: &Highlands) -> Option<Vec3> {
    let (fighters, watch) = (&highlands.combat.fighters, highlands.watch().filter(|watch| watch.is_roused)?);
    let is_arena = highlands.land().legs[watch.leg].mesa.kind == MesaKind::Spring;
    let standing = watch.wardens.iter().map(|warden| &fighters[warden.fighter]).filter(|warden| warden.is_up());
    let near: Vec<Vec3> = standing
        .map(|warden| warden.feet)
        .filter(|feet| feet.distance(fighters[HERO].feet) < if is_arena { 26.0 } else { 11.0 })
        .collect();
    // Sentries can be run past.
    let is_passing =
        !is_arena && highlands.hero.body.velocity.length() > 0.7 * highlands.hero.body.movement.run.top_speed();
    (!near.is_empty() && !is_passing).then(|| near.iter().sum::<Vec3>() / near.len() as f32)
}

/// The share of the way from `pivot` to `eye` that the camera can go.
fn clearance(pivot: Vec3, eye: Vec3, solids: &Solids) -> f32 {
    solids
        .world
        .cast_among(
            |solid| solids.is_ground(solid),
            &CAMERA_RADIUS,
            pivot - Vec3::Y * CAMERA_RADIUS.radius,
            eye - pivot,
        )
        .unwrap_or(1.0)
}
