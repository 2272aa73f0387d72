//! The grass round the camera, sown a square at a time.

use super::brook;
use super::materials::MEADOW;
use super::plants::is_paved;
use crate::art::{Pattern, Ration, lawn};
use crate::frame::{Frame, Lawn, Mesh, Quality};
use crate::math::{across, smoothstep};
use crate::stages::highlands::sim::land::{Mesa, Yard};
use glam::{IVec2, Vec3, Vec3Swizzles};

/// Metres along a square's side.
const SQUARE: f32 = 16.0;

/// One mesa's grass.
#[derive(Default)]
pub struct Meadow(Vec<(IVec2, Lawn)>);

impl Meadow {
    /// Sows the squares of `land` that an `eye` is near, as the `ration` allows, and drops those that it has left.
    pub fn stream(
        &mut self,
        (mesa, yard): (&Mesa, Option<&Yard>),
        land: &Mesh,
        eye: Vec3,
        quality: Quality,
        ration: &mut Ration,
    ) {
        let square_of = |at: Vec3| (at.xz() / SQUARE).floor().as_ivec2();
        let range = |square: IVec2, from: Vec3| ((square.as_vec2() + 0.5) * SQUARE).distance(from.xz()) - 0.71 * SQUARE;
        let reach = quality.grass_reach()[1];
        self.0.retain(|(square, _)| range(*square, eye) < reach + SQUARE);
        let [low, high] = [eye - reach, eye + reach].map(square_of);
        for square in (low.x..=high.x).flat_map(|x| (low.y..=high.y).map(move |z| IVec2::new(x, z))) {
            let is_wanted = range(square, eye) < reach && range(square, mesa.centre) < 1.25 * mesa.radii.max_element();
            if is_wanted && self.0.iter().all(|(sown, _)| *sown != square) && ration.take() {
                let near = brook::courses(mesa).concat().into_iter().filter(|at| range(square, *at) < 6.0);
                let streams: Vec<_> = near.map(|at| (at, brook::bed_width(at))).collect();
                let density = |at: Vec3| {
                    let bank = streams
                        .iter()
                        .map(|(point, width)| across(*point, at).length() - width)
                        .fold(f32::MAX, f32::min);
                    smoothstep(0.2, 1.4, bank) * f32::from(!is_paved(mesa, yard, at))
                };
                let patches = lawn::sow(land, Pattern::Earth, &|at| square_of(at) == square, &density);
                self.0.push((square, Lawn::new(patches, Some(&MEADOW))));
            }
        }
    }

    pub fn show(&self, frame: &mut Frame) {
        frame.lawns.extend(self.0.iter().map(|(_, lawn)| lawn.clone()));
    }
}
