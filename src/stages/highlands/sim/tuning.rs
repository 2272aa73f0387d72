//! Every size and time of getting about in the highlands. Raise `RULES_VERSION` with any change.

use crate::sim::Ticks;
use serde::Serialize;

/// All of the hero's movement that settings can change. The constants below are its defaults.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Movement {
    /// The run.
    pub run: RunTuning,
    /// The jump.
    pub jump: JumpTuning,
    /// Degrees of the steepest ground that can be stood on or climbed.
    pub slope_limit: f32,
    /// Metres that are stepped up without a jump.
    pub step: f32,
    /// The slide.
    pub slide: SlideTuning,
    /// The wing.
    pub glide: GlideTuning,
}

impl Default for Movement {
    fn default() -> Self {
        Self { run: RUN, jump: JUMP, slope_limit: SLOPE_LIMIT, step: STEP, slide: SLIDE, glide: GLIDE }
    }
}

/// Limits that are derived from the tuning, so that they scale with a faster run, higher jump or steeper slope limit.
impl Movement {
    /// Degrees of the steepest ground that a slide keeps to.
    pub fn slide_limit(&self) -> f32 {
        SLIDE_LIMIT.max(self.slope_limit + 5.0)
    }

    /// The height difference between opposite rays, in metres, beyond which the hero is pushed downhill.
    pub fn unevenness(&self) -> f32 {
        // The nearest pair of rays is within 22.5° of any slope's fall line, and so finds 92% of its fall.
        FEELERS.difference.min(0.9 * 2.0 * FEELERS.ring * libm::tanf(self.slope_limit.to_radians()))
    }

    /// Metres of air under the feet that the wing needs.
    pub fn clearance(&self, is_leaping: bool) -> f32 {
        let [fresh, held] = self.glide.clearance;
        if is_leaping { held.max(self.jump.height() + 0.6) } else { fresh }
    }

    /// Metres a second into a wall from which it is a hard hit.
    pub fn hard_hit(&self) -> f32 {
        BUMP.hard * (self.run.top_speed() / RUN.top_speed()).max(1.0)
    }
}

/// The hero's slope limit, in degrees.
pub const SLOPE_LIMIT: f32 = 32.0;
/// Degrees of the steepest ground that a slide keeps to. Anything steeper is a wall. Much
/// higher, a slide would lose the ground as it gathers speed.
pub const SLIDE_LIMIT: f32 = 50.0;
/// The hero's step, in metres.
pub const STEP: f32 = 0.35;

/// How running feels. A drag is the share of the speed that is lost each second.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct RunTuning {
    /// Metres a second, each second, on the ground and in the air.
    pub acceleration: [f32; 2],
    /// On the ground with input. The top speed is the acceleration over this.
    pub drag: f32,
    /// On the ground with no input. Under about 2 the ground is ice.
    pub coasting_drag: f32,
    /// In the air.
    pub air_drag: f32,
    /// On speed beyond the top speed, while the input goes along with it.
    pub momentum_drag: f32,
    /// Metres a second, each second, that end a coast, which drag alone never would.
    pub friction: f32,
    /// The share of gravity that a slope passes on to a runner.
    pub slope_pull: f32,
    /// Radians a second at which the body turns to face the input.
    pub turn: f32,
}

impl RunTuning {
    /// Metres a second on the flat.
    pub const fn top_speed(&self) -> f32 {
        self.acceleration[0] / self.drag
    }
}

/// The hero's run.
pub const RUN: RunTuning = RunTuning {
    acceleration: [55.0, 26.0],
    drag: 5.5,
    coasting_drag: 3.4,
    air_drag: 0.25,
    momentum_drag: 1.1,
    friction: 5.0,
    slope_pull: 0.6,
    turn: 16.0,
};

/// How a jump feels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct JumpTuning {
    /// Metres a second upward.
    pub speed: f32,
    /// Metres a second, each second, while it rises with the button held.
    pub held_gravity: f32,
    /// Gravity at any other time. The wing trades height for speed at this rate too, or opening and closing it would
    /// make energy.
    pub gravity: f32,
    /// The share of its climb up a slope that a runner takes into a jump.
    pub ramp: f32,
    /// Coyote time: how long after leaving a ledge a jump still works.
    pub grace: Ticks,
    /// Jump buffer: how long a press waits for the ground.
    pub buffer: Ticks,
    /// Metres above the feet within which the hero scrambles on to a ledge that was just missed.
    pub scramble: f32,
}

impl JumpTuning {
    /// Metres that it rises from the flat, with the button held.
    pub fn height(&self) -> f32 {
        self.speed * self.speed / (2.0 * self.held_gravity)
    }
}

