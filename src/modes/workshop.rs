//! The Workshop's picture: a stage's generated world, and a camera that goes round it.

use crate::frame::{Camera, Frame, Quality};
use crate::math::Bounds;
use crate::view::Assets;
use crate::view::diorama::{Diorama, Notes, Orbit};
use glam::{EulerRot, Quat, Vec2, Vec3};
use std::f32::consts::PI;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// The vertical field of view, in degrees.
const FOV: f32 = 40.0;
/// Radians above the focus, and metres from it, that the camera keeps within.
const PITCH: RangeInclusive<f32> = 0.03..=1.5;
const RANGE: RangeInclusive<f32> = 8.0..=900.0;
/// The fog's distance, as a multiple of the distance to the focus.
const CLEAR_AIR: f32 = 5.0;

/// A world on show.
pub struct Workshop {
    assets: Rc<Assets>,
    diorama: Box<dyn Diorama>,
    orbit: Orbit,
    /// The overlays that are on.
    pub overlays: Vec<String>,
}

impl Workshop {
    /// A stage's world, from where it is first seen.
    pub fn new(assets: Rc<Assets>, diorama: Box<dyn Diorama>) -> Self {
        let overlays =
            diorama.notes().overlays.into_iter().filter(|it| it.is_on).map(|it| it.name.to_owned()).collect();
        Self { assets, orbit: diorama.orbit(), diorama, overlays }
    }

    /// Keeps the overlays of the world that this one replaces, and its camera if the player has moved that.
    pub fn succeed(&mut self, earlier: Self) {
        if earlier.orbit != earlier.diorama.orbit() {
            self.orbit = earlier.orbit;
        }
        self.overlays = earlier.overlays;
    }

    /// What is said and plotted beside the picture.
    pub fn notes(&self) -> Notes {
        self.diorama.notes()
    }

    /// Swings the camera by radians to the right and up, and multiplies its distance by `zoom`.
    pub fn orbit(&mut self, by: Vec2, zoom: f32) {
        let Orbit { yaw, pitch, range, .. } = &mut self.orbit;
        if by.is_finite() && zoom.is_finite() {
            let most = self.diorama.swing();
            *yaw = ((*yaw + by.x + PI).rem_euclid(2.0 * PI) - PI).clamp(-most.x, most.x);
            *pitch = (*pitch + by.y).clamp(*PITCH.start(), PITCH.end().min(most.y));
            *range = (*range * zoom).clamp(*RANGE.start(), *RANGE.end());
        }
    }

    /// How far along the world the focus is, from 0 to 1.
    pub fn share(&self) -> f32 {
        self.orbit.share
    }

    /// Moves the focus.
    pub fn go_to(&mut self, share: f32) {
        if share.is_finite() {
            self.orbit.share = share.clamp(0.0, 1.0);
        }
    }

    /// Puts the camera back where it started.
    pub fn recentre(&mut self) {
        self.orbit = self.diorama.orbit();
    }

    /// The picture at a `time`, and whether everything in it has been built.
    pub fn frame(&mut self, time: f32, quality: Quality) -> (Frame, bool) {
        let Orbit { share, yaw, pitch, range } = self.orbit;
        let (focus, turn) = (self.diorama.focus(share), Quat::from_euler(EulerRot::YXZ, yaw, -pitch, 0.0));
        let camera = Camera { eye: focus + turn * Vec3::Z * range, turn, fov: FOV };
        let mut atmosphere = self.diorama.atmosphere();
        atmosphere.fog_distance = atmosphere.fog_distance.max(CLEAR_AIR * range);
        let mut frame = Frame { time, ..Frame::new(camera, atmosphere, self.assets.patterns.clone(), quality) };
        frame.shadowed = Bounds::around(focus, Vec3::splat(range.clamp(40.0, 160.0)));
        let is_whole = self.diorama.show(share, &self.overlays, &self.assets, &mut frame);
        (frame, is_whole)
    }
}
