//! The almanac's pages: the entries of the stages' contents that have a model to put on a turntable.

/// One page.
pub struct Page {
    /// The stage that has it.
    pub stage: &'static str,
    /// What its `meet` event calls it.
    pub entry: &'static str,
    /// What the gallery calls its model.
    pub model: &'static str,
    /// What the player calls it.
    pub name: &'static str,
    /// What is worth knowing of it.
    pub lore: &'static str,
}

const fn page(stage: &'static str, entry: &'static str, model: &'static str, [name, lore]: [&'static str; 2]) -> Page {
    Page { stage, entry, model, name, lore }
}

/// Every page, from the sea to the spring.
#[rustfmt::skip]
pub const PAGES: &[Page] = &[
    page("river", "seal", "seal", ["Seal", "It only plays with its catch. A burst shakes it off."]),
    page("river", "heron", "wading-heron", ["Heron", "It strikes where you are about to be. Hold back, or pass wide."]),
    page("river", "pike", "pike", ["Pike", "It owns the deep, and never looks up."]),
    page("river", "bear", "bear", ["Bear", "It rears before it swipes. Swerve, or leap its paw."]),
    page("river", "fisherman", "angler", ["Fisherman", "He casts at where you are heading, so do not go straight."]),
    page("river", "eagle", "eagle", ["Eagle", "It hunts whoever leads. Stay deep until it has gone."]),
    page("river", "log-jam", "log-jam", ["Log jam", "Over is quicker than under, if you have the stamina."]),
    page("river", "mill", "mill-wheel", ["Mill wheel", "Swim into it, and it lifts you past the fall."]),
    page("river", "nets", "net", ["Net", "Its gaps are slow. One leap clears it."]),
    page("river", "beaver-dam", "beaver-lodge", ["Beaver lodge", "The quick way goes underneath."]),
    page("river", "old-bear", "old-bear", ["The old bear", "It has fished the last stair for thirty years, and has a long reach."]),

    page("highlands", "blade-warden", "blade-warden", ["Blade warden", "It hits back at a third blow. Stop after two, or parry."]),
    page("highlands", "caster-warden", "caster-warden", ["Caster", "Its embers can be parried back at it."]),
    page("highlands", "heavy-warden", "heavy-warden", ["Heavy", "Nothing stops its slam. Roll."]),
    page("highlands", "shield-warden", "shield-warden", ["Shield warden", "Hold the blow for a cleave, or get behind it."]),
    page("highlands", "kite-warden", "kite-warden", ["Kite", "It hovers out of reach. Parry its dive, or cast."]),
    page("highlands", "spinner-warden", "spinner-warden", ["Spinner", "Its shell has no lid. Plunge on it."]),
    page("highlands", "ram-warden", "ram-warden", ["Ram", "Stand before a pillar or a cliff, and step aside."]),
    page("highlands", "thief", "thief", ["Thief", "It runs in a circle. Cut across."]),
    page("highlands", "bounce", "bloom", ["Bloom", "The bigger it is, the higher it throws."]),
    page("highlands", "thread-ring", "wind-ring", ["Wind ring", "It speeds up whoever flies through."]),
    page("highlands", "burst-jar", "fire-jar", ["Fire jar", "One blow, and it hurts every warden near."]),
    page("highlands", "relic", "relic", ["Relic", "Five stand under golden beams. Each heals you whole."]),
    page("highlands", "giant", "giant", ["The giant", "Foot, knee, hand, shoulder: the stopper is on its head."]),
    page("highlands", "kiln-king", "kiln-king", ["The Kiln King", "Slam, quake, slam. Then it is yours."]),
    page("highlands", "duellist", "duellist", ["The Duellist", "Three quick cuts, and any of them can be parried."]),
    page("highlands", "phoenix", "phoenix", ["The Phoenix", "Parry its dive or roll through it, and it is yours."]),

    page("rooftops", "crate", "crate", ["Crate", "Jump at it, and the vault adds a link to your chain."]),
    page("rooftops", "flue", "flue", ["Flue", "A long slide. Start it late."]),
    page("rooftops", "barrel", "barrel", ["Barrel", "It rolls at you, so jump sooner than you would."]),
    page("rooftops", "bell", "bell", ["Bell", "It leaves one lane open. Watch its swing."]),
    page("rooftops", "portcullis", "portcullis", ["Portcullis", "It never drops all the way."]),
    page("rooftops", "washing", "washing", ["Washing", "It only trips and blinds, which is bad enough."]),
    page("rooftops", "bounce", "awning", ["Awning", "It throws you up to the high roofs, where the pearls are."]),
    page("rooftops", "pearl", "pearl", ["Pearl", "Worth ten drops, and always on the daring way."]),
    page("rooftops", "whirlpool", "whirlpool", ["Whirlpool", "It draws in the drops of every lane."]),
    page("rooftops", "bubble", "bubble", ["Bubble", "It takes one hit or one fall for you."]),
    page("rooftops", "surge", "surge", ["Surge", "Nothing but a wall stands in its way."]),
    page("rooftops", "wing", "wing", ["Wing", "It flies you over the city, along a trail of drops."]),

    page("tower", "sword-guard", "sword-guard", ["Swordsman", "No blow stops a cut that has begun. Strike first, or roll."]),
    page("tower", "lamplighter-guard", "lamplighter-guard", ["Lamplighter", "It relights what you douse, and its lantern finds you in the dark."]),
    page("tower", "archer-guard", "archer-guard", ["Archer", "It looks up at the beams, and shoots a runner in the back."]),
    page("tower", "hound-guard", "hound-guard", ["Hound", "It needs no light, but it cannot resist a puddle."]),
    page("tower", "sentry-guard", "sentry-guard", ["Sentry", "It runs for the gong. Fell it first."]),
    page("tower", "brute-guard", "brute-guard", ["Brute", "Never fight it to its face."]),
    page("tower", "knight-guard", "knight-guard", ["Knight", "Its back is armoured. Its head is not."]),
    page("tower", "steward-guard", "steward-guard", ["Steward", "It looks behind every curtain."]),
    page("tower", "chandelier", "chandelier", ["Chandelier", "One drop from the front track brings it down, and it passes for an accident."]),
    page("tower", "keeper", "keeper", ["The Keeper", "It took the spring. No blade touches it until it is on its knees."]),
];
