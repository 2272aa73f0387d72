//! Predicts the result of staying hidden, by simulating ahead with no input, so that a prompt can promise it.

use crate::sim::combat::Action;
use crate::sim::{EventLog, Input, TICK_RATE, Ticks};
use crate::stages::tower::sim::{HERO, Tower};
use glam::Vec2;

/// The furthest that it looks ahead.
const HORIZON: Ticks = 12 * TICK_RATE;
/// How long the hero must be left alone after the alarm is over.
const PEACE: Ticks = 2 * TICK_RATE;

/// How a search ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// Every guard gives up.
    Spared,
    /// One finds the hero.
    Found,
}

/// The cached prediction for a hero who hides from an alarm.
#[derive(Default)]
pub struct Outlook {
    /// The cache's key (the hero's x and z, and the count of door changes) and its result.
    last: Option<((Vec2, u32), Option<Fate>)>,
}

impl Outlook {
    /// The prediction. `None` unless the hero is hidden and at rest during an alarm, or if the water comes first.
    pub fn fate(&mut self, tower: &Tower) -> Option<Fate> {
        let (body, floor) = (&tower.hero.body, tower.floor());
        let is_at_rest =
            body.speed == 0.0 && !body.is_crossing() && tower.combat.fighters[HERO].action == Action::Ready;
        let scene = (Vec2::new(body.x, body.z), floor.storey.door_changes);
        self.last = (tower.is_hunted() && tower.is_hidden && is_at_rest)
            .then(|| self.last.filter(|(was, _)| *was == scene).unwrap_or_else(|| (scene, play_ahead(tower.clone()))));
        self.last?.1
    }
}

fn play_ahead(mut tower: Tower) -> Option<Fate> {
    let (health, mut events, mut calm) = (tower.combat.fighters[HERO].health, EventLog::default(), 0);
    for _ in 0..HORIZON {
        tower.tick(Input::default(), &mut events);
        calm = if tower.is_hunted() { 0 } else { calm + 1 };
        match () {
            _ if tower.floor().is_awash => return None,
            _ if !tower.is_hidden || tower.combat.fighters[HERO].health < health => return Some(Fate::Found),
            _ if calm == PEACE => return Some(Fate::Spared),
            _ => {}
        }
    }
    None
}
