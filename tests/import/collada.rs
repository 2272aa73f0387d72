//! Collada.

use crate::sample::{PNG, assert_refused, assert_sound, contents, file, image, read, savings};
use glam::{Mat4, Vec2, Vec3};
use headwater::avatar::import;

/// A textured square and a red triangle, skinned to two joints, of which one is animated.
pub const MODEL: &str = r##"<?xml version="1.0" encoding="utf-8"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<library_images><image id="picture"><init_from>file://maps/Salt%20&amp;%20pepper.png</init_from></image></library_images>
<library_effects>
  <effect id="mapped"><profile_COMMON>
    <newparam sid="surface"><surface type="2D"><init_from>picture</init_from></surface></newparam>
    <newparam sid="sampler"><sampler2D><source>surface</source></sampler2D></newparam>
    <technique sid="common"><phong><diffuse><texture texture="sampler" texcoord="uv"/></diffuse></phong></technique>
  </profile_COMMON></effect>
  <effect id="red"><profile_COMMON><technique><lambert><diffuse><color>1 0 0 1</color></diffuse></lambert></technique></profile_COMMON></effect>
</library_effects>
<library_materials>
  <material id="skin" name="Skin"><instance_effect url="#mapped"/></material>
  <material id="paint" name="Paint"><instance_effect url="#red"/></material>
</library_materials>
<library_geometries><geometry id="shape"><mesh>
  <source id="points"><float_array count="15">0 0 0  1 0 0
    1 1 0  0 1 0  2 0 0</float_array><technique_common><accessor stride="3"/></technique_common></source>
  <source id="normals"><float_array>0 0 1</float_array></source>
  <source id="uvs"><float_array>0 0 1 0.25</float_array><technique_common><accessor stride="2"/></technique_common></source>
  <vertices id="vertices"><input semantic="POSITION" source="#points"/></vertices>
  <polylist material="first" count="1">
    <input semantic="VERTEX" source="#vertices" offset="0"/><input semantic="NORMAL" source="#normals" offset="1"/>
    <input semantic="TEXCOORD" source="#uvs" offset="2"/>
    <vcount>4</vcount><p>0 0 0 1 0 1 2 0 1 3 0 0</p>
  </polylist>
  <triangles material="second" count="1"><input semantic="VERTEX" source="#vertices" offset="0"/><p>1 4 2</p></triangles>
</mesh></geometry></library_geometries>
<library_controllers><controller id="rig"><skin source="#shape">
  <bind_shape_matrix>1 0 0 0 0 1 0 0 0 0 1 3 0 0 0 1</bind_shape_matrix>
  <source id="names"><Name_array>a b</Name_array></source>
  <source id="binds"><float_array>1 0 0 0 0 1 0 -1 0 0 1 0 0 0 0 1  0 1 0 -2 -1 0 0 0 0 0 1 0 0 0 0 1</float_array></source>
  <source id="shares"><float_array>1 0.25 0.75</float_array></source>
  <joints><input semantic="JOINT" source="#names"/><input semantic="INV_BIND_MATRIX" source="#binds"/></joints>
  <vertex_weights count="5"><input semantic="JOINT" source="#names" offset="0"/><input semantic="WEIGHT" source="#shares" offset="1"/>
    <vcount>1 2 1 1 1</vcount><v>0 0 0 1 1 2 1 0 1 0 0 0</v></vertex_weights>
</skin></controller></library_controllers>
<library_animations><animation><animation>
  <source id="times"><float_array>0 1</float_array></source>
  <source id="poses"><float_array>1 0 0 0 0 1 0 1 0 0 1 0 0 0 0 1  1 0 0 4 0 1 0 1 0 0 1 0 0 0 0 1</float_array></source>
  <sampler id="keys"><input semantic="INPUT" source="#times"/><input semantic="OUTPUT" source="#poses"/></sampler>
  <channel source="#keys" target="hips/matrix"/>
