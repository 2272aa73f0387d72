//! Dead wood, and an angler's hook.

use super::paints::*;
use crate::art::forms::{ball, crag, loft, round, spike, tube};
use crate::art::palette::DANGER;
use crate::art::{Builder, Paint};
use glam::{Vec3, vec3};

/// A trunk with pale, cut ends.
pub(super) fn log(b: &mut Builder, from: Vec3, to: Vec3, radius: f32, bark: Paint) {
    let end = (to - from).normalize() * 0.2 * radius;
    let rings = [(from - end, 0.0, HEARTWOOD), (from, 1.0, bark), (to, 0.88, HEARTWOOD), (to + end, 0.0, HEARTWOOD)];
    loft(b, 6, &rings.map(|(at, girth, paint)| (at.into(), [girth * radius; 2], paint)));
}

/// A tangle of trunks that fills x = ±`width` / 2 and z = ±0.9, from y = -1.3 to 0.7.
pub fn log_jam(b: &mut Builder, width: f32) {
    let lengths = (width / 4.5).ceil().max(1.0);
    let (step, edge) = (width / lengths, width / 2.0);
    let rows = [[-0.9, -0.48], [-0.9, 0.48], [-0.3, -0.5], [-0.3, 0.5], [0.25, -0.42], [0.22, 0.45]];
    for left in (0..lengths as u8).map(|i| f32::from(i) * step - edge) {
        for [y, z] in rows {
            let [from, to] = [left - b.random.range(-0.3, 0.9), left + step + b.random.range(-0.3, 0.9)]
                .map(|x| vec3(x.clamp(-edge, edge), y + b.random.range(-0.05, 0.2), z + b.random.spread(0.16)));
            let bark = b.random.pick(&[BARK.dimmed(1.5), TIMBER, DRIFTWOOD]).dimmed(1.0 + 0.3 * y).glowing(0.25);
            let radius = b.random.range(0.32, 0.41);
            log(b, from, to, radius, bark);
        }
        let (x, slant) = (left + step / 2.0, b.random.pick(&[-0.3, 0.3]) * step);
        log(b, vec3(x - slant, -0.5, 0.85), vec3(x + slant, 0.62, 0.45), 0.2, DRIFTWOOD);
        log(b, vec3(x + 0.4 * slant, 0.5, -0.8), vec3(x - slant, 0.6, 0.8), 0.16, TIMBER);
        b.lump(vec3(x + 0.2 * slant, 0.55, 0.1), vec3(0.7, 0.2, 0.5), MOSS);
        for _ in 0..3 {
            let foot = vec3(x + b.random.spread(0.4) * step, 0.4, b.random.spread(0.5));
            let fork = foot + vec3(b.random.spread(0.3), 0.55, b.random.spread(0.2));
            let tip = fork + vec3(b.random.spread(0.5), b.random.range(0.3, 0.6), 0.0);
            tube(b, 4, &[(foot, 0.08), (fork, 0.05), (tip, 0.0)], DRIFTWOOD);
            b.ornament(|b| spike(b, fork, fork + vec3(fork.x - tip.x, 0.3, 0.15), 0.035, DRIFTWOOD));
        }
    }
}

/// A sunken trunk, low enough to be swum over.
pub fn snag(b: &mut Builder) {
    log(b, vec3(-1.7, 0.0, 0.0), vec3(1.6, 0.3, 0.3), 0.3, TIMBER);
    b.lump(vec3(-0.4, 0.32, 0.1), vec3(0.6, 0.16, 0.28), MOSS);
    for x in [-1.0, 0.3, 1.1] {
        let tip = vec3(x + 0.4, 1.0, b.random.spread(0.6));
        spike(b, vec3(x, 0.2, 0.15), tip, 0.1, TIMBER);
    }
}

/// A dead tree with an eyrie, whose bowl is at y = 9.
pub fn nest(b: &mut Builder) {
    let trunk = [(0.0, -1.0, 1.0), (0.0, 0.7, 0.58), (0.3, 3.5, 0.46), (-0.2, 6.2, 0.38), (0.0, 8.5, 0.32)];
    tube(b, 6, &trunk.map(|(x, y, radius)| (vec3(x, y, 0.0), radius)), DRIFTWOOD);
    for i in (0..6u8).map(f32::from) {
        let (foot, out) = (Vec3::Y * (3.6 + 0.8 * i), round(0.4 * i + b.random.spread(0.05), b.random.range(1.4, 2.0)));
        let elbow = foot + out.with_y(0.6);
        tube(b, 4, &[(foot, 0.22), (elbow, 0.14), (elbow + (0.4 * out).with_y(1.5), 0.0)], DRIFTWOOD);
        spike(b, elbow, elbow + (0.6 * out).with_y(-0.1), 0.09, DRIFTWOOD);
        spike(b, Vec3::Y * 0.35, (1.1 * out).with_y(-0.5), 0.45, DRIFTWOOD);
    }
    let bowl = [[0.3, 8.1], [1.2, 8.55], [1.55, 9.3], [1.15, 9.3], [0.8, 9.0], [0.0, 9.0]];
    crag(b, 9, &bowl, 0.06, |_, normal| if normal.y > 0.5 { HEARTWOOD } else { BARK });
    for i in (0..26u8).map(f32::from) {
        let (y, paint) = (b.random.range(8.6, 9.35), b.random.pick(&[BARK, TIMBER, DRIFTWOOD]));
        let [from, to] =
            [0.0, 0.2].map(|on| round(i / 26.0 + on, 1.55 + 0.6 * (y - 8.6)).with_y(y + b.random.spread(0.2)));
        b.rod(from, to, 0.08, paint);
    }
    b.ornament(|b| b.both_sides(|b, _| ball(b, [0.5, 9.2, 0.3], [0.17, 0.23, 0.17], WHITEWASH)));
}

/// A 0.7 m hook that hangs under a red and white float, which is centred on the origin.
pub fn hook(b: &mut Builder) {
    let (red, steel) = (Paint::of(DANGER).glowing(0.6), Paint::hex(0xE0E8F8).glowing(0.5));
    b.lathe(Vec3::ZERO, 8, &[[0.0, -0.2], [0.14, -0.13], [0.2, 0.0]], WHITEWASH.glowing(0.6));
    b.lathe(Vec3::ZERO, 8, &[[0.2, 0.0], [0.14, 0.13], [0.03, 0.2], [0.025, 0.42], [0.0, 0.44]], red);
    let bend = [[0.0, -0.18], [0.0, -0.66], [0.05, -0.81], [0.18, -0.88], [0.31, -0.81], [0.35, -0.66]];
    // Lofted across x, then turned so that the bend shows from upstream and down.
    b.turned(Vec3::ZERO, 90.0, |b| {
        tube(b, 5, &bend.map(|[z, y]| (vec3(0.0, y, z), 0.032)), steel);
        spike(b, vec3(0.0, -0.68, 0.34), vec3(0.0, -0.44, 0.32), 0.065, steel);
    });
}
