//! The spirit's tools as they are seen, in the tower and on its roof: the mist, the thrown drop and the puddle.

use crate::art::moves;
use crate::art::palette::MAGIC;
use crate::art::translucent::{band, steps};
use crate::avatar::Stance;
use crate::frame::{Frame, Mesh, Prop, Rgb, Sprite, SpriteKind};
use crate::math::{ease_toward, progress, scatter, wave};
use crate::stages::tower::sim::tools::Tools;
use crate::stages::tower::sim::tuning::TOOLS;
use crate::view::combat::badge;
use glam::{FloatExt, IVec2, Mat4, Vec2, Vec3, vec3};
use std::f32::consts::TAU;
use std::rc::Rc;

const VAPOUR: Rgb = Rgb::hex(0xB8E4F0);

/// How far each tool shows, from 0 to 1.
#[derive(Default)]
pub struct Toolplay {
    sneaking: f32,
    melted: f32,
    pub misted: f32,
}

impl Toolplay {
    pub fn update(&mut self, tools: &Tools, is_melted: bool, seconds: f32) {
        self.sneaking = ease_toward(self.sneaking, tools.is_sneaking.into(), 14.0, seconds);
        self.melted = ease_toward(self.melted, is_melted.into(), 16.0, seconds);
        // It thins before it ends.
        self.misted = ease_toward(
            self.misted,
            progress(-15.0, 60.0, tools.mist as f32) * f32::from(tools.mist > 0),
            14.0,
            seconds,
        );
    }

    /// `stance`, sneaking, and with the arms of a throw.
    pub fn over(&self, stance: Stance, tools: &Tools) -> Stance {
        let phase = tools
            .thrown
            .map_or((3.0 * tools.gathering()).min(1.0), |throw| 1.5 + 1.5 * throw.age as f32 / TOOLS.flight as f32);
        let (stance, cast) = (moves::sneak(stance, self.sneaking), moves::cast(phase));
        stance.blend(&Stance { legs: stance.legs, hips: stance.hips, ..cast }, wave(phase / 6.0).sqrt())
    }

    /// The squash of a hero who melts, in its own space.
    pub fn squash(&self) -> Mat4 {
        let wide = 1.0 + 0.7 * self.melted;
        Mat4::from_scale(vec3(wide, 1.0 - 0.96 * self.melted, wide))
    }

    /// Shows the tools of a hero at `feet`, and a mark where it `aim`s, if a throw is worth pointing out.
    pub fn show(&self, tools: &Tools, feet: Vec3, aim: Option<Vec3>, between: f32, frame: &mut Frame) {
        let glow = |at, radius, strength| Sprite { kind: SpriteKind::Halo, at, radius, color: MAGIC, strength };
        show_cloud(feet, 1.3, self.misted, frame);
        if self.melted > 0.02 {
            frame.sprites.push(Sprite { kind: SpriteKind::Blob, ..glow(feet + Vec3::Y * 0.1, 1.1 * self.melted, 1.0) });
            frame.sprites.push(glow(feet + Vec3::Y * 0.1, 1.0, 0.6 * self.melted));
        }
        if tools.gathering() > 0.0 {
            frame.sprites.push(glow(feet + Vec3::Y * 1.4, 0.5 + 1.2 * tools.gathering(), 0.7));
        }
        for (throw, back) in tools.thrown.into_iter().flat_map(|throw| steps(5).map(move |back| (throw, back))) {
            let share = ((throw.age as f32 + between - 1.0 - 3.0 * back) / TOOLS.flight as f32).max(0.0);
            let at = throw.from.lerp(throw.to, share)
                + Vec3::Y * 4.0 * share * (1.0 - share) * (3.0 - (throw.to.y - feet.y)).clamp(0.2, 1.6);
            frame.sprites.push(Sprite { kind: SpriteKind::Puff, ..glow(at, 0.2.lerp(0.07, back), 3.0 * (1.1 - back)) });
            frame.sprites.extend((back == 0.0).then(|| glow(at, 0.7, 0.8)));
        }
        if let Some(at) = aim.filter(|_| tools.thrown.is_none()) {
            frame.props.push(Prop::translucent(&Rc::new(reticle(frame.time)), badge(at, 1.0, &frame.camera)));
        }
    }
}

/// Shows vapour that reaches some metres to each side of a place on the floor, at a `share` of its thickness.
pub fn show_cloud(foot: Vec3, reach: f32, share: f32, frame: &mut Frame) {
    let (time, count) = (frame.time, if share > 0.02 { 8 + (5.0 * reach) as i32 } else { 0 });
    frame.sprites.extend((0..count).map(|i| {
        let luck = |what| scatter(IVec2::new(i, what));
        let age = (0.35 * time + luck(0)).fract();
        let at =
            foot + vec3((2.0 * luck(1) - 1.0) * (reach - 0.4), 0.3 + 1.7 * age * luck(2).sqrt(), 1.6 * luck(3) - 1.0);
        Sprite {
            kind: SpriteKind::Billow,
            at,
            radius: 0.55 + 0.45 * age,
            color: VAPOUR,
            strength: 0.34 * share * wave(age / 2.0),
        }
    }));
}

/// Four arcs about the origin, which turn.
fn reticle(time: f32) -> Mesh {
    let mut mesh = Mesh::default();
    for quarter in steps(4).skip(1) {
        let rib = |share: f32| {
            let way = Vec2::from_angle((quarter + 0.15 * share + 0.2 * time) * TAU);
            [0.5, 0.6].map(|out| ((way * out).extend(0.0), MAGIC, 0.95))
        };
        band(&mut mesh, steps(3).map(rib));
    }
    mesh
}
