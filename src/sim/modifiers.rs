//! Charms and droughts: the rules that a game can have on top of a stage's own. Each stage's `modifiers.rs` applies them.

use serde::{Serialize, Serializer};

/// A gift that changes how a stage is played. `modes::modifiers` says what each does.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Charm {
    Feather,
    Shell,
    Bead,
    Eel,
    Whisker,
    Bubble,
    Torrent,
    Horn,
    Limpet,
    Breaker,
    Leech,
    Eddy,
    Whelk,
    Rime,
    Thistle,
    Hail,
    Fret,
    Moss,
    Wick,
    Dew,
}

/// Drops in a row for each gift of the rain bead.
pub const BEAD_STREAK: u32 = 5;

impl Charm {
    /// Every one.
    #[rustfmt::skip]
    pub const ALL: [Self; 20] = [
        Self::Feather, Self::Shell, Self::Bead, Self::Eel, Self::Whisker, Self::Bubble, Self::Torrent, Self::Horn, Self::Limpet,
        Self::Breaker, Self::Leech, Self::Eddy, Self::Whelk, Self::Rime, Self::Thistle, Self::Hail, Self::Fret, Self::Moss,
        Self::Wick, Self::Dew,
    ];
}

/// A set of charms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Charms(u32);

impl Charms {
    /// Whether a charm is among them.
    pub fn has(self, charm: Charm) -> bool {
        self.0 & 1 << charm as u32 != 0
    }

    /// These and one more.
    #[must_use]
    pub fn with(self, charm: Charm) -> Self {
        Self(self.0 | 1 << charm as u32)
    }

    /// Each of them, in order.
    pub fn iter(self) -> impl Iterator<Item = Charm> {
        Charm::ALL.into_iter().filter(move |charm| self.has(*charm))
    }
}

impl FromIterator<Charm> for Charms {
    fn from_iter<I: IntoIterator<Item = Charm>>(charms: I) -> Self {
        charms.into_iter().fold(Self::default(), Self::with)
    }
}

impl Serialize for Charms {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

/// A handicap. `modes::modifiers` says what each does.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drought {
    LowWater,
    Spillage,
    Evaporation,
    Scorch,
    Thirst,
    SpringTide,
    Brittle,
    LastDrop,
}

/// The charms and the droughts of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    /// The charms that the first player has.
    pub charms: Charms,
    droughts: u8,
}

impl Modifiers {
    /// The first so many droughts, and no charm.
    pub fn of_drought(level: u32) -> Self {
        Self { droughts: ((1_u32 << level.min(u8::BITS)) - 1) as u8, ..Self::default() }
    }

    /// These, with one more drought.
    #[must_use]
    pub fn under(self, drought: Drought) -> Self {
        Self { droughts: self.droughts | 1 << drought as u8, ..self }
    }

    /// These, with other charms in place of their own.
    #[must_use]
    pub fn wearing(self, charms: Charms) -> Self {
        Self { charms, ..self }
    }

    /// Whether the player has a charm.
    pub fn has(self, charm: Charm) -> bool {
        self.charms.has(charm)
    }

    /// Whether a drought holds.
    pub fn suffers(self, drought: Drought) -> bool {
        self.droughts & 1 << drought as u8 != 0
    }
}
