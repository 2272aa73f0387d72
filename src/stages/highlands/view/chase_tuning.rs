//! The chase camera's tuning. A rate is a spring's stiffness or a decay, per second.

use glam::FloatExt;

/// Metres above the feet that the camera swings about.
pub const PIVOT: f32 = 1.35;
/// Seconds after the player turns the camera before it follows automatically again.
pub const RESPECT: f32 = 1.2;
/// The limits of the camera's downward pitch, in radians.
pub const PITCH: [f32; 2] = [-0.25, 1.25];
/// Seconds for which it draws back to show a spring's wave.
pub const REVEAL: f32 = 3.2;
/// Metres a second of a fall that is longer than any jump's.
pub const PLUMMET: f32 = 15.0;
/// The shares of the way to a mesa's rim within which the shot may start to be [`FLAT_OUT`], and be wholly so.
pub const OPEN: [f32; 2] = [0.95, 0.8];

/// How the hero is framed.
#[derive(Clone, Copy)]
pub struct Shot {
    /// Metres behind.
    pub back: f32,
    /// Radians above.
    pub pitch: f32,
    /// Metres over the pivot that it looks at.
    pub headroom: f32,
    /// Auto-yaw: radians that the camera turns for each metre that the hero moves across the screen.
    pub leash: f32,
}

impl Shot {
    /// The shot a `share` of the way to `other`.
    pub fn toward(self, other: Self, share: f32) -> Self {
        Self {
            back: self.back.lerp(other.back, share),
            pitch: self.pitch.lerp(other.pitch, share),
            headroom: self.headroom.lerp(other.headroom, share),
            leash: self.leash.lerp(other.leash, share),
        }
    }
}

pub const ON_FOOT: Shot = Shot { back: 4.8, pitch: 0.25, headroom: 0.55, leash: 0.13 };
/// Low, as from above a body that leans away looks upright, and feet in flight seem to be on the ground.
pub const FLAT_OUT: Shot = Shot { back: 4.4, pitch: 0.14, headroom: 0.3, ..ON_FOOT };
/// Back and high, to show the ground between the camera and a hero who runs toward it.
pub const ONCOMING: Shot = Shot { back: 7.0, pitch: 0.45, headroom: -0.7, ..ON_FOOT };
pub const ON_SCREE: Shot = Shot { back: 5.8, pitch: 0.72, headroom: 0.3, leash: 0.1 };
pub const ON_THE_WING: Shot = Shot { back: 4.8, pitch: 0.36, headroom: 0.25, leash: 0.2 };
pub const IN_A_FALL: Shot = Shot { back: 5.6, pitch: 0.7, headroom: -1.2, leash: 0.13 };
pub const IN_A_FIGHT: Shot = Shot { back: 7.0, pitch: 0.5, headroom: -0.15, leash: 0.035 };
pub const AT_SWORD_POINT: Shot = Shot { back: 4.5, pitch: 0.3, headroom: -0.3, ..IN_A_FIGHT };
/// For a flyer or a guardian.
pub const LOOKING_UP: Shot = Shot { back: 7.6, pitch: 0.2, headroom: 1.1, ..IN_A_FIGHT };
pub const AT_A_SPRING: Shot = Shot { back: 19.0, pitch: 0.52, headroom: 2.6, leash: 0.08 };
pub const AT_THE_FINISH: Shot = Shot { back: 6.0, pitch: 0.02, headroom: 1.2, ..ON_FOOT };

/// What every shot shares.
pub struct FollowTuning {
    /// Degrees of field of view at rest.
    pub fov: f32,
    /// Degrees more at a full run.
    pub sprint_fov: f32,
    /// Degrees more at twice a glide's speed.
    pub rush_fov: f32,
    /// The most metres by which it lags below and above the feet, so that a jump stays in the picture.
    pub lag: [f32; 2],
    /// Metres ahead of the hero that it looks, so that it never looks straight down.
    pub look_ahead: f32,
    /// The decay of a tilt by hand, for each metre that the hero goes.
    pub tilt_decay: f32,
}

pub const FOLLOW: FollowTuning =
    FollowTuning { fov: 58.0, sprint_fov: 5.0, rush_fov: 11.0, lag: [1.1, 1.3], look_ahead: 0.1, tilt_decay: 0.1 };

/// The rate of each spring.
pub struct SpringTuning {
    /// The camera's height.
    pub height: f32,
    /// Its distance behind the hero.
    pub back: f32,
    /// Its pitch.
    pub pitch: f32,
    /// The height that it looks at.
    pub headroom: f32,
    /// Its shift toward a fight.
    pub lean: f32,
    /// Its field of view.
    pub fov: f32,
}

pub const RATE: SpringTuning = SpringTuning { height: 11.0, back: 3.0, pitch: 4.0, headroom: 4.0, lean: 2.5, fov: 5.0 };

/// Camera collision with the ground.
pub struct ClearanceTuning {
    /// Metres. The ball must fit inside the hero's own body.
    pub radius: f32,
    /// Radians of further pitch that it tries, rather than be pushed in by a hill.
    pub climbs: [f32; 4],
    /// Radians below such a pitch that must be clear too.
    pub margin: f32,
    /// The rate at which it draws back after being pushed in.
    pub recovery: f32,
    /// Metres under the pivot that it looks when pushed right in.
    pub gaze_drop: f32,
}

