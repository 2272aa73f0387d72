//! Whatever a release stored opens whole.
//!
//! The code of commit 6e3e6b7 wrote `fixtures/release-1` and these codes, as its bot played. They are never edited.

use crate::records::Shelf;
use headwater::files::save;
use headwater::game::{Game, Mode, Options};
use headwater::profile::preset::Preset;
use headwater::profile::{Choices, Fitting, Records, challenge};
use serde_json::{Value, json};
use std::collections::BTreeMap;

const RECORDS: [(&str, Mode, &str, &str, bool); 6] = [
    ("M300-01D1-PCHT-Q6TR-PBPP", Mode::Journey, "dusk", "12:48.9", false),
    ("P300-008M-NCSQ-Q4S0-5HRC", Mode::River, "ford", "2:27.5", false),
    ("R300-00BQ-VDNJ-Q6R8-WFXN", Mode::Highlands, "mesa", "3:20.4", false),
    ("6352-0540-00SX-25XQ", Mode::Rooftops, "kasovita", "829 points", false),
    ("V300-0003-JCDG-PDGX-98RJ-M", Mode::Rooftops, "café", "114 points", true),
    ("J30D-CS00-0005-9WFS", Mode::Tower, "daily-2026-12-25", "Floor 5", false),
];
const STAGES: [(Mode, &str); 4] =
    [(Mode::River, "river"), (Mode::Highlands, "highlands"), (Mode::Rooftops, "rooftops"), (Mode::Tower, "tower")];

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/view/fixtures/release-1/{name}.json")).unwrap()
}

fn storage() -> BTreeMap<String, String> {
    serde_json::from_slice(&file("storage")).unwrap()
}

fn stored(key: &str) -> Value {
    serde_json::from_str(&storage()[key]).unwrap()
}

/// Whether `now` has every value that `then` had.
pub fn includes(now: &Value, then: &Value) -> bool {
    match then {
        Value::Object(fields) => fields.iter().all(|(name, value)| includes(&now[name], value)),
        Value::Number(number) => now.as_f64() == number.as_f64(),
        _ => now == then,
    }
}

fn assert_whole(shelf: &Shelf) {
    let records = Records::new(shelf);
    assert_eq!(records.list().iter().map(challenge::write).collect::<Vec<_>>(), RECORDS.map(|record| record.0));
    for (_, mode, seed, result, easy) in &RECORDS[1..] {
        let game = Game::new(Options::read(&json!({ "stage": mode, "seed": seed, "easy": easy })).unwrap());
        let ghost = records.ghost(&game).unwrap();
        assert!(ghost.outcome.result() == *result && ghost.places.len() > 100, "{mode:?}");
    }
    assert!(includes(&json!(records.settings()), &stored("headwater.settings")["settings"]));

    let journey = &records.saved_journeys()[0];
    assert_eq!((journey.stage(), &journey.options()["seed"]), (Mode::Highlands, &json!("dawn")));
    assert_eq!(journey.time(), stored("headwater.journey")["journey"]["splits"][0]);

    let mut reached: Vec<_> = records.goals().into_iter().filter(|goal| goal.1).map(|(goal, _)| goal.id).collect();
    reached.sort_unstable();
    assert_eq!(json!(reached), stored("headwater.goals")["reached"]);

    let choices = Choices::read(&shelf);
    let fitting = Fitting {
        bones: [("head".into(), Some(7)), ("neck".into(), None)].into(),
        shown: [(12, false)].into(),
        ..Fitting::default()
    };
    assert_eq!(choices.fittings[&choices.chosen.unwrap()], fitting);

    for (stage, name) in STAGES {
        assert_eq!(records.presets(stage).remove(0).checked(), Preset::read(&file(name), stage));
    }
    let draft = records.draft(Mode::Rooftops).unwrap().checked().unwrap();
    assert!(includes(&json!(draft), &stored("headwater.workshop")["drafts"][0]));
}

#[test]
fn every_key_opens_and_is_exported_whole() {
    let (old, new) = (Shelf { texts: storage().into(), is_full: false }, Shelf::default());
    assert_eq!(storage().len(), 11);
    assert_whole(&old);
    Records::new(&new).import(&Records::new(&old).export()).unwrap();
    assert_whole(&new);
}

#[test]
fn the_exported_file_opens() {
    let (shelf, (entries, models)) = (Shelf::default(), save::read(&file("save")).unwrap());
    Records::new(&shelf).import(&entries).unwrap();
    assert_whole(&shelf);
    assert_eq!((models[0].name.as_str(), &models[0].files[0].bytes[..]), ("Zoë", &[0, 1, 255][..]));
}

#[test]
fn the_preset_of_each_stage_opens() {
    for (stage, name) in STAGES {
        let preset = Preset::read(&file(name), Mode::River).unwrap();
        assert_eq!((preset.stage, preset.name, preset.seed.as_str()), (stage, format!("Zoë’s {name}"), "é€"));
        assert!(includes(&preset.params, &serde_json::from_slice::<Value>(&file(name)).unwrap()["params"]), "{name}");
    }
}

#[test]
fn the_code_of_each_mode_opens() {
    for (code, mode, seed, result, assisted) in RECORDS {
        let it = challenge::read(code).unwrap();
        assert_eq!((it.mode, it.seed.as_str(), it.result().as_str(), it.assisted), (mode, seed, result, assisted));
    }
}
