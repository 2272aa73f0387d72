//! Replays: their file, playing them back, and the journey that one restores.

use crate::support::*;
use headwater::files::{Kind, REPLAY_MARK};
use headwater::game::{Effort, Game, Playback, Replay, Style};
use headwater::math::Seed;
use headwater::sim::{Input, RULES_VERSION};
use serde_json::json;

fn file(game: &Game) -> Vec<u8> {
    Replay::of(game).unwrap().write(Effort::Thorough)
}

fn trial() -> Game {
    played(json!({ "trial": "tiptoe" }), Style::Expert, whole)
}

#[test]
fn any_game_comes_back_with_the_same_hash() {
    let stages = ["journey", "river", "highlands", "rooftops", "tower"].map(|it| json!({ "stage": it, "seed": "é" }));
    let others = [
        json!({ "stage": "river", "seed": "a", "players": 2, "params": { "field": true } }),
        json!({ "stage": "rooftops", "seed": "a", "easy": true, "params": { "lanes": 5 } }),
        json!({ "stage": "journey", "seed": "a", "drought": 8, "params": { "splits": [9, 99], "purse": 999 } }),
        json!({ "stage": "tower", "seed": "daily-2027-01-01" }),
    ];
    for options in stages.into_iter().chain(others) {
        let (mut game, mut random) = (Game::read(options).unwrap(), Seed::from_text("replay").stream("words", 0));
        for tick in 0..1500 {
            let mut word =
                |player| game.bot_input(player).filter(|_| tick % 300 > 9).unwrap_or(Input(random.whole(0, u32::MAX)));
            let words = [word(0), word(1)];
            game.tick(&words);
            if tick % 500 == 7 {
                drop(game.tune(&json!({ "jump": { "speed": 10 + tick / 500 } })));
            }
        }
        let back = Replay::read(&file(&game)).unwrap().play().unwrap();
        assert_eq!((back.hash(), back.now()), (game.hash(), game.now()), "{:?}", game.options().mode());
    }
}

#[test]
fn twenty_minutes_of_a_restless_stick_fit_in_100_kb() {
    let mut game = Game::read(json!({ "stage": "highlands", "seed": "a", "params": { "yard": true } })).unwrap();
    let (mut random, mut stick) = (Seed::from_text("thumb").stream("words", 0), [0.0_f32; 2]);
    let mut wish = Input(0);
    for tick in 0..72_000 {
        // The thumb changes its mind twice a second, eases over, and never holds still.
        wish = if tick % 30 == 0 { Input(random.whole(0, 0xF_FFFF)) } else { wish };
        for (axis, goal) in stick.iter_mut().zip([wish.x(), wish.y()]) {
            *axis += 0.2 * (f32::from(goal) - *axis) + random.spread(1.5);
        }
        game.tick(&[Input(Input::axes(stick[0] as i8, stick[1] as i8).0 | wish.0 & 0xF_0000)]);
    }
    let size = file(&game).len();
    println!("{size} bytes");
    assert!(size < 100_000, "{size}");
}

#[test]
fn a_time_cannot_be_typed_in() {
    let mut replay = Replay::of(&trial()).unwrap();
    replay.result = Some([600, 0]);
    let forged = Replay::read(&replay.write(Effort::Quick)).unwrap();
    assert_eq!(forged.play().unwrap_err(), "This replay does not play out as it claims.");
}

#[test]
fn one_of_other_rules_says_so_and_still_has_its_ghost() {
    let (game, mut replay) = (trial(), Replay::of(&trial()).unwrap());
    replay.rules = RULES_VERSION - 1;
    let old = Replay::read(&replay.write(Effort::Quick)).unwrap();
    assert!(old.play().unwrap_err().contains("of the rules"));
    assert!(old.paths[0].len() > 100 && old.paths[0].iter().zip(game.path(0)).all(|(a, b)| a.distance(*b) < 0.06));
}

#[test]
fn a_file_that_is_spoilt_is_refused_with_the_cause() {
    let (whole, head) = (file(&trial()), REPLAY_MARK.len());
    let error = |bytes: &[u8]| Replay::read(bytes).unwrap_err();
    for cut in head + 1..whole.len() {
        assert!(error(&whole[..cut]).contains("damaged"), "cut at {cut}");
        let mut flipped = whole.clone();
        flipped[cut] ^= 0x10;
        let is_harmless = |replay: Replay| replay.write(Effort::Thorough) == whole;
        assert!(Replay::read(&flipped).map_or_else(|error| error.contains("damaged"), is_harmless), "flipped at {cut}");
    }
    let as_text = String::from_utf8_lossy(&whole).replace("\r\n", "\n");
    assert!(error(as_text.as_bytes()).contains("damaged") && Kind::marked(as_text.as_bytes()) == Some(Kind::Replay));
    assert!(
        error(&[REPLAY_MARK, &[2]].concat()).contains("newer") && error(b"{}").contains("not a replay of this game")
    );
    assert_eq!(error(&vec![0; (4 << 20) + 1]), "A replay is at most 4 MB, and this one is 1 byte over.");
    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![0; 9 << 20], 1);
    assert!(error(&[REPLAY_MARK, &[1], &bomb].concat()).contains("damaged"));
}

#[test]
fn seeking_either_way_gives_the_game_as_it_was() {
    let options = json!({ "stage": "tower", "seed": "a" });
    let at = |tick| played(options.clone(), Style::Steady, move |game| game.now() == tick);
    let mut playback = Playback::new(Replay::of(&at(4000)).unwrap()).unwrap();
    let mut game = playback.start().clone();
    for tick in [3000, 10, 2500, 2400, 9000, 0] {
        while !playback.seek(&mut game, tick, 500) {}
        assert_eq!(game.hash(), at(tick.min(4000)).hash(), "{tick}");
    }
}

#[test]
fn only_the_best_game_of_a_record_keeps_its_replay() {
    let mut records = fresh();
    let games = [Style::Steady, Style::Expert, Style::Steady]
        .map(|it| followed(&mut records, json!({ "trial": "tiptoe" }), it, whole));
    let kept = Replay::read(&records.replay(&records.list()[0]).unwrap()).unwrap();
    assert_eq!(kept.play().unwrap().hash(), games[1].hash());
}

#[test]
fn a_journey_goes_on_from_its_checkpoint_unless_the_rules_or_the_mode_differ() {
    let mut records = fresh();
    let options =
        json!({ "stage": "journey", "seed": "a", "drought": 2, "params": { "splits": [9, 99], "purse": 999 } });
    let game = followed(&mut records, options, Style::Steady, |game| game.snapshot().players[0].progress > 700.0);
    let [saved] = &records.saved_journeys()[..] else { panic!("one journey is saved") };
    let restored = Replay::read(&saved.checkpoint(false).unwrap()).unwrap().play().unwrap();
    let [then, now] = [&restored, &game].map(|game| game.journey().unwrap());
    assert!((600.0..700.0).contains(&restored.snapshot().players[0].progress) && saved.time() == then.time);
    assert!(then.charms == now.charms && now.charms.iter().count() == 1 && saved.checkpoint(true).is_none());

    let rules = format!("\"rules\":{RULES_VERSION}");
    let (mut entries, mut later) = (records.export(), fresh());
    entries.values_mut().for_each(|text| *text = text.replace(&rules, "\"rules\":1"));
    later.import(&entries).unwrap();
    let old = &later.saved_journeys()[0];
    assert_eq!((old.checkpoint(false), old.time(), &old.options()["drought"]), (None, 99, &json!(2)));
}
