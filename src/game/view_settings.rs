//! What a player's own choices change in any stage's picture: comfort, what is worn, the ghost and the free camera.

use super::orbit::Orbit;
use super::{Game, Ghost, Trail, View};
use crate::frame::{Focus, Frame};
use crate::view::stage::Preferences;
use crate::view::{Framing, clock};
use glam::{DVec3, Vec2, Vec3};

/// A player's choices. They outlive any one [`View`].
#[derive(Default)]
pub struct ViewSettings {
    /// Degrees added to the field of view, where a stage takes that.
    pub fov: f32,
    /// Whether there are no speed lines, no lightning, no shake and no kick of the field of view.
    pub is_steady: bool,
    /// The main colour and the trim of the first player's salmon, if not its own.
    pub marking: Option<[u32; 2]>,
    /// Whether a stage that is seen through the hero's eyes is seen from behind instead.
    pub is_third_person: bool,
    /// The picture's width over its height, if that is known.
    pub aspect: Option<f32>,
    /// The run to race against.
    pub ghost: Option<Ghost>,
    /// The trail that is worn.
    pub trail: Option<&'static Trail>,
    /// Whether the camera is free of the stage's own, as it may be in a replay or a photo.
    pub is_free: bool,
    /// How shallow the free camera's depth of field is, from 0 to 1. The player is in focus.
    pub blur: f32,
    orbit: Option<Orbit>,
    /// The player's place at the latest two ticks that the free camera has followed, with the later one's number.
    followed: ([DVec3; 2], u32),
    /// How far the last update was between two ticks.
    between: f32,
}

impl ViewSettings {
    /// Readies `view` for an update to a moment `between` two ticks.
    pub fn prepare(&mut self, view: &mut View, between: f32) {
        self.between = clock::bounded(between, 1.0);
        let Self { is_steady, is_third_person, marking, fov, aspect, .. } = *self;
        let is_third_person = is_third_person || self.is_free;
        view.scene.prefer(Preferences { is_steady, is_third_person, marking, fov, aspect });
        view.glitter.trail = self.trail;
    }

    /// How far the last update was between two ticks.
    pub fn between(&self) -> f32 {
        self.between
    }

    /// Turns the free camera by radians to the right and down, and multiplies its distance.
    pub fn orbit(&mut self, by: Vec2, zoom: f32) {
        self.orbit.iter_mut().for_each(|orbit| orbit.adjust(by, zoom));
    }

    /// Puts the free camera in the place of a frame's own.
    #[inline(never)]
    fn look_freely(&mut self, game: &Game, frame: &mut Frame) {
        let (place, ([_, last], tick)) = (game.place(), self.followed);
        if tick != game.now() {
            // Where the player was a tick ago, if the last look was only a few ticks back.
            let ticks = game.now().checked_sub(tick).filter(|ticks| *ticks <= 8 && last.distance(place) < 20.0);
            self.followed =
                ([ticks.map_or(place, |ticks| place.lerp(last, 1.0 / f64::from(ticks))), place], game.now());
        }
        let feet = self.followed.0[0].lerp(place, self.between.into());
        let subject = (feet - game.origin()).as_vec3() + Vec3::Y;
        frame.camera = self.orbit.get_or_insert(Orbit::from(frame.camera, subject)).camera(subject, frame.freedom);
        frame.focus =
            (self.blur > 0.0).then(|| Focus { distance: frame.camera.eye.distance(subject), blur: self.blur });
        (frame.speed_lines, frame.is_submerged, frame.subject) = (0.0, false, Some(subject));
    }

    /// Finishes the pictures that `view` has made of `game`.
    pub fn finish(&mut self, view: &View, game: &Game, framing: Framing, frames: &mut Vec<Frame>) {
        if self.is_free {
            frames.truncate(1);
        }
        let is_play = framing != Framing::Title;
        self.orbit = self.orbit.filter(|_| self.is_free);
        for frame in frames {
            if self.is_steady {
                (frame.speed_lines, frame.weather.flash) = (0.0, 0.0);
            }
            if is_play && view.scene.takes_field_of_view(game) {
                frame.camera.fov += self.fov;
            }
            if self.is_free && game.journey().is_none_or(|journey| journey.scene.is_none()) {
                self.look_freely(game, frame);
            }
            if let Some(ghost) = self.ghost.as_ref().filter(|_| is_play) {
                ghost.show(game, self.between, frame);
            }
        }
    }
}
