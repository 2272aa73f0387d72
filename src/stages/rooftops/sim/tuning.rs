//! The sizes and times of the rooftops that are not settings. The fairness proof times its moves from
//! the runner, so it follows a change here. Raise `RULES_VERSION` with any change.

use crate::sim::Ticks;
use crate::sim::motion::Collider;
use glam::{Vec3, vec3};

/// Metres across a lane.
pub const LANE_WIDTH: f32 = 2.6;
/// Metres along a row.
pub const ROW_LENGTH: f32 = 10.0;
/// Metres between two heights. Out of reach of a jump, and tall enough for a corridor.
pub const LEVEL_HEIGHT: f32 = 3.0;
/// The highest level that a lane reaches.
pub const TOP_LEVEL: u8 = 3;
/// Metres from a corridor's floor to its ceiling.
pub const HEADROOM: f32 = 2.75;
/// Metres through a corridor's side wall.
pub const CORRIDOR_WALL: f32 = 0.15;

/// Rows kept behind the runner.
pub const ROWS_BEHIND: i32 = 2;
/// Seconds that a player is given between seeing a threat and having to act on it.
pub const REACTION: f32 = 0.6;
/// Seconds for which a runner may carry on after a hidden threat comes into view: at the start, and where the run is
/// hardest. The least is the reaction time in full flow.
pub const NOTICE: [f32; 2] = [1.0, REACTION * FLOW.top_rush];
/// Seconds before the runner's arrival at which a moving threat shows where it will be: at the start, and where the run
/// is hardest. The least must leave the reaction time in full flow, and then time for a jump.
pub const TELL: [f32; 2] = [2.0, 1.05];
/// Seconds that it takes to run the width of a gap. Under about 0.25, a runner may skim across.
pub const GAP_SECONDS: f32 = 0.3;
/// Seconds before the runner's arrival at which a door begins to open.
pub const DOOR_STIRS: f32 = 1.7;
/// Seconds before it at which the door is open.
pub const DOOR_IS_OPEN: f32 = 1.2;

/// The runner upright.
pub const STANDING: Collider = Collider { radius: 0.35, height: 1.8, skin: 0.02 };
/// The runner in a slide.
pub const SLIDING: Collider = Collider { height: 0.8, ..STANDING };
/// Metres from the feet to the eyes, upright.
pub const EYE_HEIGHT: f32 = 1.65;

/// How long a press waits for the moment that it can be used: 120 ms.
pub const INPUT_BUFFER: Ticks = 7;
/// How long a change of lane takes: about 130 ms.
pub const LANE_CHANGE: Ticks = 8;

/// How a jump feels.
pub struct JumpTuning {
    /// Metres, with the button held. Must stay well under [`LEVEL_HEIGHT`].
    pub height: f32,
    /// Seconds to the apex. Above about 0.45 the jump floats.
    pub rise_time: f32,
    /// Gravity's factor once the button is let go. A tap must still clear a hurdle with ease.
    pub released: f32,
    /// Gravity's factor on the way down.
    pub falling: f32,
    /// How long the button counts as held, however short the tap.
    pub least_hold: Ticks,
    /// Coyote time: how long after leaving a ledge a jump still works, 100 ms.
    pub grace: Ticks,
    /// Metres a second downward when dropping fast.
    pub dive_speed: f32,
}

/// The runner's jump.
pub const JUMP: JumpTuning =
    JumpTuning { height: 1.7, rise_time: 0.36, released: 1.6, falling: 1.2, least_hold: 6, grace: 6, dive_speed: 20.0 };

/// How long a slide lasts. Any longer, and at top speed a hurdle could not follow two rows on.
pub const SLIDE: Ticks = 36;

/// How hits are judged.
pub struct HitTuning {
    /// The least share of a surface's normal that faces the runner in a head-on hit.
    pub head_on: f32,
    /// How late a dodge or a jump may be, and still cost only a stumble.
    pub grace: Ticks,
    /// How long a stumble lasts.
    pub stumble: Ticks,
    /// The share of speed lost at the start of a stumble.
    pub slowdown: f32,
    /// Head-on hits in the opening that cost only a stumble. With three, a run could pass it with no input.
    pub pardons: u32,
    /// Metres a second under which a runner is stopped. Past the grace that is a crash, as between two obstacles.
    pub crawl: f32,
    /// Metres below a roof at which a runner has fallen.
    pub fall: f32,
}

