//! The melodies and their harmony, in degrees of the scale, so that they can be played in any mode.

/// Beats in a bar.
pub const BEATS: u32 = 4;
/// Bars in one part of the form.
pub const PART: u32 = 8;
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
const VII: i32 = 6;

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

/// The keeper's own: the call's first rise, made heavy, which each time sinks back.
const CAGE: [Bar; 8] = [
    (I, &[(0, 3), (1, 1), (2, 2), (0, 2)]),
    (I, &[(4, 6), (2, 2)]),
    (VI, &[(5, 3), (4, 1), (2, 2), (0, 2)]),
    (VII, &[(1, 6), (-1, 2)]),
    (I, &[(0, 3), (1, 1), (2, 2), (4, 2)]),
    (IV, &[(5, 4), (3, 4)]),
    (VI, &[(2, 2), (5, 2), (4, 1), (2, 1), (0, 2)]),
    (V, &[(1, 4), (-1, 4)]),
];

/// Its fire, which climbs a step in each bar.
const BLAZE: [Bar; 8] = [
    (IV, &[(3, 1), (3, 1), (5, 2), (7, 3), (5, 1)]),
    (V, &[(4, 1), (4, 1), (6, 2), (8, 3), (6, 1)]),
    (VI, &[(5, 1), (5, 1), (7, 2), (9, 3), (7, 1)]),
    (VII, &[(10, 4), (8, 2), (6, 2)]),
    (I, &[(9, 3), (8, 1), (7, 2), (4, 2)]),
    (VI, &[(7, 3), (5, 1), (2, 4)]),
    (VII, &[(3, 2), (6, 2), (8, 2), (6, 2)]),
    (V, &[(4, 8)]),
];

/// Running feet, in threes against the beat.
const FLIGHT: [Bar; 8] = [
    (I, &[(4, 3), (2, 3), (0, 2)]),
    (I, &[(4, 1), (5, 1), (4, 1), (2, 3), (4, 2)]),
    (VI, &[(5, 3), (2, 3), (0, 2)]),
    (VII, &[(1, 1), (3, 1), (6, 1), (8, 3), (6, 2)]),
    (I, &[(7, 3), (4, 3), (2, 2)]),
    (III, &[(6, 1), (7, 1), (6, 1), (4, 3), (2, 2)]),
    (IV, &[(3, 3), (5, 3), (7, 2)]),
    (V, &[(8, 2), (6, 2), (4, 2), (1, 2)]),
];

/// A starter's call, which never comes to rest.
const SPRINT: [Bar; 8] = [
    (I, &[(0, 1), (0, 1), (4, 2), (2, 1), (4, 3)]),
    (IV, &[(3, 1), (3, 1), (7, 2), (5, 1), (7, 3)]),
    (VI, &[(9, 2), (7, 1), (5, 2), (7, 1), (9, 2)]),
    (V, &[(8, 3), (6, 1), (4, 4)]),
    (I, &[(7, 1), (7, 1), (4, 2), (2, 1), (4, 3)]),
    (IV, &[(5, 1), (5, 1), (7, 2), (10, 1), (9, 1), (7, 2)]),
    (II, &[(8, 2), (5, 1), (3, 2), (5, 1), (8, 2)]),
    (V, &[(6, 1), (8, 1), (6, 1), (4, 1), (6, 1), (8, 3)]),
];

/// A fanfare, which goes up to the octave that the call stops short of.
const SOURCE: [Bar; 8] = [
    (I, &[(0, 1), (2, 1), (4, 2), (7, 4)]),
    (IV, &[(5, 2), (7, 2), (10, 4)]),
    (I, &[(9, 3), (8, 1), (7, 2), (4, 2)]),
    (V, &[(8, 8)]),
    (VI, &[(5, 1), (7, 1), (9, 2), (9, 4)]),
    (IV, &[(10, 3), (9, 1), (7, 2), (5, 2)]),
    (V, &[(4, 2), (6, 2), (8, 3), (6, 1)]),
    (I, &[(7, 8)]),
];

/// The parts of a piece, in order.
pub type Form = &'static [[Bar; PART as usize]];

/// The river's melody, which each stage plays in its own way.
pub const RIVER: Form = &[CALL, ANSWER, FALLS, ANSWER, POOL, EDDIES, FALLS, ANSWER];
pub const HOME: Form = &[POOL, CALL, FALLS, POOL, ANSWER];
pub const TRIAL: Form = &[SPRINT, EDDIES, SPRINT, FALLS];
pub const CHASE: Form = &[FLIGHT, FLIGHT, BLAZE, EDDIES];
pub const KEEPER: Form = &[CAGE, BLAZE, CAGE, CALL, BLAZE];
pub const VICTORY: Form = &[SOURCE, ANSWER, FALLS, SOURCE];

/// The bar of this number, counting round and round.
pub fn bar(form: Form, number: u32) -> Bar {
    let bars = form.as_flattened();
    bars[number as usize % bars.len()]
}

/// Hertz of this degree of D major, where 0 is D4.
pub fn hertz(degree: i32) -> f32 {
    let semitones = 12 * degree.div_euclid(7) + SCALE[degree.rem_euclid(7) as usize];
    293.665 * libm::exp2f(semitones as f32 / 12.0)
}
