//! Trials: short fixed courses of set pieces, each round one idea, which are raced for medals.
//!
//! `npm run sweep -- trials` prints what the medals' times should be under today's tuning.

use crate::sim::{Event, EventLog, Status, TICK_RATE, Ticks};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

/// The medals, from the easiest. The last is the expert bot's time.
pub const MEDALS: [&str; 4] = ["bronze", "silver", "gold", "spring"];
/// Trials in each stage.
pub const SET: usize = 6;
/// The medals, of any trials, that open each trial of a stage. A gold counts as three, with its silver and its bronze.
const KEYS: [u32; SET] = [0, 0, 4, 10, 20, 34];

/// A piece that is reached sooner than this is the start, and no split.
const FIRST_SPLIT: Ticks = 5 * TICK_RATE;
/// The kinds of river between two pieces. A trial's are short and slow-flowing, so that it is mostly its pieces.
const RIVERS: [&str; 4] = ["meander", "gorge", "shallows", "deepReach"];

/// One trial.
#[derive(Debug, PartialEq)]
pub struct Trial {
    /// What addresses and saves call it. It is also its seed.
    pub id: &'static str,
    /// What the player calls it.
    pub name: &'static str,
    /// What it is about.
    pub idea: &'static str,
    /// The stage whose pieces it is made of.
    pub stage: &'static str,
    /// Those pieces, with spaces between. None comes twice, as each marks a split.
    pieces: &'static str,
    /// The stage's other `params`, as JSON.
    settings: &'static str,
    /// The most ticks that each of the [`MEDALS`] allows.
    pub medals: [Ticks; 4],
}

