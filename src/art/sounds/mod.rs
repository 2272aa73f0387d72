//! Recipes for sound effects. Each is a few voices of filtered noise or tone, which the page plays.

mod captions;
mod highlands;
mod tower;
mod voice;

pub(super) use voice::voice;
pub use voice::{Source, Voice};
use voice::{bell, chimes, note};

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
const PENTATONIC: [u8; 8] = [0, 2, 4, 7, 9, 12, 14, 16];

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
        use Source::{Noise, Sine, Triangle};
        match self {
            Self::Step => vec![voice(Noise, [1500.0, 700.0], 0.16, 0.06), voice(Sine, [150.0, 70.0], 0.14, 0.07)],
            Self::Swish => {
                vec![voice(Noise, [700.0, 2600.0], 0.42, 0.14).swelling(0.04), voice(Sine, [220.0, 300.0], 0.05, 0.1)]
            }
            Self::Jump => vec![
                voice(Noise, [500.0, 1900.0], 0.34, 0.2).swelling(0.025),
                voice(Triangle, [190.0, 420.0], 0.17, 0.16),
            ],
            Self::Land(force) => {
                vec![
                    voice(Noise, [900.0, 300.0], 0.3 + 0.3 * force, 0.14),
                    voice(Sine, [130.0, 48.0], 0.26 + 0.3 * force, 0.18),
                ]
            }
            Self::Slide => {
                vec![voice(Noise, [2800.0, 700.0], 0.42, 0.95).swelling(0.03), voice(Noise, [260.0, 160.0], 0.6, 0.8)]
            }
            Self::Dive => vec![
                voice(Noise, [2800.0, 450.0], 0.45, 0.2).swelling(0.02),
                voice(Triangle, [520.0, 150.0], 0.13, 0.18),
            ],
            Self::Stumble => vec![
                voice(Noise, [600.0, 220.0], 0.7, 0.18),
                voice(Triangle, [170.0, 75.0], 0.38, 0.22),
                voice(Noise, [1100.0, 500.0], 0.3, 0.08).after(0.14),
            ],
            Self::Smash => [(0.0, 1900.0), (0.04, 1200.0), (0.1, 2600.0), (0.19, 1500.0)]
                .into_iter()
                .flat_map(|(delay, hz)| {
                    [voice(Noise, [hz, hz * 0.6], 0.4, 0.07), voice(Triangle, [hz * 0.2; 2], 0.12, 0.06)]
                        .map(|v| v.after(delay))
                })
                .collect(),
            Self::Crash => {
                let thud = [voice(Noise, [1100.0, 120.0], 0.9, 0.5), voice(Sine, [115.0, 34.0], 0.7, 0.55)];
                let sigh = [(0.35, 7), (0.55, 4), (0.8, 0)]
                    .map(|(delay, step)| voice(Triangle, [note(step) / 2.0; 2], 0.15, 0.9).after(delay));
                thud.into_iter().chain(sigh).collect()
            }
            Self::Door => vec![
                voice(Noise, [1800.0, 1500.0], 0.2, 0.04),
                voice(Triangle, [170.0, 290.0], 0.09, 0.3).swelling(0.1).after(0.04),
                voice(Sine, [110.0, 70.0], 0.2, 0.16).after(0.45),
            ],
            Self::Drop(streak) => {
                let hz = note(TUNE[streak.saturating_sub(1) as usize % TUNE.len()]);
                // Once it has played the tune through, a streak steps back behind the music.
                let gain = if streak as usize > TUNE.len() { 0.075 } else { 0.13 };
                bell(hz, gain, 0.42).into_iter().chain([voice(Sine, [hz * 0.6, hz * 1.5], 0.04, 0.04)]).collect()
            }
            Self::NearMiss(multiplier) => {
                let root = note(PENTATONIC[multiplier.saturating_sub(1) as usize % PENTATONIC.len()]);
                let chord = [(0.0, 1.0), (0.06, 1.5), (0.12, 2.0)]
                    .map(|(delay, ratio)| voice(Triangle, [root * ratio; 2], 0.11, 0.5).after(delay));
                chord.into_iter().chain([voice(Noise, [4200.0, 1100.0], 0.3, 0.22).swelling(0.02)]).collect()
            }
            Self::Splash => {
                let bubbles = [0, 7, 12].map(|step| {
                    voice(Sine, [0.6, 1.1].map(|bend| bend * note(step)), 0.12, 0.14).after(0.008 * f32::from(step))
                });
                bubbles.into_iter().chain([voice(Noise, [900.0, 3200.0], 0.25, 0.25).swelling(0.03)]).collect()
            }
            Self::Surge => {
                vec![voice(Noise, [220.0, 900.0], 0.7, 0.35).swelling(0.04), voice(Sine, [90.0, 190.0], 0.2, 0.25)]
            }
            Self::Breach => {
                vec![voice(Noise, [1200.0, 4800.0], 0.45, 0.4).swelling(0.02), voice(Sine, [330.0, 760.0], 0.09, 0.22)]
            }
            Self::Plunge(force) => vec![
                voice(Noise, [3200.0, 600.0], 0.2 + 0.4 * force, 0.2 + 0.4 * force),
                voice(Sine, [150.0, 420.0], 0.1 + 0.15 * force, 0.14).after(0.04),
            ],
            Self::Slap => vec![
                voice(Noise, [2600.0, 1300.0], 0.4, 0.05),
                voice(Sine, [240.0, 90.0], 0.2, 0.08),
                voice(Noise, [3400.0, 2200.0], 0.16, 0.09).after(0.07),
            ],
            Self::Growl => (0..9u8)
                .map(|i| {
                    voice(Triangle, [120.0 - 5.0 * f32::from(i), 70.0], 0.3, 0.12)
                        .swelling(0.015)
                        .after(0.055 * f32::from(i))
                })
                .chain([voice(Noise, [520.0, 240.0], 0.7, 0.6).swelling(0.08)])
                .collect(),
            Self::Shout => [(0.0, [270.0, 330.0], 800.0), (0.2, [370.0, 250.0], 1100.0)]
                .into_iter()
                .flat_map(|(delay, pitch, vowel)| {
                    [voice(Triangle, pitch, 0.28, 0.26), voice(Noise, [vowel; 2], 0.2, 0.2)]
                        .map(|v| v.swelling(0.03).after(delay))
                })
                .collect(),
            Self::Cry => [(0.0, 0.75), (0.55, 0.3)]
                .into_iter()
                .flat_map(|(delay, length)| {
                    [voice(Triangle, [2500.0, 1650.0], 0.2, length), voice(Noise, [3400.0, 2300.0], 0.2, length)]
                        .map(|v| v.swelling(0.04).after(delay))
                })
                .collect(),
            Self::Fanfare => chimes(&TUNE[..11], 0.09, 0.16, 0.9).collect(),
            Self::Warning => {
                vec![voice(Triangle, [392.0, 370.0], 0.09, 0.07), voice(Noise, [1400.0, 1300.0], 0.08, 0.03)]
            }
            Self::Wings => (0..6u8)
                .map(|i| {
                    voice(Noise, [1300.0, 800.0], 0.16 - 0.02 * f32::from(i), 0.05)
                        .swelling(0.015)
                        .after(0.075 * f32::from(i))
                })
                .collect(),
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
