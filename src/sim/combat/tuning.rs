//! Every size and time of a fight. Raise `RULES_VERSION` with any change.

use super::Delivery::{Magic, Melee};
use super::{AttackTuning, Build};
use crate::sim::Ticks;
use crate::sim::motion::Collider;

/// The hero.
pub const HERO: Build = Build { body: body(0.35, 1.8), health: 5, weight: 1.0, flinches: true, invulnerability: 50 };
/// A swordsman.
pub const BLADE: Build = Build { body: body(0.45, 2.0), health: 6, weight: 1.0, flinches: true, invulnerability: 0 };
/// A thrower of embers.
pub const CASTER: Build = Build { body: body(0.45, 2.3), health: 4, weight: 0.9, flinches: true, invulnerability: 0 };
/// A brute, whom no blow interrupts.
pub const HEAVY: Build = Build { body: body(0.85, 2.9), health: 12, weight: 2.6, flinches: false, invulnerability: 0 };

const fn body(radius: f32, height: f32) -> Collider {
    Collider { radius, height, skin: 0.02 }
}

/// The hero's first blow.
pub const THRUST: AttackTuning = AttackTuning {
    timeline: [5, 6, 16],
    delivery: Melee { angle: 20.0, reach: 3.0, lunge: 2.2 },
    damage: 1,
    knock: 4.0,
};
/// The second.
pub const SWEEP: AttackTuning = AttackTuning {
    timeline: [5, 8, 16],
    delivery: Melee { angle: 160.0, reach: 2.2, lunge: 1.8 },
    damage: 1,
    knock: 4.0,
};
/// The third.
pub const WHIRL: AttackTuning = AttackTuning {
    timeline: [7, 14, 22],
    delivery: Melee { angle: 360.0, reach: 2.3, lunge: 1.8 },
    damage: 2,
    knock: 15.0,
};
/// The hero's magic.
pub const SPELL: AttackTuning = AttackTuning {
    timeline: [6, 4, 14],
    delivery: Magic { range: 22.0, speed: 12.0, force: 55.0, seeks: true },
    damage: 2,
    knock: 11.0,
};
/// The hero's charged blow.
pub const CLEAVE: AttackTuning = AttackTuning {
    timeline: [6, 8, 22],
    delivery: Melee { angle: 200.0, reach: 3.2, lunge: 3.0 },
    damage: 3,
    knock: 20.0,
};
/// The hero's landing from a plunge.
pub const PLUNGE: AttackTuning = AttackTuning {
    timeline: [1, 2, 20],
    delivery: Melee { angle: 360.0, reach: 3.2, lunge: 0.0 },
    damage: 3,
    knock: 12.0,
};
/// The hero's spring from cover.
pub const POUNCE: AttackTuning = AttackTuning {
    timeline: [6, 6, 18],
    delivery: Melee { angle: 60.0, reach: 2.6, lunge: 2.2 },
    damage: 2,
    knock: 6.0,
};
/// A parried bolt.
pub const REBOUND: AttackTuning = AttackTuning {
    timeline: [1, 2, 1],
    delivery: Magic { range: 30.0, speed: 18.0, force: 55.0, seeks: true },
    damage: 3,
    knock: 9.0,
};
/// A jar's burst.
pub const BLAST: AttackTuning = AttackTuning {
    timeline: [1, 2, 1],
    delivery: Melee { angle: 360.0, reach: 5.0, lunge: 0.0 },
    damage: 3,
    knock: 18.0,
};
/// A swordsman's cut. An enemy's wind-up must last 0.6 s or more, to be fair.
pub const SLASH: AttackTuning = AttackTuning {
    timeline: [38, 10, 36],
    delivery: Melee { angle: 110.0, reach: 2.5, lunge: 1.6 },
    damage: 1,
    knock: 9.0,
};
/// One cut of several.
pub const FLURRY: AttackTuning = AttackTuning {
    timeline: [36, 8, 6],
    delivery: Melee { angle: 150.0, reach: 3.2, lunge: 3.4 },
    damage: 1,
    knock: 8.0,
};
/// A shield's shove.
pub const BASH: AttackTuning = AttackTuning {
    timeline: [40, 8, 30],
    delivery: Melee { angle: 90.0, reach: 2.0, lunge: 2.2 },
    damage: 1,
    knock: 11.0,
};
/// A flyer's dive.
pub const SWOOP: AttackTuning = AttackTuning {
    timeline: [50, 8, 34],
    delivery: Melee { angle: 120.0, reach: 1.9, lunge: 7.0 },
    damage: 1,
    knock: 8.0,
};
/// A turn with blades.
pub const SPIN: AttackTuning = AttackTuning {
    timeline: [36, 12, 2],
    delivery: Melee { angle: 360.0, reach: 2.3, lunge: 3.0 },
    damage: 1,
    knock: 10.0,
};
/// A charge.
pub const GORE: AttackTuning = AttackTuning {
    timeline: [58, 6, 10],
    delivery: Melee { angle: 120.0, reach: 1.8, lunge: 9.0 },
    damage: 1,
    knock: 15.0,
};
/// A shock through the ground.
pub const QUAKE: AttackTuning = AttackTuning {
    timeline: [48, 10, 16],
    delivery: Melee { angle: 360.0, reach: 9.0, lunge: 0.0 },
    damage: 1,
    knock: 10.0,
};
/// A maul's blow.
pub const SLAM: AttackTuning = AttackTuning {
    timeline: [52, 10, 56],
    delivery: Melee { angle: 100.0, reach: 4.0, lunge: 0.8 },
    damage: 2,
    knock: 15.0,
};
/// A thrown coal.
pub const EMBER: AttackTuning = AttackTuning {
    timeline: [44, 8, 30],
    delivery: Magic { range: 20.0, speed: 9.0, force: 14.0, seeks: false },
    damage: 1,
    knock: 7.0,
};

