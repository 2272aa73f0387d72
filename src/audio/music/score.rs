//! The melody and its harmony, in degrees of the scale, so that they can be played in any mode.

/// Beats in a bar.
pub const BEATS: u32 = 4;
/// Bars in one part of the form.
pub const PART: u32 = 8;
/// Bars before the melody comes round.
pub const BARS: u32 = PART * FORM.len() as u32;
/// Semitones above D of each degree of D major, the key of the effects.
pub const SCALE: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];

/// The root of a bar's triad, and its notes: a degree (0 is the tonic, 7 its octave) and a length in half beats.
pub type Bar = (i32, &'static [(i32, u32)]);

const I: i32 = 0;
const II: i32 = 1;
const III: i32 = 2;
const IV: i32 = 3;
const V: i32 = 4;
const VI: i32 = 5;

/// A: the sixteen notes that drops play, and a way down to an open end.
const CALL: [Bar; 8] = [
    (I, &[(0, 2), (1, 1), (2, 1), (4, 4)]),
    (VI, &[(5, 3), (4, 1), (2, 2), (4, 2)]),
    (IV, &[(5, 3), (7, 1), (8, 2), (7, 2)]),
    (V, &[(5, 2), (4, 6)]),
    (IV, &[(5, 2), (7, 2), (5, 1), (4, 1), (3, 2)]),
    (I, &[(4, 3), (2, 1), (0, 2), (2, 2)]),
    (IV, &[(3, 3), (2, 1), (3, 2), (5, 2)]),
    (V, &[(4, 3), (2, 1), (1, 4)]),
];

/// A again, which reaches higher and comes home.
const ANSWER: [Bar; 8] = [
    CALL[0],
    CALL[1],
    CALL[2],
    CALL[3],
    (IV, &[(5, 2), (7, 2), (8, 1), (7, 1), (5, 2)]),
    (I, &[(4, 3), (2, 1), (4, 2), (7, 2)]),
    (V, &[(4, 2), (3, 1), (2, 1), (1, 3), (-1, 1)]),
    (I, &[(0, 8)]),
];

/// B: a figure that falls twice, like water, and the opening climbing back up against it.
const FALLS: [Bar; 8] = [
    (VI, &[(9, 3), (8, 1), (7, 2), (5, 2)]),
    (III, &[(6, 3), (5, 1), (4, 4)]),
    (IV, &[(7, 3), (6, 1), (5, 2), (3, 2)]),
    (I, &[(4, 3), (3, 1), (2, 4)]),
    (IV, &[(3, 2), (4, 1), (5, 1), (7, 4)]),
    (V, &[(4, 2), (5, 1), (6, 1), (8, 4)]),
    (VI, &[(9, 3), (10, 1), (9, 2), (7, 2)]),
    (V, &[(8, 4), (6, 2), (4, 2)]),
];

/// C: still water. Long notes, each a step from the last or within its chord, leave room for the place's own sounds.
const POOL: [Bar; 8] = [
    (IV, &[(5, 6), (3, 2)]),
    (I, &[(4, 8)]),
    (II, &[(3, 4), (5, 4)]),
    (VI, &[(2, 8)]),
    (IV, &[(3, 4), (5, 2), (7, 2)]),
    (III, &[(6, 6), (4, 2)]),
    (II, &[(5, 4), (3, 2), (1, 2)]),
    (V, &[(4, 8)]),
];

/// A, with its long notes broken into eddies.
const EDDIES: [Bar; 8] = [
    (I, &[(0, 1), (2, 1), (1, 1), (2, 1), (4, 2), (2, 1), (4, 1)]),
    (VI, &[(5, 2), (7, 1), (5, 1), (2, 2), (4, 2)]),
    (IV, &[(5, 1), (3, 1), (5, 1), (7, 1), (8, 1), (9, 1), (7, 2)]),
    (V, &[(8, 2), (6, 1), (5, 1), (4, 4)]),
    (II, &[(5, 1), (3, 1), (1, 1), (3, 1), (5, 2), (8, 2)]),
    (VI, &[(7, 1), (5, 1), (2, 1), (5, 1), (7, 2), (9, 2)]),
    (IV, &[(10, 2), (9, 1), (8, 1), (7, 2), (5, 2)]),
    (V, &[(6, 2), (8, 2), (4, 4)]),
];

const FORM: [[Bar; PART as usize]; 8] = [CALL, ANSWER, FALLS, ANSWER, POOL, EDDIES, FALLS, ANSWER];

/// The bar of this number, counting round and round.
pub fn bar(number: u32) -> Bar {
    FORM.as_flattened()[(number % BARS) as usize]
}

/// Hertz of this degree of D major, where 0 is D4.
pub fn hertz(degree: i32) -> f32 {
    let semitones = 12 * degree.div_euclid(7) + SCALE[degree.rem_euclid(7) as usize];
    293.665 * libm::exp2f(semitones as f32 / 12.0)
}
