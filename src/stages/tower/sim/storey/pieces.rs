//! The table of set pieces. Each is a whole floor, entered from the left and mirrored as need be.
//!
//! A map has three rows. In each, a unit is two characters: one for the pier at its left, and one for itself.
//!
//! | Row | At a pier | In a unit |
//! |---|---|---|
//! | back rooms | `|` a wall | `#`, `_`, `?` a door: shut, open, or either by chance; `&` a locked door; `^` a window on to a ledge; `$` the pearl |
//! | corridor | `i` a lamp, `*` a chandelier, `n` a hiding place, `o` a gong, `w` a dumb waiter, `d` a drain, `~` a vent | a guard's letter: its post, and in lower case only half of the time; `>` the stairs |
//! | floor and ceiling | `T` the middle of a beam | `.` stone, `:` carpet, `=` boards, `x` crockery |
//!
//! Stairs come up in one of the first two units, which stay empty, and go on up from the last unit but one.

use super::Theme::{self, *};
use crate::sim::Spawn;

/// A written floor.
pub struct FloorPiece {
    /// What the contents and `params.pieces` call it.
    pub name: &'static str,
    /// Its spawn rule. The depth is a floor number, and the cap is for one climb.
    pub spawn: Spawn,
    /// Its theme, whose rule it is written round.
    pub theme: Theme,
    /// The back rooms, the corridor, and its floor and ceiling.
    pub(super) map: [&'static str; 3],
}

const fn piece(name: &'static str, first_depth: u32, weight: f32, theme: Theme, map: [&'static str; 3]) -> FloorPiece {
    FloorPiece { name, spawn: Spawn { first_depth, weight, cap: Spawn::UNCAPPED }, theme, map }
}

