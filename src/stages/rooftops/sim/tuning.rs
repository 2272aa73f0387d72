//! The sizes and times of the rooftops that are not settings. The fairness proof times its moves from
//! the runner, so it follows a change here. Raise `RULES_VERSION` with any change.

use crate::sim::Ticks;
use crate::sim::motion::Collider;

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
}

/// The runner's hits.
pub const HIT: HitTuning = HitTuning { head_on: 0.88, grace: 3, stumble: 36, slowdown: 0.3, pardons: 2 };

/// What earns points.
pub struct ScoreTuning {
    /// Points for a drop; a metre earns one. Both are multiplied.
    pub drop: f32,
    /// Metres from the runner's body within which a drop is collected.
    pub reach: f32,
    /// How long after a drop the next one continues a streak.
    pub streak: Ticks,
    /// A move begun within this many seconds of an impact is a near miss.
    pub near_miss: f32,
    /// The highest multiplier.
    pub top_multiplier: u32,
    /// How long each step of the multiplier lasts without another near miss.
    pub fade: Ticks,
}

/// The score.
pub const SCORE: ScoreTuning =
    ScoreTuning { drop: 10.0, reach: 0.75, streak: 75, near_miss: 0.24, top_multiplier: 8, fade: 420 };
