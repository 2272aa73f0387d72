//! The Workshop's presets: their files, their shelf, and undo.

use crate::records::{Shelf, holding_at, played};
use crate::released::includes;
use headwater::game::{Game, Mode, Options};
use headwater::profile::preset::Preset;
use headwater::profile::{Records, Verdict, Workbench};
use serde_json::{Value, json};

const MAX_BYTES: usize = 1 << 20;
const RIVER: Mode = Mode::River;

fn bench() -> Workbench {
    Workbench::new(RIVER, None).unwrap()
}

fn canyon() -> Preset {
    Preset { name: "Côte – “wild”".into(), seed: "é€".into(), ..Preset::built_in(RIVER).remove(2) }.checked().unwrap()
}

fn read(file: &Value) -> Result<Preset, String> {
    Preset::read(file.to_string().as_bytes(), RIVER)
}

#[test]
fn every_preset_comes_back_from_its_file_with_the_same_hash() {
    for preset in Mode::tunable().flat_map(Preset::built_in) {
        let back = Preset::read(preset.clone().checked().unwrap().write().as_bytes(), RIVER).unwrap();
        let [hash, again] = [&preset, &back].map(|it| Game::new(it.review().unwrap().0).hash());
        assert_eq!((back.name, again), (preset.name, hash));
    }
}

#[test]
fn a_file_of_the_first_format_still_opens() {
    let preset = Preset::read(include_bytes!("fixtures/preset-1.json"), Mode::Tower).unwrap();
    assert_eq!((preset.name.as_str(), preset.stage, preset.seed.as_str()), ("Côte – “wild”", RIVER, "é€"));
    let file: Value = serde_json::from_slice(include_bytes!("fixtures/preset-1.json")).unwrap();
    assert!(includes(&preset.params, &file["params"]));
}

#[test]
fn a_preset_of_the_first_format_that_chose_among_the_events_gains_no_others() {
    for (has_ford, used) in [(false, 4), (true, 21)] {
        let mut file: Value = serde_json::from_slice(include_bytes!("fixtures/preset-1.json")).unwrap();
        file["params"]["events"]["ford"] = has_ford.into();
        let stored = json!({ "format": 1, "presets": [file], "drafts": [file] });
        let shelf = holding_at("headwater.workshop", &stored.to_string());
        let records = Records::new(&shelf);
        for preset in [read(&file).unwrap(), records.presets(RIVER).remove(0), records.draft(RIVER).unwrap()] {
            let events = preset.checked().unwrap().params["events"].take();
            assert_eq!(events.as_object().unwrap().values().filter(|is_used| *is_used == true).count(), used);
        }
    }
}

