//! The wardrobe's choices.

use crate::records::holding_at;
use headwater::profile::{Choices, Fitting, Records};

const KEY: &str = "headwater.wardrobe";

#[test]
fn format_1_opens_and_outlives_another_choice() {
    let shelf = holding_at(
        KEY,
        r#"{"format":1,"chosen":"file-01","fittings":{"file-01":{"bones":{"head":7,"neck":null},"shown":{"12":false}}}}"#,
    );
    assert_eq!(Choices::read(&&shelf).chosen.as_deref(), Some("file-01"));
    assert!(Choices::update(&mut &shelf, |choices| choices.chosen = Some("otter".into())));
    let Choices { chosen, fittings, .. } = Choices::read(&&shelf);
    let fitting = &fittings["file-01"];
    assert_eq!(
        (chosen.as_deref(), fitting.bones["head"], fitting.bones["neck"], fitting.shown[&12]),
        (Some("otter"), Some(7), None, false)
    );
}

#[test]
fn damaged_choices_are_left_alone_and_a_new_one_is_still_kept() {
    let shelf = holding_at(KEY, r#"{"format":1,"cho"#);
    assert_eq!(Choices::read(&&shelf).chosen, None);
    assert!(Choices::update(&mut &shelf, |choices| choices.chosen = Some("frog".into())));
    assert_eq!(
        (Choices::read(&&shelf).chosen.as_deref(), shelf.texts.borrow()[KEY].as_str()),
        (Some("frog"), r#"{"format":1,"cho"#)
    );
}

#[test]
fn a_reset_is_kept_and_an_older_save_does_not_undo_it() {
    let shelf = holding_at(KEY, r#"{"format":1,"chosen":null,"fittings":{"a":{"bones":{"head":7},"shown":{}}}}"#);
    let older = Records::new(&shelf).export();
    assert!(Choices::update(&mut &shelf, |choices| choices.correct("a", &Fitting::default())));
    Records::new(&shelf).import(&older).unwrap();
    assert_eq!(Choices::read(&&shelf).fittings["a"], Fitting::default());
}
