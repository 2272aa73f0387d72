//! Exports all stored data as the entries of a save file, and imports it again.

use super::almanac::Almanac;
use super::climbs::Climbs;
use super::days::Days;
use super::ghosts::Ghosts;
use super::goals::Progress;
use super::journeys::Underway;
use super::medals::Cabinet;
use super::missions::Log;
use super::races::Races;
use super::replays::Replays;
use super::results::Results;
use super::runs::Bests;
use super::settings::Changed;
use super::shelf::Shelf;
use super::slots::{self, Saved};
use super::{Choices, Records, Store};
use crate::files::migration::Unreadable;
use crate::files::save::{Entries, NEWER, damaged};
use crate::math::collect_tree;

/// The most bytes under one key, which is more than a browser's storage holds.
const MAX_ENTRY: usize = 16 << 20;

/// What can be done with one kind of saved data.
struct Part<S> {
    key: &'static str,
    export: fn(&S) -> String,
    check: fn(&str) -> Result<(), Unreadable>,
    merge: fn(&mut S, &str),
}

fn part<S: Store, T: Saved>() -> Part<S> {
    Part {
        key: T::KEY,
        export: |store| slots::text_of(slots::merged::<T>(store)),
        check: |text| slots::parse::<T>(text).map(drop),
        merge: |store, text| {
            slots::update(store, |own: &mut T| own.merge(slots::parse(text).unwrap_or_default()));
        },
    }
}

/// Ghosts and replays are last, as they matter least when the store is nearly full.
fn parts<S: Store>() -> [Part<S>; 16] {
    [
        part::<S, Results>(),
        part::<S, Bests>(),
        part::<S, Climbs>(),
        part::<S, Races<true>>(),
        part::<S, Races<false>>(),
        part::<S, Progress>(),
        part::<S, Cabinet>(),
        part::<S, Log>(),
        part::<S, Almanac>(),
        part::<S, Days>(),
        part::<S, Underway>(),
        part::<S, Changed>(),
        part::<S, Choices>(),
        part::<S, Shelf>(),
        part::<S, Ghosts>(),
        part::<S, Replays>(),
    ]
}

impl<S: Store> Records<S> {
    /// The text of every key.
    pub fn export(&self) -> Entries {
        collect_tree(parts().into_iter().map(|part| (part.key.to_owned(), (part.export)(&self.store))))
    }

    /// Merges what was exported. It only ever adds or improves, and an error changes nothing.
    pub fn import(&mut self, entries: &Entries) -> Result<(), String> {
        let parts = parts();
        for (key, text) in entries {
            if text.len() > MAX_ENTRY {
                return Err(damaged(format!("{key:.40} is over {} MB", MAX_ENTRY >> 20)));
            }
            match parts.iter().find(|part| part.key == key).map(|part| (part.check)(text)) {
                Some(Ok(())) => {}
                Some(Err(Unreadable::Damaged)) => return Err(damaged(format!("{key} cannot be read"))),
                Some(Err(Unreadable::Newer)) | None => return Err(NEWER.to_owned()),
            }
        }
        for part in parts {
            entries.get(part.key).into_iter().for_each(|text| (part.merge)(&mut self.store, text));
        }
        Ok(())
    }
}
