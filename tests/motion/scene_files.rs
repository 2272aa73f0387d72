//! Reading scene files, and the command that runs them.

use headwater::sim::motion::scene::Scene;
use std::process::Command;

const RAMP: &str = include_str!("ramp.json");

#[test]
fn the_command_prints_a_line_a_tick() {
    let output = Command::new(env!("CARGO_BIN_EXE_scene"))
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/motion/ramp.json"))
        .output()
        .unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert_eq!(text.lines().count(), 60);
    assert_eq!(text.lines().next(), Some(r#"{"feet":[0.125,0.02,0.0],"grounded":true,"passes":1}"#));
}

#[test]
fn a_file_saved_by_notepad_reads_the_same() {
    let marked = format!("\u{feff}{}", RAMP.replace('\n', "\r\n"));
    let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let end = |bytes: &[u8]| Scene::read(bytes).unwrap().play().last().unwrap().feet;
    for bytes in [marked.as_bytes(), &little, &big, RAMP.replace("60", "60.0").as_bytes()] {
        assert_eq!(end(bytes), end(RAMP.as_bytes()));
    }
    assert!(Scene::read(&little[2..]).unwrap_err().contains("save it as UTF-8"));
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (from, to, cause) in [
        ("\"start\"", "\"begin\"", "unknown field `begin`"),
        ("[20, 1, 20]", "[20, -1, 20]", "solids[0]: a box's size may not be negative"),
        ("[7.5, 0]", "[1e30, 0]", "steps[0]: numbers must lie between"),
        ("60", "0.5", "steps[0]: ticks must be a whole number"),
        ("60", "4000000000", "at most 1000000 ticks"),
        ("\"solids\": [", "\"solids\": [{},", "solids[0] needs either"),
    ] {
        let error = Scene::read(RAMP.replace(from, to).as_bytes()).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
