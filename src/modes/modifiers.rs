//! Charms and droughts as the player is told of them, and the stages in which each charm is offered.

use crate::sim::{Charm, Drought};

/// All that is known of a charm.
pub struct CharmRow {
    /// Which it is.
    pub charm: Charm,
    /// What snapshots and saves call it.
    pub id: &'static str,
    /// What the player calls it.
    pub name: &'static str,
    /// What it does.
    pub does: &'static str,
    /// The stages in which it works.
    pub stages: &'static [&'static str],
    /// Its price, relative to the others'.
    pub worth: u32,
}

const fn row(
    charm: Charm,
    [id, name, does]: [&'static str; 3],
    stages: &'static [&'static str],
    worth: u32,
) -> CharmRow {
    CharmRow { charm, id, name, does, stages, worth }
}

const EVERYWHERE: &[&str] = &["river", "highlands", "rooftops", "tower"];
const FIGHTS: &[&str] = &["highlands", "tower"];

/// A row for each charm, in their order.
#[rustfmt::skip]
pub const CHARMS: [CharmRow; 20] = [
    row(Charm::Feather, ["feather", "Kingfisher feather", "Jump again while you rise, for a second jump."], EVERYWHERE.split_at(3).0, 4),
    row(Charm::Shell, ["shell", "Whirlpool shell", "Drops come to you, so take any line you like."], EVERYWHERE, 4),
    row(Charm::Bead, ["bead", "Rain bead", "Every fifth drop in a row gives stamina, health or a link in your chain."], EVERYWHERE, 3),
    row(Charm::Eel, ["eel", "Eel skin", "No paw, beak or jaw holds you just after a burst."], &["river"], 2),
    row(Charm::Whisker, ["whisker", "Otter's whisker", "The deep is as quick as the surface, and as restful."], &["river"], 2),
    row(Charm::Bubble, ["bubble", "Glass float", "Every fifth link of a chain wraps you in a bubble."], &["rooftops"], 4),
    row(Charm::Torrent, ["torrent", "Flood mark", "Reach ×8, and half of it is spent on a surge."], &["rooftops"], 3),
    row(Charm::Horn, ["horn", "Ram's horn", "Drop fast from a jump to spend two steps of ×3 or more on a short surge."], &["rooftops"], 2),
    row(Charm::Limpet, ["limpet", "Limpet", "Your multiplier holds for as long as you gather drops."], &["rooftops"], 3),
    row(Charm::Breaker, ["breaker", "White horse", "A roll ends in a wave that strikes all round you."], FIGHTS, 3),
    row(Charm::Leech, ["leech", "Leech", "Each foe that falls heals you."], FIGHTS, 4),
    row(Charm::Eddy, ["eddy", "Eddy stone", "Roll through a blow to gain a spell."], FIGHTS, 2),
    row(Charm::Whelk, ["whelk", "Whelk", "The third blow of a combo throws a spell for nothing."], FIGHTS, 3),
    row(Charm::Rime, ["rime", "Rime", "A spell freezes whoever it hits, and so opens their guard."], FIGHTS, 2),
    row(Charm::Thistle, ["thistle", "Thistledown", "The cloud throws you back up, once between landings."], &["highlands"], 3),
    row(Charm::Hail, ["hail", "Hailstone", "Land from a full jump, or from higher, to strike all round you."], &["highlands"], 2),
    row(Charm::Fret, ["fret", "Sea fret", "A takedown raises a mist to carry you to the next."], &["tower"], 3),
    row(Charm::Moss, ["moss", "Moss", "Your run makes no sound, except on crockery."], &["tower"], 4),
    row(Charm::Wick, ["wick", "Damp wick", "Sneak under a lamp to put it out in silence."], &["tower"], 3),
    row(Charm::Dew, ["dew", "Dew", "Drops gather on you while you hide."], &["tower"], 2),
];

impl Charm {
    /// Its row of the table.
    pub fn row(self) -> &'static CharmRow {
        &CHARMS[self as usize]
    }

    /// The charm with this id.
    pub fn named(id: &str) -> Option<Self> {
        CHARMS.iter().find(|row| row.id == id).map(|row| row.charm)
    }

    /// Those that work in a stage.
    pub fn of(stage: &str) -> Vec<Self> {
        CHARMS.iter().filter(|row| row.stages.contains(&stage)).map(|row| row.charm).collect()
    }
}

/// Each drought with its name and its rule, in the order in which a journey adds them.
pub const DROUGHTS: [(Drought, &str, &str); 8] = [
    (Drought::LowWater, "Low water", "Stamina comes back only from drops, in eddies, and while you are held up."),
    (Drought::Spillage, "Spillage", "A lost life spills every drop that you carry."),
    (Drought::Evaporation, "Evaporation", "Your magic dries up, a drop every four seconds."),
    (Drought::Scorch, "Scorch", "On the rooftops, a stumble is a fall."),
    (Drought::Thirst, "Thirst", "Shrines ask twice as much."),
    (Drought::SpringTide, "Spring tide", "The flood never waits at a rest."),
    (Drought::Brittle, "Brittle", "You have three points of health, not five."),
    (Drought::LastDrop, "Last drop", "The fifth lost life ends the journey."),
];
