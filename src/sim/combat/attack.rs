//! The attacks, and the timeline that both the rules and the animation follow.

use super::tuning;
use crate::sim::{TICK, Ticks};
use serde::Serialize;

/// A way to hurt someone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Attack {
    /// The hero's first blow: narrow and long.
    Thrust,
    /// The second: wide and short.
    Sweep,
    /// The third: a full circle, with heavy knockback.
    Whirl,
    /// The hero's magic.
    Spell,
    /// The hero's charged blow, which breaks a shield.
    Cleave,
    /// The hero's blow at the end of a drop.
    Plunge,
    /// The hero's spring from a hiding place or a beam.
    Pounce,
    /// A bolt that was parried, on its way back.
    Rebound,
    /// A jar that bursts.
    Blast,
    /// A swordsman's cut.
    Slash,
    /// One of several cuts with no pause between.
    Flurry,
    /// A shove with a shield.
    Bash,
    /// A dive with talons.
    Swoop,
    /// A turn with blades held out.
    Spin,
    /// A charge with horns, in a straight line.
    Gore,
    /// A shock through the ground, which a jump clears.
    Quake,
    /// A maul's blow.
    Slam,
    /// A thrown coal.
    Ember,
    /// A crossbow's shot.
    Quarrel,
    /// A hound's leap.
    Bite,
    /// The keeper's key, swung in a full circle.
    Reap,
    /// The keeper's dash across the roof.
    Lance,
    /// The keeper's key, driven down. Fire runs out from it along the floor.
    Furrow,
    /// The keeper's call for fire under the hero's feet, and that fire.
    Kindle,
}

/// How an attack gets to its target.
#[derive(Clone, Copy, Debug)]
pub enum Delivery {
    /// By hand.
    Melee {
        /// Degrees from one edge of the blow to the other.
        angle: f32,
        /// Metres from the attacker's chest to the surface of the furthest target.
        reach: f32,
        /// The longest lunge toward the target, in metres.
        lunge: f32,
    },
    /// As a bolt.
    Magic {
        /// Metres, root to root, within which a target is aimed at.
        range: f32,
        /// Metres a second at its launch.
        speed: f32,
        /// Acceleration along its line, in metres a second squared.
        force: f32,
        /// Whether that line follows the target. A bolt that does cannot be outrun, only dodged.
        seeks: bool,
    },
}

/// An attack's timing, shape and effect.
#[derive(Clone, Copy, Debug)]
pub struct AttackTuning {
    /// How long it winds up, swings and recovers. It lands at the middle of the swing.
    pub timeline: [Ticks; 3],
    /// Melee or projectile.
    pub delivery: Delivery,
    /// Health taken.
    pub damage: u32,
    /// Knockback speed on a target of the hero's weight, in metres a second.
    pub knock: f32,
}

/// The angles of a fighter's sword, in degrees.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Style {
    /// From one edge to the other of a thrust, a sweep and a whirl.
    pub arcs: [f32; 3],
    /// Aim assist: a blow turns to a target within this many degrees to each side of the facing.
    pub aim: f32,
}

impl Default for Style {
    fn default() -> Self {
        Self { arcs: [Attack::Thrust, Attack::Sweep, Attack::Whirl].map(Attack::arc), aim: tuning::AIM }
    }
}

impl Style {
    /// Degrees from one edge of a blow to the other.
    pub fn arc(&self, attack: Attack) -> f32 {
        match attack {
            Attack::Thrust => self.arcs[0],
            Attack::Sweep => self.arcs[1],
            Attack::Whirl => self.arcs[2],
            _ => attack.arc(),
        }
    }
}

impl Attack {
    /// Its numbers.
    pub fn tuning(self) -> &'static AttackTuning {
        match self {
            Self::Thrust => &tuning::THRUST,
            Self::Sweep => &tuning::SWEEP,
            Self::Whirl => &tuning::WHIRL,
            Self::Spell => &tuning::SPELL,
            Self::Cleave => &tuning::CLEAVE,
            Self::Plunge => &tuning::PLUNGE,
            Self::Pounce => &tuning::POUNCE,
            Self::Rebound => &tuning::REBOUND,
            Self::Blast => &tuning::BLAST,
            Self::Slash => &tuning::SLASH,
            Self::Flurry => &tuning::FLURRY,
            Self::Bash => &tuning::BASH,
            Self::Swoop => &tuning::SWOOP,
            Self::Spin => &tuning::SPIN,
            Self::Gore => &tuning::GORE,
            Self::Quake => &tuning::QUAKE,
            Self::Slam => &tuning::SLAM,
            Self::Ember => &tuning::EMBER,
            Self::Quarrel => &tuning::QUARREL,
            Self::Bite => &tuning::BITE,
            Self::Reap => &tuning::REAP,
            Self::Lance => &tuning::LANCE,
            Self::Furrow => &tuning::FURROW,
            Self::Kindle => &tuning::KINDLE,
        }
    }

    /// Ticks from its start to the middle of its swing.
    pub fn midpoint(self) -> Ticks {
        let [wind_up, swing, _] = self.tuning().timeline;
        wind_up + swing / 2
    }

    /// Ticks from its start to its end.
    pub fn length(self) -> Ticks {
        self.tuning().timeline.iter().sum()
    }

    /// How far it has got after `ticks`: 0 to 1 in the wind-up, to 2 in the swing and to 3 in the recovery.
    pub fn phase(self, ticks: f32) -> f32 {
        let part = |(left, phase): (f32, f32), &length: &Ticks| {
            (left - length as f32, phase + (left / length as f32).clamp(0.0, 1.0))
        };
        self.tuning().timeline.iter().fold((ticks, 0.0), part).1
    }

    /// Metres within which it can hurt, from where it lands.
    pub fn range(self) -> f32 {
        match self.tuning().delivery {
            Delivery::Melee { reach, .. } => reach,
            Delivery::Magic { range, .. } => range,
        }
    }

    /// Whether it is a melee attack.
    pub fn is_blow(self) -> bool {
        matches!(self.tuning().delivery, Delivery::Melee { .. })
    }

    /// Whether a parry turns it. The rest are too heavy.
    pub fn can_be_parried(self) -> bool {
        matches!(self, Self::Slash | Self::Flurry | Self::Bash | Self::Swoop | Self::Ember | Self::Quarrel)
    }

    /// Whether it stuns one whose guard it gets past.
    pub fn is_crushing(self) -> bool {
        matches!(self, Self::Cleave | Self::Plunge | Self::Rebound | Self::Blast)
    }

    /// How long its hit holds both fighters still.
    pub fn hit_stop(self) -> Ticks {
        tuning::HIT_STOP * if self.is_crushing() { 2 } else { 1 }
    }

    /// How long before the midpoint its lunge starts. An enemy's aim is fixed from then on.
    pub fn lunge_time(self) -> Ticks {
        let longest = if let Delivery::Melee { lunge, .. } = self.tuning().delivery { lunge } else { 0.0 };
        tuning::LUNGE.max((longest / (tuning::LUNGE_SPEED * TICK)) as Ticks).min(self.midpoint())
    }

    fn arc(self) -> f32 {
        if let Delivery::Melee { angle, .. } = self.tuning().delivery { angle } else { 0.0 }
    }
}
