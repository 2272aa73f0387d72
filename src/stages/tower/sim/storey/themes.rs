//! The table of themes. Each has one rule of its own, and floors to go with it.

use super::Flooring::{self, Boards, Carpet, Crockery, Stone};
use crate::sim::assert_in_enum_order;
use serde::Serialize;

/// What a floor is used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    /// Broken crockery lies about, which is heard even under a sneaking foot.
    Kitchen,
    /// Every noise carries twice as far.
    Library,
    /// The lamps are caged, and water does not reach them.
    Armoury,
    /// It has no lamps, but moonbeams sweep the corridor.
    Observatory,
    /// The great bell drowns every noise while it tolls.
    Belfry,
    /// Vents fill with steam by turns, which hides as a mist does.
    Bathhouse,
    /// Half of the guards sleep, over boards that creak.
    Barracks,
    /// It is full of lamps and statues, and a hero who stands still is taken for one.
    Gallery,
    /// A rest: it has a fountain and no guards, and the flood waits.
    Cloister,
}

/// All that the generator knows of a theme.
pub struct ThemeRow {
    /// Which it is.
    pub theme: Theme,
    /// What the contents and its setting call it.
    pub name: &'static str,
    /// The help of the setting of its odds.
    pub help: &'static str,
    /// The lowest floor that has it.
    pub first_floor: u32,
    /// What most of its corridor is laid with, and what lies on that in patches.
    pub flooring: [Flooring; 2],
    /// The factor on how many lamps it has.
    pub lamps: f32,
    /// The factor on how far noises carry.
    pub echo: f32,
}

const fn row(
    theme: Theme,
    name: &'static str,
    first_floor: u32,
    flooring: [Flooring; 2],
    help: &'static str,
) -> ThemeRow {
    ThemeRow { theme, name, help, first_floor, flooring, lamps: 1.0, echo: 1.0 }
}

/// How many themes are drawn by their odds. The rest comes by the floor's number.
pub const DRAWN_THEMES: usize = THEMES.len() - 1;

/// A row for each theme, in the order of [`Theme`].
#[rustfmt::skip]
pub const THEMES: &[ThemeRow] = &[
    row(Theme::Kitchen, "kitchen", 1, [Stone, Crockery], "The odds of a kitchen, where crockery crunches underfoot."),
    ThemeRow { echo: 2.0, ..row(Theme::Library, "library", 2, [Carpet, Stone], "The odds of a library, where noise carries twice as far.") },
    row(Theme::Armoury, "armoury", 3, [Stone, Boards], "The odds of an armoury, whose lamps cannot be put out."),
    ThemeRow { lamps: 0.0, ..row(Theme::Observatory, "observatory", 4, [Stone, Carpet], "The odds of an observatory, which moonbeams sweep.") },
    row(Theme::Belfry, "belfry", 2, [Boards, Stone], "The odds of a belfry, whose bell drowns every noise."),
    row(Theme::Bathhouse, "bathhouse", 3, [Stone, Stone], "The odds of a bathhouse, whose steam hides you."),
    row(Theme::Barracks, "barracks", 2, [Boards, Carpet], "The odds of a barracks, where half of the guards sleep."),
    ThemeRow { lamps: 1.6, ..row(Theme::Gallery, "gallery", 4, [Carpet, Stone], "The odds of a gallery, where you can pass for a statue.") },
    ThemeRow { lamps: 2.0, ..row(Theme::Cloister, "cloister", 1, [Stone, Stone], "") },
];

assert_in_enum_order!(THEMES, theme);

impl Theme {
    /// Its row of the table.
    pub fn row(self) -> &'static ThemeRow {
        &THEMES[self as usize]
    }
}