</animation></animation></library_animations>
<library_visual_scenes><visual_scene id="scene">
  <node id="hips" name="Hips" sid="a" type="JOINT"><matrix sid="matrix">1 0 0 0 0 1 0 1 0 0 1 0 0 0 0 1</matrix>
    <node id="spine" sid="b" type="JOINT"><translate>0 1 0</translate><rotate>0 0 1 90</rotate></node></node>
  <node name="Body"><instance_controller url="#rig"><skeleton>#hips</skeleton><bind_material><technique_common>
    <instance_material symbol="first" target="#skin"/><instance_material symbol="second" target="#paint"/>
  </technique_common></bind_material></instance_controller></node>
</visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#scene"/></scene>
</COLLADA>
"##;

#[test]
fn a_skinned_textured_mesh_is_read_with_its_clip() {
    let (_, figure) = import::read(&[file("a.dae", MODEL.as_bytes()), file("salt & pepper.png", PNG)]).unwrap();
    assert_sound(&figure);
    assert_eq!(figure.nodes.iter().map(|node| node.name.as_str()).collect::<Vec<_>>(), ["Hips", "Body", "spine"]);
    for (node, bind) in &figure.skins[0] {
        assert!((figure.nodes[*node].world * *bind).abs_diff_eq(Mat4::from_translation(Vec3::Z * 3.0), 1e-6));
    }
    let square = &figure.parts[0];
    assert_eq!((figure.triangles(), square.uvs[1], square.normals[3]), (3, Vec2::new(1.0, 0.75), Vec3::Z));
    assert_eq!(square.shares(1).collect::<Vec<_>>(), [(0, 0.25), (1, 0.75)]);
    assert_eq!((image(&figure), figure.materials[1].color.truncate()), (Some(PNG), Vec3::X));
    assert_eq!(figure.clips[0].tracks[1].at(0.5).truncate(), Vec3::new(2.0, 1.0, 0.0));
    assert_eq!(import::side_files(MODEL.as_bytes()), ["maps/Salt & pepper.png"]);
}

#[test]
fn it_is_read_alike_however_it_was_saved() {
    assert!(read(MODEL.as_bytes()).warnings[0].contains("Salt & pepper.png"));
    savings(MODEL).iter().for_each(|bytes| assert_eq!(contents(bytes), contents(MODEL.as_bytes())));
}

#[test]
fn a_broken_file_is_refused_with_its_fault() {
    assert_refused(&MODEL.as_bytes()[..MODEL.len() / 2], "truncated");
    for (from, to, fault) in [
        ("</mesh>", "</mess>", "XML is invalid"),
        ("<p>1 4 2", "<p>1 5 2", "out of range"),
        ("<vcount>4", "<vcount>400000000", "out of range"),
        ("1 0.25 0.75", "1 0,25 0,75", "not made of numbers"),
        ("a b<", "a c<", "not in the scene"),
        ("<translate>", "<instance_node url=\"#hips\"/><translate>", "20,000 nodes"),
    ] {
        assert_refused(MODEL.replace(from, to).as_bytes(), fault);
    }
}

#[test]
fn the_limits_hold_however_deep_or_repeated_it_is() {
    let deep = format!("{}{}<node name=\"Body\">", "<node>".repeat(19_000), "</node>".repeat(19_000));
    assert_refused(MODEL.replace("<node name=\"Body\">", &deep).as_bytes(), "512 levels");
    let many = format!("{}<instance_controller", "<instance_geometry url=\"#shape\"/>".repeat(600));
    let large = MODEL.replace("<instance_controller", &many).replace("1 4 2", &"1 4 2 ".repeat(1000));
    assert_refused(large.as_bytes(), "500,000 triangles");
    assert_refused(MODEL.replace("a b<", &format!("{}<", "a ".repeat(1025))).as_bytes(), "1,024 joints");
}
