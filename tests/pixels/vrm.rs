//! One VRM file, in the game and in three-vrm.

use crate::studio::*;
use glam::{Mat4, Vec3, vec3};
use headwater::art::gaits;
use headwater::avatar::figure::Texture;
use headwater::avatar::import::{self, File};
use headwater::avatar::{Body, Bone, Character, Leg, Pose, Stance, Sway};
use headwater::frame::look::Expression;
use headwater::frame::{Actor, Atmosphere, Frame, Image, Quality, Rgb};
use headwater::math::wave;
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{console_log, wasm_bindgen_test};

#[wasm_bindgen(module = "/tests/pixels/oracle.js")]
extern "C" {
    type Oracle;
    async fn open(version: u32) -> JsValue;
    fn pixels(image: usize) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn file(this: &Oracle) -> Vec<u8>;
    #[wasm_bindgen(method)]
    fn pose(this: &Oracle, bone: &str, skin: &[f32]);
    #[wasm_bindgen(method)]
    fn step(this: &Oracle, seconds: f32);
    #[wasm_bindgen(method)]
    fn corners(this: &Oracle, mesh: &str) -> Vec<f32>;
    #[wasm_bindgen(method)]
    fn picture(
        this: &Oracle,
        lens: &[f32],
        eye: &[f32],
        target: &[f32],
        key: &[f32],
        lights: &[f32],
        face: &str,
    ) -> Vec<u8>;
}

async fn both(version: u32) -> (Oracle, Character) {
    let oracle: Oracle = open(version).await.unchecked_into();
    let mut character =
        Character::new(import::read(&[File { name: "doll".into(), bytes: oracle.file() }]).unwrap().1).unwrap();
    for (texture, encoded) in character.figure().textures.clone().into_iter().enumerate() {
        let Texture::Encoded { name, .. } = encoded else { continue };
        let layers = vec![pixels(name[1..].parse().unwrap()).as_chunks().0.to_vec()];
        character.decode(texture, Some(Image { width: 64, height: 64, layers }));
    }
    (oracle, character)
}

/// The trunk, the head and the arms swing about, over straight legs.
fn swaying(seconds: f32) -> Stance {
    let mut stance = gaits::idle(0.0).blend(&gaits::leap(1.0), 0.5 + 0.5 * wave(seconds));
    stance.arms.iter_mut().for_each(|arm| arm.roll = 1.2 * wave(0.7 * seconds));
    let (turn, nod) = (0.15 * wave(1.1 * seconds), 0.6 * wave(1.7 * seconds));
    let (step, twist) = (0.15 * wave(1.3 * seconds), 0.6 * wave(2.0 * seconds));
    let legs = [-step, step].map(|x| Leg { ankle: Vec3::X * x, toes: 0.0 });
    Stance { hips: Vec3::X * step, lean: 0.0, turn, nod, twist, legs, ..stance }
}

/// Poses the oracle as the game's `skin` does. Its collar bones are given too, as only the game shrugs.
fn follow(oracle: &Oracle, body: &Body, skin: &[Mat4], seconds: f32) {
    for bone in Bone::ALL {
        if let Some(side) = bone.name().strip_suffix("UpperArm") {
            let mesh = &body.pieces[1].1.mesh;
            let is_collar = |&i: &usize| {
                usize::from(mesh.joints[i][0]) >= Bone::COUNT
                    && (mesh.positions[i][0] < -0.1) == (side == "left")
                    && mesh.positions[i][0].abs() > 0.1
            };
            let collar = mesh.joints[(0..mesh.joints.len()).find(is_collar).unwrap()][0];
            oracle.pose(&format!("{side}Shoulder"), &skin[usize::from(collar)].to_cols_array());
        }
        oracle.pose(&bone.name(), &skin[bone as usize].to_cols_array());
    }
    oracle.step(seconds);
}

/// The corners of the triangles of a piece, each of whose vertices has one joint.
fn corners(body: &Body, piece: usize, skin: &[Mat4]) -> Vec<Vec3> {
    let mesh = &body.pieces[piece].1.mesh;
    let corner =
        |&i: &u32| skin[usize::from(mesh.joints[i as usize][0])].transform_point3(mesh.positions[i as usize].into());
    mesh.indices.iter().map(corner).collect()
}

fn furthest(these: &[Vec3], those: impl IntoIterator<Item = Vec3>) -> f32 {
    these.iter().zip(those).map(|(a, b)| a.distance(b)).fold(0.0, f32::max)
}