/// Every piece, with its first floor and its weight.
#[rustfmt::skip]
pub const PIECES: &[FloorPiece] = &[
    // Each guard can be passed through the room behind it.
    piece("back-way", 3, 3.0, Kitchen, [
        "|. . .|# . . . #|# . . . . #|. .",
        " . . . . .iS . . . . .is . . > .",
        " . . . . . . x . . . x . . . . .",
    ]),
    // Only closets give cover from the bolts, and the lamps are caged.
    piece("shooting-gallery", 4, 2.0, Armoury, [
        "|. . . .|#|. .|#|. .|#|. .|?|. .",
        " . . . . . .i. . A . . .ia . > .",
        " . . . . . . . . . . . . . . . .",
    ]),
    // Drops fill every room, and guards walk into them all.
    piece("open-house", 6, 2.0, Library, [
        "|. .|_ . . _|_ . . _|_ . . _|. .",
        " . . . .i. . S .n. a . .iS . > .",
        " : : : : . . : : : : . . : : : :",
    ]),
    // A lamplighter undoes every throw, so the dark has to be used at once.
    piece("lamplighters-round", 3, 3.0, Library, [
        "|. . . . . .|# .|. . . . . . . .",
        " . . . .i.n. . .i. Ln. .i. . > .",
        " : : : : : : : : : : : : : : : :",
    ]),
    // Shards on each track in turn, under the ears of two guards.
    piece("breakages", 3, 3.0, Kitchen, [
        "|. . . . . . . .|& . $|. . . . .",
        " . . . .n. . Si. . . . .nl . > .",
        " . . . x . x x . . x x . x . . .",
    ]),
    // The rafters run the length of a lit hall.
    piece("rafters", 3, 3.0, Belfry, [
        "|. . . . . . . . . . . .|? .|. .",
        " . . . . .i. S .n. .is . . . > .",
        " = = = = =T= = = = =T= = = = = =",
    ]),
    // Sleepers lie along loud boards, with the pearl behind them.
    piece("lights-out", 3, 3.0, Barracks, [
        "|. . . . . . .|& . $|. . . . . .",
        " . . . .n. S . . s . .nA . . > .",
        " = = = = : : = = = = : : = = = =",
    ]),
    // The corridor is all light, and the ledge goes round it.
    piece("window-cleaner", 4, 3.0, Armoury, [
        "|. . . .|^ . . . . . . ^|. . . .",
        " . . .n. . .i. Si. ai. . .n. > .",
        " . . . . . . . . . . . . . . . .",
    ]),
    // Nothing hides the hero but the steam, which comes and goes.
    piece("steam-room", 4, 3.0, Bathhouse, [
        "|. . . . . . . .|# .|. . . . . .",
        " . . . .~.i.~. S~. .~.il~. . > .",
        " . . . . . . . . . . . . . . . .",
    ]),
    // Two guards pace under two chandeliers.
    piece("ballroom", 4, 3.0, Gallery, [
        "|. . . . . . . . . .|& . $|. . .",
        " . . . .n. .*S .n. .*S . . . > .",
        " : : : : : : : : : : : : : : : :",
    ]),
    // The dark is no help against hounds, but they cannot reach the rafters.
    piece("kennels", 6, 3.0, Barracks, [
        "|. . . . . . . . . . .|# . #|. .",
        " . . . . . H . h .i. S . . . > .",
        " = = = = .T. . .T. . . . = = = =",
    ]),
    // Moonbeams cross an open floor, and the ledge is the slow way.
    piece("transit", 6, 3.0, Observatory, [
        "|. . . . .|^ . . . ^|& . $|. . .",
        " . . . .n. . . A . . .nS . . > .",
        " . . . . . . . . . . . . . . . .",
    ]),
    // A sentry at each end, and the gong between them.
    piece("watch-post", 7, 3.0, Belfry, [
        "|. . .|# . . #|. . . . . . . . .",
        " . . . . . Ci. .o. .n. C . . > .",
        " = = = = = = = = = = =T= = = = =",
    ]),
    // Step by step from plinth to plinth, while their backs are turned.
    piece("musical-statues", 6, 3.0, Gallery, [
        "|. .|. ?|. . . . . . . . . . . .",
        " . . . .i. .i. Si. .i. Li. . > .",
        " : : : : : : : : : : : : : : : :",
    ]),
    // The gong draws the watch away from the vault.
    piece("dinner-gong", 7, 2.0, Kitchen, [
        "|. . . . . . . . . .|& . $|. . .",
        " . . . .o. .n. . .iB . Sn. . > .",
        " . . . . . . x . . . . . . . . .",
    ]),
    // The dumb waiter skips the worst of the floor, and rings for the next.
    piece("room-service", 7, 2.0, Kitchen, [
        "|. . . . . . . . .|_ . . #|. . .",
        " . . . .n. S .w. .i. A .iB . > .",
        " . . . . . . . . x . . x . . . .",
    ]),
    // The drain is quick, for those with the drops, and the pearl lies beyond it.
    piece("plughole", 7, 2.0, Bathhouse, [
        "|. . . . . . . . . .|& . $|. . .",
        " . . . .~. .d. .iH .~. Sn. . > .",
        " . . . . . . . . . . . . . . . .",
    ]),
    // No back can be struck here, so it takes a pounce or the chandelier.
    piece("hall-of-shields", 9, 3.0, Armoury, [
        "|. . . . . . .|. #|. . . . . . .",
        " . . . .n. . K*. . .n. K . . > .",
        " . . . . = = = = . . .T. = = = =",
    ]),
    // A pearl between two caged lamps, and the key on a knight's belt.
    piece("treasury", 9, 2.0, Armoury, [
        "|. . .|# . #|$ . & . .|^ . ^|. .",
        " . . . .n. . .i. K .i. an. . > .",
        " . . . . . . . . . . . . . . . .",
    ]),
    // Hiding places everywhere, and a steward who opens each.
    piece("hide-and-seek", 11, 3.0, Library, [
        "|. . . . .|# . . #|. . . . . . .",
        " . . .n. .n. .iU .n. .ns .n. > .",
        " : : : : . . : : : : . . : : : :",
    ]),
    // Archers look up, so the rafters are no way past. The ledge is.
    piece("rookery", 11, 2.0, Belfry, [
        "|. . . . .|^ . . . . . ^|. . . .",
        " . . . .n. . Ai. . .iA . . . > .",
        " = = = = = = = =T= = = = = = = =",
    ]),
    // Rare: a pearl behind one of each of the worst.
    piece("crown-jewels", 12, 1.0, Observatory, [
        "|. . .|^ . . ^|& . . $|# . #|. .",
        " . . . .n. H . .*K . .n. Uo. > .",
        " . . . . : : : : : : : : . . . .",
    ]),
];
