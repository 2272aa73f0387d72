//! From files to characters: the `inspect` command, real files, and damaged figures.

use crate::build::*;
use crate::rigging::Statue;
use crate::write;
use glam::{Mat4, Vec3};
use headwater::art::gaits;
use headwater::avatar::import::{self, File};
use headwater::avatar::{Bone, Character, Figure, Pose, cape::Cape};
use headwater::math::Seed;
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::{env, fs, process};

/// Each entry of the manifest in the folder that `HEADWATER_RIGS` names, with its figure.
pub fn real_files() -> Vec<(Value, Figure)> {
    let folder = PathBuf::from(env::var_os("HEADWATER_RIGS").expect("HEADWATER_RIGS names a folder of real files"));
    let manifest: Vec<Value> = serde_json::from_slice(&fs::read(folder.join("manifest.json")).unwrap()).unwrap();
    let read = |entry: Value| {
        let names = [&entry["file"]]
            .into_iter()
            .chain(entry["sidecars"].as_array().unwrap())
            .map(|name| name.as_str().unwrap());
        let files: Vec<File> =
            names.map(|name| File { name: name.into(), bytes: fs::read(folder.join(name)).unwrap() }).collect();
        (entry, import::read(&files).unwrap().1)
    };
    manifest.into_iter().map(read).collect()
}

/// The manifest accepts only figures with elbows and knees, and gives no bones for others.
fn is_stiff(figure: &Figure) -> bool {
    Character::new(figure.clone()).is_ok_and(|character| !character.map().stiff().is_empty())
}

fn inspect(name: &str, bytes: &[u8]) -> (Option<i32>, Value) {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, bytes).unwrap();
    let output = process::Command::new(env!("CARGO_BIN_EXE_inspect")).arg(path).output().unwrap();
    (output.status.code(), serde_json::from_slice(&output.stdout).unwrap())
}

#[test]
fn inspect_reports_the_bones_or_the_fault() {
    let figure = Rig::new(MIXAMO, 40.0).renamed(|_, name| format!("mixamorig:{name}")).figure;
    let bytes = write::glb(&figure);
    let (status, report) = inspect("HERO.DAT", &bytes);
    assert_eq!((status, &report["ok"], &report["triangles"]), (Some(0), &true.into(), &figure.triangles().into()));
    assert_eq!(report["bones"]["leftLowerLeg"], "mixamorig:LeftLeg");
    assert_eq!(report["rigged"], false);

    let (status, report) = inspect("statue.glb", &write::glb(&Statue::of(figure).figure));
    assert_eq!((status, &report["rigged"], &report["bones"]["head"]), (Some(0), &true.into(), &"head".into()));

    let (status, report) = inspect("cut.glb", &bytes[..bytes.len() / 2]);
    assert_eq!((status, &report["ok"], report["error"].is_string()), (Some(1), &false.into(), true));
}

#[test]
#[ignore = "needs a folder of real files in HEADWATER_RIGS"]
fn real_files_give_their_expected_bones() {
    for (entry, figure) in real_files() {
        if is_stiff(&figure) {
            assert_eq!(entry["accept"], false, "{} has elbows and knees", entry["file"]);
            continue;
        }
        let character = Character::new(figure);
        assert_eq!(entry["accept"], character.is_ok(), "{}", entry["file"]);
        let Ok(character) = character else { continue };
        for (slot, expected) in entry["bones"].as_object().unwrap() {
            let found =
                character.map()[Bone::named(slot).unwrap()].map(|node| character.figure().nodes[node].name.as_str());
            assert_eq!(found, expected.as_str(), "{}: {slot}", entry["file"]);
        }
    }
}

#[test]
#[ignore = "needs a folder of real files in HEADWATER_RIGS"]
fn real_files_with_their_names_taken_off_give_the_same_limbs() {
    for (entry, named) in real_files().into_iter().filter(|(_, figure)| !is_stiff(figure)) {
        let mut figure = Figure { declared: Vec::new(), ..named.clone() };
        figure.nodes.iter_mut().for_each(|node| node.name.clear());
        let (Ok(named), nameless) = (Character::new(named), Character::new(figure.clone())) else {
            assert!(Character::new(figure).is_err(), "{}", entry["file"]);
            continue;
        };
        let nameless = nameless.unwrap_or_else(|flaw| panic!("{}: {flaw}", entry["file"]));
        for bone in Bone::LIMBS.into_iter().flat_map(|[upper, lower, _]| [upper, lower]).chain([Bone::Head]) {
            let name =
                |character: &Character| character.map()[bone].map(|node| named.figure().nodes[node].name.clone());
            assert_eq!(name(&nameless), name(&named), "{}: {bone:?}", entry["file"]);
        }
    }
}

#[test]
fn a_damaged_figure_is_refused_or_poses_with_finite_numbers() {
    let (mut random, mut accepted) = (Seed::from_text("damage").stream("figures", 0), 0);
    for round in 0..1500 {
        let mut figure = Rig::new(&STYLES[round % STYLES.len()], 40.0).figure;
        for _ in 0..random.whole(1, 6) {
            let (node, other) = (random.index(figure.nodes.len()), random.index(figure.nodes.len()));
            let scale =
                Mat4::from_scale(Vec3::from([0; 3].map(|_| random.pick(&[0.0, 1.0, 1.0, -1.0, 1e-20, 1e12, 3e30]))));
            let vertex = random.index(figure.parts[0].positions.len());
            match random.whole(0, 7) {
                0 => figure.nodes[node].parent = (!figure.hangs_from(other, node)).then_some(other),
                1 => figure.nodes[node].name = figure.nodes[other].name.clone(),
                2 => {
                    figure.nodes[node].world =
                        Some(scale * figure.nodes[node].world).filter(Mat4::is_finite).unwrap_or(scale)
                }
                3 => figure.skins[0][node].1 = scale,
                4 => figure.skins[0][node].1 = figure.skins[0][other].1,
                5 => figure.parts[0].positions[vertex] = scale.transform_point3(Vec3::ONE),
                6 => figure.parts[0].weights[vertex] = [(other as u16, random.pick(&[0.0, -1.0, 1e30])); 4],
                _ => figure.nodes.iter_mut().for_each(|node| node.name.clear()),
            }
        }
        let Ok(character) = Character::new(figure) else { continue };
        let body = character.body();
        let pose = Pose::new(&body.skeleton, &gaits::run(0.2, 6.0));
        let mut cape = Cape::new(&pose);
        cape.update(&pose, Vec3::Z, 0.05);
        assert!(
            body.skin(&pose, Mat4::IDENTITY).iter().chain(&cape.skin(Mat4::IDENTITY)).all(Mat4::is_finite),
            "round {round}"
        );
        accepted += 1;
    }
    assert!((300..1490).contains(&accepted), "{accepted}");
}