/// The hero's jump.
pub const JUMP: JumpTuning =
    JumpTuning { speed: 9.2, held_gravity: 19.0, gravity: 30.0, ramp: 0.8, grace: 7, buffer: 8, scramble: 1.15 };

/// The layout of the nine ground rays, in metres.
pub struct FeelerTuning {
    /// From the centre ray to the ring. A little more than the body's radius.
    pub ring: f32,
    /// Above the feet at which they start.
    pub above: f32,
    /// Below the feet at which they end.
    pub below: f32,
    /// Under the feet within which the centre ray's ground is near.
    pub near: f32,
    /// Between opposite rays, beyond which the hero is pushed. It must be met on any slope past
    /// the limit, whichever way that faces.
    pub difference: f32,
}

/// The hero's rays.
pub const FEELERS: FeelerTuning = FeelerTuning { ring: 0.45, above: 0.7, below: 1.3, near: 0.6, difference: 0.45 };

/// How sliding feels: down a steep slope, or on any ground with the dodge held.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct SlideTuning {
    /// Metres a second, each second, downhill on a steep slope or off an edge.
    pub push: f32,
    /// The share of the speed that is lost each second.
    pub drag: f32,
    /// Metres a second, each second, of steering across the slide.
    pub steering: f32,
    /// Metres a second under which a held slide ends, and there is no jumping off a steep slope.
    /// With much less, jumps could climb one.
    pub least_speed: f32,
}

/// The hero's slide.
pub const SLIDE: SlideTuning = SlideTuning { push: 14.0, drag: 0.55, steering: 24.0, least_speed: 7.5 };

/// How gliding feels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct GlideTuning {
    /// Metres a second at which it settles.
    pub cruise: f32,
    /// Degrees below level at which it sinks, at that speed.
    pub angle: f32,
    /// Energy lost each metre, for each square of the speed beyond the cruise. It sets a dive's top speed.
    pub drag: f32,
    /// Degrees below level at which it dives.
    pub dive: f32,
    /// The most degrees at which it climbs.
    pub climb: f32,
    /// Radians that it pulls up for each metre a second beyond the cruise.
    pub zoom: f32,
    /// Degrees a second of pitching, and of turning.
    pub agility: [f32; 2],
    /// Metres of air under the feet that the wing needs: on a fresh press, and with a jump still held.
    /// The second is over a jump's height, so that a jump on the flat stays a jump.
    pub clearance: [f32; 2],
    /// Metres a second at which an updraft lifts.
    pub lift: f32,
    /// The share of its ground speed that the wing keeps in an updraft: too little to drift out by accident.
    pub linger: f32,
    /// After the wing is furled, the fall speed in metres a second above which air steering is paid for from the
    /// excess. Free steering would add energy, and a much lower value would turn a fall into a glide.
    pub tracking: f32,
}

impl GlideTuning {
    /// Metres flown for each one lost, at the cruise.
    pub fn ratio(&self) -> f32 {
        (1.0 / libm::sin(f64::from(self.angle).to_radians())) as f32
    }

    /// Radians above level of a dive, and of the steepest climb.
    pub fn pitch(&self) -> [f32; 2] {
        [-self.dive, self.climb].map(f32::to_radians)
    }
}

/// The hero's wing.
pub const GLIDE: GlideTuning = GlideTuning {
    cruise: 14.0,
    angle: 7.6,
    drag: 0.03,
    dive: 35.5,
    climb: 24.0,
    zoom: 0.055,
    agility: [149.0, 132.0],
    clearance: [1.3, 2.9],
    lift: 21.0,
    linger: 0.25,
    tracking: 6.0,
};

/// How a kind of ground takes a runner. Each is a multiplier.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Turf {
    /// On the legs' push and on every drag of a run. Under about 0.4 it is ice.
    pub grip: f32,
    /// On a run's top speed.
    pub pace: f32,
    /// On a slide's drag.
    pub slide_drag: f32,
}

impl Turf {
    /// Plain earth.
    pub const FIRM: Self = Self { grip: 1.0, pace: 1.0, slide_drag: 1.0 };
}

/// How a landing on a downward slope is graded.
pub struct LandingTuning {
    /// How long the hero must have been in the air, so that a bump earns nothing.
    pub airtime: Ticks,
    /// The least fall of the ground along the way, in metres a metre.
    pub slope: f32,
    /// The most degrees between the flight and the ground for a perfect landing, and for a good one.
    pub mismatch: [f32; 2],
    /// Metres a second that each adds to the whole speed of the flight.
    pub bonus: [f32; 2],
}

