//! How each obstacle looks and moves, and what is heard as it comes near.

use crate::art::Builder;
use crate::audio::sounds::Sound;
use crate::math::{progress, smoothstep, wave};
use crate::stages::rooftops::art::movers::{self, BARREL_RADIUS, BELL_ROPE, HINGE};
use crate::stages::rooftops::art::obstacles;
use crate::stages::rooftops::sim::level::{OBSTACLES, Obstacle};
use crate::stages::rooftops::sim::tuning::{LANE_WIDTH, ROW_LENGTH};
use crate::stages::rooftops::sounds;
use crate::view::showcase::Scenery;
use glam::{EulerRot, Mat4, Quat, Vec3, vec3};

/// The share of its tell that is left when an ember lands.
pub const IMPACT: f32 = 0.6;

/// An obstacle as the runner nears it.
#[derive(Clone, Copy)]
pub struct Approach {
    /// 1 at its tell, 0 as the runner reaches it, and less after that.
    pub lead: f32,
    /// The side that it comes from: -1 or 1.
    pub side: f32,
    /// Metres of its tile that are open.
    pub gap: f32,
}

/// A rigid part of an obstacle.
pub struct Part {
    pub model: fn(&mut Builder),
    /// Where each copy of it is, from the middle of the tile's roof.
    pub pose: fn(Approach) -> Vec<Mat4>,
}

pub struct Presentation {
    /// The first is the one that the gallery shows.
    pub parts: &'static [Part],
    /// Its warning sound, which must have a caption.
    pub warning: Sound,
}

const fn fixed(model: fn(&mut Builder)) -> Part {
    Part { model, pose: |_| vec![Mat4::IDENTITY] }
}

const GAP_EDGE: Part = Part { model: obstacles::gap_edge, pose: |it| vec![at(Vec3::Z * it.gap / 2.0)] };
/// The lip that falling tiles leave.
const BROKEN_EDGE: Part = Part { model: obstacles::gap_wall, pose: |it| vec![at(Vec3::Z * (it.gap / 2.0 + 0.15))] };
const GAP_WALL: Part = Part { model: obstacles::gap_wall, pose: |it| vec![at(Vec3::NEG_Z * it.gap / 2.0)] };

pub const fn presentation(obstacle: Obstacle) -> Presentation {
    let (parts, warning): (&[Part], _) = match obstacle {
        Obstacle::Hurdle => (const { &[fixed(obstacles::hurdle)] }, sounds::WARNING),
        Obstacle::Beam => (const { &[fixed(obstacles::beam)] }, sounds::WARNING),
        Obstacle::Blocker => (const { &[fixed(obstacles::blocker)] }, sounds::WARNING),
        Obstacle::Crate => (const { &[fixed(obstacles::packing_crate)] }, sounds::WARNING),
        Obstacle::Flue => (const { &[fixed(obstacles::flue)] }, sounds::HISS),
        Obstacle::Gap => (&[GAP_EDGE, GAP_WALL], sounds::STREET),
        Obstacle::SheerDrop => {
            (&[Part { model: obstacles::sheer_drop, pose: |_| vec![at(Vec3::Z * ROW_LENGTH / 2.0)] }], sounds::STREET)
        }
        Obstacle::LooseTiles => {
            (&[Part { model: movers::loose_tiles, pose: fall_in }, BROKEN_EDGE, GAP_WALL], sounds::CRACK)
        }
        Obstacle::Barrel => (&[Part { model: movers::barrel, pose: bowl }], sounds::RUMBLE),
        Obstacle::Bell => (&[Part { model: movers::bell, pose: swing }], sounds::TOLL),
        Obstacle::Shutters => {
            (const { &[Part { model: movers::shutter, pose: slam }, fixed(movers::shutter_frame)] }, sounds::CREAK)
        }
        Obstacle::Washing => {
            (const { &[Part { model: movers::washing, pose: reel_in }, fixed(movers::washing_line)] }, sounds::PULLEY)
        }
        Obstacle::Portcullis => (
            const { &[Part { model: movers::portcullis, pose: lower }, fixed(movers::portcullis_frame)] },
            sounds::CHAINS,
        ),
        Obstacle::Ember => (&[Part { model: movers::ember, pose: hurl }], sounds::WHISTLE),
    };
    Presentation { parts, warning }
}

fn at(spot: Vec3) -> Mat4 {
    Mat4::from_translation(spot)
}

/// The tiles rattle from the tell, and then drop from the far side to the near one.
fn fall_in(Approach { lead, gap, .. }: Approach) -> Vec<Mat4> {
    let slab = |i: u8| {
        let (along, side) = (f32::from(i / 2), if i.is_multiple_of(2) { -1.0 } else { 1.0 });
        let age = 3.0 * (0.85 - lead - 0.25 * (1.0 - along / gap) - 0.03 * side).max(0.0);
        let rattle = 0.05 * progress(1.5, 1.0, lead) * 3.0 * wave(9.0 * lead + 0.37 * f32::from(i));
        let turn = Quat::from_euler(EulerRot::XYZ, 2.2 * age, 0.0, side * (rattle - 1.2 * age));
        Mat4::from_rotation_translation(
            turn,
            vec3(0.62 * side, rattle + (3.4 - 4.0 * age) * age, gap / 2.0 - along - 0.5),
        )
    };
    (0..2 * gap as u8).map(slab).collect()
}