pub const CLEARANCE: ClearanceTuning =
    ClearanceTuning { radius: 0.3, climbs: [0.0, 0.15, 0.3, 0.45], margin: 0.08, recovery: 3.0, gaze_drop: 0.2 };

/// How gliding changes the camera's shot.
pub struct WingTuning {
    /// The share of the wing's pitch that it takes on.
    pub pitch_share: f32,
    /// Radians of the wing's climb past which it takes no more.
    pub most_climb: f32,
    /// Radians lower in a full updraft.
    pub lift_pitch: f32,
    /// Metres of a tall hero and a short one, who has a small wing and hangs low under the pivot.
    pub statures: [f32; 2],
    /// Metres nearer to the short one.
    pub short_back: f32,
    /// Metres lower that it looks at the short one.
    pub short_headroom: f32,
}

pub const WING: WingTuning = WingTuning {
    pitch_share: 0.55,
    most_climb: 0.1,
    lift_pitch: 0.22,
    statures: [1.85, 1.35],
    short_back: 1.3,
    short_headroom: 0.55,
};

/// How the camera yaws to follow the route.
pub struct RouteTuning {
    /// The share of the turn that it makes each second.
    pub rate: f32,
    /// `rate` in an updraft. Above 2, steering never holds it back.
    pub updraft_rate: f32,
    /// The hero's sideways speeds, in metres a second, at which this yaw is off and at which it is at full strength.
    pub yields: [f32; 2],
    /// Metres along the way that it looks ahead.
    pub ahead: f32,
    /// `ahead` for the yard, as a share of its whole lap.
    pub yard_ahead: f32,
    /// Metres from the path within which it turns.
    pub reach: f32,
    /// The share of top speed along the path below which it does not turn.
    pub pace: f32,
}

pub const ROUTE: RouteTuning = RouteTuning {
    rate: 1.0,
    updraft_rate: 2.2,
    yields: [3.0, 1.0],
    ahead: 14.0,
    yard_ahead: 0.05,
    reach: 12.0,
    pace: 0.6,
};

/// How the camera frames a fight.
pub struct FightTuning {
    /// Metres within which wardens count at a spring.
    pub arena_reach: f32,
    /// Metres within which wardens count away from a spring.
    pub sentry_reach: f32,
    /// The share of top speed above which the hero is running past sentries.
    pub passing_pace: f32,
    /// The share of the way to the wardens that it shifts.
    pub lean: f32,
    /// Metres that it shifts at most.
    pub most_lean: f32,
    /// Radians off its heading that wardens may be before it comes round.
    pub slack: f32,
    /// Metres to them at which it starts to come round, and does so fully.
    pub distances: [f32; 2],
    /// The share of that turn that it makes each second.
    pub turn_rate: f32,
    /// Metres to the nearest warden at which the shot is [`AT_SWORD_POINT`], and at which it is [`IN_A_FIGHT`].
    pub closes: [f32; 2],
    /// Metres from a warden to the ground under the close shot at which it starts to draw back, and has done so.
    pub crowds: [f32; 2],
    /// Metres from the hero's feet up to a warden's crown at which the shot starts to be [`LOOKING_UP`], and is wholly so.
    pub heights: [f32; 2],
    /// Radians off the line of the hero's blows that it swings to, so that the hero does not hide whom they hit.
    pub profile: f32,
    /// The share of that turn that it makes each second of a blow.
    pub profile_rate: f32,
}

pub const FIGHT: FightTuning = FightTuning {
    arena_reach: 26.0,
    sentry_reach: 11.0,
    passing_pace: 0.7,
    lean: 0.25,
    most_lean: 1.1,
    slack: 0.7,
    distances: [2.5, 6.0],
    turn_rate: 1.2,
    closes: [4.5, 10.0],
    crowds: [4.8, 3.2],
    heights: [2.9, 5.0],
    profile: 0.85,
    profile_rate: 2.6,
};

/// The finish shot: the camera orbits to the front, to have the gate and the green land behind the hero.
pub struct FinishTuning {
    /// Metres to the side for each metre along the gate's way.
    pub slant: f32,
    /// The rate of that turn.
    pub turn_rate: f32,
    /// Metres that the hero stands to the right, clear of the results.
    pub aside: f32,
}

pub const FINISH: FinishTuning = FinishTuning { slant: 0.5, turn_rate: 0.9, aside: 2.4 };

/// The camera shake.
pub struct ShakeTuning {
    /// Metres of the hardest shake.
    pub size: f32,
    /// The rate at which it dies.
    pub decay: f32,
    /// The share of the hardest shake when a warden is hit.
    pub blow: f32,
    /// Metres a second of a landing that starts to shake it, and that does so fully.
    pub landing: [f32; 2],
    /// Metres a second at which a blow punches it in, for each point of damage.
    pub punch: f32,
    /// The rate at which it draws back from that.
    pub punch_rate: f32,
}

pub const SHAKE: ShakeTuning =
    ShakeTuning { size: 0.22, decay: 7.0, blow: 0.5, landing: [14.0, 34.0], punch: 10.0, punch_rate: 15.0 };
