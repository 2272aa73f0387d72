//! Animations, in a model's own file and in files of their own.

use crate::fbx::squares;
use crate::gltf::square;
use crate::sample::{file, read, sheet};
use crate::write::{Gltf, glb};
use crate::write_fbx::{Fbx, numbers};
use glam::{Quat, Vec3};
use headwater::avatar::import;
use serde_json::json;

/// Turns a node by a right angle about z, over a second.
pub fn animate(gltf: &mut Gltf, node: usize) {
    let turns = [Quat::IDENTITY, Quat::from_rotation_z(90f32.to_radians())].map(|turn| turn.to_array());
    let sampler = json!({ "input": gltf.floats("SCALAR", [[0.0], [1.0]]), "output": gltf.floats("VEC4", turns) });
    let channel = json!({ "sampler": 0, "target": { "node": node, "path": "rotation" } });
    gltf.json["animations"] = json!([{ "name": "Armature|Wave", "samplers": [sampler], "channels": [channel] }]);
}

/// The same for the hips of [`squares`].
pub fn animated_squares() -> Fbx {
    let mut fbx = squares();
    let stack = fbx.add(["AnimationStack", "mixamo.com", ""], 0, vec![]);
    let layer = fbx.add(["AnimationLayer", "", ""], stack, vec![]);
    let group = fbx.add(["AnimationCurveNode", "R", ""], layer, vec![]);
    fbx.link(group, 1, "Lcl Rotation");
    let keys = vec![numbers("KeyTime", &[0.0, 46_186_158_000.0]), numbers("KeyValueFloat", &[0.0, 90.0])];
    let curve = fbx.add(["AnimationCurve", "", ""], 0, keys);
    fbx.link(curve, group, "d|Z");
    fbx
}

#[test]
fn gltf_and_fbx_give_the_same_motion() {
    let fbx = animated_squares();
    for bytes in [square(|gltf| animate(gltf, 1)), fbx.bytes(7700), fbx.text().into()] {
        let clip = &read(&bytes).clips[0];
        let halfway = Quat::from_vec4(clip.tracks[0].at(0.5)) * Vec3::X;
        assert!(clip.span() == [0.0, 1.0] && halfway.abs_diff_eq(Vec3::ONE.with_z(0.0).normalize(), 1e-4), "{halfway}");
    }
}

#[test]
fn a_broken_or_endless_clip_costs_only_itself() {
    for (count, view) in [(json!(4_000_000_000u32), json!(null)), (json!(99), json!(0))] {
        let figure = read(&square(|gltf| {
            animate(gltf, 1);
            let input = gltf.json["animations"][0]["samplers"][0]["input"].as_u64().unwrap() as usize;
            (gltf.json["accessors"][input]["count"], gltf.json["accessors"][input]["bufferView"]) = (count, view);
        }));
        assert!(figure.clips.is_empty() && figure.warnings[0].contains("animations are left out"));
    }
}

#[test]
fn a_file_with_no_mesh_is_a_clip_named_after_it_whether_it_came_later_or_in_the_pack() {
    let (model, mut bare) = (file("hero.glb", &glb(&sheet(4))), Gltf::of(&sheet(1)));
    animate(&mut bare, 1);
    bare.json["nodes"][2] = json!({});
    let dropped = file("Samba Dancing.vrma", &bare.glb());
    for name in [dropped.name.clone(), import::name_for(&dropped, None).unwrap()] {
        let (_, figure) = import::read(&[file(&name, &dropped.bytes), model.clone()]).unwrap();
        assert_eq!((figure.motions[0].clips[0].name.as_str(), figure.warnings.len()), ("Samba Dancing", 0));
    }
    assert_eq!(import::name_for(&model, None), None);
}