#[test]
fn a_file_from_notepad_loads_the_same_or_is_to_be_saved_as_utf_8() {
    let text = canyon().write().replace('\n', "\r\n");
    let utf16 = |mark: &str, unit: fn(u16) -> [u8; 2]| format!("{mark}{text}").encode_utf16().flat_map(unit).collect();
    let western = |letter| match letter {
        '–' => 0x96,
        '“' => 0x93,
        '”' => 0x94,
        '€' => 0x80,
        _ => letter as u8,
    };
    let reordered = serde_json::from_str::<Value>(&text).unwrap().to_string();
    assert!(reordered.starts_with(r#"{"file":"headwater-preset","format":2,"name":"Côte – “wild”","params""#));
    let saved: [Vec<u8>; 5] = [
        text.clone().into(),
        format!("\u{FEFF}{text}").into(),
        utf16("\u{FEFF}", u16::to_le_bytes),
        utf16("\u{FEFF}", u16::to_be_bytes),
        reordered.into(),
    ];
    for bytes in saved {
        assert_eq!(Preset::read(&bytes, Mode::Tower), Ok(canyon()));
    }
    for bytes in [utf16("", u16::to_le_bytes), text.chars().map(western).collect()] {
        assert!(Preset::read(&bytes, Mode::Tower).unwrap_err().contains("save it as UTF-8"));
    }
}

#[test]
fn any_key_may_be_missing() {
    let whole: Value = serde_json::from_str(&canyon().write()).unwrap();
    for key in ["file", "format", "stage"] {
        let mut file = whole.clone();
        file.as_object_mut().unwrap().remove(key);
        assert_eq!(read(&file), Ok(canyon()));
    }
    let sparse = read(&json!({ "params": Preset::built_in(RIVER)[2].params })).unwrap();
    assert_eq!((sparse.name.as_str(), sparse.params), ("Imported", canyon().params));
    assert_eq!(read(&json!({ "params": { "lanes": 5 } })).unwrap().stage, Mode::Rooftops);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (file, cause) in [
        (json!([1]), "not a preset of this game"),
        (json!({ "file": "headwater-save" }), "not a preset of this game"),
        (json!({ "format": 3, "future": true }), "newer version"),
        (json!({ "format": "1" }), "format must be a whole number up to 2, not \"1\""),
        (json!({ "colour": 1 }), "no field \"colour\"; it allows file, format, name, stage, seed, params"),
        (json!({ "stage": "journey" }), "stage must be \"river\", \"rooftops\", \"tower\" or \"highlands\""),
        (json!({ "name": " " }), "name must be text of 1 to 80 characters"),
        (json!({ "seed": 7 }), "seed must be text, not 7"),
        (json!({ "seed": "s".repeat(257) }), "seed must be text of at most 256 characters"),
        (
            json!({ "params": { "gorge": { "line": { "knot": 3 } } } }),
            "params.gorge.line has no field \"knot\"; it allows length",
        ),
        (json!({ "params": { "numEvents": 0 } }), "params.numEvents must be a whole number from 1 to 100, not 0"),
    ] {
        assert!(read(&file).is_err_and(|error| error.contains(cause)), "{file} gave {:?}", read(&file));
    }
    let text = |text: &str| Preset::read(text.as_bytes(), RIVER).unwrap_err();
    assert!(text("").contains("empty") && text(&canyon().write()[..500]).contains("cut short"));
    assert!(text("{\n\"seed\": \"a\",\n}").contains("line 3"));
    assert!(text(&"[".repeat(100_000)).contains("not JSON"));
}

#[test]
fn a_file_may_be_a_megabyte_and_no_more() {
    let padded = |size: usize| Preset::read(&[b"{}".to_vec(), vec![b' '; size - 2]].concat(), RIVER);
    assert!(padded(MAX_BYTES).is_ok());
    for (over, size) in [(1, "1 byte over"), (700, "700 bytes over"), (300 << 10, "300 KB over"), (2 << 20, "3 MB")] {
        assert_eq!(padded(MAX_BYTES + over), Err(format!("A preset is at most 1 MB, and this one is {size}.")));
    }
}

#[test]
fn a_stage_and_a_seed_may_be_typed_loosely() {
    let preset = read(&json!({ "stage": " River", "seed": "ford " })).unwrap();
    assert_eq!((preset.stage, preset.seed.as_str()), (RIVER, "ford"));
}

#[test]
fn a_removal_and_a_replacement_are_undone_and_a_save_never_is() {
    let shelf = Shelf::default();
    let (mut records, mut bench) = (Records::new(&shelf), bench());
    let saved = |records: &Records<&Shelf>| {
        records
            .presets(RIVER)
            .into_iter()
            .map(|it| format!("{} {}", it.name, it.params["numEvents"]))
            .collect::<Vec<_>>()
    };
    for (name, events) in [("A", 1), ("B", 2), ("B", 3)] {
        bench.set("numEvents", json!(events)).unwrap();
        bench.save(&mut records, name.into()).unwrap();
    }
    bench.remove(&mut records, " A ");
    assert_eq!((saved(&records), bench.preset().name.as_str()), (vec!["B 3".to_owned()], "B"));
    let restored: Vec<_> = (0..9).filter_map(|_| bench.undo(&mut records)).collect();
    assert_eq!(restored, ["A", "B (2)"]);
    (0..9).for_each(|_| bench.redo());
    assert_eq!(saved(&records), ["B 3", "A 1", "B (2) 2"]);
}

#[test]
fn an_import_first_saves_work_that_is_only_on_the_bench() {
    let shelf = Shelf::default();
    let (mut records, mut bench) = (Records::new(&shelf), bench());
    assert_eq!(bench.import(&mut records, canyon()), Ok(None));
    bench.set("numEvents", json!(3)).unwrap();
    let work = bench.preset().clone();
    assert_eq!(bench.import(&mut records, canyon()), Ok(Some(work.name.clone())));
    assert_eq!((records.presets(RIVER), bench.preset()), (vec![work], &canyon()));
}

#[test]
fn a_typed_seed_is_work_that_an_import_keeps() {
    let shelf = Shelf::default();
    let (mut records, mut bench) = (Records::new(&shelf), bench());
    let work = Preset { seed: "lovely".into(), ..bench.preset().clone() };
    bench.load(work.clone()).unwrap();
    assert_eq!(bench.import(&mut records, canyon()), Ok(Some(work.name.clone())));
    assert_eq!(records.presets(RIVER), [work]);
}

#[test]
fn a_refused_change_leaves_the_settings_and_the_history_alone() {
    let mut bench = bench();
    bench.set("numEvents", json!(3)).unwrap();
    let before = bench.preset().clone();
    assert!(bench.set("numEvents", json!(101)).is_err() && bench.set("gorge.nothing", json!(1)).is_err());
    assert!(bench.load(Preset { seed: "s".repeat(257), ..canyon() }).is_err());
    assert_eq!(*bench.preset(), before);
    bench.undo(&mut Records::new(&Shelf::default()));
    assert_eq!((bench.preset(), bench.can_step()), (self::bench().preset(), [false, true]));
}

#[test]
fn a_drag_a_load_and_a_reset_are_each_one_step_to_undo() {
    let (mut bench, mut states) = (bench(), Vec::new());
    states.push(bench.preset().clone());
    for drag in [[140, 150, 160], [170, 180, 190]] {
        drag.into_iter().for_each(|metres| bench.set("meander.line.length", json!(metres)).unwrap());
        bench.let_go();
        states.push(bench.preset().clone());
    }
    bench.load(canyon()).unwrap();
    states.push(canyon());
    bench.reset();
    let reset = bench.preset().clone();
    assert_eq!((&reset.params, &reset.seed), (&states[0].params, &canyon().seed));
    for state in states.iter().rev() {
        bench.undo(&mut Records::new(&Shelf::default()));
        assert_eq!(bench.preset(), state);
    }
    states.iter().for_each(|_| bench.redo());
    assert_eq!((bench.preset(), bench.can_step()), (&reset, [true, false]));
}

#[test]
fn presets_and_the_draft_outlast_a_visit_and_travel_in_a_save() {
    let (home, away) = (Shelf::default(), Shelf::default());
    assert_eq!(Records::new(&home).keep_preset(&canyon()), Ok(true));
    Records::new(&home).keep_draft(&canyon());
    assert_eq!(*Workbench::new(RIVER, Records::new(&home).draft(RIVER)).unwrap().preset(), canyon());

    // One of the same name that differs is not lost, however often the save is imported.
    let (mut there, namesake) = (Records::new(&away), Preset { seed: "other".into(), ..canyon() });
    there.keep_preset(&namesake).unwrap();
    (0..2).for_each(|_| there.import(&Records::new(&home).export()).unwrap());
    assert_eq!(there.presets(RIVER), [namesake.clone(), Preset { name: format!("{} (2)", canyon().name), ..canyon() }]);
    there.remove_preset(&namesake);
    assert_eq!((there.presets(RIVER).len(), there.presets(Mode::Tower).len()), (1, 0));
}

#[test]
fn a_damaged_shelf_is_not_written_over_and_a_full_one_says_so() {
    let shelf = holding_at("headwater.workshop", "{\"format\":1,\"pres");
    assert_eq!(Records::new(&shelf).keep_preset(&canyon()), Ok(true));
    assert_eq!(shelf.texts.borrow()["headwater.workshop"], "{\"format\":1,\"pres");
    let full = Shelf { is_full: true, ..Shelf::default() };
    let mut records = Records::new(&full);
    assert_eq!((records.keep_preset(&canyon()), records.presets(RIVER)), (Ok(false), vec![canyon()]));
}

#[test]
fn a_run_with_changed_settings_sets_no_record_and_reaches_no_goal() {
    let entered = |stage: &str, params: Value| {
        let options = Options::read(&json!({ "stage": stage, "seed": "a", "params": params })).unwrap();
        let shelf = Shelf::default();
        let (mut records, mut game) = (Records::new(&shelf), played(options, 0));
        for _ in 0..if stage == "river" { 12_000 } else { 1500 } {
            game.tick(&[game.bot_input(0).unwrap()]);
            records.note(&game);
        }
        let verdict = records.enter(&game);
        // Any game counts for missions and for the almanac.
        let is_other = |key: &&String| !["headwater.missions", "headwater.almanac"].contains(&key.as_str());
        (verdict, shelf.texts.borrow().keys().filter(is_other).count())
    };
    for (stage, preset) in [("river", RIVER), ("rooftops", Mode::Rooftops), ("tower", Mode::Tower)] {
        assert_eq!(entered(stage, json!({})).0, Verdict::Best);
        assert_eq!(entered(stage, Preset::built_in(preset).remove(2).params), (Verdict::Ordinary, 0), "{stage}");
    }
    assert_eq!(entered("highlands", Preset::built_in(Mode::Highlands).remove(0).params), (Verdict::Ordinary, 0));
}