const fn trial(
    [id, name, idea]: [&'static str; 3],
    (stage, settings): (&'static str, &'static str),
    pieces: &'static str,
    medals: [Ticks; 4],
) -> Trial {
    Trial { id, name, idea, stage, pieces, settings, medals }
}

const SPATE: (&str, &str) = ("river", r#"{"country":"spate"}"#);
const DROUGHT: (&str, &str) = ("river", r#"{"country":"drought"}"#);
const ICE: (&str, &str) = ("river", r#"{"country":"ice"}"#);
const FEN: (&str, &str) = ("river", r#"{"country":"fen"}"#);
const HIGHLANDS: (&str, &str) = ("highlands", "{}");
const JOG: (&str, &str) = ("rooftops", r#"{"speed":{"start":13,"top":13}}"#);
const RUN: (&str, &str) = ("rooftops", r#"{"speed":{"start":18,"top":18}}"#);
const SPRINT: (&str, &str) = ("rooftops", r#"{"speed":{"start":25,"top":25}}"#);
const TOWER: (&str, &str) = ("tower", "{}");

/// Every trial: [`SET`] for each stage, from a lesson to the hardest. Challenge codes hold a trial's place here.
#[rustfmt::skip]
pub static TRIALS: [Trial; 4 * SET] = [
    trial(["first-falls", "First Falls", "Leap, and tuck before the splash."], SPATE, "falls", [3864, 2862, 2562, 2256]),
    trial(["millrace", "Millrace", "Every fork has a quick way."], FEN, "mill weir", [5322, 3942, 3354, 2762]),
    trial(["over-and-under", "Over and Under", "Over the nets, and under the lodge."], DROUGHT, "nets beaver-dam", [5442, 4032, 3558, 3084]),
    trial(["white-water", "White Water", "Climb from eddy to eddy, and leap from the waves."], SPATE, "narrows cataract", [5196, 3852, 3390, 2931]),
    trial(["thin-ice", "Thin Ice", "Stamina is scarce, so make each leap count."], ICE, "lock culvert", [5760, 4266, 3624, 2973]),
    trial(["hungry-water", "Hungry Water", "Herons over you, and a pike in the dark."], FEN, "heronry cave", [5688, 4212, 3780, 3349]),

    trial(["first-flight", "First Flight", "Glide, dive, and thread the rings."], HIGHLANDS, "gulf hoops thermals", [3192, 2370, 2172, 1978]),
    trial(["spring-heels", "Spring Heels", "Let the blooms do the climbing."], HIGHLANDS, "bloom-stair well catapult", [2922, 2166, 2040, 1908]),
    trial(["trade-winds", "Trade Winds", "Ride one river of wind into the next."], HIGHLANDS, "jetstream crosswind relay undertow", [3630, 2694, 2496, 2304]),
    trial(["clockwork", "Clockwork", "Wait for the stones, or find the way that does not."], HIGHLANDS, "stones lifts carousel ferry", [4374, 3240, 2688, 2133]),
    trial(["no-ground", "No Ground", "Kick from wall to wall, over nothing."], HIGHLANDS, "kick-stair tightrope gully broken-bridge", [3810, 2826, 2592, 2359]),
    trial(["eye-of-the-needle", "Eye of the Needle", "Keep your speed through the narrowest gaps, under fire."], HIGHLANDS, "ski-jump needles cave sinks barrage", [4386, 3252, 2970, 2687]),

    trial(["close-shave", "Close Shave", "Move at the last moment: a chain makes you faster."], JOG, "slalom over-and-under three-streets underpass", [3216, 2382, 2298, 2205]),
    trial(["wallflower", "Wallflower", "Take every wall and every line."], JOG, "billboard washing-line wall-to-wall long-way-down", [3438, 2544, 2454, 2355]),
    trial(["market-day", "Market Day", "Vault the stalls, and bounce up to the high road."], RUN, "stalls coopers-run awning-stair high-road steeplejack", [3336, 2472, 2316, 2164]),
    trial(["belfry", "Ring the Changes", "Indoors, where everything swings."], RUN, "warp-and-weft peal drying-loft bell-ropes change-ringing", [3054, 2262, 2142, 2021]),
    trial(["knife-edge", "Knife Edge", "One lane, and no room for a slip."], SPRINT, "the-plank knife-edge parting-ways switchback no-way-but-the-wall leap-of-faith", [2664, 1974, 1872, 1767]),
    trial(["storming-the-gate", "Storming the Gate", "Fire ahead, and the roofs falling behind."], SPRINT, "barrage house-of-cards barbican tumbledown murder-holes fire-escape great-gate", [3522, 2610, 2436, 2266]),

    trial(["servants-door", "Servants' Door", "Go round them, or through their backs."], TOWER, "back-way lamplighters-round", [2964, 2196, 1818, 1442]),
    trial(["tiptoe", "Tiptoe", "Run on carpet, and sneak on boards."], TOWER, "breakages lights-out", [2934, 2178, 1968, 1759]),
    trial(["plain-sight", "Plain Sight", "No dark here: use the steam, and pass for a statue."], TOWER, "steam-room musical-statues", [2532, 1878, 1662, 1447]),
    trial(["back-stairs", "Back Stairs", "A dumb waiter beats the stairs, but it rings at the top."], TOWER, "room-service rafters transit", [4752, 3522, 2526, 1523]),
    trial(["dog-watch", "Dog Watch", "Hounds, and a sentry at each end."], TOWER, "kennels watch-post", [3072, 2274, 1980, 1679]),
    trial(["crown-jewels", "Crown Jewels", "The worst of the tower's guards, all awake."], TOWER, "hall-of-shields crown-jewels", [5268, 3906, 2928, 1946]),
];

impl Trial {
    /// The trial with this id.
    pub fn named(id: &str) -> Option<&'static Self> {
        TRIALS.iter().find(|trial| trial.id == id)
    }

    /// Its place in [`TRIALS`].
    pub fn number(&self) -> usize {
        TRIALS.iter().take_while(|trial| trial.id != self.id).count()
    }

    /// How many medals open it.
    pub fn key(&self) -> u32 {
        KEYS[self.number() % SET]
    }

    /// Its set pieces, in order.
    pub fn pieces(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.pieces.split(' ')
    }

    /// The `params` of its stage.
    pub fn params(&self) -> Value {
        let mut params: Value = serde_json::from_str(self.settings).expect("a trial's settings are JSON");
        params["pieces"] = json!(self.pieces().collect::<Vec<_>>());
        for kind in RIVERS.into_iter().filter(|_| self.stage == "river") {
            params[kind] = json!({ "line": { "length": 80, "spread": 0 }, "bed": { "flow": 1 } });
        }
        params
    }

    /// How many of its medals a time wins.
    pub fn medals_for(&self, time: Ticks) -> u32 {
        self.medals.iter().filter(|most| time <= **most).count() as u32
    }

    /// Whether the tick that was played `since` a cursor is a split: the start of a piece, or the finish.
    pub fn is_split(&self, status: Status, mut since: u64, events: &EventLog) -> bool {
        let is_piece = |name| self.pieces().any(|piece| piece == name);
        let mut events = events.read(&mut since).filter(|stamped| stamped.tick > FIRST_SPLIT).map(|it| it.event);
        status == Status::Won || events.any(|event| matches!(event, Event::Meet { name } if is_piece(name)))
    }
}

impl Serialize for Trial {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id)
    }
}
