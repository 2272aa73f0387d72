//! The best score, in stores that work, fail and lie.

use headwater::game::{Game, Options};
use headwater::profile::{Best, Records, Store, Verdict};
use headwater::sim::RULES_VERSION;
use headwater::stages::rooftops::sim::Params;
use std::cell::RefCell;
use std::collections::BTreeMap;

const KEY: &str = "headwater.records.rooftops";

#[derive(Default)]
pub struct Shelf {
    pub texts: RefCell<BTreeMap<String, String>>,
    pub is_full: bool,
}

impl Store for &Shelf {
    fn read(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn write(&mut self, key: &str, text: &str) -> bool {
        if !self.is_full {
            self.texts.borrow_mut().insert(key.to_owned(), text.to_owned());
        }
        !self.is_full
    }
}

fn holding(text: &str) -> Shelf {
    holding_at(KEY, text)
}

pub fn holding_at(key: &str, text: &str) -> Shelf {
    Shelf { texts: BTreeMap::from([(key.to_owned(), text.to_owned())]).into(), is_full: false }
}

pub fn played(options: Options, ticks: u32) -> Game {
    let mut game = Game::new(options);
    (0..ticks).for_each(|_| game.tick(&[game.bot_input(0).unwrap()]));
    game
}

fn run(ticks: u32) -> Game {
    played(Options::rooftops("<b>\"seed\""), ticks)
}

#[test]
fn the_best_run_outlives_the_visit_and_worse_ones() {
    let shelf = Shelf::default();
    assert_eq!(
        [300, 500, 500, 400].map(|ticks| Records::new(&shelf).enter(&run(ticks)) == Verdict::Best),
        [true, true, false, false]
    );
    let best = Records::new(&shelf).best().unwrap();
    assert_eq!((best.score, best.seed.as_str()), (run(500).snapshot().players[0].score, "<b>\"seed\""));
}

#[test]
fn format_1_opens() {
    let shelf =
        holding(&format!(r#"{{"format":1,"bests":[{{"rules":{RULES_VERSION},"score":90,"metres":40,"seed":"a"}}]}}"#));
    assert_eq!(
        Records::new(&shelf).best(),
        Some(Best { rules: RULES_VERSION, score: 90, metres: 40, seed: "a".into() })
    );
}

#[test]
fn a_record_under_other_rules_is_kept_but_not_competed_with() {
    let old = r#"{"rules":0,"score":999999,"metres":9,"seed":"old"}"#;
    let shelf = holding(&format!(r#"{{"format":1,"bests":[{old}]}}"#));
    assert_eq!(Records::new(&shelf).enter(&run(300)), Verdict::Best);
    assert!(shelf.texts.borrow()[KEY].contains(old));
}

#[test]
fn what_cannot_be_read_is_never_written_over() {
    for text in [r#"{"format":1,"bests":[{"rules":1,"sco"#, r#"{"format":2,"bests":[]}"#, "", "null"] {
        let shelf = holding(text);
        assert_eq!(Records::new(&shelf).enter(&run(300)), Verdict::Best);
        assert_eq!(shelf.texts.borrow()[KEY], text);
        assert!(Records::new(&shelf).best().is_some());
    }
}

#[test]
fn with_a_full_store_the_best_lasts_for_the_visit() {
    let shelf = Shelf { is_full: true, ..Shelf::default() };
    let mut records = Records::new(&shelf);
    assert_eq!([400, 300].map(|ticks| records.enter(&run(ticks))), [Verdict::Unsaved, Verdict::Ordinary]);
}

#[test]
fn a_run_on_other_lanes_sets_no_record() {
    let game = played(Options::rooftops_with("wide", Params::with_lanes(7)), 300);
    assert_eq!(Records::new(&Shelf::default()).enter(&game), Verdict::Ordinary);
}
