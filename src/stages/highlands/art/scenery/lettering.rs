//! Numerals and units, cut in straight strokes.

use crate::art::{Builder, Paint};
use glam::{Vec2, Vec3, vec2};

/// Half the width of a stroke, and the room between two letters, as shares of the height.
const HALF_STROKE: f32 = 0.075;
const SPACING: f32 = 0.27;
/// The grid's squares to a numeral's height.
const GRID: f32 = 8.0;

/// A letter's one line, as pairs of digits that give x and y on the grid.
fn line(letter: char) -> &'static [u8] {
    match letter {
        '0' => &[10, 1, 7, 18, 38, 47, 41, 30, 10],
        '1' => &[6, 28, 20],
        '2' => &[7, 18, 38, 47, 45, 1, 0, 40],
        '3' => &[7, 18, 38, 47, 45, 24, 43, 41, 30, 10, 1],
        '4' => &[30, 38, 2, 42],
        '5' => &[48, 8, 5, 35, 44, 41, 30, 10, 1],
        '6' => &[38, 18, 6, 1, 10, 30, 41, 44, 35, 5],
        '7' => &[8, 48, 10],
        '8' => &[14, 5, 7, 18, 38, 47, 45, 34, 14, 3, 1, 10, 30, 41, 43, 34],
        '9' => &[10, 30, 42, 47, 38, 18, 7, 4, 13, 43],
        '°' => &[6, 8, 28, 26, 6],
        'c' => &[24, 4, 0, 20],
        'm' => &[0, 4, 24, 20, 24, 44, 40],
        _ => &[],
    }
}

/// Writes `text` about `middle`, facing +z: `height` metres high, or less if it would be wider than `room`.
pub fn write(b: &mut Builder, text: &str, middle: Vec3, [room, height]: [f32; 2], paint: Paint) {
    let points = |letter| line(letter).iter().map(|spot| vec2(f32::from(spot / 10), f32::from(spot % 10)) / GRID);
    let width = |letter| points(letter).map(|point| point.x).fold(0.0, f32::max) + SPACING;
    let whole = text.chars().map(width).sum::<f32>() - SPACING;
    let (size, mut pen) = (height.min(room / whole), vec2(-whole / 2.0, -0.5));
    for letter in text.chars() {
        for (from, to) in points(letter).zip(points(letter).skip(1)) {
            let along = (to - from).normalize() * HALF_STROKE;
            let [from, to, left] = [from - 0.6 * along, to + 0.6 * along, along.perp()];
            let place = |corner: Vec2| middle + ((pen + corner) * size).extend(0.0);
            b.even_face([from - left, to - left, to + left, from + left].map(place), paint);
        }
        pen.x += width(letter);
    }
}
