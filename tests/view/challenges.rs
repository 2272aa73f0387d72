//! Challenge codes and the daily seed.

use crate::records::played;
use headwater::game::{Mode, Options};
use headwater::profile::challenge::{Ruling, read, rule, write};
use headwater::profile::code::Code;
use headwater::profile::{Outcome, daily_seed};
use headwater::sim::Status;

const CODES: [&str; 3] = ["2152-0540-09EE-1D3H", "H10D-CS00-084J-F9W9", "W100-0000-CDDJ-PAW0-F3VV"];
/// The first of those in the second format, for mode 21, assisted, with the options 3 and 7.
const SECOND: &str = "Y11B-0237-A520-5400-9EEN-4GV";

#[test]
fn each_layout_opens_and_is_written_the_same() {
    let expected = [
        (Mode::River, "kasovita", "2:41.3", false),
        (Mode::Rooftops, "daily-2026-12-25", "8,338 points", true),
        (Mode::Tower, "keep", "Floor 12", false),
    ];
    for (code, expected) in CODES.into_iter().zip(expected) {
        let it = read(code).unwrap();
        assert_eq!((it.mode, it.seed.as_str(), it.result().as_str(), it.assisted), expected);
        assert_eq!(write(&it), code);
    }
    assert!(read("Z111-1111-1111-RDJ4").unwrap_err().contains("newer"));
}

#[test]
fn the_second_format_holds_later_modes_and_options_and_is_used_for_nothing_else() {
    for first in CODES.map(|code| Code::read(code).unwrap()) {
        for (mode, options) in [(4, vec![]), (5, vec![]), (16, vec![]), (511, vec![31; 31]), (0, vec![3])] {
            let code = Code { mode, options, ..first.clone() };
            let text = code.write();
            assert_eq!(Code::read(&text).as_ref(), Ok(&code));
            assert_eq!(text.starts_with('Y'), mode > 4 || !code.options.is_empty(), "{text}");
            match read(&text) {
                Ok(outcome) => assert_eq!(write(&outcome), text),
                Err(error) => {
                    let is_unknown = usize::from(mode) >= Mode::ALL.len() || !code.options.is_empty();
                    assert!(is_unknown && error.contains("newer"), "{error}");
                }
            }
        }
    }
    let later = Code { mode: 21, assisted: true, options: vec![3, 7], ..Code::read(CODES[0]).unwrap() };
    assert_eq!(later.write(), SECOND);
}

#[test]
fn every_mode_has_a_code() {
    for &mode in Mode::ALL {
        let it = Outcome { mode, ..read(CODES[0]).unwrap() };
        assert_eq!(read(&write(&it)), Ok(it));
    }
}

#[test]
fn any_seed_and_result_come_back() {
    for seed in
        ["", "a", " a-B\n", "zuzuzuzu", "daily-2026-1-5", "daily-2026-99-99", "daily-1999-01-01", &"🐟".repeat(256)]
    {
        for value in [0, 1 << 25, u32::MAX] {
            let it = Outcome { seed: seed.to_owned(), value, ..read(CODES[0]).unwrap() };
            assert_eq!(read(&write(&it)), Ok(it));
        }
    }
}

#[test]
fn how_it_is_typed_does_not_matter() {
    for gap in ["", " ", "\r\n", " – ", "\u{A0}"] {
        let typed = CODES[0].to_lowercase().replace('-', gap).replace('0', "o").replace('1', "l");
        assert_eq!(read(&format!("\u{FEFF} “{typed}”.\n")), read(CODES[0]));
    }
    for (text, cause) in [("", "too short"), ("é", "never has 'é'"), (&"A".repeat(9000), "too long")] {
        assert!(read(text).unwrap_err().contains(cause));
    }
}

#[test]
fn every_wrong_swapped_or_missing_character_is_caught() {
    for code in CODES.into_iter().chain([SECOND]).map(|code| code.replace('-', "").into_bytes()) {
        let check = |change: &dyn Fn(&mut Vec<u8>)| {
            let mut typo = code.clone();
            change(&mut typo);
            let text = str::from_utf8(&typo).unwrap();
            assert!(typo == code || Code::read(text).is_err(), "{text}");
        };
        for i in 0..code.len() {
            b"0123456789ABCDEFGHJKMNPQRSTUVWXYZ".iter().for_each(|wrong| check(&|typo| typo[i] = *wrong));
            check(&|typo| typo.swap(i, i.saturating_sub(1)));
            check(&|typo| drop(typo.drain(i..=i)));
        }
    }
}

#[test]
fn a_zero_that_is_lost_from_the_end_or_added_there_is_caught() {
    for first in [CODES[0], CODES[1], SECOND].map(|code| Code::read(code).unwrap()) {
        let texts: Vec<String> = (0..500).map(|value| Code { value, ..first.clone() }.write()).collect();
        let cut: Vec<&str> = texts.iter().filter_map(|text| text.strip_suffix('0')).collect();
        assert!(!cut.is_empty() && cut.iter().all(|text| Code::read(text).is_err()));
        assert!(texts.iter().all(|text| Code::read(&format!("{text}0")).is_err()));
    }
}

#[test]
fn a_challenge_is_beaten_on_its_own_course_and_terms() {
    let mut game = played(Options::rooftops("a"), 300);
    while game.status() == Status::Playing {
        game.tick(&[]);
    }
    let own = Outcome::of(&game, false).unwrap();
    let less = Outcome { value: own.value - 1, ..own.clone() };
    assert_eq!([rule(&game, false, &less), rule(&game, false, &own)], [Ruling::Beaten, Ruling::Stands]);
    assert_eq!([rule(&game, true, &less), rule(&game, true, &own)], [Ruling::Assisted, Ruling::Stands]);
    assert_eq!(rule(&game, true, &Outcome { assisted: true, ..less.clone() }), Ruling::Beaten);
    assert_eq!(rule(&game, false, &Outcome { seed: "b".into(), ..less }), Ruling::Stands);
}

#[test]
fn the_daily_seed_turns_at_midnight_utc() {
    let seeds = [0.0, 951_868_799_999.0, 951_868_800_000.0, 1_798_200_000_000.0].map(|time| daily_seed(time).unwrap());
    assert_eq!(seeds, ["daily-1970-01-01", "daily-2000-02-29", "daily-2000-03-01", "daily-2026-12-25"]);
    assert!([-1.0, f64::NAN, 1e18].into_iter().all(|time| daily_seed(time).is_err()));
}
