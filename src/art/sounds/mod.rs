//! Recipes for sound effects. Each is a few voices of filtered noise or tone, which the page plays.

mod captions;
mod city;
mod highlands;
mod river;
mod tower;
mod voice;

pub(super) use voice::voice;
pub use voice::{Source, Voice};
use voice::{bell, note};

/// A sound effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    /// A footfall.
    Step,
    /// A change of lane.
    Swish,
    /// A jump.
    Jump,
    /// A landing, from soft (0) to hard (1).
    Land(f32),
    /// A slide.
    Slide,
    /// A fast drop from the air.
    Dive,
    /// A glancing hit.
    Stumble,
    /// Wood breaking.
    Smash,
    /// A head-on hit.
    Crash,
    /// A door swinging open.
    Door,
    /// A drop collected: the how-manyth in a row.
    Drop(u32),
    /// A near miss, and the multiplier that it earned.
    NearMiss(u32),
    /// Something is in the way.
    Warning,
    /// Birds taking off.
    Wings,
    /// The hero changing shape.
    Splash,
    /// A burst through water.
    Surge,
    /// Leaving the water.
    Breach,
    /// Entering it, from softly (0) to hard (1).
    Plunge(f32),
    /// A wet fish on stones.
    Slap,
    /// A bear's warning.
    Growl,
    /// A fisherman's.
    Shout,
    /// The eagle's.
    Cry,
    /// A finish.
    Fanfare,
    /// A step on dry earth.
    Tread,
    /// A dodge roll.
    Roll,
    /// A grain of sliding gravel, to be repeated about 8 times a second.
    Scree,
    /// The cape snapping open into a wing.
    Unfurl,
    /// The wing falling back to cloth.
    Furl,
    /// Rising air.
    Updraft,
    /// A lunge.
    Thrust,
    /// A level cut.
    Sweep,
    /// The spinning finisher.
    Whirl,
    /// The blade on clay.
    Hit,
    /// The blade on a heavy who does not flinch.
    Clang,
    /// A blow taken.
    Hurt,
    /// A bolt cast.
    Spell,
    /// A cast with no drops.
    Fizzle,
    /// A bolt bursting.
    Pop,
    /// A warden grinding awake.
    Wake,
    /// A blade warden's wind-up.
    BladeWarning,
    /// A caster's.
    CasterWarning,
    /// A heavy's.
    HeavyWarning,
    /// A heavy's blow on the ground.
    Slam,
    /// An ember thrown.
    Ember,
    /// A warden breaking.
    Shatter,
    /// The hero falling.
    Fall,
    /// A checkpoint reached.
    Checkpoint,
    /// A spring set free.
    Spring,
    /// A soft step on stone.
    Footfall,
    /// A guard growing suspicious.
    Hm,
    /// A guard raising the alarm.
    Alarm,
    /// A guard giving up.
    Shrug,
    /// A guard knocked out from behind.
    Takedown,
    /// An armoured guard falling.
    Clatter,
    /// A crossbow being wound.
    ArcherWarning,
    /// A crossbow loosed.
    Twang,
    /// A door closing.
    Shut,
    /// A portcullis dropping.
    Bars,
    /// A portcullis rising.
    Unbar,
    /// A ride on a chain and winch.
    Lift,
    /// The hero slipping out of sight.
    Hide,
    /// A new floor reached.
    Storey,
    /// A bonus for not being seen.
    Unseen,
    /// The hero drowning.
    Gurgle,
    /// The water coming near.
    Tide,
}

/// The river's tune, in semitones above D. A streak of drops plays it a note at a time.
pub(super) const TUNE: [u8; 16] = [0, 2, 4, 7, 9, 7, 4, 7, 9, 12, 14, 12, 9, 7, 9, 12];

impl Sound {
    /// Its voices, with every pitch multiplied by `detune` unless it is a note of the tune.
    pub fn voices(self, detune: f32, pan: f32) -> Vec<Voice> {
        let is_tuned = matches!(
            self,
            Self::Drop(_)
                | Self::NearMiss(_)
                | Self::Fanfare
                | Self::Spell
                | Self::Fall
                | Self::Checkpoint
                | Self::Spring
                | Self::Takedown
                | Self::Hide
                | Self::Storey
                | Self::Unseen
        );
        let detune = if is_tuned { 1.0 } else { detune };
        self.recipe()
            .into_iter()
            .map(|voice| Voice { pitch: voice.pitch.map(|hz| hz * detune), pan, ..voice })
            .collect()
    }

    fn recipe(self) -> Vec<Voice> {
        match self {
            Self::Step => city::step(),
            Self::Swish => city::swish(),
            Self::Jump => city::jump(),
            Self::Land(force) => city::land(force),
            Self::Slide => city::slide(),
            Self::Dive => city::dive(),
            Self::Stumble => city::stumble(),
            Self::Smash => city::smash(),
            Self::Crash => city::crash(),
            Self::Door => city::door(),
            Self::Drop(streak) => city::droplet(streak),
            Self::NearMiss(multiplier) => city::near_miss(multiplier),
            Self::Warning => city::warning(),
            Self::Wings => city::wings(),
            Self::Splash => river::splash(),
            Self::Surge => river::surge(),
            Self::Breach => river::breach(),
            Self::Plunge(force) => river::plunge(force),
            Self::Slap => river::slap(),
            Self::Growl => river::growl(),
            Self::Shout => river::shout(),
            Self::Cry => river::cry(),
            Self::Fanfare => river::fanfare(),
            Self::Tread => highlands::tread(),
            Self::Roll => highlands::roll(),
            Self::Scree => highlands::scree(),
            Self::Unfurl => highlands::unfurl(),
            Self::Furl => highlands::furl(),
            Self::Updraft => highlands::updraft(),
            Self::Thrust => highlands::thrust(),
            Self::Sweep => highlands::sweep(),
            Self::Whirl => highlands::whirl(),
            Self::Hit => highlands::hit(),
            Self::Clang => highlands::clang(),
            Self::Hurt => highlands::hurt(),
            Self::Spell => highlands::spell(),
            Self::Fizzle => highlands::fizzle(),
            Self::Pop => highlands::pop(),
            Self::Wake => highlands::wake(),
            Self::BladeWarning => highlands::blade_warning(),
            Self::CasterWarning => highlands::caster_warning(),
            Self::HeavyWarning => highlands::heavy_warning(),
            Self::Slam => highlands::slam(),
            Self::Ember => highlands::ember(),
            Self::Shatter => highlands::shatter(),
            Self::Fall => highlands::fall(),
            Self::Checkpoint => highlands::checkpoint(),
            Self::Spring => highlands::spring(),
            Self::Footfall => tower::footfall(),
            Self::Hm => tower::hm(),
            Self::Alarm => tower::alarm(),
            Self::Shrug => tower::shrug(),
            Self::Takedown => tower::takedown(),
            Self::Clatter => tower::clatter(),
            Self::ArcherWarning => tower::archer_warning(),
            Self::Twang => tower::twang(),
            Self::Shut => tower::shut(),
            Self::Bars => tower::bars(),
            Self::Unbar => tower::unbar(),
            Self::Lift => tower::lift(),
            Self::Hide => tower::hide(),
            Self::Storey => tower::storey(),
            Self::Unseen => tower::unseen(),
            Self::Gurgle => tower::gurgle(),
            Self::Tide => tower::tide(),
        }
    }
}
