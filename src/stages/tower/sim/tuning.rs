//! Every size and time of the tower that is not a setting. Raise `RULES_VERSION` with any change.

use crate::sim::Ticks;

/// Units along a storey.
pub const COLUMNS: usize = 16;
/// Metres along each side of a unit, which is 8 cells of half a metre, and from one floor to the next.
pub const UNIT: f32 = 4.0;
/// Metres that the floor runs on past the first and the last unit, so that stairs can stand in those too.
pub const PORCH: f32 = 1.0;
/// Metres from the middle of a doorway to its jamb.
pub const DOOR: f32 = 0.9;

/// Metres to each side of its middle that the picture shows.
pub const HALF_PICTURE: f32 = 9.0;
/// Metres from the hero within which a guard is in the picture, or is pointed to.
pub const IN_VIEW: f32 = 11.5;

/// How the hero gets about.
pub struct ClimbTuning {
    /// Metres a second along a track.
    pub speed: f32,
    /// Metres a second when sneaking. It must be well over a guard's walk, or no back could be reached.
    pub sneak_speed: f32,
    /// How far a stick leans for a run. It must be under a keyboard's diagonal, which is 0.7.
    pub run_lean: f32,
    /// Horizontal metres a second on stairs.
    pub stair_speed: f32,
    /// Metres a second from one track to the next.
    pub crossing_speed: f32,
    /// Metres a second through a window, or under a door.
    pub squeezing_speed: f32,
    /// Metres a second, each second. Under about 50, stopping at a door takes planning.
    pub acceleration: f32,
    /// The deceleration of a knockback, in metres a second squared.
    pub friction: f32,
    /// Metres between the nodes that join the front and the middle track.
    pub nodes: f32,
    /// Metres from a doorway within which a press of up or down walks to it.
    pub snap: f32,
    /// How long such a press waits for a node to come near.
    pub queue: Ticks,
    /// How long down is held at the head of stairs to go down them. A shorter press only changes track.
    pub descent: Ticks,
    /// How long after stairs or a lift no guard may attack.
    pub arrival: Ticks,
}

/// The hero's climb.
pub const CLIMB: ClimbTuning = ClimbTuning {
    speed: 6.2,
    sneak_speed: 3.2,
    run_lean: 0.66,
    stair_speed: 3.8,
    crossing_speed: 10.0,
    squeezing_speed: 5.0,
    acceleration: 70.0,
    friction: 30.0,
    nodes: 2.0,
    snap: 2.2,
    queue: 30,
    descent: 18,
    arrival: 45,
};

/// How long a sprung door stays open.
pub const DOOR_SPRING: Ticks = 200;
/// Floors that a lift rises.
pub const LIFT_RISE: u32 = 2;
/// Metres a second of a lift.
pub const LIFT_SPEED: f32 = 3.2;
/// How long an empty lift waits at the top.
pub const LIFT_WAIT: Ticks = 120;

/// How guards walk their round.
pub struct PatrolTuning {
    /// Metres a second on patrol.
    pub speed: f32,
    /// Metres a second toward a clue.
    pub search_speed: f32,
    /// Metres a second in pursuit.
    pub pursuit_speed: f32,
    /// The odds that the next point is straight on along the width.
    pub odds_onward: f32,
    /// The odds that it is another along the width.
    pub odds_turning: f32,
    /// The odds that it is one in depth.
    pub odds_in_depth: f32,
    /// The chance of stopping to look about at a point that is not a dead end.
    pub pause: f32,
    /// How long a guard looks one way.
    pub glance: Ticks,
    /// Radians a second at which it turns.
    pub turn: f32,
    /// Radians a second at which it turns in pursuit.
    pub pursuit_turn: f32,
    /// The lerp factor, per tick, from each behaviour's weight to its target.
    pub blend: f32,
}

/// The guards' rounds.
pub const PATROL: PatrolTuning = PatrolTuning {
    speed: 1.6,
    search_speed: 2.0,
    pursuit_speed: 4.6,
    odds_onward: 12.0,
    odds_turning: 3.0,
    odds_in_depth: 1.5,
    pause: 0.14,
    glance: 105,
    turn: 3.4,
    pursuit_turn: 8.0,
    blend: 0.1,
};

/// The longest sight range, in metres. With much more, a guard could see the hero from off screen.
pub const FURTHEST_SIGHT: f32 = 9.0;

/// How guards notice the hero.
pub struct SenseTuning {
    /// How many metres further than the keenest guard at ease an alarmed one sees.
    pub alarmed_range: f32,
    /// What an alarm takes from the cosine of the angle from its gaze to the edge of its sight.
    pub alarmed_cone: f32,
    /// How many metres further it sees in the dark.
    pub alarmed_dark: f32,
    /// The multiplier on the time to raise the alarm while the hero is in the dark.
    pub dark_notice: f32,
    /// Metres within which a hound smells the hero, whichever way it faces.
    pub scent: f32,
    /// The multiplier on the time to raise the alarm at the end of its range, compared with close by.
    pub far_notice: f32,
    /// Seconds out of sight in which a full suspicion fades.
    pub forget: f32,
    /// How long it looks toward a clue before it looks for the way there.
    pub startle: Ticks,
    /// How long it follows up a clue.
    pub search: Ticks,
    /// How long it takes to give up.
    pub shrug: Ticks,
}

/// The guards' senses.
pub const SENSE: SenseTuning = SenseTuning {
    alarmed_range: 0.5,
    alarmed_cone: 0.35,
    alarmed_dark: 2.5,
    dark_notice: 1.5,
    scent: 2.3,
    far_notice: 2.2,
    forget: 2.5,
    startle: 70,
    search: 190,
    shrug: 80,
};

