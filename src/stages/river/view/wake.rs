//! The V of foam that spreads from a salmon's back.

use crate::art::water::Water;
use crate::frame::{Frame, Material, Mesh, Prop};
use crate::math::{ease_toward, progress, right_of};
use crate::stages::river::sim::{Medium, Racer};
use glam::{Mat4, Vec3, vec2};
use std::rc::Rc;

/// Metres of depth down to which a fish breaks the surface.
pub const AWASH: f32 = 0.55;
/// Seconds that foam lasts, and from one rib to the next.
const LIFE: f32 = 0.75;
const GAP: f32 = 0.04;

/// One cross-section of the wake: where the fish was, and how the foam drifts from there.
#[derive(Clone, Copy)]
struct Rib {
    at: Vec3,
    drift: Vec3,
    side: Vec3,
    /// Metres along the course.
    along: f32,
    foam: f32,
    age: f32,
}

/// One salmon's wake, newest last.
#[derive(Default)]
pub struct Wake(Vec<Rib>);

impl Wake {
    /// Ages it, and keeps its point on a racer who is shown at a place.
    pub fn update(&mut self, racer: Option<(&Racer, Vec3)>, seconds: f32) {
        self.0.retain_mut(|rib| {
            (rib.at, rib.age) = (rib.at + rib.drift * seconds, rib.age + seconds);
            rib.age < LIFE
        });
        let Some((racer, at)) = racer else { return };
        let (fish, ahead) = (&racer.fish, racer.fish.facing().with_y(0.0));
        let at = (at + ahead * 0.9).with_y(fish.spot.section.at.y + 0.04);
        // A restart is a teleport, which must leave no foam.
        let last = self.0.last().filter(|last| last.at.distance(at) < 3.0).map(|last| last.foam);
        let is_awash = racer.is_free() && fish.medium == Medium::Water && fish.spot.depth < AWASH;
        let foam = ease_toward(last.unwrap_or(0.0), is_awash.into(), 25.0, seconds);
        match self.0[..] {
            _ if last.is_none() => self.0.clear(),
            [.., before, _] if before.age < GAP => drop(self.0.pop()),
            _ => {}
        }
        let drift = fish.velocity.with_y(0.0) * 0.35;
        self.0.push(Rib { at, drift, side: right_of(ahead), along: fish.distance(), foam, age: 0.0 });
    }

    pub fn show(&self, frame: &mut Frame) {
        let mut mesh = Mesh::default();
        for pair in self.0.windows(2).filter(|pair| pair[0].foam + pair[1].foam > 0.1) {
            for (hand, edge) in [(-1.0, -1.0), (-1.0, 0.6), (1.0, -1.0), (1.0, 0.6)] {
                let corner = |(end, out): (usize, f32)| {
                    let Rib { at, side, along, foam, age, .. } = pair[end];
                    let across = hand * (0.1 + 1.5 * age.sqrt() + out * edge * (0.12 + 0.8 * age));
                    let foam = foam * (0.15 + 0.8 * progress(LIFE, 0.0, age)) * (1.0 - 0.85 * out);
                    Water::wake(foam).at(at + side * across, vec2(3.0 * across, 2.2 * along))
                };
                mesh.add_polygon([(0, 0.0), (0, 1.0), (1, 1.0), (1, 0.0)].map(corner));
            }
        }
        if mesh.triangles() > 0 {
            frame.props.push(Prop::new(&Rc::new(mesh), Material::Water, [Mat4::IDENTITY]).shadowless());
        }
    }
}
