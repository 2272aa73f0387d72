//! Wavefront OBJ.

use crate::fbx::squares;
use crate::pack::zip;
use crate::sample::{PNG, assert_refused, file, image, read, savings};
use glam::{Vec2, Vec3, Vec4};
use headwater::avatar::import::{self, File};

pub const MODEL: &str = "# Two objects
mtllib my colours.mtl
o Body
v 0 0 0
v 1. 0 0
v +1 1e0 0
v	0  1 .0 # the last
vt 1 0.25
vn 0 0 1
usemtl skin
f 1/1/1 2/1/1 3/1/1 4/1/1
g Hat
usemtl felt
f -4//1 -3//1 -1
";
pub const COLOURS: &str = "newmtl skin\nKd 0 0 0\nmap_Kd -s 1 1 1 maps\\Skin.png\nnewmtl felt\n\tKd 0.5 0 1\n";

pub fn files(model: &[u8], colours: &[u8]) -> Vec<File> {
    vec![file("a.obj", model), file("My Colours.mtl", colours), file("skin.png", PNG)]
}

#[test]
fn objects_polygons_and_materials_are_read_however_the_files_were_saved() {
    for (model, colours) in savings(MODEL).into_iter().zip(savings(COLOURS)) {
        let (_, figure) = import::read(&files(&model, &colours)).unwrap();
        let [body, hat] = &figure.parts[..] else { panic!("{figure:?}") };
        assert_eq!([body, hat].map(|part| figure.nodes[part.node].name.as_str()), ["Body", "Hat"]);
        assert_eq!((body.indices.len(), body.uvs[0], body.normals[3]), (6, Vec2::new(1.0, 0.75), Vec3::Z));
        assert_eq!((&hat.positions[..], hat.normals.len()), (&[Vec3::ZERO, Vec3::X, Vec3::Y][..], 0));
        assert_eq!((image(&figure), figure.materials[0].color), (Some(PNG), Vec4::ONE));
        assert_eq!((figure.materials[1].color, figure.warnings.len()), (Vec4::new(0.5, 0.0, 1.0, 1.0), 0));
    }
}

#[test]
fn its_side_files_are_named_and_a_missing_library_is_a_warning() {
    assert_eq!(
        [MODEL, COLOURS].map(|text| import::side_files(text.as_bytes())),
        [["my colours.mtl"], ["maps/Skin.png"]]
    );
    assert!(read(MODEL.as_bytes()).warnings[0].contains("my colours.mtl"));
}

#[test]
fn vertex_colours_are_kept() {
    let figure = read(b"#\nv 0 0 0 1 0 0\nv 1 0 0 0 1 0\nv 0 1 0 0 0 1\nf 1 2 3\n");
    assert_eq!(figure.parts[0].colors, Vec3::AXES);
}

#[test]
fn a_fault_is_named() {
    assert_refused(MODEL.replace("4/1/1", "5/1/1").as_bytes(), "out of range");
    assert_refused(MODEL.replace("1e0", "nan").as_bytes(), "not made of numbers");
}

#[test]
fn a_spare_obj_or_text_fbx_never_takes_the_place_of_a_binary_model() {
    let (binary, text) = (squares().bytes(7400), squares().text());
    let inner = zip(&[("first.fbx", &binary)], false);
    let files = [file("spare.obj", MODEL.as_bytes()), file("spare.fbx", text.as_bytes()), file("source.zip", &inner)];
    let (name, figure) = import::read(&files).unwrap();
    assert_eq!((name.as_str(), figure.warnings.len()), ("first", 0));
}
