//! The doves of the city.

use super::Motion;
use super::models::Models;
use crate::frame::{Frame, Material, Prop};
use crate::math::{Stream, progress};
use crate::view::{Assets, ambient_particles};
use glam::{Mat4, Quat, Vec3, vec3};

/// Seconds before the runner arrives at which a dove takes off.
const STARTLE: f32 = 1.0;
/// Metres ahead within which doves are drawn.
const DOVE_REACH: f32 = 60.0;

struct Dove {
    at: Vec3,
    /// Radians.
    heading: f32,
    /// Metres a second, once it has taken off.
    flight: Option<Vec3>,
    /// Wing beats so far.
    beats: f32,
}

/// The doves on the roofs ahead, which scatter as the runner nears.
#[derive(Default)]
pub struct Doves(Vec<Dove>);

impl Doves {
    /// Settles a dove on each new perch and moves the rest. If any took off, returns their side.
    pub fn update(
        &mut self,
        perches: &[Vec3],
        motion: &Motion,
        seconds: f32,
        shift: Vec3,
        random: &mut Stream,
    ) -> Option<f32> {
        let mut startled = None;
        for dove in &mut self.0 {
            dove.at += shift;
            if let Some(flight) = dove.flight {
                dove.at += flight * seconds;
                dove.beats += 5.0 * seconds;
            } else if motion.feet.z - dove.at.z < -motion.velocity.z * STARTLE {
                // Up and away from the middle, so as not to hide the way.
                let flight =
                    vec3(random.range(1.5, 5.0).copysign(dove.at.x), random.range(3.0, 5.5), 0.3 * motion.velocity.z);
                (dove.flight, dove.heading) = (Some(flight), libm::atan2f(-flight.x, -flight.z));
                startled = Some((0.2 * (dove.at.x - motion.feet.x)).clamp(-0.8, 0.8));
            }
        }
        self.0.retain(|dove| dove.at.z < motion.feet.z + 5.0 && dove.at.y < 60.0);
        let settle = |&at| Dove { at, heading: random.spread(3.1), flight: None, beats: random.range(0.0, 1.0) };
        self.0.extend(perches.iter().map(settle));
        startled
    }

    pub fn show(&self, assets: &Assets, frame: &mut Frame) {
        let (mut bodies, mut wings) = (Vec::new(), Vec::new());
        for dove in &self.0 {
            let size = 1.25 * progress(DOVE_REACH, DOVE_REACH - 15.0, frame.camera.eye.z - dove.at.z);
            if size > 0.0 {
                let place = Mat4::from_scale_rotation_translation(
                    Vec3::splat(size),
                    Quat::from_rotation_y(dove.heading),
                    dove.at,
                );
                bodies.push(place);
                if dove.flight.is_some() {
                    wings.push(ambient_particles::beating(place, dove.beats));
                }
            }
        }
        // A flock wheels high over the town ahead.
        wings.extend(ambient_particles::flock(vec3(-14.0, 24.0, frame.camera.eye.z - 52.0), frame.time));
        frame.props.push(Prop::new(&assets.get::<Models>().dove, Material::Solid, bodies).shadowless());
        frame.props.push(Prop::new(&assets.wings, Material::Solid, wings).shadowless());
    }
}
