//! The settings.

use crate::records::{Shelf, holding_at};
use headwater::profile::Records;
use serde_json::json;

const KEY: &str = "headwater.settings";

#[test]
fn two_tabs_keep_each_others_changes_within_range() {
    let shelf = holding_at(KEY, r#"{"format":1,"settings":{"music":"loud","later":7}}"#);
    let [mut one, mut other] = [&shelf; 2].map(Records::new);
    assert_eq!(one.change_settings(json!({ "fov": 90 })), Ok(true));
    assert_eq!(other.change_settings(json!({ "speed": 0, "invertY": true })), Ok(true));
    let settings = one.settings();
    assert_eq!((settings.fov, settings.speed, settings.invert_y, settings.music), (25.0, 0.6, true, 0.7));
    assert!(shelf.texts.borrow()[KEY].contains(r#""later":7"#));
}

#[test]
fn a_bad_change_is_refused_whole() {
    let shelf = Shelf::default();
    for (name, value) in [("quality", json!("ultra")), ("volume", json!(1)), ("cape", json!("a".repeat(9000)))] {
        assert!(Records::new(&shelf).change_settings(json!({ "easy": true, name: value })).unwrap_err().contains(name));
    }
    assert!(shelf.texts.borrow().is_empty());
}

#[test]
fn with_a_full_store_a_change_lasts_for_the_visit() {
    let shelf = Shelf { is_full: true, ..Shelf::default() };
    let mut records = Records::new(&shelf);
    assert_eq!(records.change_settings(json!({ "easy": true })), Ok(false));
    assert!(records.settings().easy && !records.is_saved());
}
