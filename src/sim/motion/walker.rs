//! Walking: ground, slopes, steps, snapping and ceilings, as layers over the move.

use super::footing::touch_point;
use super::sweep::TOLERANCE;
use super::{Collider, Contact, Ground, Move, Nearby, Outcome, Slid, World};
use glam::Vec3;
use serde::Serialize;
use smallvec::SmallVec;

/// Metres within which a falling walker has landed.
const LANDING_REACH: f32 = 0.005;
/// How far, and in what steps, a walker placed inside a solid looks for room, in metres.
const DIG_REACH: f32 = 32.0;
const DIG_STEP: f32 = 0.125;

/// What a walker can walk on.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Gait {
    /// The cosine of the slope limit: the least normal `y` of a floor.
    pub floor_y: f32,
    /// Metres it steps up, and is snapped down, without leaving the ground. Above the collider's
    /// radius, stepping looks like teleporting.
    pub step_height: f32,
}

impl Gait {
    /// A gait that stands on slopes of up to `slope_limit` degrees.
    pub fn new(slope_limit: f32, step_height: f32) -> Self {
        // A slope of exactly the limit is a floor, whichever way its normal was rounded.
        Self { floor_y: libm::cosf(slope_limit.to_radians()) - 1e-4, step_height }
    }
}

/// A character on foot.
#[derive(Clone, Debug, Serialize)]
pub struct Walker {
    /// Its shape. Check [`World::has_room`] before making it larger.
    pub collider: Collider,
    /// What it can walk on.
    pub gait: Gait,
    /// The lowest point of the collider.
    pub feet: Vec3,
    /// Metres a second upward; zero on the ground, so that slopes and steps never launch it.
    pub rise: f32,
    /// What held it up at the end of the last stride.
    pub ground: Ground,
}

/// What happened in one tick of walking.
#[derive(Clone, Debug)]
pub struct Stride {
    /// The surfaces that it ran into, earliest first.
    pub contacts: SmallVec<[Contact; 4]>,
    /// The most passes that any one move took.
    pub passes: u32,
    /// Whether there was no room for it, so that it stayed where it was.
    pub crushed: bool,
}

impl Walker {
    /// A walker at `feet`, or at the nearest free place if that is buried in a solid.
    pub fn new(collider: Collider, gait: Gait, feet: Vec3, world: &World) -> Self {
        let feet = dig_out(&collider, feet, world).unwrap_or(feet);
        let mut walker = Self { collider, gait, feet, rise: 0.0, ground: Ground::Air };
        let nearby = world.near(collider.bounds_at(feet).grown(2.0 * gait.step_height));
        walker.settle(&nearby, LANDING_REACH);
        walker
    }

    /// Leaves the ground at `speed` metres a second, plus that of a floor that is rising.
    pub fn jump(&mut self, speed: f32, world: &World) {
        self.rise = speed + self.floor_velocity(world).y.max(0.0);
        self.ground = Ground::Air;
    }

    /// Walks for `seconds` at the horizontal part of `velocity`, falling under `gravity`.
    pub fn stride(&mut self, world: &World, velocity: Vec3, gravity: f32, seconds: f32) -> Stride {
        let stood = self.floor_height().map(|height| height + self.floor_velocity(world).y * seconds);
        let run = velocity.with_y(0.0) * seconds;
        let mut motion = run + self.floor_velocity(world) * seconds;
        if stood.is_none() {
            motion.y = (self.rise - 0.5 * gravity * seconds) * seconds;
            self.rise -= gravity * seconds;
        }
        let request = Move { elapsed: seconds, ..self.request(self.feet, motion) };
        let nearby = world.near(request.region(world).grown(self.gait.step_height));
        let mut slid = nearby.slide(&request);
        let shortfall = request.from + motion - slid.feet;

        if slid.outcome != Outcome::Crushed {
            if let Some(height) = stood
                && let Some(stepped) = self.step_up(&nearby, &slid, shortfall.with_y(0.0), height)
            {
                slid = stepped;
            }
            self.feet = slid.feet;
        }
        if shortfall.y > TOLERANCE {
            // A ceiling ends the climb.
            self.rise = self.rise.min(0.0);
        }
        // On a downhill floor the ground falls away by at most the distance run.
        let snap = if stood.is_some() { self.gait.step_height.max(run.length()) + 0.01 } else { LANDING_REACH };
        self.settle(&nearby, snap);
        let held_up = shortfall.y < -TOLERANCE;
        if stood.is_none() && held_up && self.rise <= 0.0 && !self.ground.supports() {
            (self.ground, self.rise) = (Ground::Wedged, 0.0);
        }
        Stride { contacts: slid.contacts, passes: slid.passes, crushed: slid.outcome == Outcome::Crushed }
    }