#[wasm_bindgen_test]
async fn springs_colliders_and_constraints_put_every_vertex_where_three_vrm_does() {
    for version in [0, 1] {
        let (oracle, character) = both(version).await;
        let body = character.body();
        let mut sway = Sway::new(&body, &Pose::new(&body.skeleton, &swaying(0.0)));
        follow(&oracle, &body, &sway.skin(&body, Mat4::IDENTITY), 0.0);
        let (mut worst, mut swung) = ([0.0f32; 3], 0.0f32);
        for frame in 1..=180u8 {
            let pose = Pose::new(&body.skeleton, &swaying(f32::from(frame) / 60.0));
            sway.update(&body, &pose, Vec3::ZERO, 1.0 / 60.0);
            let skin = sway.skin(&body, Mat4::IDENTITY);
            follow(&oracle, &body, &skin, 1.0 / 60.0);
            // 0.x has no constraints, which are what moves the trim.
            let pieces = [(2, "hair"), (3, "skirt"), (4, "trim")].into_iter().take(2 + version as usize);
            for ((piece, name), worst) in pieces.zip(&mut worst).filter(|_| frame % 12 == 0) {
                let (ours, theirs) = (corners(&body, piece, &skin), oracle.corners(name));
                assert_eq!(3 * ours.len(), theirs.len());
                *worst = worst.max(furthest(&ours, theirs.chunks(3).map(Vec3::from_slice)));
                swung = swung.max(furthest(&ours, corners(&body, piece, &body.skin(&pose, Mat4::IDENTITY))));
            }
        }
        console_log!("VRM {version}: hair, skirt and trim are {worst:?} m from three-vrm's, and swing {swung} m");
        assert!(swung > 0.08 && worst.iter().all(|metres| *metres < 0.001), "VRM {version}: {worst:?} of {swung}");
    }
}

#[wasm_bindgen_test]
async fn mtoon_looks_as_it_does_in_three_vrm() {
    let (eye, target, toward_key) = (vec3(0.35, 1.3, -1.25), vec3(0.0, 1.12, 0.0), vec3(-1.0, 0.7, -0.6));
    let (black, mut frame) = (Rgb::hex(0), Frame { quality: Quality::Low, ..scene(eye, target) });
    let lights =
        Atmosphere { key: Rgb::hex(0xFFFFFF), key_strength: 1.0, toward_key, fill_strength: 0.0, ..frame.atmosphere };
    frame.atmosphere = Atmosphere { horizon: black, ground: black, ..lights };
    for version in [0, 1] {
        let (oracle, character) = both(version).await;
        let body = character.body();
        let joints = body.skin(&Pose::new(&body.skeleton, &swaying(0.0)), Mat4::IDENTITY);
        follow(&oracle, &body, &joints, 0.0);
        let lens = [WIDTH as f32, HEIGHT as f32, frame.camera.fov];
        let theirs =
            oracle.picture(&lens, &eye.to_array(), &target.to_array(), &toward_key.to_array(), &[0.7, 0.2], "happy");
        let mut actor =
            Actor { pieces: body.pieces.iter().map(|(_, piece)| piece.clone()).collect(), joints, ..Actor::default() };
        actor.expressions[Expression::Smile as usize] = 1.0;
        // The mean difference in levels of 255 over the figure, and the share of it that plainly differs.
        let difference = |actor: &Actor| {
            let ours = Picture::of(&Frame { actors: vec![actor.clone()], ..frame.clone() });
            let pairs = ours.pixels.iter().zip(theirs.chunks(4)).filter(|(_, theirs)| theirs[3] == 255);
            let gaps: Vec<f32> =
                pairs.map(|(a, b)| (a - vec3(b[0].into(), b[1].into(), b[2].into())).abs().max_element()).collect();
            assert!(gaps.len() > 5000);
            [gaps.iter().sum::<f32>(), gaps.iter().filter(|gap| **gap > 20.0).count() as f32]
                .map(|sum| sum / gaps.len() as f32)
        };
        let [mean, share] = difference(&actor);
        console_log!("VRM {version}: pixels are {mean} levels from three-vrm's, and {share} of them over 20");
        assert!(mean < 5.0 && share < 0.01, "VRM {version}: {mean}, {share}");
        actor.pieces.iter_mut().for_each(|piece| piece.look = None);
        assert!(difference(&actor)[0] > 30.0);
    }
}
