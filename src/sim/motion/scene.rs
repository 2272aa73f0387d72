//! Movement scenes: small files that run the controller, so that a bug can be reported and kept.
//! `docs/controller.md` gives the format.

use super::{Collider, Gait, Shape, Walker, World};
use crate::files::text;
use crate::math::Bounds;
use crate::sim::TICK;
use glam::Vec3;
use serde::{Deserialize, Serialize};

/// The body that every scene moves.
pub const COLLIDER: Collider = Collider { radius: 0.35, height: 1.8, skin: 0.02 };
/// Metres a second, each second.
pub const GRAVITY: f32 = 25.0;
/// Metres a second.
pub const JUMP_SPEED: f32 = 8.0;
const SLOPE_LIMIT: f32 = 45.0;
const STEP_HEIGHT: f32 = 0.35;

/// The largest scene file, in bytes.
pub const MAX_BYTES: usize = 16 << 20;
/// The most ticks in a scene: over four hours.
const MAX_TICKS: u32 = 1_000_000;
/// The largest coordinate, size or speed.
const MAX_NUMBER: f32 = 100_000.0;

/// Solids, a starting place, and what to ask of the walker.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    solids: Vec<SceneSolid>,
    start: Vec3,
    steps: Vec<Step>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct SceneSolid {
    #[serde(rename = "box")]
    block: Option<Block>,
    triangle: Option<[Vec3; 3]>,
    #[serde(default)]
    velocity: Vec3,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Block {
    center: Vec3,
    size: Vec3,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    /// Whole, though a script may write it as `60.0`.
    ticks: f64,
    velocity: [f32; 2],
    #[serde(default)]
    jump: bool,
}

/// The walker after one tick.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Moment {
    /// The lowest point of the capsule.
    pub feet: Vec3,
    /// Whether it could jump.
    pub grounded: bool,
    /// The most passes that one move took.
    pub passes: u32,
    /// Whether there was no room for it. Printed only when true.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub crushed: bool,
}

impl Scene {
    /// Reads a scene file, which is JSON.
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() > MAX_BYTES {
            return Err(format!("a scene may be at most {} MB", MAX_BYTES >> 20));
        }
        let scene: Self = serde_json::from_str(&text::decode(bytes)?).map_err(|error| error.to_string())?;
        scene.check()?;
        Ok(scene)
    }

    /// Plays the scene, a tick at a time.
    pub fn play(&self) -> impl Iterator<Item = Moment> {
        let mut world = World::default();
        for solid in &self.solids {
            let block = solid.block.as_ref().map(|b| Shape::Box(Bounds::around(b.center, b.size)));
            let triangle = solid.triangle.map(Shape::triangle);
            if let Some(shape) = block.or(triangle) {
                world.insert_moving(shape, solid.velocity);
            }
        }
        let mut walker = Walker::new(COLLIDER, Gait::new(SLOPE_LIMIT, STEP_HEIGHT), self.start, &world);
        self.steps.iter().flat_map(|step| (0..step.ticks as u32).map(move |_| step)).map(move |step| {
            world.advance(TICK);
            if step.jump && walker.ground.supports() {
                walker.jump(JUMP_SPEED, &world);
            }
            let [x, z] = step.velocity;
            let stride = walker.stride(&world, Vec3::new(x, 0.0, z), GRAVITY, TICK);
            let grounded = walker.ground.supports();
            Moment { feet: walker.feet, grounded, passes: stride.passes, crushed: stride.crushed }
        })
    }

    fn check(&self) -> Result<(), String> {
        check_numbers("start", &[self.start])?;
        for (i, solid) in self.solids.iter().enumerate() {
            let name = format!("solids[{i}]");
            check_numbers(&name, &[solid.velocity])?;
            match (&solid.block, &solid.triangle) {
                (Some(block), None) if block.size.min_element() < 0.0 => {
                    return Err(format!("{name}: a box's size may not be negative"));
                }
                (Some(block), None) => check_numbers(&name, &[block.center, block.size])?,
                (None, Some(corners)) => check_numbers(&name, corners)?,
                _ => return Err(format!("{name} needs either a \"box\" or a \"triangle\"")),
            }
        }
        for (i, Step { ticks, velocity: [x, z], .. }) in self.steps.iter().enumerate() {
            if *ticks < 0.0 || ticks.fract() != 0.0 {
                return Err(format!("steps[{i}]: ticks must be a whole number, not {ticks}"));
            }
            check_numbers(&format!("steps[{i}]"), &[Vec3::new(*x, 0.0, *z)])?;
        }
        if self.steps.iter().map(|step| step.ticks).sum::<f64>() > MAX_TICKS.into() {
            return Err(format!("steps may add up to at most {MAX_TICKS} ticks"));
        }
        Ok(())
    }
}

fn check_numbers(name: &str, vectors: &[Vec3]) -> Result<(), String> {
    if vectors.iter().all(|vector| vector.abs().max_element() <= MAX_NUMBER) {
        return Ok(());
    }
    Err(format!("{name}: numbers must lie between -{MAX_NUMBER} and {MAX_NUMBER}"))
}
