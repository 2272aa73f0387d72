//! Every mission, in the order in which they are set. The stages take turns, so that the three at hand are seldom of one.

use super::missions::Deed::{self, Any, Reaching, With};
use super::missions::Mission;

const fn mission([id, stage, task]: [&'static str; 3], deed: Deed, times: u32, ground: &'static str) -> Mission {
    Mission { id, stage, task, deed, times, ground }
}

/// Twelve for each stage.
#[rustfmt::skip]
pub static MISSIONS: [Mission; 48] = [
    mission(["leap", "river", "Leap 8 times"], Any("leap"), 8, r#"{"pieces":["falls","log-jam"]}"#),
    mission(["overtake", "river", "Overtake 5 salmon"], Any("overtake"), 5, r#"{"field":true}"#),
    mission(["wing", "highlands", "Spread your wing 3 times: hold jump in a fall"], Any("glide"), 3, r#"{"pieces":["gulf","hoops","thermals"]}"#),
    mission(["clean", "river", "Make 3 clean entries: tap dive just before the splash"], Any("clean"), 3, r#"{"pieces":["falls","log-jam"]}"#),
    mission(["ring", "highlands", "Fly through 4 wind rings"], Any("ring"), 4, r#"{"pieces":["hoops","cave"]}"#),
    mission(["near-miss", "rooftops", "Make 5 near misses: move at the last moment"], Any("nearMiss"), 5, r#"{"pieces":["slalom","over-and-under"]}"#),
    mission(["takedown", "tower", "Take 2 guards down from behind"], Any("takedown"), 2, r#"{"pieces":["back-way","lamplighters-round"]}"#),
    mission(["updraft", "highlands", "Ride 2 updrafts"], Any("updraft"), 2, r#"{"pieces":["thermals"]}"#),
    mission(["soar", "river", "Leap from 3 standing waves"], Any("soar"), 3, r#"{"pieces":["cataract"],"country":"spate"}"#),
    mission(["vault", "rooftops", "Vault 3 crates: jump at them"], Any("vault"), 3, r#"{"pieces":["stalls"]}"#),
    mission(["douse", "tower", "Douse 2 lamps: throw a drop from beside the wall"], Any("douse"), 2, r#"{"pieces":["lamplighters-round"]}"#),
    mission(["bloom", "highlands", "Bounce on 4 blooms"], Any("bounce"), 4, r#"{"pieces":["bloom-stair","well"]}"#),
    mission(["wall-run", "rooftops", "Run along 2 walls: jump where the lane ends beside one"], Any("wallRun"), 2, r#"{"pieces":["billboard","wall-to-wall"]}"#),
    mission(["curtain", "tower", "Hide behind 2 curtains"], With("use", "fixture", "nook"), 2, r#"{"pieces":["hide-and-seek","lamplighters-round"]}"#),
    mission(["slipstream", "river", "Ride 3 slipstreams, close behind another salmon"], Any("slipstream"), 3, r#"{"field":true}"#),
    mission(["spell", "highlands", "Cast 3 spells"], With("strike", "attack", "spell"), 3, r#"{"yard":true}"#),
    mission(["zip-line", "rooftops", "Ride 2 zip lines: jump under them"], Any("zipLine"), 2, r#"{"pieces":["washing-line","long-way-down"]}"#),
    mission(["unseen", "tower", "Pass 3 floors unseen"], With("floor", "unseen", "true"), 3, r#"{"pieces":["back-way","breakages","lights-out"]}"#),
    mission(["shortcut", "river", "Take the quick way at 3 forks"], Any("shortcut"), 3, r#"{"pieces":["nets","island","beaver-dam"]}"#),
    mission(["kick", "highlands", "Kick off 3 walls: jump again beside one"], Any("kick"), 3, r#"{"pieces":["kick-stair","gully"]}"#),
    mission(["awning", "rooftops", "Bounce on 3 awnings"], Any("bounce"), 3, r#"{"pieces":["awning-stair","high-road"]}"#),
    mission(["splash", "tower", "Throw 2 drops to turn a guard round"], Any("splash"), 2, r#"{"pieces":["back-way","kennels"]}"#),
    mission(["wheel", "river", "Let the mill wheel lift you"], Any("scoop"), 1, r#"{"pieces":["mill"]}"#),
    mission(["fast-drop", "rooftops", "Drop fast 3 times: slide in the air"], Any("dive"), 3, r#"{"pieces":["over-and-under","down-the-steps"]}"#),
    mission(["mist", "tower", "Raise 2 mists: hold cast"], Any("mist"), 2, r#"{"pieces":["shooting-gallery"]}"#),
    mission(["wind", "highlands", "Ride 2 rivers of wind"], Any("wind"), 2, r#"{"pieces":["relay","jetstream"]}"#),
    mission(["chain-3", "river", "Chain 3 leaps: leap again after each clean entry"], Reaching("chain", "length", 3), 1, r#"{"pieces":["rapids","lake"]}"#),
    mission(["roll", "rooftops", "Roll out of 2 drops: slide as you land"], Any("roll"), 2, r#"{"pieces":["down-the-steps","leap-of-faith"]}"#),
    mission(["beam", "tower", "Hang from 2 beams"], With("use", "fixture", "beam"), 2, r#"{"pieces":["rafters","kennels"]}"#),
    mission(["parry", "highlands", "Parry 3 times: dodge on the spot as a blow lands"], Any("parry"), 3, "{}"),
    mission(["escape", "river", "Escape 3 seals, herons or pike"], Any("escape"), 3, r#"{"pieces":["heronry","lake"]}"#),
    mission(["chain-4", "rooftops", "Make a chain of 4 stunts or near misses"], Reaching("chain", "links", 4), 1, r#"{"pieces":["stalls","awning-stair","billboard"]}"#),
    mission(["pounce", "tower", "Pounce from a beam or a curtain"], With("strike", "attack", "pounce"), 1, r#"{"pieces":["hall-of-shields","rafters"]}"#),
    mission(["plunge", "highlands", "Plunge 2 times: strike from high in the air"], Any("plunge"), 2, r#"{"yard":true}"#),
    mission(["ice", "river", "Slide over 3 floes"], Any("glide"), 3, r#"{"pieces":["rapids","ford"],"country":"ice"}"#),
    mission(["pearls", "rooftops", "Take 4 pearls, from the high roofs, walls and lines"], With("pickup", "name", "pearl"), 4, r#"{"pieces":["high-road","steeplejack","washing-line"]}"#),
    mission(["melt", "tower", "Melt under a locked door, or up a drain"], Any("melt"), 1, r#"{"pieces":["plughole","breakages"]}"#),
    mission(["cleave", "highlands", "Cleave 2 times: hold strike, and let go"], With("strike", "attack", "cleave"), 2, r#"{"yard":true}"#),
    mission(["leap-off", "rooftops", "Jump off the very end of a wall or a line"], Any("leapOff"), 1, r#"{"pieces":["billboard","washing-line","wall-to-wall"]}"#),
    mission(["vault-pearl", "tower", "Take the pearl from a vault"], Any("pearl"), 1, r#"{"pieces":["breakages","lights-out"]}"#),
    mission(["river-streak", "river", "Gather 12 drops in a row as a salmon"], Reaching("drop", "streak", 12), 1, r#"{"pieces":["rapids","ford"]}"#),
    mission(["surf", "highlands", "Surf a stream"], Any("surf"), 1, "{}"),
    mission(["roof-streak", "rooftops", "Gather 30 drops in a row on the rooftops"], Reaching("drop", "streak", 30), 1, "{}"),
    mission(["chandelier", "tower", "Drop a chandelier: throw from the front track"], Any("shatter"), 1, r#"{"pieces":["ballroom"]}"#),
    mission(["chain-5", "river", "Chain 5 leaps"], Reaching("chain", "length", 5), 1, r#"{"pieces":["rapids","lake"]}"#),
    mission(["landing", "highlands", "Make a perfect landing, along ground that falls away"], With("landing", "perfect", "true"), 1, "{}"),
    mission(["chain-12", "rooftops", "Make a chain of 12"], Reaching("chain", "links", 12), 1, r#"{"pieces":["stalls","awning-stair","billboard","wall-to-wall","steeplejack","over-and-under"]}"#),
    mission(["gong", "tower", "Ring a gong: throw from beside the wall"], Any("gong"), 1, r#"{"pieces":["dinner-gong"]}"#),
];
