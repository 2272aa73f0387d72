//! The tick API, endless streaming and the bots.

use crate::build::*;
use headwater::game::{Game, Options};
use headwater::sim::{Button, EventLog, Input, Status};
use headwater::stages::tower::sim::bots::{self, Human, Manner};
use headwater::stages::tower::sim::guard::GuardKind;
use headwater::stages::tower::sim::{Ascent, Garrison, Tower, Track};
use serde_json::{json, to_string, to_value};

fn play(number: usize, is_done: impl Fn(&Tower) -> bool, mut bot: impl FnMut(&Tower) -> Input) -> Tower {
    let (mut tower, mut events) = (Tower::new(seed(number)), EventLog::default());
    while tower.now() < 8 * MINUTE && tower.end.is_none() && !is_done(&tower) {
        tower.tick(bot(&tower), &mut events);
    }
    tower
}

#[test]
fn the_bots_do_as_they_should() {
    for number in 0..5 {
        let is_high = |tower: &Tower| tower.tally.highest >= 10;
        let expert = play(number, is_high, bots::steady);
        assert!(is_high(&expert) && expert.tally.unseen >= 3 && expert.tally.takedowns > 0, "seed {number}");
        assert!(play(number, is_high, bots::careless).end.is_some());
        let mut human = Human::new(seed(number));
        assert!(play(number, |tower| tower.now() > MINUTE, |tower| human.input(tower)).end.is_none());
        let idle = play(number, is_high, |_| IDLE);
        assert!(idle.end.is_some() && idle.tally.highest == 1 && idle.now() > MINUTE);
    }
}

#[test]
fn the_ghost_never_strikes_and_the_expert_outscores_the_steady_bot() {
    let is_high = |tower: &Tower| tower.tally.highest >= 10;
    let ghost = |tower: &Tower| Some(Manner::GHOST.input(tower)).filter(|word| !word.holds(Button::Strike)).unwrap();
    let climbs = (0..12).map(|number| play(number, |tower| is_high(tower) || tower.is_hunted(), ghost));
    let unnoticed = climbs.filter(is_high).count();
    assert!(unnoticed >= 8, "{unnoticed} of 12");
    let [steady, expert] = [bots::steady, bots::expert]
        .map(|bot| (0..3).map(|number| play(number, is_high, bot).tally.score()).sum::<u32>());
    assert!(10 * expert > 13 * steady, "{expert} against {steady}");
}

#[test]
fn the_human_like_bot_answers_nothing_in_under_a_quarter_of_a_second_nor_outside_the_picture() {
    for number in 0..12 {
        // The words of two bots that are alike, one of which is shown a guard after a second.
        let words = |column: Option<usize>| {
            let (mut scene, mut human) = (Scenario::hall().with(&[]).at(Track::Front, 20.0), Human::new(seed(number)));
            let mut word = |tick| {
                if let Some(column) = column.filter(|_| tick == SECOND) {
                    scene.post(GuardKind::Knight, corridor(column), if column > 5 { -1.0 } else { 1.0 });
                }
                human.input(&scene.hold(IDLE, 1).tower)
            };
            (0..3 * SECOND).map(&mut word).collect::<Vec<_>>()
        };
        let answer = |column| words(None).iter().zip(words(Some(column))).position(|(blind, seeing)| *blind != seeing);
        assert!(answer(6).is_some_and(|tick| tick as u32 >= SECOND + Human::LAG[0]), "{:?}", answer(6));
        assert_eq!(answer(1), None);
    }
}

#[test]
fn a_replay_of_the_bots_words_matches_and_its_position_never_jumps_at_a_shift() {
    let [mut asked, mut replayed] = [(); 2].map(|()| Game::new(Options::tower("replay")));
    let mut last = asked.snapshot().players.remove(0);
    while last.progress < 18.0 {
        assert_eq!(asked.status(), Status::Playing);
        let word = asked.bot_input(0).unwrap();
        asked.tick(&[word]);
        replayed.tick(&[word]);
        let now = asked.snapshot().players.remove(0);
        assert!(now.position.iter().zip(last.position).all(|(now, last)| (now - last).abs() < 0.5));
        last = now;
    }
    assert_near(last.position[1] as f32, 4.0 * (last.progress as f32 - 1.0), 0.1);
    assert_eq!((asked.hash(), asked.bot_input(1)), (replayed.hash(), None));
    for floor in to_value(asked.level()).unwrap()["floors"].as_array().unwrap() {
        let level = json!(4.0 * (floor["number"].as_f64().unwrap() - 1.0));
        assert!(floor["theme"] == "cloister" || floor["guards"][0]["position"][1] == level);
    }
}

