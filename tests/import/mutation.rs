//! Spoiled files are read or refused, never with a panic, a hang or a huge allocation.
//!
//! `HEADWATER_MUTATIONS` multiplies the rounds. `HEADWATER_RIGS` names a folder of real files.

use crate::clips::{animate, animated_squares};
use crate::fbx::squares;
use crate::memory::peak;
use crate::pack::zip;
use crate::packed::{filtered, second_format};
use crate::sample::{assert_sound, file, sheet};
use crate::vrm::enrich;
use crate::write::Gltf;
use crate::{collada, obj};
use headwater::art::gaits;
use headwater::art::heroes::HEROES;
use headwater::avatar::import::{self, File};
use headwater::avatar::{Character, Pose, Sway};
use serde_json::{Value, json};
use std::panic::catch_unwind;
use std::path::Path;
use std::time::{Duration, Instant};

/// What the largest model that is allowed may take.
const MAX_MEGABYTES: usize = 128;

struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit.max(1)
    }
}

/// Reads the files that `spoiled` makes from each seed. The first is the model.
///
/// It prints the longest time, which `npm run bench -- spoiled` holds to its target.
fn survive(name: &str, rounds: u64, spoiled: impl Fn(&mut Dice) -> Vec<File>) {
    let times = std::env::var("HEADWATER_MUTATIONS").map_or(1, |times| times.parse().unwrap());
    let mut slowest = Duration::ZERO;
    for seed in 0..rounds * times {
        let files = spoiled(&mut Dice(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15)));
        let start = Instant::now();
        let (outcome, held) = peak(|| {
            catch_unwind(|| {
                import::side_files(&files[0].bytes);
                match import::read(&files) {
                    Ok((_, figure)) => {
                        assert_sound(&figure);
                        Character::new(figure).iter().for_each(exercise);
                    }
                    Err(error) => assert!(error.ends_with('.') && error.contains(". "), "{error}"),
                }
            })
        });
        assert!(outcome.is_ok(), "{name}, seed {seed}: a panic");
        assert!(held <= MAX_MEGABYTES, "{name}, seed {seed}: {held} MB");
        slowest = slowest.max(start.elapsed());
    }
    println!("{name}: the slowest took {:.4} s", slowest.as_secs_f32());
}

/// Plays its clips, with all that swings.
fn exercise(character: &Character) {
    let body = character.body();
    let mut pose = Pose::new(&body.skeleton, &gaits::run(0.2, 6.0));
    let mut sway = Sway::new(&body, &pose);
    for dance in character.clip_names().into_iter().take(2).filter_map(|name| character.dance(name)) {
        dance.play(0.4, 1.0, &mut pose);
    }
    sway.update(&body, &pose, glam::Vec3::Z, 0.05);
}

fn spoil_bytes(bytes: &[u8], dice: &mut Dice) -> Vec<u8> {
    const WORDS: [u32; 8] = [0, 1, 0xffff, 1 << 24, 0x7fff_ffff, 0x7fc0_0000, 0x0fff_ffff, u32::MAX];
    let mut bytes = bytes.to_vec();
    for _ in 0..=dice.below(3) {
        let at = dice.below(bytes.len());
        match dice.below(12) {
            _ if bytes.is_empty() => {}
            0 => bytes.truncate(at),
            1 => drop(bytes.remove(at)),
            2..5 => bytes[at..].iter_mut().zip(WORDS[dice.below(8)].to_le_bytes()).for_each(|(byte, new)| *byte = new),
            5..8 => bytes[at] ^= 1 << dice.below(8),
            _ => bytes[at] = dice.below(256) as u8,
        }
    }
    bytes
}

fn spoil_json(json: &Value, dice: &mut Dice) -> Value {
    let odd =
        json!([null, -1, 0.5, 1e300, 65_536, 1_499_999, 4_294_967_295u32, 1e19, "", "VEC4", "é", [], {}, [0], 5120]);
    let mut json = json.clone();
    for _ in 0..=dice.below(2) {
        let mut value = &mut json;
        loop {
            let count = value.as_array().map(Vec::len).or(value.as_object().map(|object| object.len())).unwrap_or(0);
            if count == 0 || dice.below(20) == 0 {
                break;
            }
            value = match value {
                Value::Array(items) => &mut items[dice.below(count)],
                other => other.as_object_mut().unwrap().values_mut().nth(dice.below(count)).unwrap(),
            };
        }
        *value = if dice.below(2) == 0 { json!(dice.below(12)) } else { odd[dice.below(15)].clone() };
    }
    json
}

fn survive_gltf(name: &str, rounds: u64, gltf: &Gltf) {
    survive(name, rounds, |dice| {
        let bytes = match dice.below(3) {
            0 => spoil_bytes(&gltf.glb(), dice),
            1 => Gltf { json: gltf.json.clone(), bin: spoil_bytes(&gltf.bin, dice) }.glb(),
            _ => Gltf { json: spoil_json(&gltf.json, dice), bin: gltf.bin.clone() }.glb(),
        };
        vec![file(name, &bytes)]
    });
}

#[test]
fn spoiled_gltf_is_survived() {
    let gltf = Gltf::of(&sheet(3));
    survive_gltf("glb", 2000, &gltf);
    let text = gltf.embedded();
    survive("gltf", 500, |dice| vec![file("a", &spoil_bytes(&text, dice))]);
}

