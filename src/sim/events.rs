//! What the game tells the view and the page. Each stage adds events of its own, in its `sim/events.rs`.

use super::Charm;
use super::combat::Attack;
use glam::Vec3;
use serde::Serialize;
use serde_json::Value;
use std::any::Any;
use std::fmt::{self, Debug, Formatter};

/// Something that happened: one of the things that stages share, or one of a stage's `Own`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Event<Own = NoOwn> {
    /// The player jumped.
    Jump,
    /// The player came down on the ground.
    Land {
        /// Metres a second downward.
        speed: f32,
    },
    /// The player began to slide.
    Slide,
    /// The player took a glancing hit.
    Stumble,
    /// A door began to open.
    Door,
    /// The player collected a drop.
    Drop {
        /// How many in a row, this one included.
        streak: u32,
    },
    /// The player ran into something.
    Bump {
        /// Metres a second.
        speed: f32,
    },
    /// The hero began a roll.
    Dodge,
    /// The hero raised the blade to parry.
    Guard,
    /// The hero's cleave is charged.
    Charged,
    /// Someone parried a blow or a bolt.
    Parry {
        /// Who.
        fighter: usize,
        /// Where the two met.
        at: Vec3,
    },
    /// Someone's guard stopped a blow or a bolt.
    Block {
        /// Who.
        fighter: usize,
        /// Where it touched them.
        at: Vec3,
    },
    /// A spell failed for want of drops.
    Fizzle,
    /// An attack began.
    WindUp {
        /// The attacker's index; the hero is 0.
        fighter: usize,
        /// The attack.
        attack: Attack,
    },
    /// An attack reached the middle of its swing.
    Strike {
        /// The attacker's index.
        fighter: usize,
        /// The attack.
        attack: Attack,
    },
    /// An attack hurt someone.
    Hit {
        /// The victim's index.
        fighter: usize,
        /// The attack.
        attack: Attack,
        /// Where it touched them.
        at: Vec3,
    },
    /// A bolt ended.
    Pop {
        /// What made it.
        attack: Attack,
        /// Where.
        at: Vec3,
    },
    /// Someone lost the last of their health.
    Felled {
        /// Who.
        fighter: usize,
    },
    /// A blow from behind felled a guard in silence.
    Takedown {
        /// The victim's index.
        fighter: usize,
        /// Where it touched them.
        at: Vec3,
    },
    /// The player lost a life.
    Caught {
        /// By what.
        by: Cause,
    },
    /// The player is back at their checkpoint.
    Restart,
    /// The player reached a checkpoint.
    Checkpoint,
    /// The player reached the finish.
    Finish,
    /// The player came upon or used an entry of the stage's contents, for the first time in this game.
    Meet {
        /// The entry's name.
        name: &'static str,
    },
    /// A charm did its work.
    Charm {
        /// Which.
        name: Charm,
    },
    /// Something that happens in only one stage.
    #[serde(untagged)]
    Own(Own),
}

impl<Own> Event<Own> {
    /// The same event as another type, unless it is a stage's own and `convert` does not take it.
    pub fn convert<Other>(self, convert: impl FnOnce(Own) -> Option<Other>) -> Option<Event<Other>> {
        Some(match self {
            Self::Jump => Event::Jump,
            Self::Land { speed } => Event::Land { speed },
            Self::Slide => Event::Slide,
            Self::Stumble => Event::Stumble,
            Self::Door => Event::Door,
            Self::Drop { streak } => Event::Drop { streak },
            Self::Bump { speed } => Event::Bump { speed },
            Self::Dodge => Event::Dodge,
            Self::Guard => Event::Guard,
            Self::Charged => Event::Charged,
            Self::Parry { fighter, at } => Event::Parry { fighter, at },
            Self::Block { fighter, at } => Event::Block { fighter, at },
            Self::Fizzle => Event::Fizzle,
            Self::WindUp { fighter, attack } => Event::WindUp { fighter, attack },
            Self::Strike { fighter, attack } => Event::Strike { fighter, attack },
            Self::Hit { fighter, attack, at } => Event::Hit { fighter, attack, at },
            Self::Pop { attack, at } => Event::Pop { attack, at },
            Self::Felled { fighter } => Event::Felled { fighter },
            Self::Takedown { fighter, at } => Event::Takedown { fighter, at },
            Self::Caught { by } => Event::Caught { by },
            Self::Restart => Event::Restart,
            Self::Checkpoint => Event::Checkpoint,
            Self::Finish => Event::Finish,
            Self::Meet { name } => Event::Meet { name },
            Self::Charm { name } => Event::Charm { name },
            Self::Own(own) => Event::Own(convert(own)?),
        })
    }
}

/// The `Own` type for a stage with no events of its own.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum NoOwn {}

/// The events that only one stage has.
pub trait OwnEvent: Any + Send + Sync + AsJson {
    /// The id of the goal that it counts toward, if any.
    fn deed(&self) -> Option<&'static str> {
        None
    }
}

/// As its JSON, since each stage's own `Debug` would otherwise be in the download.
impl Debug for dyn OwnEvent {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}", self.as_json())
    }
}

/// Serialisation for a value whose type is not known.
pub trait AsJson {
    /// It as plain data.
    fn as_json(&self) -> Value;
}

impl<T: Serialize> AsJson for T {
    fn as_json(&self) -> Value {
        serde_json::to_value(self).expect("an event is plain data")
    }
}

/// What ended a life, by its name in the tick API. Each stage lists its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Cause(pub &'static str);
