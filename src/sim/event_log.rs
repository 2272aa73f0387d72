//! The latest events of a game, whichever stages raised them.

use super::Charm;
use super::events::{AsJson, Event, NoOwn, OwnEvent};
use serde::{Serialize, Serializer};
use std::any::Any;
use std::collections::VecDeque;
use std::sync::Arc;

/// The most events kept; older ones are dropped.
const CAPACITY: usize = 256;

/// A stage-specific event, with its type erased.
#[derive(Clone, Debug)]
pub struct AnyOwn(pub Arc<dyn OwnEvent>);

impl Serialize for AnyOwn {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        AsJson::as_json(&*self.0).serialize(serializer)
    }
}

/// An event and when it happened.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Stamped<Own = NoOwn> {
    /// What happened.
    #[serde(flatten)]
    pub event: Event<Own>,
    /// The game's tick count just after it.
    pub tick: u32,
    /// The player that it happened to.
    pub player: usize,
}

impl Stamped<AnyOwn> {
    /// This event downcast to the stage whose events are `Own`; `None` if it is specific to another stage.
    pub fn narrow<Own: Any + Copy>(&self) -> Option<Stamped<Own>> {
        let event = self.event.clone().convert(|own| (&*own.0 as &dyn Any).downcast_ref().copied())?;
        Some(Stamped { event, tick: self.tick, player: self.player })
    }
}

/// The latest events. Each reader keeps its own cursor, so none takes events from another.
#[derive(Clone, Debug, Default)]
pub struct EventLog {
    latest: VecDeque<Stamped<AnyOwn>>,
    raised: u64,
    /// The names that [`Event::Meet`] has had.
    met: Vec<&'static str>,
    pub(crate) tick: u32,
    /// The player being simulated, to whom new events are attributed.
    pub(crate) player: usize,
}

impl EventLog {
    /// Records a shared event of the player whose turn it is.
    pub fn raise(&mut self, event: Event) {
        self.raise_for(self.player, event);
    }

    /// Records a shared event.
    pub fn raise_for(&mut self, player: usize, event: Event) {
        event.convert(|_| None).into_iter().for_each(|event| self.push(player, event));
    }

    /// Records a stage's own event of the player whose turn it is.
    pub fn raise_own(&mut self, event: impl OwnEvent) {
        self.raise_own_for(self.player, event);
    }

    /// Records a stage's own event.
    pub fn raise_own_for(&mut self, player: usize, event: impl OwnEvent) {
        self.push(player, Event::Own(AnyOwn(Arc::new(event))));
    }

    /// Records that the first player has met an entry of the contents, unless they had already.
    pub fn meet(&mut self, name: &'static str) {
        if !self.met.contains(&name) {
            self.met.push(name);
            self.raise_for(0, Event::Meet { name });
        }
    }

    /// Calls [`Self::meet`] with each name that `name_of` gives for the first player's events `since` a cursor.
    pub fn meet_through<Own: Any + Copy>(&mut self, mut since: u64, name_of: fn(Event<Own>) -> Option<&'static str>) {
        let own = self.read_as(&mut since).filter(|stamped| stamped.player == 0);
        for name in own.filter_map(|stamped| name_of(stamped.event)).collect::<Vec<_>>() {
            self.meet(name);
        }
    }

    /// The first player's events `since` a cursor, for a reader that raises more as it goes through them.
    pub fn happened<Own: Any + Copy>(&self, mut since: u64) -> Vec<Event<Own>> {
        self.read_as(&mut since).filter(|stamped| stamped.player == 0).map(|stamped| stamped.event).collect()
    }

    /// Records that one of the first player's charms did its work.
    pub fn charm(&mut self, name: Charm) {
        self.raise_for(0, Event::Charm { name });
    }

    /// The cursor that has seen every event so far.
    pub fn end(&self) -> u64 {
        self.raised
    }

    /// The events that `cursor` has not seen, oldest first. A new cursor is zero.
    pub fn read_any(&self, cursor: &mut u64) -> impl Iterator<Item = &Stamped<AnyOwn>> + use<'_> {
        let unseen = self.raised.saturating_sub(*cursor).min(self.latest.len() as u64) as usize;
        *cursor = self.raised;
        self.latest.range(self.latest.len() - unseen..)
    }

    /// As [`Self::read_any`], keeping the shared events and those of the stage that has `Own`.
    pub fn read_as<Own: Any + Copy>(&self, cursor: &mut u64) -> impl Iterator<Item = Stamped<Own>> + use<'_, Own> {
        self.read_any(cursor).filter_map(Stamped::narrow)
    }

    /// As [`Self::read_any`], keeping only the shared events.
    pub fn read(&self, cursor: &mut u64) -> impl Iterator<Item = Stamped> + use<'_> {
        self.read_as(cursor)
    }

    fn push(&mut self, player: usize, event: Event<AnyOwn>) {
        if self.latest.len() == CAPACITY {
            self.latest.pop_front();
        }
        self.latest.push_back(Stamped { event, tick: self.tick, player });
        self.raised += 1;
    }
}
