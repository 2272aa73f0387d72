//! How each obstacle looks, and what is heard as it comes near.

use crate::art::Builder;
use crate::audio::sounds::Sound;
use crate::stages::rooftops::art::fixtures;
use crate::stages::rooftops::sim::level::{OBSTACLES, Obstacle};
use crate::stages::rooftops::sounds;
use crate::view::showcase::Scenery;

pub struct Presentation {
    pub model: fn(&mut Builder),
    /// Its warning sound, which must have a caption.
    pub warning: Sound,
}

pub const fn presentation(obstacle: Obstacle) -> Presentation {
    match obstacle {
        Obstacle::Hurdle => Presentation { model: fixtures::hurdle, warning: sounds::WARNING },
        Obstacle::Beam => Presentation { model: fixtures::beam, warning: sounds::WARNING },
        Obstacle::Blocker => Presentation { model: fixtures::blocker, warning: sounds::WARNING },
    }
}

/// Each one's name and model, for the gallery.
pub const SCENERY: [Scenery; OBSTACLES.len()] = {
    let mut all: [Scenery; OBSTACLES.len()] = [("", |_| ()); OBSTACLES.len()];
    let mut place = 0;
    while place < all.len() {
        all[place] = (OBSTACLES[place].name, presentation(OBSTACLES[place].obstacle).model);
        place += 1;
    }
    all
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_warning_has_a_caption() {
        assert!(OBSTACLES.iter().all(|row| presentation(row.obstacle).warning.caption.is_some()));
    }
}
