//! A storey's collision shapes.

use super::{Flight, PARTITION, Storey, Unit, middle_of};
use crate::math::Bounds;
use crate::sim::motion::Shape;
use crate::stages::tower::sim::Track;
use crate::stages::tower::sim::tuning::{COLUMNS, DOOR, PORCH, UNIT};
use glam::vec3;

/// Metres through a floor, and through a wall.
const SLAB: f32 = 0.3;
const WALL: f32 = 0.3;
const WIDTH: [f32; 2] = [-PORCH, COLUMNS as f32 * UNIT + PORCH];

impl Storey {
    /// Its floors, stairs and walls, with the floor at `level`. Doors and lifts come and go, and are not among them.
    pub fn shapes(&self, level: f32) -> Vec<Shape> {
        let edges = |column: usize| [column, column + 1].map(|edge| edge as f32 * UNIT);
        let slabs = |depth: [f32; 2], holes: Vec<[f32; 2]>| {
            between(holes).into_iter().map(move |width| block(width, [level - SLAB, level], depth))
        };
        let corridor = [Track::Front, Track::Middle].into_iter().flat_map(|track| {
            let wells = self.wells.iter().filter(|well| Track::of(well.hand) == track);
            slabs([track.z() - 1.0, track.z() + 1.0], wells.map(|well| edges(well.column)).collect())
        });
        let rooms = slabs([2.0 * PARTITION, PARTITION], self.shaft.iter().map(|shaft| edges(shaft.column)).collect());

        let height = [level, level + UNIT - SLAB];
        let openings = (0..COLUMNS).filter(|column| self.units[1][*column] != Unit::Floor);
        let partition = between(openings.map(|column| [-DOOR, DOOR].map(|jamb| middle_of(column) + jamb)).collect());
        let partition = partition.into_iter().map(|width| block(width, height, across(PARTITION)));
        let cross_walls =
            self.rooms.iter().map(|room| block(across(room.start as f32 * UNIT), height, [2.0 * PARTITION, PARTITION]));
        let ends = [WIDTH[0] - WALL, WIDTH[1] + WALL].map(|x| block(across(x), height, [2.0 * PARTITION, 0.0]));
        let back = block(WIDTH, height, across(2.0 * PARTITION));
        let stairs = self.flights().flat_map(|flight| ramp(flight, level));
        corridor.chain(rooms).chain(partition).chain(cross_walls).chain(ends).chain([back]).chain(stairs).collect()
    }

    /// The shut door of a column.
    pub fn door_shape(column: usize, level: f32) -> Shape {
        block([-DOOR, DOOR].map(|jamb| middle_of(column) + jamb), [level, level + UNIT - SLAB], across(PARTITION))
    }

    /// The floor of a lift in a column, with its top at `level`.
    pub fn car_shape(column: usize, level: f32) -> Shape {
        block(
            [-0.5, 0.5].map(|side| middle_of(column) + side * UNIT),
            [level - SLAB, level],
            [2.0 * PARTITION, PARTITION],
        )
    }
}

fn across(middle: f32) -> [f32; 2] {
    [middle - WALL / 2.0, middle + WALL / 2.0]
}

fn block(x: [f32; 2], y: [f32; 2], z: [f32; 2]) -> Shape {
    Shape::Box(Bounds::between(vec3(x[0], y[0], z[0]), vec3(x[1], y[1], z[1])))
}

/// The stretches of the storey's width that some gaps, given in order, leave.
fn between(gaps: Vec<[f32; 2]>) -> Vec<[f32; 2]> {
    let edges: Vec<f32> = [WIDTH[0]].into_iter().chain(gaps.into_iter().flatten()).chain([WIDTH[1]]).collect();
    edges.as_chunks().0.to_vec()
}

fn ramp(flight: Flight, level: f32) -> [Shape; 2] {
    let ([foot, head], z) = (flight.ends(), Track::of(flight.hand).z());
    let [a, b] = [-0.8, 0.8].map(|side| vec3(foot, level, z + side));
    let [c, d] = [0.8, -0.8].map(|side| vec3(head, level + UNIT, z + side));
    Shape::quad([a, b, c, d])
}
