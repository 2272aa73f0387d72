//! The chase camera's tuning. A rate is a spring's stiffness or a decay, per second.

/// How the fish is framed from one side of the surface.
pub struct Shot {
    /// Metres behind the fish.
    pub back: f32,
    /// Metres above it.
    pub up: f32,
    /// Metres over it that the camera looks.
    pub gaze: f32,
    /// The fish's depth, in metres, past which the camera goes under. The two shots differ, for hysteresis.
    pub dives_at: f32,
}

pub const OVER_WATER: Shot = Shot { back: 4.4, up: 2.3, gaze: 0.92, dives_at: 1.15 };
pub const UNDER_WATER: Shot = Shot { back: 3.3, up: 1.0, gaze: 0.3, dives_at: 0.8 };

/// How the camera follows a fish that has not been caught.
pub struct FollowTuning {
    /// Degrees of field of view.
    pub fov: f32,
    /// Metres kept from the surface and the ground.
    pub clearance: f32,
    /// Metres ahead of the fish that it looks.
    pub look_ahead: f32,
    /// The share of its heading that is the river's. The rest is the fish's.
    pub course_share: f32,
    /// The share of a leap that it rises by, so that the fish is seen against the sky.
    pub leap_share: f32,
    /// The most metres that it lets a leap rise away from it, so that a high one stays in the picture.
    pub most_below: f32,
    /// How far its gaze goes from a leaping fish to that lower height, from 0 to 1.
    pub leap_gaze_share: f32,
    /// Metres of depth that it sinks with the fish while over the water.
    pub sag: f32,
    /// Seconds of a dive that it looks ahead by, or the fish would leave the bottom of the picture.
    pub dive_lead: f32,
    /// Metres that it looks up for an eagle that threatens.
    pub eagle_gaze: f32,
    /// Metres that it rises to look over the rocks at a stranded fish.
    pub ashore_rise: f32,
    /// Metres from a fall's foot within which it stays up, as a fall is a blank wall from below.
    pub fall_margin: f32,
}

pub const FOLLOW: FollowTuning = FollowTuning {
    fov: 60.0,
    clearance: 0.25,
    look_ahead: 2.2,
    course_share: 0.62,
    leap_share: 0.35,
    most_below: 1.1,
    leap_gaze_share: 0.3,
    sag: 0.4,
    dive_lead: 0.14,
    eagle_gaze: 0.4,
    ashore_rise: 1.8,
    fall_margin: 3.0,
};

/// The shot of a leap: low, near and to one side, so that the fish rises through the picture against the sky.
pub struct LeapTuning {
    /// Metres lower than usual.
    pub lower: f32,
    /// Metres nearer.
    pub nearer: f32,
    /// Metres toward midstream.
    pub aside: f32,
    /// Metres that its gaze is lowered.
    pub gaze: f32,
    /// The share of the leap after which it starts back, so that the way ahead is clear by the splash.
    pub until: f32,
    /// The rate at which it goes there and back.
    pub rate: f32,
    /// Metres a second at which a splash drops it, for each of the fish's.
    pub splash: f32,
}

pub const LEAP: LeapTuning =
    LeapTuning { lower: 1.75, nearer: 1.25, aside: 1.5, gaze: 0.95, until: 0.68, rate: 8.0, splash: 0.9 };

/// The rate of each spring.
pub struct SpringTuning {
    /// The camera's yaw.
    pub yaw: f32,
    /// Its height.
    pub height: f32,
    /// Its distance behind the fish.
    pub back: f32,
    /// The height that it looks at.
    pub gaze: f32,
    /// Its field of view.
    pub fov: f32,
}

pub const RATE: SpringTuning = SpringTuning { yaw: 7.0, height: 12.0, back: 6.0, gaze: 14.0, fov: 5.0 };

/// The opening shot, which skims the water and looks up at the coast.
pub struct OpeningTuning {
    /// Metres lower than usual.
    pub lower: f32,
    /// Metres that its gaze is raised.
    pub gaze: f32,
    /// Metres along the course between which it rises from there.
    pub ends: [f32; 2],
}

pub const OPENING: OpeningTuning = OpeningTuning { lower: 0.6, gaze: 0.22, ends: [40.0, 75.0] };

/// The shots of a catch, from the side and above the water, and of the finish.
pub struct WatchTuning {
    /// Metres behind the fish.
    pub back: f32,
    /// Radians off the river's heading for a catch.
    pub catch_turn: f32,
    /// The rate of that turn.
    pub catch_yaw_rate: f32,
    /// Metres that its gaze is raised for a catch.
    pub catch_gaze: f32,
    /// The rate of its turn to the river's heading at the finish.
    pub finish_yaw_rate: f32,
    /// Metres that its gaze is raised there.
    pub finish_gaze: f32,
    /// Metres higher for a fish in the eagle's talons, which is seen from under its tail.
    pub flown_rise: f32,
    /// The rate of its height then, which keeps up with the eagle.
    pub flown_height_rate: f32,
    /// The rate of its gaze then.
    pub flown_gaze_rate: f32,
}

pub const WATCH: WatchTuning = WatchTuning {
    back: 6.5,
    catch_turn: 0.7,
    catch_yaw_rate: 6.0,
    catch_gaze: -0.5,
    finish_yaw_rate: 1.6,
    finish_gaze: 0.9,
    flown_rise: -1.5,
    flown_height_rate: 30.0,
    flown_gaze_rate: 60.0,
};

/// The camera's kick from a burst, and its shake from a bump.
pub struct KickTuning {
    /// Degrees a second at which a burst widens the view.
    pub fov: f32,
    /// Metres a second at which a burst leaves it behind.
    pub back: f32,
    /// The rate at which the speed lines fade.
    pub rush_decay: f32,
    /// The share of the hardest shake for each metre a second of a bump.
    pub bump: f32,
    /// Metres of the hardest shake.
    pub shake: f32,
    /// The rate at which a shake dies.
    pub shake_decay: f32,
}

pub const KICK: KickTuning =
    KickTuning { fov: 90.0, back: 7.0, rush_decay: 2.4, bump: 0.05, shake: 0.25, shake_decay: 4.5 };
