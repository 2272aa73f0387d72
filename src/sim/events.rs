//! What the game tells the view and the page.

use super::combat::Attack;
use glam::Vec3;
use serde::Serialize;
use std::collections::VecDeque;

/// The most events kept; older ones are dropped.
const CAPACITY: usize = 256;

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Event {
    /// The player set off for another lane.
    Lane {
        /// -1 for left, 1 for right.
        direction: i8,
    },
    /// The player jumped.
    Jump,
    /// The player came down on the ground.
    Land {
        /// Metres a second downward.
        speed: f32,
    },
    /// The player began to slide.
    Slide,
    /// The player began to drop fast from the air.
    Dive,
    /// The player took a glancing hit.
    Stumble,
    /// An obstacle broke.
    Smash,
    /// The player hit something head-on.
    Crash,
    /// A door began to open.
    Door,
    /// The player collected a drop.
    Drop {
        /// How many in a row, this one included.
        streak: u32,
    },
    /// The player got past something at the last moment.
    NearMiss {
        /// The score's multiplier now.
        multiplier: u32,
    },
    /// A salmon began a burst.
    Burst,
    /// It left the water in a leap.
    Leap,
    /// It came down in the water.
    Splash {
        /// Metres a second downward.
        speed: f32,
    },
    /// It came down on land, and threw itself up again.
    Flop,
    /// It ran into something.
    Bump {
        /// Metres a second.
        speed: f32,
    },
    /// A bear reared.
    Growl,
    /// A bear struck.
    Swipe,
    /// A fisherman called out.
    Shout,
    /// A fisherman threw his hook.
    Cast,
    /// A hook met the water.
    Plop,
    /// The eagle cried.
    Cry,
    /// The eagle began its dive.
    Stoop,
    /// The hero spread its wing.
    Glide,
    /// It let the wing go.
    Furl,
    /// A wall folded the wing.
    Collapse,
    /// An updraft caught the wing.
    Updraft,
    /// The hero hauled itself on to a ledge.
    Scramble,
    /// The hero began a roll.
    Dodge,
    /// A spell failed for want of drops.
    Fizzle,
    /// Wardens began to rise.
    Wake,
    /// An attack began.
    WindUp {
        /// Whose; the hero is 0.
        fighter: usize,
        /// Which.
        attack: Attack,
    },
    /// An attack reached the middle of its swing.
    Strike {
        /// Whose.
        fighter: usize,
        /// Which.
        attack: Attack,
    },
    /// An attack hurt someone.
    Hit {
        /// Whom.
        fighter: usize,
        /// Which.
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
    /// A spring broke free.
    Spring {
        /// Which, from 0.
        number: usize,
    },
    /// A blow from behind felled a guard in silence.
    Takedown {
        /// Whom.
        fighter: usize,
        /// Where it touched them.
        at: Vec3,
    },
    /// The hero set off for another track.
    Track {
        /// Which: 0 is the front one.
        track: u8,
    },
    /// A door shut.
    Shut,
    /// A lift set off with the hero.
    Lift,
    /// The hero got out of sight.
    Hide,
    /// A guard noticed something.
    Suspect {
        /// Who.
        fighter: usize,
    },
    /// A guard went after the hero.
    Alarm {
        /// Who.
        fighter: usize,
    },
    /// A guard went back to its round.
    GiveUp {
        /// Who.
        fighter: usize,
    },
    /// Something was loud enough for guards to hear.
    Noise {
        /// Where.
        at: Vec3,
        /// Metres within which they do.
        radius: f32,
    },
    /// An alarm barred the ways up.
    Bars,
    /// It ended, and they opened.
    Unbar,
    /// The hero reached a higher floor than before.
    Floor {
        /// Which, from 1.
        number: u32,
        /// Whether the one that it left had raised no alarm.
        unseen: bool,
    },
    /// The water took a point of health.
    Choke,
    /// The player lost a life.
    Caught {
        /// By what.
        by: Cause,
    },
    /// The player is back at their checkpoint.
    Restart,
    /// The player reached a checkpoint.
    Checkpoint,
    /// A stage of the journey was finished.
    Split {
        /// Which, from 0.
        number: usize,
    },
    /// The player reached the finish.
    Finish,
}

/// What ends a life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Cause {
    /// A bear's claws.
    Bear,
    /// The eagle.
    Eagle,
    /// A fisherman's hook.
    Hook,
    /// Too long out of water.
    Air,
    /// A fall into the cloud.
    Fall,
    /// A warden's blow.
    Warden,
    /// A guard's.
    Guard,
    /// The flood.
    Water,
}

/// An event and when it happened.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Stamped {
    /// What happened.
    #[serde(flatten)]
    pub event: Event,
    /// The game's tick count just after it.
    pub tick: u32,
    /// The player that it happened to.
    pub player: usize,
}

/// The latest events. Each reader keeps its own cursor, so none takes events from another.
#[derive(Clone, Debug, Default)]
pub struct EventLog {
    latest: VecDeque<Stamped>,
    raised: u64,
    pub(crate) tick: u32,
    /// Whose turn it is.
    pub(crate) player: usize,
}

impl EventLog {
    /// Records an event of the player whose turn it is.
    pub fn raise(&mut self, event: Event) {
        self.raise_for(self.player, event);
    }

    /// Records an event.
    pub fn raise_for(&mut self, player: usize, event: Event) {
        if self.latest.len() == CAPACITY {
            self.latest.pop_front();
        }
        self.latest.push_back(Stamped { event, tick: self.tick, player });
        self.raised += 1;
    }

    /// The cursor that has seen every event so far.
    pub fn end(&self) -> u64 {
        self.raised
    }

    /// The events that `cursor` has not seen, oldest first. A new cursor is zero.
    pub fn read(&self, cursor: &mut u64) -> impl Iterator<Item = Stamped> + use<'_> {
        let unseen = self.raised.saturating_sub(*cursor).min(self.latest.len() as u64) as usize;
        *cursor = self.raised;
        self.latest.range(self.latest.len() - unseen..).copied()
    }
}
