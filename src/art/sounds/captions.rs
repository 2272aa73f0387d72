//! Words for the sounds that warn.

use super::Sound;

impl Sound {
    /// A few words for a sound that warns of something; none for any other.
    // There is no catch-all, so that a new sound does not compile until it is on one side or the other.
    #[rustfmt::skip]
    pub fn caption(self) -> Option<&'static str> {
        use Sound::*;
        Some(match self {
            Warning => "Obstacle ahead",
            Growl => "Bear growls",
            Shout => "Fisherman shouts",
            Cry => "Eagle cries",
            Wake => "Wardens wake",
            BladeWarning => "Blade winds up",
            CasterWarning => "Caster gathers fire",
            HeavyWarning => "Heavy blow winds up",
            ArcherWarning => "Crossbow is wound",
            Hm => "Guard grows suspicious",
            Alarm => "Guard raises the alarm",
            Bars => "Bars drop",
            Tide => "Water is near",
            Step | Swish | Jump | Land(_) | Slide | Dive | Stumble | Smash | Crash | Door | Drop(_) | NearMiss(_)
            | Wings | Splash | Surge | Breach | Plunge(_) | Fanfare | Tread | Roll | Scree | Unfurl | Furl | Updraft
            | Thrust | Sweep | Whirl | Hit | Clang | Hurt | Spell | Fizzle | Pop | Slam | Ember | Shatter | Fall
            | Checkpoint | Spring | Footfall | Shrug | Takedown | Clatter | Twang | Shut | Unbar | Lift | Hide
            | Storey | Unseen | Gurgle | Slap => return None,
        })
    }
}