/// The runner's hits.
pub const HIT: HitTuning =
    HitTuning { head_on: 0.88, grace: 3, stumble: 36, slowdown: 0.3, pardons: 2, crawl: 2.0, fall: 1.6 };

/// When a landing calls for a roll.
pub struct RollTuning {
    /// Metres of fall. More than a jump on the flat, and less than a level.
    pub drop: f32,
    /// How long after the landing a duck still counts.
    pub grace: Ticks,
}

/// The runner's roll.
pub const ROLL: RollTuning = RollTuning { drop: 2.6, grace: 9 };

/// The kindnesses of rides and sheer drops, in seconds of running.
pub struct RideTuning {
    /// How early a press toward a wall jumps for it. A tapped jump must last longer.
    pub wall_reach: f32,
    /// How near the end of a wall or a line a jump leaps off it.
    pub leap_off: f32,
    /// How soon a lane must end for the runner to refuse to step into it.
    pub shy: f32,
}

/// The runner's rides.
pub const RIDES: RideTuning = RideTuning { wall_reach: 0.4, leap_off: 0.3, shy: 0.15 };

/// What earns points. Each is multiplied, and a metre earns one.
pub struct ScoreTuning {
    /// Points for a drop.
    pub drop: f32,
    /// Points for a pearl.
    pub pearl: f32,
    /// Points for what a surge smashes.
    pub smash: f32,
    /// Metres from the runner's body within which a drop is collected.
    pub reach: f32,
    /// Metres more for a pearl or a pickup.
    pub prize_reach: f32,
    /// How long after a drop the next one continues a streak.
    pub streak: Ticks,
    /// A move begun within this many seconds of an impact is a near miss.
    pub near_miss: f32,
}

/// The score.
pub const SCORE: ScoreTuning =
    ScoreTuning { drop: 10.0, pearl: 100.0, smash: 50.0, reach: 0.75, prize_reach: 0.45, streak: 75, near_miss: 0.24 };

/// How a chain turns into score and speed.
pub struct FlowTuning {
    /// The highest multiplier. Each link raises it by one.
    pub top_multiplier: u32,
    /// How long each step of the multiplier lasts without another link.
    pub fade: Ticks,
    /// How fast the runner's clock runs at the highest. The proof gives the reaction time at this rush.
    pub top_rush: f32,
    /// The most that the rush changes in a second.
    pub easing: f32,
}

/// The flow.
pub const FLOW: FlowTuning = FlowTuning { top_multiplier: 8, fade: 300, top_rush: 1.15, easing: 0.25 };

/// What the pickups do.
pub struct PowerTuning {
    /// How long a whirlpool lasts.
    pub whirlpool: Ticks,
    /// Metres to each side, up and down, and ahead from which it draws drops.
    pub pull: Vec3,
    /// How long a surge lasts, at the least.
    pub surge: Ticks,
    /// Metres round the runner within which it smashes.
    pub bow_wave: f32,
    /// Seconds of a flight on the wing before it looks for a landing.
    pub flight: f32,
    /// The most rows that those may span. A wing lies only where its district has room for them.
    pub longest_flight: i32,
    /// Metres above level 0 at which the wing flies.
    pub altitude: f32,
    /// Metres above the roofs to which a bubble throws the runner: over a blocker.
    pub hop: f32,
    /// Metres a second at which a flight climbs.
    pub climb: f32,
    /// Metres that it sinks for each metre, on the way down.
    pub glide: f32,
}

/// The pickups.
pub const POWERS: PowerTuning = PowerTuning {
    whirlpool: 720,
    pull: vec3(18.0, 6.0, 1.5),
    surge: 420,
    bow_wave: 0.3,
    flight: 7.0,
    longest_flight: 17,
    altitude: 19.0,
    hop: 3.1,
    climb: 18.0,
    glide: 0.45,
};

/// The chase in the Tinderbox. Each lead is a share of the longest.
pub struct CollapseTuning {
    /// The lead of a runner with no flow. A stumble must cost more.
    pub closest: f32,
    /// What a stumble costs.
    pub stumble: f32,
    /// How fast the lead changes, each second.
    pub drift: f32,
    /// The multiplier from which the runner draws away.
    pub outrun_at: u32,
}

/// The collapse.
pub const COLLAPSE: CollapseTuning = CollapseTuning { closest: 0.35, stumble: 0.5, drift: 0.05, outrun_at: 2 };