/// It is tossed in from the side, and bounces into its lane.
fn bowl(Approach { lead, side, .. }: Approach) -> Vec<Mat4> {
    let early = (lead - 0.45).max(0.0);
    let bounce = 4.5 * early * wave(1.2 * early).abs();
    let spot = vec3(side * 6.0 * early * early, BARREL_RADIUS + bounce, -5.0 * lead);
    let turn = Quat::from_rotation_z(side * early) * Quat::from_rotation_x(-16.0 * lead);
    vec![Mat4::from_scale_rotation_translation(Vec3::splat(progress(1.7, 1.5, lead)), turn, spot)]
}

/// It hangs over the next lane, and is at the end of its swing when the runner comes.
fn swing(Approach { lead, side, .. }: Approach) -> Vec<Mat4> {
    let (aside, reach) = (0.6 * LANE_WIDTH, libm::asinf(0.6 * LANE_WIDTH / (BELL_ROPE - 1.4)));
    let turn = Quat::from_rotation_z(-side * reach * wave(0.25 + 0.8 * lead));
    vec![Mat4::from_rotation_translation(turn, vec3(side * aside, BELL_ROPE - 0.2, 0.0))]
}

fn slam(Approach { lead, .. }: Approach) -> Vec<Mat4> {
    let open = progress(0.4, 0.55, lead) * (1.3 + 0.1 * wave(3.0 * lead))
        + 0.15 * progress(0.2, 0.4, lead) * wave(2.5 * lead).abs();
    // The left one is the right one turned over, as a mirror would turn it inside out.
    let flipped = at(Vec3::Y * 2.85) * Mat4::from_rotation_z(std::f32::consts::PI);
    let hinged =
        |side: f32| Mat4::from_rotation_translation(Quat::from_rotation_y(side * open), Vec3::X * side * HINGE);
    vec![hinged(1.0), hinged(-1.0) * flipped]
}

fn reel_in(Approach { lead, side, .. }: Approach) -> Vec<Mat4> {
    vec![at(Vec3::X * side * 2.0 * LANE_WIDTH * smoothstep(0.3, 1.1, lead))]
}

fn lower(Approach { lead, .. }: Approach) -> Vec<Mat4> {
    vec![at(Vec3::Y * 2.9 * progress(0.25, 1.0, lead))]
}

fn hurl(it: Approach) -> Vec<Mat4> {
    let size =
        Vec3::splat(progress(2.2, 1.8, it.lead)) * vec3(0.45, 1.0, 0.6).lerp(Vec3::ONE, progress(IMPACT, 0.5, it.lead));
    vec![Mat4::from_scale_rotation_translation(size, Quat::IDENTITY, ember_at(it))]
}

/// Where an ember is on its arc from the tower.
pub fn ember_at(Approach { lead, side, .. }: Approach) -> Vec3 {
    let to_go = (lead - IMPACT).max(0.0);
    vec3(5.0 * side, 30.0 - 7.0 * to_go, -45.0) * to_go
}

/// Each one's name and model, for the gallery.
pub const SCENERY: [Scenery; OBSTACLES.len()] = {
    let mut all: [Scenery; OBSTACLES.len()] = [("", |_| ()); OBSTACLES.len()];
    let mut place = 0;
    while place < all.len() {
        all[place] = (OBSTACLES[place].name, presentation(OBSTACLES[place].obstacle).parts[0].model);
        place += 1;
    }
    all
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Bounds;
    use crate::stages::rooftops::sim::level::Build;
    use crate::view::assets::mesh;

    #[test]
    fn every_warning_has_a_caption() {
        assert!(OBSTACLES.iter().all(|row| presentation(row.obstacle).warning.caption.is_some()));
    }

    #[test]
    fn each_is_drawn_where_it_can_be_hit_when_the_runner_comes_and_one_that_moves_was_elsewhere() {
        for (row, side) in OBSTACLES.iter().flat_map(|row| [(row, -1.0), (row, 1.0)]) {
            let part = &presentation(row.obstacle).parts[0];
            let places = |lead| (part.pose)(Approach { lead, side, gap: 5.0 });
            assert_eq!(places(0.0) != places(1.0), row.moves, "{}", row.name);
            let (shape, middle) = (mesh(part.model), row.obstacle.bounds().center());
            let points = places(0.0)
                .into_iter()
                .flat_map(|place| shape.positions.iter().map(move |point| place.transform_point3((*point).into())));
            let low = points.filter(|point| point.y < 5.0);
            let drawn = low.map(|point| Bounds::between(point, point)).reduce(|all, one| all.including(one.min));
            let is_covered = drawn.is_some_and(|drawn| drawn.grown(0.15).holds(&row.obstacle.bounds()));
            assert!(is_covered || row.build == Build::Hole, "{}: {drawn:?} round {middle}", row.name);
        }
    }
}
