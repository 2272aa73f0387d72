//! Every size and time of the river. Raise `RULES_VERSION` with any change.

use crate::sim::Ticks;
use crate::sim::motion::Collider;

/// The salmon's body in the controller.
pub const BODY: Collider = Collider::sphere(0.3, 0.02);

/// How swimming feels.
pub struct SwimTuning {
    /// Metres a second through the water, at rest and when holding back.
    pub speed: [f32; 2],
    /// Metres a second that it loses in the cold and the dark, from a metre down.
    pub deep_loss: f32,
    /// How many times its usual drag it has when holding back.
    pub brake: f32,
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
    speed: [11.6, 2.5],
    deep_loss: 2.6,
    brake: 2.6,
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
    /// The share that comes back a second, while it swims near the surface.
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
    recovery: 0.13,
    per_drop: 0.012,
    kick: 2.5,
    speed: 16.0,
    length: 36,
    buffer: 9,
    leap: 7.8,
};

/// What a leap is worth.
pub struct LeapTuning {
    /// Metres a second upward from a standing wave. With `GRAVITY`, it must clear a big fall with ease.
    pub wave: f32,
    /// The least metres a second forward from one.
    pub wave_speed: f32,
    /// The rate, per second, at which its flight turns the way that it points.
    pub air_control: f32,
    /// The share of its speed that it keeps through a flat splash.
    pub splash: f32,
    /// How long before the splash a first press of dive makes the entry clean.
    pub tuck: Ticks,
    /// The share of full stamina that a clean entry gives back.
    pub refund: f32,
    /// How long after one the next leap chains.
    pub window: Ticks,
    /// The least metres a second forward of each leap of a chain, after the first.
    pub links: [f32; 3],
}

/// The salmon's leap.
pub const LEAPING: LeapTuning = LeapTuning {
    wave: 11.0,
    wave_speed: 10.5,
    air_control: 3.0,
    splash: 0.78,
    tuck: 26,
    refund: 0.27,
    window: 42,
    links: [15.5, 17.2, 18.4],
};

/// How patches of water push, in metres a second.
pub struct WaterTuning {
    /// Upstream, in an eddy.
    pub eddy: f32,
    /// How many times as fast stamina comes back there.
    pub eddy_rest: f32,
    /// Downstream, in a chute.
    pub chute: f32,
    /// Outward, from a boil.
    pub boil: f32,
    /// Round a whirlpool.
    pub whirl: f32,
    /// Inward, at its rim.
    pub suck: f32,
    /// What a raft of weed takes off.
    pub raft: f32,
    /// Metres under the surface at which a fish is clear of that.
    pub raft_depth: f32,
    /// Downstream, in a fall. It is more than any dash can swim.
    pub fall: f32,
}

/// The water.
pub const WATER: WaterTuning = WaterTuning {
    eddy: 4.4,
    eddy_rest: 3.0,
    chute: 5.8,
    boil: 5.0,
    whirl: 6.0,
    suck: 1.6,
    raft: 4.5,
    raft_depth: 0.9,
    fall: 19.0,
};

/// How fish that swim together act on one another.
pub struct PackTuning {
    /// The least and most metres behind another at which a fish is in its slipstream.
    pub slipstream: [f32; 2],
    /// Metres to either side.
    pub slipstream_width: f32,
    /// Metres a second that a full slipstream adds.
    pub tow: f32,
    /// Seconds in which it builds up, and dies away.
    pub build_up: [f32; 2],
    /// Metres between two that jostle.
    pub shoulder: f32,
    /// Metres a second, each second, at which they push each other aside.
    pub shove: f32,
    /// Metres by which one must lead another to take its place, so that places do not flicker.
    pub lead: f32,
}

/// The pack.
pub const PACK: PackTuning = PackTuning {
    slipstream: [1.2, 8.0],
    slipstream_width: 1.1,
    tow: 1.8,
    build_up: [0.6, 0.9],
    shoulder: 1.0,
    shove: 24.0,
    lead: 0.75,
};
/// Salmon in a race with the field.
pub const FIELD: usize = 8;

/// How a mill's wheel throws.
pub struct WheelTuning {
    /// Metres from the water up to its hub.
    pub hub: f32,
    /// Metres a second of a fish on its paddles.
    pub throw: f32,
}

/// The wheel.
pub const WHEEL: WheelTuning = WheelTuning { hub: 0.9, throw: 17.0 };

/// How a lock's gate moves.
pub struct LockTuning {
    /// How long it rises, stays open, drops and stays shut.
    pub phases: [Ticks; 4],
    /// Metres from the water up to its foot, when shut and when open.
    pub travel: [f32; 2],
}

/// The lock.
pub const LOCK: LockTuning = LockTuning { phases: [36, 96, 44, 24], travel: [-3.6, 3.0] };

/// Metres a second, each second.
pub const GRAVITY: f32 = 15.0;
/// Metres a second of a flop on land.
pub const FLOP_SPEED: f32 = 3.6;
/// The share of its speed that a fish keeps through a flop on a gravel bar.
pub const SKIP: f32 = 0.85;
/// The least metres a second of one.
pub const SKIP_SPEED: f32 = 6.5;
/// The least metres a second of a slide on ice.
pub const SLIDE_SPEED: f32 = 14.0;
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
/// Metres that a big one climbs, which is more than a leap from flat water.
pub const BIG_FALL: f32 = 3.0;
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
pub const BEAR: BearTuning = BearTuning { phases: [62, 14, 50], reach: 2.9, arc: 0.8, claws: 1.1 };

/// How many times a bear's size the old bear is.
pub const OLD_BEAR: f32 = 1.6;

/// How a seal, a heron or a pike strikes.
pub struct StalkerTuning {
    /// How long it warns, strikes and rests.
    pub phases: [Ticks; 3],
    /// Metres from its lair within which it notices a fish or, for a heron, reaches one.
    pub reach: f32,
}

/// The seals.
pub const SEAL: StalkerTuning = StalkerTuning { phases: [110, 10, 70], reach: 36.0 };
/// How recently a fish must have burst to be clear of a seal's bite.
pub const OUTRUN: Ticks = 120;
/// The herons.
pub const HERON: StalkerTuning = StalkerTuning { phases: [76, 12, 130], reach: 3.7 };
/// The pike.
pub const PIKE: StalkerTuning = StalkerTuning { phases: [62, 10, 60], reach: 7.0 };
/// Metres under the surface from which a pike takes a fish.
pub const PIKE_DEPTH: f32 = 0.8;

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

/// Metres from the water's edge past which a fish cannot flop, near the top of the bank.
pub const FURTHEST_ASHORE: f32 = 6.0;
