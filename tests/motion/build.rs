//! Builds scene files for the tests and plays them.

use headwater::sim::motion::scene::{Moment, Scene};
use serde_json::{Value, json};

pub const SKIN: f32 = 0.02;
/// The height of a jump: 8² / (2 × 25).
pub const JUMP: f32 = 1.28;

pub fn block(center: [f32; 3], size: [f32; 3]) -> Value {
    json!({ "box": { "center": center, "size": size } })
}

pub fn moving(mut solid: Value, velocity: [f32; 3]) -> Value {
    solid["velocity"] = json!(velocity);
    solid
}

pub fn floor() -> Value {
    block([0.0, -0.5, 0.0], [100.0, 1.0, 100.0])
}

pub fn quad([a, b, c, d]: [[f32; 3]; 4]) -> Vec<Value> {
    vec![json!({ "triangle": [a, b, c] }), json!({ "triangle": [a, c, d] })]
}

/// A strip 40 m wide along z, between two points of a side view.
pub fn strip([x0, y0]: [f32; 2], [x1, y1]: [f32; 2]) -> Vec<Value> {
    quad([[x0, y0, -20.0], [x0, y0, 20.0], [x1, y1, 20.0], [x1, y1, -20.0]])
}

/// A wall 5 m high between two points of a top view.
pub fn wall([x0, z0]: [f32; 2], [x1, z1]: [f32; 2]) -> Vec<Value> {
    quad([[x0, 0.0, z0], [x1, 0.0, z1], [x1, 5.0, z1], [x0, 5.0, z0]])
}

pub fn on_floor(solids: impl IntoIterator<Item = Value>) -> Vec<Value> {
    solids.into_iter().chain([floor()]).collect()
}

pub fn tan(degrees: f32) -> f32 {
    libm::tanf(degrees.to_radians())
}

/// The feet's height above the point of a slope under them, when resting on it.
pub fn rest_gap(degrees: f32) -> f32 {
    0.37 / libm::cosf(degrees.to_radians()) - 0.35
}

pub fn walk(ticks: u32, velocity: [f32; 2]) -> Value {
    json!({ "ticks": ticks, "velocity": velocity })
}

pub fn hop(ticks: u32, velocity: [f32; 2]) -> Value {
    json!({ "ticks": ticks, "velocity": velocity, "jump": true })
}

pub fn wait(ticks: u32) -> Value {
    walk(ticks, [0.0, 0.0])
}

pub fn play(solids: Vec<Value>, start: [f32; 3], steps: &[Value]) -> Vec<Moment> {
    let file = json!({ "solids": solids, "start": start, "steps": steps }).to_string();
    Scene::read(file.as_bytes()).unwrap().play().collect()
}

pub fn strides(moments: &[Moment]) -> impl Iterator<Item = glam::Vec3> {
    moments.windows(2).map(|pair| pair[1].feet - pair[0].feet)
}

pub fn peak(moments: &[Moment]) -> f32 {
    moments.iter().map(|moment| moment.feet.y).fold(f32::MIN, f32::max)
}

pub fn end(moments: &[Moment]) -> glam::Vec3 {
    moments.last().unwrap().feet
}

pub fn always_grounded(moments: &[Moment]) -> bool {
    moments.iter().all(|moment| moment.grounded)
}

#[track_caller]
pub fn assert_near(actual: f32, expected: f32, within: f32) {
    assert!((actual - expected).abs() <= within, "{actual} is not within {within} of {expected}");
}