#[test]
fn the_hash_follows_the_seed_and_every_word_and_a_lost_game_stands_still() {
    let played = |seed, word, ticks| {
        let mut game = Game::new(Options::tower(seed));
        (0..ticks).for_each(|_| game.tick(&[word]));
        game
    };
    let hashes =
        [("a", IDLE), ("b", IDLE), ("a", RIGHT), ("a", STRIKE)].map(|(seed, word)| played(seed, word, 1).hash());
    assert!((1..hashes.len()).all(|i| !hashes[..i].contains(&hashes[i])));
    let mut lost = played("a", IDLE, 2 * MINUTE);
    let hash = lost.hash();
    lost.tick(&[RIGHT]);
    assert_eq!((lost.status(), lost.hash()), (Status::Lost, hash));
}

#[test]
fn the_snapshot_and_the_level_are_plain_data() {
    let game = Game::new(Options::tower("plain"));
    let (snapshot, level) = (to_value(game.snapshot()).unwrap(), to_value(game.level()).unwrap());
    assert_eq!((&snapshot["stage"], &snapshot["status"]), (&json!("tower"), &json!("playing")));
    let player = &snapshot["players"][0];
    let wanted = json!({ "progress": 1.0, "deaths": 0, "score": 0, "health": 5, "track": "front", "alarm": false });
    assert!(wanted.as_object().unwrap().iter().all(|(field, value)| player[field] == *value), "{player}");
    let first = &level["floors"][0];
    let lengths = [&level["floors"], &first["units"], &first["units"][0], &first["guards"][0]["weights"]];
    assert_eq!(lengths.map(|list| list.as_array().unwrap().len()), [5, 2, 16, 6]);
    assert_eq!(first["points"][0], json!({ "column": 2, "row": "corridor" }));
}

#[test]
fn options_are_read_and_a_bad_one_is_named_with_what_it_allows() {
    for (players, params, message) in [
        (1, json!({}), None),
        (2, json!({}), Some("players must be 1, not 2")),
        (
            1,
            json!({ "floors": 3 }),
            Some(
                r#"params has no field "floors"; it allows pieces, storeys, themes, fixtures, tools, guards, senses, behaviours, flood"#,
            ),
        ),
    ] {
        let options = json!({ "stage": "tower", "seed": "a", "players": players, "params": params });
        assert_eq!(Options::read(&options), message.map_or(Ok(Options::tower("a")), |text| Err(text.to_owned())));
    }
}

#[test]
fn the_state_is_no_larger_after_a_thousand_floors() {
    let mut ascent = Ascent::new(seed(0));
    let sizes: Vec<usize> = (1..=50)
        .map(|step| {
            ascent.rise_to(20 * step);
            let tower = &ascent.tower;
            assert!(tower.end.is_none() && tower.hero.body.walker.feet.y < 70.0);
            assert!(tower.building.floors.len() == 8 && tower.building.lifts.len() <= 4);
            to_string(tower).unwrap().len()
        })
        .collect();
    let [early, late] = [&sizes[..10], &sizes[40..]].map(|sizes| sizes.iter().sum::<usize>() as f32 / 10.0);
    println!("{early} bytes of JSON early, and {late} late");
    assert!(late < 1.1 * early, "{sizes:?}");
    assert_near(ascent.tower.snapshot().position[1] as f32, 999.0 * 4.0, 0.1);
}

#[test]
fn the_benchs_garrison_keeps_some_of_its_guards_busy_and_some_at_ease() {
    let mut garrison = Garrison::new(1000);
    let roused = (0..10 * SECOND).map(|_| garrison.tick()).sum::<usize>() / (10 * SECOND) as usize;
    assert!((100..900).contains(&roused));
}
