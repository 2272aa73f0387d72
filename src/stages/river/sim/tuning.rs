//! Every size and time of the river. Raise `RULES_VERSION` with any change.

use crate::sim::Ticks;
use crate::sim::motion::Collider;

/// The salmon's body in the controller.
pub const BODY: Collider = Collider::sphere(0.3, 0.02);

/// How swimming feels.
pub struct SwimTuning {
    /// Metres a second through the water, at rest and when holding back.
    pub speed: [f32; 2],
    /// The share of its speed through the water that it loses a second, lengthwise.
    pub drag: f32,
    /// The drag sideways. Under about 4, the fish skids round bends.
    pub side_drag: f32,
    /// Radians a second at full lock.
    pub turn: f32,
    /// The rate, per second, at which its yaw returns to the river's heading. With `turn`, it sets the widest angle.
    pub straighten: f32,
    /// Radians at which it dives and rises.
    pub pitch: f32,
    /// Metres a second, each second, at which it floats up.
    pub buoyancy: f32,
    /// Metres under the surface at which it settles.
    pub cruise: f32,
}

/// The salmon's swimming.
pub const SWIM: SwimTuning = SwimTuning {
    speed: [11.0, 3.5],
    drag: 1.6,
    side_drag: 7.0,
    turn: 2.9,
    straighten: 2.6,
    pitch: 0.7,
    buoyancy: 3.0,
    cruise: 0.26,
};

/// How a burst and a leap feel.
pub struct BurstTuning {
    /// The share of full stamina that one takes.
    pub cost: f32,
    /// The share that comes back a second.
    pub recovery: f32,
    /// The share that comes back with a drop.
    pub per_drop: f32,
    /// Metres a second gained at once.
    pub kick: f32,
    /// Metres a second aimed for while it lasts.
    pub speed: f32,
    /// How long it lasts.
    pub length: Ticks,
    /// How long a press waits for the water or for stamina.
    pub buffer: Ticks,
    /// Metres a second upward on leaving the water. With `GRAVITY`, it must clear a fall with ease.
    pub leap: f32,
}

/// The salmon's burst.
pub const BURST: BurstTuning = BurstTuning {
    cost: 0.33,
    recovery: 0.14,
    per_drop: 0.045,
    kick: 3.0,
    speed: 19.0,
    length: 36,
    buffer: 9,
    leap: 7.6,
};

/// Metres a second, each second.
pub const GRAVITY: f32 = 15.0;
/// Metres a second of a flop on land.
pub const FLOP_SPEED: f32 = 3.6;
/// Metres a second upward of a flop on land.
pub const FLOP_RISE: f32 = 3.4;
/// How long it lives out of water.
pub const BREATH: Ticks = 270;
/// Metres within which a drop is collected.
pub const DROP_REACH: f32 = 1.15;
/// Ticks from a catch to the restart.
pub const CAUGHT: Ticks = 54;

/// Metres that one waterfall climbs.
pub const FALL_HEIGHT: f32 = 1.15;
/// Metres upstream from its foot to its lip.
pub const FALL_LENGTH: f32 = 0.8;
/// Metres before an event at which its checkpoint stands.
pub const RUN_IN: f32 = 24.0;
/// Metres of course kept behind a racer's checkpoint.
pub const KEPT_BEHIND: f32 = 30.0;
/// Metres kept ahead of the racer.
pub const KEPT_AHEAD: f32 = 260.0;

/// How a bear strikes.
pub struct BearTuning {
    /// How long it rears, swipes and recovers.
    pub phases: [Ticks; 3],
    /// Metres from the bear to the arc of its claws.
    pub reach: f32,
    /// Radians to each side of its aim.
    pub arc: f32,
    /// Metres from the claws within which a fish is caught.
    pub claws: f32,
}

/// The bears.
pub const BEAR: BearTuning = BearTuning { phases: [57, 14, 50], reach: 2.9, arc: 0.8, claws: 1.1 };

/// How a fisherman casts.
pub struct AnglerTuning {
    /// How long he calls out and winds up, his hook flies, it lies in the water, and he reels in.
    pub phases: [Ticks; 5],
    /// Metres from the hook within which a fish is caught, at any depth.
    pub hook: f32,
}

/// The fishermen.
pub const ANGLER: AnglerTuning = AnglerTuning { phases: [28, 28, 68, 10, 110], hook: 1.2 };

/// How the eagle hunts.
pub struct EagleTuning {
    /// How long it is away before its first attack.
    pub first_rest: Ticks,
    /// The least time between two attacks.
    pub least_rest: Ticks,
    /// The most time between two attacks.
    pub most_rest: Ticks,
    /// How long it cries, dives, and climbs away.
    pub phases: [Ticks; 3],
    /// How long the flight to its nest takes.
    pub carry: Ticks,
    /// How much of that is watched before it can be skipped.
    pub unskipped: Ticks,
    /// Metres under the surface from which a fish is safe.
    pub safe_depth: f32,
    /// How long it leaves a fish alone after a restart.
    pub grace: Ticks,
}

/// The eagle.
pub const EAGLE: EagleTuning = EagleTuning {
    first_rest: 3300,
    least_rest: 480,
    most_rest: 840,
    phases: [84, 42, 90],
    carry: 150,
    unskipped: 20,
    safe_depth: 0.9,
    grace: 480,
};
