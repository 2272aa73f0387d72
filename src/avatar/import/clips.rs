//! Gathers a file's animations, within limits. A fault in them is never a reason to refuse the model.

use super::{Result, assemble};
use crate::avatar::extras::{Clip, Track};
use crate::avatar::figure::Figure;
use glam::{DMat4, Vec4};

/// Clips in a file, and keyframes in all of them.
const MAX_CLIPS: usize = 200;
const MAX_KEYS: usize = 2_000_000;

/// The clips that have been read.
#[derive(Default)]
pub struct Clips {
    done: Vec<Clip>,
    tracks: Vec<Track>,
    keys: usize,
}

impl Clips {
    /// Gives `figure` the clips that `read` finds, as far as it gets.
    pub fn gather(figure: &mut Figure, read: impl FnOnce(&mut Self) -> Result<()>) {
        let mut clips = Self::default();
        if let Err(fault) = read(&mut clips) {
            figure.warnings.push(format!("Some animations are left out. {fault}"));
        }
        figure.clips = clips.done;
    }

    /// Counts keyframes that are about to be made or gone over.
    pub fn charge(&mut self, keys: usize) -> Result<()> {
        self.keys = self.keys.saturating_add(keys);
        if self.keys > MAX_KEYS || self.done.len() == MAX_CLIPS {
            return Err("The limit is 200 clips and 2 million keyframes.".to_owned());
        }
        Ok(())
    }

    /// Adds a track to the clip that is being read. Its keys must have been charged.
    pub fn track(&mut self, node: usize, is_rotation: bool, keys: &mut dyn Iterator<Item = (f32, Vec4)>) {
        let keys = keys.map(|(time, value)| (time, if is_rotation { value / value.length() } else { value }));
        let keys: Vec<_> = keys.filter(|(time, value)| time.is_finite() && value.is_finite()).collect();
        self.tracks.extend((!keys.is_empty()).then_some(Track { node, is_rotation, keys }));
    }

    /// Adds both tracks of a node whose keys are whole transforms.
    pub fn matrices(&mut self, node: usize, keys: &mut dyn Iterator<Item = (f32, DMat4)>) {
        let keys: Vec<_> = keys.map(|(time, local)| (time, local.as_mat4().to_scale_rotation_translation())).collect();
        self.track(node, true, &mut keys.iter().map(|&(time, (_, turn, _))| (time, turn.into())));
        self.track(node, false, &mut keys.iter().map(|&(time, (.., place))| (time, place.extend(0.0))));
    }

    /// Ends that clip.
    pub fn finish(&mut self, name: &str) {
        // Blender puts the armature's name first.
        let name = name.rsplit('|').find(|name| !name.is_empty()).unwrap_or("Animation");
        let clip = Clip { name: assemble::name(name), tracks: std::mem::take(&mut self.tracks) };
        self.done.extend((!clip.tracks.is_empty()).then_some(clip));
    }
}
