//! The way that a player took, as ghosts and replays keep it.

use crate::sim::Ticks;
use glam::{DVec3, IVec3};

/// Ticks between samples. It is part of the format.
pub const STEP: Ticks = 10;
/// Twenty minutes; a longer run's ghost stops there.
pub const MAX_SAMPLES: usize = 7200;
/// Metres that a coordinate is rounded to.
const GRAIN: f64 = 1.0 / 16.0;

/// Each coordinate's change, in grains, as a zigzag LEB128 number.
pub fn pack(path: &[DVec3]) -> Vec<u8> {
    let (mut bytes, mut last) = (Vec::new(), IVec3::ZERO);
    for place in path.iter().map(|place| (*place / GRAIN).round().as_ivec3()) {
        for change in place.wrapping_sub(last).to_array() {
            let mut rest = ((change << 1) ^ (change >> 31)) as u32;
            while rest >= 0x80 {
                bytes.push(rest as u8 | 0x80);
                rest >>= 7;
            }
            bytes.push(rest as u8);
        }
        last = place;
    }
    bytes
}

/// The path that was packed, unless it is empty or cut short.
pub fn unpack(bytes: &[u8]) -> Option<Vec<DVec3>> {
    let number = |bytes: &[u8]| {
        let zigzag = bytes.iter().rev().fold(0, |high: u32, byte| high << 7 | u32::from(byte & 0x7F));
        (zigzag >> 1) as i32 ^ -((zigzag & 1) as i32)
    };
    let changes: Vec<i32> = bytes.split_inclusive(|byte| *byte < 0x80).map(number).collect();
    let (steps, rest) = changes.as_chunks::<3>();
    let places = steps.iter().scan(IVec3::ZERO, |place, step| {
        *place = place.wrapping_add(IVec3::from(*step));
        Some(place.as_dvec3() * GRAIN)
    });
    (rest.is_empty() && !steps.is_empty()).then(|| places.collect())
}
