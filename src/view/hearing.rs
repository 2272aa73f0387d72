//! Turns the sounds of an update into voices and captions.

use super::Cues;
use crate::audio::sounds::{Bearing, Sound};
use crate::math::{Stream, progress};
use crate::sim::Event;
use serde::Serialize;

/// The share by which an effect's pitch varies.
const DETUNE: f32 = 0.05;

/// A warning sound, in words.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Caption {
    /// What is heard.
    pub text: &'static str,
    /// Where, from -1 (left) to 1 (right).
    pub pan: f32,
}

/// The sound of an event that is heard alike in every stage that has it.
pub fn usual_sound<Own>(event: Event<Own>) -> Option<Sound> {
    Some(match event {
        Event::Jump => Sound::JUMP,
        Event::Slide => Sound::SLIDE,
        Event::Stumble => Sound::STUMBLE,
        Event::Dodge => Sound::ROLL,
        Event::Fizzle => Sound::FIZZLE,
        Event::Door => Sound::DOOR,
        Event::Drop { streak } => Sound::DROP.with(streak as f32),
        Event::Checkpoint => Sound::CHECKPOINT,
        Event::Caught { .. } => Sound::CRASH,
        Event::Restart => Sound::SPLASH,
        Event::Finish => Sound::FANFARE,
        _ => return None,
    })
}

/// The stereo pan of a sound `right` metres to the hero's right, where `width` metres would be fully to one side.
pub fn pan(right: f32, width: f32) -> f32 {
    (right / width).clamp(-0.8, 0.8)
}

/// The bearing of a sound that is so many metres to the hero's `right`, and `ahead` as the camera looks.
pub fn bearing(right: f32, ahead: f32, width: f32) -> Bearing {
    let (distance, behind) = (libm::hypotf(right, ahead), progress(-1.0, -4.0, ahead));
    Bearing { pan: pan(right, width), far: progress(3.0, 22.0, distance).max(0.6 * behind) }
}

impl Cues {
    /// Cues of nothing but these sounds, each with its bearing or only its pan.
    pub(crate) fn hearing(sounds: impl IntoIterator<Item = (Sound, impl Into<Bearing>)>, random: &mut Stream) -> Self {
        let mut cues = Self::default();
        for (sound, from) in sounds {
            let from: Bearing = from.into();
            cues.voices.extend(sound.voices(1.0 + random.spread(DETUNE), from));
            cues.captions.extend(sound.caption.map(|text| Caption { text, pan: from.pan }));
            cues.links.extend(sound.link);
        }
        cues
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Seed;

    #[test]
    fn a_threat_sounds_further_the_further_it_is_and_from_behind() {
        let [near, far, behind] = [4.0, 15.0, -4.0].map(|ahead| bearing(2.0, ahead, 8.0));
        assert!(near.far < 0.1 && far.far > 0.5 && behind.far > 0.5 && near.pan == 0.25);
    }

    #[test]
    fn only_a_warning_is_captioned_and_on_its_own_side() {
        let sounds = [(Sound::JUMP, 0.0), (Sound::BLADE_WARNING, -0.5)];
        let cues = Cues::hearing(sounds, &mut Seed::from_text("test").stream("view", 0));
        assert_eq!(cues.captions, [Caption { text: "Blade winds up", pan: -0.5 }]);
    }
}
