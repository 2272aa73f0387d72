//! Export and import. `released.rs` has the files of each release.

use crate::records::{Shelf, holding_at};
use headwater::files::save::{self, Model};
use headwater::game::{Game, Mode, Options};
use headwater::profile::Records;
use serde_json::Value;

const SAVE: &str = include_str!("fixtures/save-1.json");

fn import(shelf: &Shelf, file: &[u8]) -> Result<Vec<Model>, String> {
    let (entries, models) = save::read(file)?;
    Records::new(shelf).import(&entries).map(|()| models)
}

fn assert_holds_the_fixture(shelf: &Shelf) {
    let records = Records::new(shelf);
    let results: Vec<_> = records.list().iter().map(|it| it.result()).collect();
    assert_eq!(results, ["13:53.3", "2:41.3", "3:20.0", "8,338 points", "12,000 points", "Floor 12"]);
    assert_eq!((records.settings().music, records.settings().cape.as_str()), (0.25, "sky"));
    assert_eq!(records.saved_journeys()[0].stage(), Mode::Rooftops);
    assert_eq!(records.goals().iter().filter(|(_, is_done)| *is_done).count(), 1);
    let ghost = records.ghost(&Game::new(Options::rooftops("river"))).unwrap();
    assert_eq!((ghost.outcome.rules, ghost.places[1].to_array()), (0, [1.0, 0.0, -8.0]));
}

#[test]
fn keys_of_format_1_open() {
    let entries = serde_json::from_str::<Value>(SAVE).unwrap()["entries"].take();
    let shelf = Shelf::default();
    shelf.texts.replace(serde_json::from_value(entries).unwrap());
    assert_holds_the_fixture(&shelf);
}

#[test]
fn a_save_comes_back_whole_however_an_editor_kept_it() {
    let marked = format!("\u{FEFF}{}", SAVE.replace('\n', "\r\n"));
    let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let (little, big) = (u16::to_le_bytes, u16::to_be_bytes);
    for bytes in [SAVE.into(), wide(&marked, little), wide(&marked, big), marked.into_bytes()] {
        let (first, second) = (Shelf::default(), Shelf::default());
        let models = import(&first, &bytes).unwrap();
        assert_eq!((models[0].name.as_str(), &models[0].files[0].bytes[..]), ("Zoë", &[0, 1, 255][..]));
        let again = save::write(Records::new(&first).export(), models.clone()).unwrap();
        assert_eq!(import(&second, &again), Ok(models));
        assert_holds_the_fixture(&second);
    }
}

#[test]
fn the_better_record_wins_and_a_second_import_changes_nothing() {
    for (own, best) in [(9000, 9000), (10, 8338)] {
        let text = format!(r#"{{"format":1,"bests":[{{"rules":1,"score":{own},"metres":4,"seed":"a"}}]}}"#);
        let shelf = holding_at("headwater.records.rooftops", &text);
        import(&shelf, SAVE.as_bytes()).unwrap();
        let once = shelf.texts.borrow().clone();
        import(&shelf, SAVE.as_bytes()).unwrap();
        let listed = Records::new(&shelf).list().into_iter().find(|it| it.mode == Mode::Rooftops && !it.assisted);
        assert_eq!((listed.unwrap().value, &once), (best, &*shelf.texts.borrow()));
    }
}

#[test]
fn a_bad_file_is_named_for_what_it_is_and_changes_nothing() {
    let cases = [
        (String::new(), "not a save of this game"),
        ("{\"format\":1}".into(), "not a save of this game"),
        (SAVE.chars().flat_map(|letter| [letter, '\0']).collect(), "save it as UTF-8"),
        (SAVE[..SAVE.find("models").unwrap()].into(), "cut short"),
        (SAVE.replace("8338", "9338"), "has changed"),
        (SAVE.replace("AAH/", "AAH!"), "garbled"),
        (SAVE.replace("\"format\": 1", "\"format\": 2"), "newer version"),
    ];
    for (text, cause) in cases {
        let shelf = Shelf::default();
        let error = import(&shelf, text.as_bytes()).unwrap_err();
        assert!(error.contains(cause) && shelf.texts.borrow().is_empty(), "{error}");
    }
}
