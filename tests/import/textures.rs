//! Images that are renamed, loose, in TGA, or have holes.

use crate::fbx::{BODY, MESH, VIDEO, changed, squares_mapped_by};
use crate::gltf::square;
use crate::memory::peak;
use crate::sample::{JPEG, PNG, file, image, read};
use crate::write_fbx::{Record, Value, ints, layer, numbers, properties};
use headwater::avatar::figure::{Figure, Texture};
use headwater::avatar::import;
use headwater::frame::Image;
use serde_json::json;

fn read_with(model: &[u8], others: &[(&str, &[u8])]) -> Figure {
    let others = others.iter().map(|(name, bytes)| file(name, bytes));
    import::read(&[file("Model/hero.fbx", model)].into_iter().chain(others).collect::<Vec<_>>()).unwrap().1
}

/// Squares that name no colour map, with a material of each name and colour.
fn plain(materials: &[(&'static str, [f64; 3])]) -> Vec<u8> {
    let mut fbx = squares_mapped_by("NormalMap");
    for (name, color) in materials {
        fbx.add(["Material", name, ""], BODY, vec![properties(&[("DiffuseColor", color)])]);
    }
    fbx.set(MESH, layer("LayerElementMaterial", "ByPolygon", &[ints("Materials", &[1, materials.len() as i32])]));
    fbx.bytes(7700)
}

fn tga(kind: u8, bits: u8, flags: u8, [width, height]: [u16; 2], map: &[u8], data: &[u8]) -> Vec<u8> {
    let entries = map.len() as u8 / 3;
    let head = [0, u8::from(entries > 0), kind, 0, 0, entries, 0, if entries > 0 { 24 } else { 0 }, 0, 0, 0, 0];
    [&head[..], &width.to_le_bytes(), &height.to_le_bytes(), &[bits, flags], map, data].concat()
}

/// Squares that show the whole of an embedded image.
fn embedding(bytes: Vec<u8>) -> Figure {
    let mut fbx = squares_mapped_by("DiffuseColor");
    fbx.set(VIDEO, Record("Content", vec![Value::Raw(bytes)], vec![]));
    let uvs = numbers("UV", &[0.0, 0.0, 0.5, 0.0, 0.5, 1.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0]);
    fbx.set(MESH, layer("LayerElementUV", "ByVertice", &[uvs]));
    read(&fbx.bytes(7700))
}

fn decoded(figure: &Figure) -> Option<&Image> {
    if let Texture::Decoded(image) = figure.textures.first()? { Some(image) } else { None }
}

#[test]
fn an_image_that_was_converted_is_still_found() {
    let fbx = changed(VIDEO, Record("Content", vec![], vec![]));
    let gltf = square(|gltf| gltf.json["images"][0] = json!({ "uri": "My%20Skin.psd" }));
    for (model, name) in [(&fbx, "textures/skin.jpeg"), (&fbx, "Skin.png.jpg"), (&gltf, "maps/my_skin.jpg")] {
        let figure = read_with(model, &[("My Skin.psd", b"8BPS"), ("a.png", PNG), (name, JPEG)]);
        assert_eq!((image(&figure), figure.warnings.len()), (Some(JPEG), 0), "{name}");
    }
}

#[test]
fn a_model_with_no_texture_wears_the_image_that_came_with_it() {
    let model = plain(&[("m", [0.8; 3])]);
    let others = [("Preview.png", PNG), ("Skins/body_normal.png", PNG), ("Skins/pirate.jpg", JPEG)];
    let figure = read_with(&model, &others);
    assert_eq!((image(&figure), figure.materials[0].color.x, figure.warnings.len()), (Some(JPEG), 1.0, 0));
    assert_eq!(image(&read_with(&model, &others[..2])), None);

    let figure = read_with(&model, &[("zombie.png", PNG), ("pirate.jpg", JPEG)]);
    assert!(image(&figure) == Some(JPEG) && figure.warnings[0].contains("2 images"));
}

#[test]
fn loose_images_go_by_the_names_of_materials_and_leave_coloured_ones_alone() {
    let model = plain(&[("Head", [0.8; 3]), ("Body", [0.8; 3])]);
    let figure = read_with(&model, &[("hero_body_color.png", PNG), ("hero_head_color.jpg", JPEG)]);
    assert_eq!((image(&figure), figure.textures.len()), (Some(JPEG), 2));

    let coloured = plain(&[("Head", [0.8, 0.6, 0.5]), ("Body", [0.1, 0.2, 0.9])]);
    assert!(read_with(&coloured, &[("hero.png", PNG)]).textures.is_empty());
}

#[test]
fn every_kind_of_tga_is_decoded_the_right_way_up() {
    let (red, blue) = ([0, 0, 255], [255, 0, 0]);
    let files = [
        tga(2, 24, 0x20, [2, 2], &[], [red, blue, blue, blue].as_flattened()),
        tga(2, 24, 0x00, [2, 2], &[], [blue, blue, red, blue].as_flattened()),
        tga(2, 24, 0x10, [2, 2], &[], [blue, blue, blue, red].as_flattened()),
        tga(2, 16, 0x20, [2, 2], &[], &[0, 0x7c, 31, 0, 31, 0, 31, 0]),
        tga(10, 32, 0x28, [2, 2], &[], &[0, 0, 0, 255, 0, 0x82, 255, 0, 0, 0]),
        tga(1, 8, 0x20, [2, 2], [blue, red].as_flattened(), &[1, 0, 0, 0]),
    ];
    for (i, bytes) in files.into_iter().enumerate() {
        let pixels = [[255, 0, 0, 255], [0, 0, 255, 255], [0, 0, 255, 255], [0, 0, 255, 255]];
        assert_eq!(decoded(&embedding(bytes.clone())).unwrap().layers[0], pixels, "file {i}");
        (1..bytes.len()).for_each(|length| assert!(decoded(&embedding(bytes[..length].into())).is_none()));
    }
}

#[test]
fn a_tga_is_scaled_down_as_it_is_read_and_one_too_large_is_left_out() {
    let (figure, held) = peak(|| embedding(tga(11, 8, 0, [32_768, 64], &[], &[0xff, 7].repeat(1 << 14))));
    let image = decoded(&figure).unwrap();
    assert!((image.width, image.height) == (2048, 64) && image.layers[0][999] == [7, 7, 7, 255] && held < 4);
    assert!(embedding(tga(11, 8, 0, [u16::MAX; 2], &[], &[])).warnings[0].contains("256 million pixels"));
}

#[test]
fn an_fbx_textures_alpha_is_holes_unless_it_is_gloss_or_a_mask() {
    let is_cut = |alphas: [u8; 8]| {
        let pixels = alphas.map(|alpha| [9, 9, 9, alpha]);
        embedding(tga(2, 32, 8, [4, 2], &[], pixels.as_flattened())).materials[0].cutoff > 0.0
    };
    assert!(is_cut([0, 255, 0, 255, 255, 0, 255, 128]));
    for alphas in [[255; 8], [0; 8], [0, 90, 120, 60, 200, 30, 255, 77], [0, 0, 0, 0, 0, 255, 0, 0]] {
        assert!(!is_cut(alphas), "{alphas:?}");
    }
}
