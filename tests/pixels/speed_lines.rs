use crate::studio::*;
use glam::{Mat4, Vec3, vec3};
use headwater::art::Paint;
use headwater::frame::{Actor, Frame, Material, Mesh, SkinnedMesh};
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
fn speed_lines_cover_the_nearest_wall_but_not_the_body() {
    let black = Paint::hex(0x000000);
    let mut frame = scene(Vec3::ZERO, Vec3::NEG_Z);
    frame.props.push(card(Material::Solid, Vec3::NEG_Z * 0.3, 1.0, black));
    // How many pixels the lines change in the left and the right half.
    let lines = |frame: &Frame| {
        let columns = Picture::of(&Frame { speed_lines: 1.0, ..frame.clone() }).changes(&Picture::of(frame));
        [false, true].map(|is_right| columns.iter().filter(|&&x| (x >= WIDTH / 2) == is_right).count())
    };
    let [left, right] = lines(&frame);
    assert!(left > 30 && right > 30, "{left} and {right}");

    // A body that fills the right half.
    let shape = Mesh::clone(&card(Material::Solid, vec3(1.0, 0.0, -0.2), 1.0, black).mesh);
    frame.actors.push(Actor {
        pieces: vec![SkinnedMesh::plain(Mesh {
            joints: vec![[0; 4]; 4],
            weights: vec![[1.0, 0.0, 0.0, 0.0]; 4],
            ..shape
        })],
        joints: vec![Mat4::IDENTITY],
        is_masked: true,
        ..Actor::default()
    });
    assert_eq!(lines(&frame), [left, 0]);
}
