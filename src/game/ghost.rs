//! An earlier run, as a see-through figure to race against.

use crate::art::translucent::steps;
use crate::art::wraith::{GLOW, PALE, pin, spirit};
use crate::frame::{Frame, Mesh, Prop, Sprite, SpriteKind};
use crate::game::{Game, Mode};
use crate::math::{progress, wave};
use crate::sim::{Status, TICK, Ticks};
use glam::{DVec3, EulerRot, Mat4, Quat, Vec3};
use std::rc::Rc;

/// The opacities of the prebuilt meshes, which the ghost steps through as it fades near the camera and at its end.
const OPACITIES: [f32; 4] = [0.15, 0.35, 0.55, 0.75];
/// Metres from the camera at which the ghost is invisible, and fully visible.
const NEAR: [f32; 2] = [1.8, 4.5];
/// Metres a tick above which a move counts as a respawn, and is not interpolated.
const FASTEST: f64 = 0.9;
/// Ticks over which it fades after its last place.
const FADING: f32 = 60.0;
/// Sparks in its trail, and the ticks between them.
const TRAIL: (u8, f32) = (7, 3.0);

/// A run that is shown beside the player's.
pub struct Ghost {
    places: Vec<DVec3>,
    step: Ticks,
    /// The part of the game that it runs in.
    lap: usize,
    is_swimmer: bool,
    figures: [Rc<Mesh>; OPACITIES.len()],
}

impl Ghost {
    /// A ghost for the part that `game` is at, which was at each of `places` in turn, `step` ticks apart. There is at least one.
    pub fn new(game: &Game, places: Vec<DVec3>, step: Ticks) -> Self {
        let swimmer = Mode::named(game.stage_name()).and_then(Mode::swimming_ghost);
        let figure = |opacity| swimmer.as_ref().map_or_else(|| spirit(opacity), |body| fish(body, opacity));
        let (is_swimmer, figures) = (swimmer.is_some(), OPACITIES.map(figure).map(Rc::new));
        Self { places, step, lap: game.lap().0, is_swimmer, figures }
    }

    /// Where it is at a tick of its part of `game`, from that game's present origin.
    pub fn at(&self, game: &Game, tick: f32) -> Vec3 {
        let along = (tick / self.step as f32).max(0.0);
        let (index, share) = (along as usize, f64::from(along.fract()));
        let place = |index: usize| self.places[index.min(self.places.len() - 1)];
        let beside =
            |own: DVec3, other: DVec3| if own.distance(other) < FASTEST * f64::from(self.step) { other } else { own };
        let from = place(index);
        let to = beside(from, place(index + 1));
        let (before, after) = (beside(from, place(index.saturating_sub(1))), beside(to, place(index + 2)));
        // A Catmull-Rom curve, so that a jump is an arc.
        let bow = ((to - before) / 2.0 - (to - from)).lerp((to - from) - (after - from) / 2.0, share);
        (from.lerp(to, share) + bow * share * (1.0 - share) - game.origin()).as_vec3()
    }

    /// Adds the ghost to `frame`, interpolated `between` the game's last two ticks.
    pub fn show(&self, game: &Game, between: f32, frame: &mut Frame) {
        let (lap, ticks) = game.lap();
        if lap != self.lap || game.journey().is_some_and(|journey| journey.scene.is_some()) {
            return;
        }
        let tick = ticks as f32 - if game.status() == Status::Playing { 1.0 - between } else { 0.0 };
        let (at, end) = (self.at(game, tick), (self.places.len() as Ticks * self.step) as f32);
        let middle = Vec3::Y * if self.is_swimmer { 0.0 } else { 1.0 };
        let clarity = |at: Vec3| {
            progress(NEAR[0], NEAR[1], frame.camera.eye.distance(at + middle)) * progress(end + FADING, end, tick)
        };
        let Some(figure) = ((clarity(at) * OPACITIES.len() as f32).round() as usize).checked_sub(1) else { return };
        let glow = |at: Vec3, radius, strength: f32| Sprite {
            kind: SpriteKind::Halo,
            at: at + middle,
            radius,
            color: GLOW,
            strength: strength * clarity(at),
        };
        let spark = |share: f32| {
            let at = self.at(game, tick - share * f32::from(TRAIL.0) * TRAIL.1);
            glow(at, 0.3 - 0.18 * share, 0.5 * (1.0 - share))
        };
        let sprites: Vec<_> = steps(TRAIL.0).skip(1).map(spark).chain([glow(at, 1.1, 0.18)]).collect();
        frame.sprites.extend(sprites);
        let place = Mat4::from_rotation_translation(self.turn(game, tick.min(end)), at);
        frame.props.push(Prop::translucent(&self.figures[figure], place));
    }

    /// The ghost's orientation: along its direction of travel, or its last one if it is still.
    fn turn(&self, game: &Game, tick: f32) -> Quat {
        let mut ways =
            [6.0, 30.0, 120.0, 600.0].into_iter().map(|ago| self.at(game, tick + 6.0) - self.at(game, tick - ago));
        let way = ways.find(|way| way.with_y(0.0).length() > 0.3).map_or(Vec3::NEG_Z, Vec3::normalize);
        let (sway, pitch) =
            if self.is_swimmer { (0.12 * wave(3.0 * tick * TICK), libm::atanf(1.3 * way.y)) } else { (0.0, -0.15) };
        Quat::from_euler(EulerRot::YXZ, libm::atan2f(-way.x, -way.z) + sway, pitch, 0.0)
    }
}

fn fish(body: &Mesh, opacity: f32) -> Mesh {
    let mut mesh = Mesh { joints: Vec::new(), weights: Vec::new(), ..body.clone() };
    mesh.surfaces.fill([0.0; 4]);
    for (color, [_, y, _]) in mesh.colors.iter_mut().zip(&mesh.positions) {
        *color = GLOW.mix(PALE, progress(-0.15, 0.2, *y)).bytes(0.7 * opacity);
    }
    pin(&mut mesh, [0.6, 0.45], opacity);
    mesh
}