/// How guards differ high up from those of the first floor.
pub struct KeenTuning {
    /// How many times as fast they grow suspicious.
    pub notice: f32,
    /// The chance of stopping to look about in passing.
    pub pause: f32,
    /// The factor on the time between two attacks on a floor.
    pub rest: f32,
    /// The factor on their health, so that an open fight costs more.
    pub health: f32,
}

/// The keenest guards.
pub const KEEN: KeenTuning = KeenTuning { notice: 2.2, pause: 0.3, rest: 0.6, health: 1.7 };

/// Metres within which guards hear each noise.
pub struct Earshot {
    /// A spell being cast.
    pub spell: f32,
    /// A blow that does not fell in silence.
    pub blow: f32,
    /// A guard's shout.
    pub shout: f32,
    /// A roll.
    pub roll: f32,
    /// A thrown drop that lands on the floor.
    pub splash: f32,
    /// A lamp going out.
    pub hiss: f32,
    /// A chandelier coming down, or a slip on a ledge.
    pub crash: f32,
    /// A dumb waiter's bell.
    pub bell: f32,
    /// A gong.
    pub gong: f32,
}

/// How far noises carry.
pub const EARSHOT: Earshot = Earshot {
    spell: 13.0,
    blow: 9.0,
    shout: 12.0,
    roll: 4.5,
    splash: 6.0,
    hiss: 2.5,
    crash: 11.0,
    bell: 7.0,
    gong: 22.0,
};

/// Metres between two footsteps that can be heard.
pub const STRIDE: f32 = 2.2;

/// What the spirit's tools cost and do.
pub struct ToolTuning {
    /// The longest press of `Duck` that is a roll, while nobody hunts the hero. A longer one only sneaks.
    pub tap: Ticks,
    /// How long `Cast` is held for a mist.
    pub hold: Ticks,
    /// Drops that a throw costs.
    pub throw: u32,
    /// Drops that a mist costs.
    pub mist: u32,
    /// Drops that it costs to melt under a locked door.
    pub seep: u32,
    /// Drops that it costs to melt up a drain.
    pub drain: u32,
    /// The least and the most metres ahead at which a throw finds a target.
    pub range: [f32; 2],
    /// How long a thrown drop flies.
    pub flight: Ticks,
}

/// The spirit's tools.
pub const TOOLS: ToolTuning =
    ToolTuning { tap: 12, hold: 20, throw: 1, mist: 6, seep: 3, drain: 6, range: [0.5, 10.5], flight: 22 };

/// How an alarm runs its course.
pub struct AlarmTuning {
    /// How long after it begins the bars come down. It is the hero's chance to reach the stairs.
    pub grace: Ticks,
    /// How long a sentry's gong keeps them down.
    pub lockdown: Ticks,
    /// The most guards who follow up one flight.
    pub followers: usize,
    /// Metres from its foot within which they do.
    pub following: f32,
}

/// The alarm.
pub const ALARM: AlarmTuning = AlarmTuning { grace: 100, lockdown: 480, followers: 2, following: 14.0 };

/// Something that comes round: it is on for the last `length` ticks of every `period`.
#[derive(Clone, Copy)]
pub struct Cycle {
    /// Ticks from one start to the next.
    pub period: Ticks,
    /// Ticks for which it is on.
    pub length: Ticks,
}

impl Cycle {
    /// Ticks until it is next on; zero while it is.
    pub fn due(self, now: Ticks) -> Ticks {
        (self.period - self.length).saturating_sub(now % self.period)
    }

    /// Ticks until it is next off; zero while it is.
    pub fn left(self, now: Ticks) -> Ticks {
        if self.due(now) == 0 { self.period - now % self.period } else { 0 }
    }
}

/// The wind on a ledge.
pub const GUST: Cycle = Cycle { period: 220, length: 50 };
/// How long before a gust it is warned of.
pub const GUST_WARNING: Ticks = 50;
/// The belfry's great bell, which drowns every noise.
pub const TOLL: Cycle = Cycle { period: 330, length: 150 };
/// The bathhouse's steam.
pub const STEAM: Cycle = Cycle { period: 400, length: 240 };

/// Drops that a floor gives back for being passed unseen, so that stealth pays for its own tools.
pub const UNSEEN_DROPS: u32 = 2;
/// Points of health that a rest's fountain gives back.
pub const FOUNTAIN: u32 = 2;

/// How long after one guard's attack begins the next on that floor may.
pub const TURN_REST: Ticks = 70;

/// How the water rises.
pub struct FloodTuning {
    /// Metres under the first floor at which it starts.
    pub start: f32,
    /// Metres under the highest floor reached beyond which it hurries.
    pub slack: f32,
    /// How long the hero's head is under it for each point of health lost.
    pub breath: Ticks,
}

/// The flood.
pub const FLOOD: FloodTuning = FloodTuning { start: 5.0, slack: 7.0, breath: 50 };

/// What earns points.
pub struct Points {
    /// Reaching a floor.
    pub floor: u32,
    /// Passing one unseen.
    pub unseen: u32,
    /// Passing one unhurt.
    pub untouched: u32,
    /// Passing one without ever being lit.
    pub unlit: u32,
    /// Taking a vault's pearl.
    pub vault: u32,
    /// A silent takedown.
    pub takedown: u32,
    /// A drop.
    pub drop: u32,
}

/// The score.
pub const POINTS: Points =
    Points { floor: 100, unseen: 150, untouched: 25, unlit: 200, vault: 500, takedown: 25, drop: 10 };