#[test]
fn a_spoiled_vrm_is_survived() {
    for is_new in [true, false] {
        let mut gltf = Gltf::of(&sheet(1));
        enrich(&mut gltf, is_new, 2, [1, 0]);
        animate(&mut gltf, 1);
        survive_gltf("VRM", 2500, &gltf);

        // On a humanoid, what is read is also bound and played.
        let hero = (HEROES[0].figure)();
        let mut gltf = Gltf::of(&hero);
        enrich(&mut gltf, is_new, hero.parts[0].node, [17, 18]);
        animate(&mut gltf, 1);
        survive("VRM hero", 60, |dice| {
            let mut gltf = gltf.clone();
            let key = ["extensions", "animations"][dice.below(2)];
            gltf.json[key] = spoil_json(&gltf.json[key], dice);
            vec![file("a", &gltf.glb())]
        });
    }
}

#[test]
fn spoiled_meshopt_is_survived() {
    survive_gltf("triangles", 800, &Gltf::of(&sheet(4)).meshopt("TRIANGLES"));
    survive_gltf("indices", 300, &Gltf::of(&sheet(4)).meshopt("INDICES"));
    survive_gltf("second format", 800, &second_format());
    for filter in ["OCTAHEDRAL", "QUATERNION", "COLOR", "EXPONENTIAL"] {
        survive(filter, 100, |dice| {
            let element: [u8; 8] = std::array::from_fn(|_| [0, 127, 128, 255][dice.below(4)]);
            vec![file("a", &filtered(filter, 5122, element).glb())]
        });
    }
}

#[test]
fn spoiled_draco_is_survived() {
    let gltf = Gltf::of(&sheet(4));
    for level in [0, 7, 10] {
        let stream = gltf.draco_stream(level);
        let name = format!("Draco at level {level}");
        survive(&name, 400, |dice| vec![file("a", &gltf.clone().draco(&spoil_bytes(&stream, dice)).glb())]);
        survive_gltf(&name, 100, &gltf.clone().draco(&stream));
    }
}

#[test]
fn spoiled_fbx_and_archives_are_survived() {
    let fbx = squares().bytes(7400);
    let archives = [false, true].map(|deflate| zip(&[("a/b.fbx", &fbx), ("c", b"c")], deflate));
    for (name, bytes) in
        [("7.4", &fbx), ("7.7", &squares().bytes(7700)), ("stored", &archives[0]), ("zip", &archives[1])]
    {
        survive(name, 3000, |dice| vec![file(name, &spoil_bytes(bytes, dice))]);
    }
}

#[test]
fn spoiled_text_formats_are_survived() {
    let fbx = squares().text();
    survive("text FBX", 3000, |dice| vec![file("a", &spoil_bytes(fbx.as_bytes(), dice))]);
    let animated = animated_squares().bytes(7400);
    survive("animated FBX", 1000, |dice| vec![file("a", &spoil_bytes(&animated, dice))]);
    survive("Collada", 3000, |dice| vec![file("a", &spoil_bytes(collada::MODEL.as_bytes(), dice))]);
    // Most spoiled bytes only break the XML, so numbers are changed too.
    let words: Vec<&str> = collada::MODEL.split_inclusive([' ', '>', '"']).collect();
    let numbers: Vec<usize> =
        (0..words.len()).filter(|&i| words[i].starts_with(|it: char| it.is_ascii_digit())).collect();
    survive("Collada's numbers", 2000, |dice| {
        let (mut words, at) = (words.clone(), numbers[dice.below(numbers.len())]);
        let odd = ["0", "-1", "7", "255", "1e39", "2147483647", ""][dice.below(7)].to_owned()
            + words[at].trim_start_matches(char::is_numeric);
        words[at] = &odd;
        vec![file("a", words.concat().as_bytes())]
    });
    survive("OBJ", 3000, |dice| {
        let [model, colours] = [obj::MODEL, obj::COLOURS].map(|text| spoil_bytes(text.as_bytes(), dice));
        obj::files(&model, &colours)
    });
}

#[test]
#[ignore = "needs a folder of real files in HEADWATER_RIGS"]
fn real_files_are_read_and_survive_spoiling() {
    let folder = std::env::var("HEADWATER_RIGS").expect("HEADWATER_RIGS names a folder of real files");
    let load = |name: &str| file(name, &std::fs::read(Path::new(&folder).join(name)).unwrap());
    for entry in serde_json::from_slice::<Vec<Value>>(&load("manifest.json").bytes).unwrap() {
        let name = entry["file"].as_str().unwrap();
        let sides = entry["sidecars"].as_array().unwrap().iter().map(|side| side.as_str().unwrap());
        let files: Vec<File> = [name].into_iter().chain(sides).map(load).collect();
        let (_, figure) = import::read(&files).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_sound(&figure);
        assert!(entry["triangles"].as_u64().is_none_or(|count| count as usize == figure.triangles()), "{name}");

        survive(name, 10, |dice| {
            let mut files = files.clone();
            let which = dice.below(files.len());
            files[which].bytes = spoil_bytes(&files[which].bytes, dice);
            files
        });
        if let Some(rest) = files[0].bytes.strip_prefix(b"glTF") {
            let (json, bin) = rest[16..].split_at(u32::from_le_bytes(*rest[8..].first_chunk().unwrap()) as usize);
            survive_gltf(name, 10, &Gltf { json: serde_json::from_slice(json).unwrap(), bin: bin[8..].into() });
        }
    }
}
