//! Things to wear and to be: what each goal unlocks, and what the valley gives as it grows.

use super::goals::GOALS;
use serde::Serialize;

/// What a reward is worn as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    /// The hero's cape, whose colours the wing can have too.
    Cape,
    /// The wing alone.
    Wing,
    /// The first player's salmon.
    Marking,
    /// The shape of the sword.
    Blade,
    /// What the player leaves behind them.
    Trail,
    /// A built-in hero.
    Hero,
}

/// Something to wear.
#[derive(Debug)]
pub struct Reward {
    /// What it is worn as.
    pub kind: Kind,
    /// What the settings call it.
    pub id: &'static str,
    /// What the player calls it.
    pub name: &'static str,
    /// Its main colour and its trim, as `0xRRGGBB`.
    pub colors: [u32; 2],
}

pub(super) const fn cape(id: &'static str, name: &'static str, colors: [u32; 2]) -> Reward {
    Reward { kind: Kind::Cape, id, name, colors }
}

pub(super) const fn marking(id: &'static str, name: &'static str, colors: [u32; 2]) -> Reward {
    Reward { kind: Kind::Marking, id, name, colors }
}

const fn gift(growth: u32, kind: Kind, id: &'static str, name: &'static str, colors: [u32; 2]) -> (u32, Reward) {
    (growth, Reward { kind, id, name, colors })
}

/// The valley's gifts, each with the growth that earns it. A medal and a mission each add one.
#[rustfmt::skip]
pub static GIFTS: [(u32, Reward); 16] = [
    gift(2, Kind::Trail, "bubbles", "Bubbles trail", [0x8CE0FF, 0xD8FFF8]),
    gift(5, Kind::Blade, "icicle", "Icicle blade", [0xC8F0FF, 0xFFFFFF]),
    gift(9, Kind::Wing, "monarch", "Monarch wing", [0xF47C20, 0x282030]),
    gift(14, Kind::Marking, "trout", "Trout salmon", [0xA8A050, 0xD84838]),
    gift(20, Kind::Hero, "badger", "Badger", [0x8C8C9C, 0xF6F2E8]),
    gift(26, Kind::Trail, "petals", "Petals trail", [0xFF9CC0, 0xFFF0F4]),
    gift(33, Kind::Cape, "heather", "Heather cape", [0xC884C8, 0x3C6844]),
    gift(40, Kind::Blade, "bulrush", "Bulrush blade", [0x8C6040, 0x6CB04A]),
    gift(48, Kind::Wing, "morpho", "Morpho wing", [0x30A0FF, 0x181838]),
    gift(57, Kind::Trail, "fireflies", "Fireflies trail", [0xD8FF60, 0xFFE070]),
    gift(66, Kind::Marking, "koi", "Koi salmon", [0xFFF4E8, 0xF06018]),
    gift(76, Kind::Hero, "kingfisher", "Kingfisher", [0x1C78D8, 0xF48428]),
    gift(87, Kind::Blade, "breaker", "Breaker blade", [0x4FF0D8, 0xFFFFFF]),
    gift(98, Kind::Wing, "luna", "Luna wing", [0xC4F4B8, 0x985878]),
    gift(110, Kind::Cape, "aurora", "Aurora cape", [0x48E8A8, 0x8C48D8]),
    gift(124, Kind::Trail, "comet", "Comet trail", [0x60C8FF, 0xC890FF]),
];

/// The colours of the reward of a kind with this id.
pub fn colors(kind: Kind, id: &str) -> Option<[u32; 2]> {
    let mut all = GOALS.iter().map(|goal| &goal.reward).chain(GIFTS.iter().map(|(_, reward)| reward));
    all.find(|reward| reward.kind == kind && reward.id == id).map(|reward| reward.colors)
}
