//! The shade that sets the hero's floor off from the others, and its figures off from the furniture.

use crate::art::palette::NIGHT;
use crate::art::translucent::band;
use crate::art::water::{Form, Water};
use crate::frame::{Frame, Mesh, Rgb, Sprite, SpriteKind};
use crate::math::{progress, smoothstep, sort_by};
use crate::stages::tower::sim::storey::{PARTITION, Theme};
use crate::stages::tower::sim::tuning::{COLUMNS, UNIT};
use glam::{Vec2, Vec3, vec3};

/// The z of a sheet of shade before the cutaway, and of one between the corridor and its wall.
const BEFORE: f32 = 0.4;
const WALL: f32 = PARTITION + 0.55;
/// Metres to each side of a threat within which there is no shade before it, and past which there is all of it.
const PARTING: [f32; 2] = [1.2, 2.6];
/// The colour of the shade over the other floors, and the linear tint of their lamps.
const GLOOM: Rgb = Rgb::hex(0x06123C);
const COLD: Vec3 = vec3(0.08, 0.17, 0.42);

/// Turns the lights of every floor but the one at a `level` cold and dim, so that only the hero's is warm.
pub fn chill(level: f32, frame: &mut Frame) {
    for light in &mut frame.lights {
        let away = smoothstep(0.4 * UNIT, 0.8 * UNIT, (light.at.y - level - 0.4 * UNIT).abs());
        light.color = light.color.lerp(COLD * light.color.max_element(), 0.92 * away);
    }
}

/// The colour of a theme's dark. It is the fill light while the hero is there.
pub fn dusk(theme: Theme) -> Rgb {
    Rgb::hex(match theme {
        Theme::Kitchen => 0x906468,
        Theme::Library => 0x508470,
        Theme::Armoury => 0x5C7090,
        Theme::Observatory => 0x4850A0,
        Theme::Belfry => 0x847060,
        Theme::Bathhouse => 0x448094,
        Theme::Barracks => 0x747858,
        Theme::Gallery => 0x885490,
        Theme::Cloister => 0x7888A8,
    })
}

/// The polish on a unit of stone floor, from the origin, which mirrors the room.
pub fn polish() -> Mesh {
    let mut mesh = Mesh::default();
    let corner =
        |(x, z): (f32, f32)| Water { form: Form::Polish, ..Water::default() }.at(vec3(x, 0.03, z), Vec2::new(x, z));
    mesh.add_polygon([(0.0, 0.0), (UNIT, 0.0), (UNIT, PARTITION), (0.0, PARTITION)].map(corner));
    mesh
}

/// Dims every floor but the one at y = 0. An upright picture reaches past the floors that are drawn, so there the
/// tower goes on as a silhouette.
pub fn gloom() -> Mesh {
    let mut mesh = Mesh::default();
    screen_fade(&mut mesh, BEFORE, &[], [(-40.0, 1.0), (-6.5, 1.0), (-4.2, 0.55), (-1.2, 0.5), (-0.2, 0.0)]);
    screen_fade(&mut mesh, BEFORE, &[], [(UNIT - 0.2, 0.0), (UNIT + 0.6, 0.3), (9.2, 0.45), (11.4, 1.0), (40.0, 1.0)]);
    mesh
}

/// Dims the other floors further, and the wall behind a fight at y = 0 too, by a `share` from 0 to 1.
pub fn hush(share: f32, threats: &[Vec3]) -> Mesh {
    let (mut mesh, dim) = (Mesh::default(), 0.42 * share);
    screen_fade(&mut mesh, WALL, threats, [(0.0, 0.0), (0.4, 0.7 * dim), (UNIT, dim)]);
    screen_fade(&mut mesh, BEFORE, &[], [(-6.5, dim), (-1.2, dim), (-0.2, 0.0)]);
    screen_fade(&mut mesh, BEFORE, &[], [(UNIT - 0.2, 0.0), (UNIT + 0.6, dim), (11.4, dim)]);
    mesh
}

/// Adds an upright sheet of shade as wide as the tower, through heights with an opacity each. It parts before `threats`.
fn screen_fade<const N: usize>(mesh: &mut Mesh, z: f32, threats: &[Vec3], shades: [(f32, f32); N]) {
    let width = COLUMNS as f32 * UNIT;
    let mut lines = vec![-3.0, -1.0, width + 1.0, width + 3.0];
    for threat in threats {
        PARTING.iter().for_each(|aside| lines.extend([threat.x - aside, threat.x + aside]));
    }
    sort_by(&mut lines, f32::total_cmp);
    let rib = |x: f32| {
        let share = progress(-3.0, -1.0, x.min(width - x)) * spared(vec3(x, 0.0, z), threats);
        shades.map(|(y, opacity)| (vec3(x, y, z), GLOOM, opacity * share))
    };
    band(mesh, lines.into_iter().map(rib));
}

/// The share of the shade at a point that may stay, as it dims none of the `threats` behind it.
fn spared(at: Vec3, threats: &[Vec3]) -> f32 {
    let hidden =
        |feet: &Vec3| progress(PARTING[1], PARTING[0], (feet.x - at.x).abs()) * progress(0.4, 0.0, feet.z - at.z);
    1.0 - threats.iter().map(hidden).fold(0.0, f32::max)
}

/// Shows a patch of shade behind a figure, so that it is never lost against a hearth or a shelf.
pub fn show_behind(feet: Vec3, height: f32, threats: &[Vec3], frame: &mut Frame) {
    // Put it back by the wall, or it would dim anyone on the track behind.
    let back = (feet.z - WALL).max(0.5);
    let (at, strength) = (behind(feet, height, back, frame), 0.6 * spared(feet - Vec3::Z * back, threats));
    frame.sprites.push(Sprite { kind: SpriteKind::Puff, at, radius: height, color: NIGHT.zenith, strength });
}

/// Where to put a sprite whose radius is a figure's `height`, for it to be drawn some metres `back` from its chest.
pub fn behind(feet: Vec3, height: f32, back: f32, frame: &Frame) -> Vec3 {
    let chest = feet + Vec3::Y * 0.6 * height;
    // Sprites are drawn 0.7 of their radius nearer.
    chest + (chest - frame.camera.eye).normalize() * (back + 0.7 * height)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shade_parts_before_a_threat_behind_it_and_for_no_other() {
        let (in_a_doorway, in_the_corridor) = (vec3(10.0, 0.0, PARTITION), vec3(20.0, 0.0, -1.0));
        let share = |x: f32| spared(vec3(x, 0.0, WALL), &[in_a_doorway, in_the_corridor]);
        assert_eq!([9.0, 11.0, 14.0, 20.0].map(share), [0.0, 0.0, 1.0, 1.0]);
    }
}
