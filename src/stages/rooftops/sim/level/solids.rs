//! The colliders of a row.

use super::{Build, Layout, Obstacle, Row, Tile, lane_x};
use crate::math::Bounds;
use crate::sim::motion::{Shape, World};
use crate::stages::rooftops::sim::tuning::{CORRIDOR_WALL, HEADROOM, LANE_WIDTH, LEVEL_HEIGHT, ROW_LENGTH};
use glam::Vec3;

/// Each solid of a row that begins at `start`, with its lane and the obstacle that it is, if any.
pub fn of(row: &Row, start: Vec3) -> impl Iterator<Item = (Shape, usize, Option<Obstacle>)> {
    row.tiles.iter().enumerate().flat_map(move |(lane, &tile)| {
        let place = start + Vec3::X * lane_x(lane, row.tiles.len());
        let building = building(tile).into_iter().map(|shape| (shape, None));
        let shapes = building.chain(obstacle(tile).map(|shape| (shape, tile.obstacle)));
        shapes.map(move |(shape, obstacle)| (shape.moved(place), lane, obstacle))
    })
}

/// The solids of a whole layout at once, with the near edge of the row `origin` at z = 0.
pub fn world_of(layout: &Layout, origin: i32) -> World {
    let mut world = World::default();
    for row in layout.rows() {
        for (shape, ..) in of(row, Vec3::NEG_Z * ((row.index - origin) as f32 * ROW_LENGTH)) {
            world.insert(shape);
        }
    }
    world
}

/// The solids of a tile's building, measured from the middle of its near edge at level 0.
fn building(tile: Tile) -> Vec<Shape> {
    let half = LANE_WIDTH / 2.0;
    let part = |[left, right]: [f32; 2], [bottom, top]: [f32; 2], [from, to]: [f32; 2]| {
        Shape::Box(Bounds::between(Vec3::new(left, bottom, -from), Vec3::new(right, top, -to)))
    };
    let block = |across, up| part(across, up, [0.0, ROW_LENGTH]);
    let lip = (ROW_LENGTH - f32::from(tile.gap)) / 2.0;
    let (near, far) = (tile.roof_at(0.0), tile.roof_at(ROW_LENGTH));
    let mut shapes = match tile.indoor_floor() {
        None if tile.is_void() => Vec::new(),
        None if tile.gap > 0 => [[0.0, lip], [ROW_LENGTH - lip, ROW_LENGTH]]
            .map(|ends| part([-half, half], [-LEVEL_HEIGHT, near], ends))
            .into(),
        None => vec![block([-half, half], [-LEVEL_HEIGHT, near])],
        Some(floor) => vec![
            block([-half, half], [-LEVEL_HEIGHT, floor]),
            block([-half, CORRIDOR_WALL - half], [floor, floor + HEADROOM]),
            block([half - CORRIDOR_WALL, half], [floor, floor + HEADROOM]),
            block([-half, half], [floor + HEADROOM, near]),
        ],
    };
    if tile.ramp {
        let side = |x| [Vec3::new(x, near, 0.0), Vec3::new(x, far, -ROW_LENGTH), Vec3::new(x, near, -ROW_LENGTH)];
        let (left, right) = (side(-half), side(half));
        shapes.extend([left, right].map(Shape::triangle));
        shapes.extend(Shape::quad([left[0], right[0], right[1], left[1]]));
    }
    shapes
}

/// The solid of a tile's obstacle, measured from the same place.
fn obstacle(tile: Tile) -> Option<Shape> {
    let middle = Vec3::new(0.0, tile.roof_at(0.0), -ROW_LENGTH / 2.0);
    let solid = tile.obstacle.filter(|obstacle| obstacle.row().build != Build::Hole);
    solid.map(|obstacle| Shape::Box(obstacle.bounds().moved(middle)))
}