/// A crossbow's shot.
pub const QUARREL: AttackTuning = AttackTuning {
    timeline: [46, 4, 50],
    delivery: Magic { range: 14.0, speed: 14.0, force: 6.0, seeks: false },
    damage: 1,
    knock: 7.0,
};
/// A hound's leap.
pub const BITE: AttackTuning = AttackTuning {
    timeline: [36, 8, 34],
    delivery: Melee { angle: 90.0, reach: 1.7, lunge: 3.2 },
    damage: 1,
    knock: 8.0,
};
/// The keeper's full circle.
pub const REAP: AttackTuning = AttackTuning {
    timeline: [52, 12, 34],
    delivery: Melee { angle: 360.0, reach: 3.6, lunge: 1.0 },
    damage: 1,
    knock: 13.0,
};
/// The keeper's dash.
pub const LANCE: AttackTuning = AttackTuning {
    timeline: [60, 6, 44],
    delivery: Melee { angle: 120.0, reach: 2.2, lunge: 9.0 },
    damage: 1,
    knock: 15.0,
};
/// The keeper's key, driven down.
pub const FURROW: AttackTuning = AttackTuning {
    timeline: [50, 10, 50],
    delivery: Melee { angle: 80.0, reach: 3.6, lunge: 0.0 },
    damage: 1,
    knock: 12.0,
};
/// The keeper's call for fire. The call itself touches nobody.
pub const KINDLE: AttackTuning = AttackTuning {
    timeline: [30, 8, 26],
    delivery: Melee { angle: 0.0, reach: 0.0, lunge: 0.0 },
    damage: 1,
    knock: 7.0,
};

/// The least cosine between the way a crossbow points and the way to a target that its quarrel is aimed at.
pub const SIGHTS: f32 = 0.9;
/// The least cosine between the way of a blow and the way its target faces, for it to be from behind.
pub const BEHIND: f32 = 0.15;
/// How long a hit holds both fighters still.
pub const HIT_STOP: Ticks = 4;
/// Hit stun: how long a fighter who flinches can do nothing.
pub const HIT_STUN: Ticks = 20;
/// How long one is stunned whose blow is parried, or whose guard is broken.
pub const STUN: Ticks = 85;
/// The least time that a lunge takes.
pub const LUNGE: Ticks = 10;
/// Metres a second that no lunge exceeds, so that a long one can be seen and sidestepped.
pub const LUNGE_SPEED: f32 = 22.0;
/// Metres off the ground at which a quake passes under the feet.
pub const QUAKE_HEIGHT: f32 = 0.5;
/// Metres a second at which a blow that is blocked throws its striker back.
pub const RECOIL: f32 = 6.0;
/// Metres between two bodies within which a blow from the front half always lands.
pub const POINT_BLANK: f32 = 0.25;
/// Metres within which aim assist turns the hero toward a target.
pub const ASSIST: f32 = 5.5;
/// Degrees to each side within which it does: all the way round.
pub const AIM: f32 = 180.0;

/// A bolt's radius in metres. It must be under a body's, so that it starts clear of any wall.
pub const BOLT_RADIUS: f32 = 0.28;
/// How long a bolt flies.
pub const BOLT_LIFE: Ticks = 80;

/// How a dodge feels.
pub struct DodgeTuning {
    /// Metres a second.
    pub speed: f32,
    /// How long it lasts. Nothing can hurt the dodger meanwhile.
    pub length: Ticks,
    /// How long after its end the next may begin. With none, the hero could never be hit.
    pub rest: Ticks,
}

/// The hero's dodge.
pub const DODGE: DodgeTuning = DodgeTuning { speed: 12.0, length: 21, rest: 12 };

/// How a parry feels.
pub struct ParryTuning {
    /// How long it turns blows for.
    pub window: Ticks,
    /// How long it lasts if nothing comes. What is past the window is the price of guessing.
    pub length: Ticks,
    /// Metres within which an enemy makes a standing `Duck` a parry, and not a roll.
    pub wary: f32,
}

/// The hero's parry.
pub const PARRY: ParryTuning = ParryTuning { window: 18, length: 34, wary: 22.0 };
/// How long `Strike` is held to charge a cleave.
pub const CHARGE: Ticks = 36;

/// How the hero's blows chain.
pub struct ComboTuning {
    /// How long a press is buffered.
    pub buffer: Ticks,
    /// How long after a blow's midpoint the next may begin.
    pub link: Ticks,
    /// How long after a blow's end the next press still continues the combo.
    pub memory: Ticks,
}

/// The hero's combo.
pub const COMBO: ComboTuning = ComboTuning { buffer: 16, link: 8, memory: 18 };

/// Drops that a spell costs.
pub const SPELL_COST: u32 = 6;
/// The most drops that are held as magic.
pub const MAGIC_HELD: u32 = 4 * SPELL_COST;

/// In the easier mode, how often a hero gets a point of health back.
pub const EASY_HEALING: Ticks = 300;