/// The hero's landings.
pub const LANDING: LandingTuning = LandingTuning { airtime: 18, slope: 0.1, mismatch: [24.0, 42.0], bonus: [5.0, 1.0] };
/// Metres a second beyond which no landing, ring or kick adds speed.
pub const TOP_MOMENTUM: f32 = 32.0;

/// How a kick off a wall feels.
pub struct KickTuning {
    /// Metres from the body's middle within which a wall can be kicked.
    pub reach: f32,
    /// Metres over the feet at which it must still be there. A lower one is a ledge, to scramble on to.
    pub height: f32,
    /// The most normal `y` that it may have.
    pub lean: f32,
    /// Metres a second away from it.
    pub push: f32,
    /// Metres a second that are added along it.
    pub gain: f32,
}

/// The hero's kick.
pub const KICK: KickTuning = KickTuning { reach: 1.2, height: 1.5, lean: 0.28, push: 7.0, gain: 1.5 };

/// Metres from a bloom of the usual size within which it throws.
pub const BLOOM_RADIUS: f32 = 2.1;
/// Metres a second at which it does.
pub const BLOOM_SPEED: f32 = 17.0;
/// Metres from a ring's middle within which the chest has passed through it.
pub const RING_RADIUS: f32 = 3.4;
/// Metres a second that a ring adds, and the least that it leaves.
pub const RING_BOOST: [f32; 2] = [8.0, 24.0];

/// How a river of wind feels.
pub struct WindTuning {
    /// The cosine of the angle to it within which a wing is taken along, and not swept aside.
    pub catching: f32,
    /// Radians a second at which it turns the wing.
    pub agility: f32,
    /// Metres a second, each second, at which it brings the wing to its own speed.
    pub pull: f32,
    /// Metres a second at which the wing can lean across it.
    pub lean: f32,
    /// The rate at which it draws the wing to its middle.
    pub centring: f32,
    /// The share of its speed at which it sweeps aside a wing that crosses it.
    pub sweep: f32,
}

/// The rivers of wind.
pub const WIND: WindTuning =
    WindTuning { catching: 0.55, agility: 3.5, pull: 70.0, lean: 5.0, centring: 1.4, sweep: 0.55 };

/// How surfing feels.
pub struct SurfTuning {
    /// Metres a second, each second, at which the water brings the hero to its own speed.
    pub pull: f32,
    /// The multiplier on that speed while `Duck` is held.
    pub tuck: f32,
    /// Metres a second of steering across it.
    pub lean: f32,
    /// The rate at which the water draws the hero back to its middle. With `lean`, it keeps a held key on the water.
    pub centring: f32,
}

/// The hero's surfing.
pub const SURF: SurfTuning = SurfTuning { pull: 34.0, tuck: 1.5, lean: 7.0, centring: 3.6 };

/// How a plunge feels.
pub struct PlungeTuning {
    /// Metres of air under the feet that it needs, and the most from which it finds the ground.
    pub heights: [f32; 2],
    /// Metres a second downward.
    pub speed: f32,
    /// Level metres within which it homes on an enemy.
    pub homing: f32,
}

/// The hero's plunge.
pub const PLUNGE: PlungeTuning = PlungeTuning { heights: [1.6, 45.0], speed: 24.0, homing: 8.0 };

/// How walls feel.
pub struct BumpTuning {
    /// Metres a second into a wall from which it is a hard hit. Above a run, so that running never staggers.
    pub hard: f32,
    /// The share of that speed that comes back.
    pub rebound: f32,
    /// How long a hard hit takes the controls away.
    pub stagger: Ticks,
    /// The cosine of the angle from square-on within which a wall collapses a glide.
    pub head_on: f32,
}

/// The hero's bumps.
pub const BUMP: BumpTuning = BumpTuning { hard: 12.5, rebound: 0.35, stagger: 24, head_on: 0.72 };

/// The height of the cloud, under which the hero is lost.
pub const VOID: f32 = 4.0;
/// How long the hero is stuck in a crevice before that counts as a fall.
pub const STRANDED: Ticks = 60;
/// Metres that the hero must move to count as getting anywhere.
pub const HEADWAY: f32 = 4.0;
/// Ticks until the restart, after a fall and after a defeat.
pub const LOST: [Ticks; 2] = [24, 45];
/// Metres before a crossing at which a hero who fell at it starts again.
pub const RUN_UP: f32 = 11.0;
/// Metres from the chest within which a drop is collected.
pub const DROP_REACH: f32 = 1.5;
/// [`DROP_REACH`] while gliding.
pub const WINGED_DROP_REACH: f32 = 2.4;
/// Metres from the chest within which a relic is taken.
pub const RELIC_REACH: f32 = 2.6;
/// Metres from the hero within which a blow works a sluice or bursts a jar.
pub const HANDY: f32 = 3.6;