    fn request(&self, from: Vec3, motion: Vec3) -> Move {
        Move { collider: self.collider, from, motion, elapsed: 0.0, floor_y: Some(self.gait.floor_y) }
    }

    /// Metres a second at which what it stands on moves.
    pub fn floor_velocity(&self, world: &World) -> Vec3 {
        let Ground::Floor { solid, .. } = self.ground else { return Vec3::ZERO };
        world.get(solid).map_or(Vec3::ZERO, |solid| solid.velocity)
    }

    /// The height of the point that it stands on.
    fn floor_height(&self) -> Option<f32> {
        let Ground::Floor { normal, .. } = self.ground else { return None };
        Some(touch_point(&self.collider, self.feet, normal).y)
    }

    /// Tries the `rest` of a blocked move from a step higher, and comes down on what is there.
    fn step_up(&self, nearby: &Nearby, blocked: &Slid, rest: Vec3, floor_height: f32) -> Option<Slid> {
        if rest.length() < TOLERANCE {
            return None;
        }
        let raised = nearby.slide(&self.request(blocked.feet, Vec3::Y * self.gait.step_height));
        let mut across = nearby.slide(&self.request(raised.feet, rest));
        if (across.feet - blocked.feet).dot(rest.normalize()) < TOLERANCE {
            return None;
        }
        let reach = across.feet.y - blocked.feet.y + LANDING_REACH;
        let below = nearby.look_below(&self.collider, &self.gait, across.feet, reach);
        let footing = below.footing.filter(|_| !below.steep_first)?;
        across.feet.y -= footing.drop;
        across.passes = across.passes.max(raised.passes).max(blocked.passes);
        let climb = touch_point(&self.collider, across.feet, footing.normal).y - floor_height;
        (climb <= self.gait.step_height + LANDING_REACH).then_some(across)
    }

    /// Finds the ground within `reach` below, and stands on it.
    fn settle(&mut self, nearby: &Nearby, reach: f32) {
        self.ground = Ground::Air;
        if self.rise > 0.0 {
            return;
        }
        let below = nearby.look_below(&self.collider, &self.gait, self.feet, reach);
        if let Some(footing) = below.footing {
            let down = Vec3::NEG_Y * footing.drop;
            // A steep face is hit before the floor, as when going downhill beside a bank, so slide down along it.
            self.feet =
                if below.steep_first { nearby.slide(&self.request(self.feet, down)).feet } else { self.feet + down };
            (self.ground, self.rise) = (footing.ground(), 0.0);
        } else if below.steep_first {
            self.ground = Ground::Steep;
        }
    }
}

/// The nearest place with room, for a collider whose very middle is inside a solid. One that is
/// only squeezed is left to the move, so that it never hops through the wall that squeezes it.
fn dig_out(collider: &Collider, feet: Vec3, world: &World) -> Option<Vec3> {
    let middle = feet + Vec3::Y * collider.height * 0.5;
    if world.has_room(&Collider::sphere(0.0, 0.0), middle) {
        return None;
    }
    let ways = [Vec3::Y, Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z];
    (1..=(DIG_REACH / DIG_STEP) as u16)
        .flat_map(|step| ways.map(|way| feet + way * (f32::from(step) * DIG_STEP)))
        .find(|place| world.has_room(collider, *place))
}
