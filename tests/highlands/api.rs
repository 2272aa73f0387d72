//! The tick API and the bots: any word is safe, state is plain data, and bad options are explained.

use crate::build::*;
use headwater::game::{Game, Options};
use headwater::sim::combat::tuning::HERO;
use headwater::sim::{Input, Status};
use headwater::stages::highlands::sim::bots::{self, Human, Manner};
use headwater::stages::highlands::sim::{Highlands, RELICS, SPRINGS};
use serde_json::{json, to_value};

#[test]
fn the_bot_wins_by_words_alone_in_three_to_five_minutes() {
    let [mut asked, mut replayed] = [(); 2].map(|()| Game::new(Options::highlands("replay")));
    while asked.status() == Status::Playing && asked.now() < 5 * MINUTE {
        let word = asked.bot_input(0).unwrap();
        asked.tick(&[word]);
        replayed.tick(&[word]);
    }
    replayed.tick(&[FORWARD]);
    assert_eq!((asked.status(), asked.hash(), asked.bot_input(1)), (Status::Won, replayed.hash(), None));
    let player = to_value(asked.snapshot()).unwrap()["players"][0].take();
    assert_eq!((&player["progress"], &player["splits"][SPRINGS]), (&json!(3.0), &json!(asked.now())));
    assert!(asked.now() > 3 * MINUTE);
}

#[test]
fn the_lesser_bots_do_as_they_should() {
    let mut ticks = [0, 0];
    for (number, start) in STARTS[..3].iter().enumerate() {
        let cross = |manner: Manner| {
            let mut highlands = start.clone();
            assert!(
                play_until(&mut highlands, 6 * MINUTE, |now| manner.input(now), Highlands::is_finished),
                "{manner:?}"
            );
            highlands
        };
        let order = [[2, 0, 1], [1, 0, 2], [2, 1, 0]][number];
        let steady = cross(Manner::steady(start).in_order(order));
        assert!(order.map(|act| steady.springs[act].freed.unwrap()) == steady.splits[..SPRINGS]);
        ticks = [ticks[0] + steady.now(), ticks[1] + cross(Manner::expert(start)).now()];
        assert_eq!(cross(Manner::gatherer(start)).relics_taken(), RELICS);
        let mut human = Human::new(seed(number));
        let mut highlands = start.clone();
        let is_finished = play_until(&mut highlands, 10 * MINUTE, |now| human.input(now), Highlands::is_finished);
        assert!(is_finished, "seed {number}, leg {}: {:?}", highlands.leg, highlands.hero);
        assert!(play_until(&mut start.clone(), 3 * MINUTE, bots::careless, |now| now.deaths > 0));
        assert!(!play_until(&mut start.clone(), MINUTE, |_| IDLE, |now| now.freed() > 0 || now.deaths > 0));
    }
    assert!(ticks[1] * 10 < ticks[0] * 7, "steady and expert took {ticks:?}");
}

#[test]
fn any_word_is_safe_and_the_bot_can_go_on() {
    for (number, start) in STARTS[..6].iter().enumerate() {
        let (mut highlands, mut random) = (start.clone(), seed(number).stream("words", 0));
        while !highlands.is_finished() {
            assert!(highlands.now() < 40 * MINUTE, "seed {number}");
            for _ in 0..12 {
                let word = Input(random.whole(0, u32::MAX) & !(headwater::sim::Button::Retry as u32));
                play_until(&mut highlands, random.whole(1, 40), |_| word, assert_sound);
            }
            // The bot finishes from any checkpoint, so the next one is as good as the gate.
            let leg = highlands.leg;
            let is_further = |now: &Highlands| assert_sound(now) || now.leg != leg;
            assert!(
                play_until(&mut highlands, 2 * MINUTE, bots::steady, is_further),
                "seed {number}, leg {leg}: {:?}",
                highlands.hero
            );
            play_until(&mut highlands, random.whole(0, 14 * SECOND), bots::steady, assert_sound);
        }
    }
}

/// Checks that everyone is where someone can be. Returns whether the run is over.
fn assert_sound(highlands: &Highlands) -> bool {
    let body = &highlands.hero.body;
    assert!(body.full_velocity().length() < 110.0, "{body:?}");
    assert!(highlands.world().has_room(&HERO.body, body.walker.feet), "inside a solid: {body:?}");
    assert!(
        highlands.combat.fighters.iter().all(|one| one.feet.is_finite() && (one.facing.length() - 1.0).abs() < 0.01)
    );
    assert!(highlands.combat.bolts.iter().all(|bolt| bolt.at.is_finite()));
    highlands.is_finished()
}

#[test]
fn the_hash_follows_the_seed_and_every_word() {
    let hash = |seed, word| {
        let mut game = Game::new(Options::highlands(seed));
        game.tick(&[word]);
        game.hash()
    };
    let hashes = [hash("a", IDLE), hash("b", IDLE), hash("a", FORWARD), hash("a", STRIKE)];
    assert!((1..hashes.len()).all(|i| !hashes[..i].contains(&hashes[i])));
}

#[test]
fn the_snapshot_and_the_level_are_plain_data() {
    let mut game = Game::new(Options::highlands("plain"));
    (0..SECOND).for_each(|_| game.tick(&[]));
    let (snapshot, level) = (to_value(game.snapshot()).unwrap(), to_value(game.level()).unwrap());
    for (field, value) in [("stage", json!("highlands")), ("status", json!("playing")), ("tick", json!(SECOND))] {
        assert_eq!(snapshot[field], value);
    }
    let player = &snapshot["players"][0];
    let wanted = json!({ "progress": 0.0, "deaths": 0, "score": 0, "health": 5, "grounded": true, "gliding": false });
    assert!(wanted.as_object().unwrap().iter().all(|(field, value)| player[field] == *value), "{player}");
    assert_eq!((player["position"].as_array().unwrap().len(), level["legs"].as_array().unwrap().len()), (3, 13));
    assert_eq!(
        (&level["legs"][4]["mesa"]["kind"], &level["legs"][4]["crossing"]["kind"]),
        (&json!("spring"), &json!("geyser"))
    );
    let fields = ["act", "mesa", "fixtures", "arch", "drops", "posts", "crossing", "turnings", "feat", "shrine"];
    assert!(fields.iter().all(|field| level["legs"][1].get(field).is_some()) && level["buttes"].is_array());
}

#[test]
fn options_are_read_and_a_bad_one_is_named_with_what_it_allows() {
    for (players, params, message) in [
        (1, json!({}), None),
        (2, json!({}), Some("players must be 1, not 2")),
        (
            1,
            json!({ "lanes": 3 }),
            Some(r#"params has no field "lanes"; it allows yard, pieces, run, jump, ground, slide, glide, sword"#),
        ),
        (1, json!(7), Some("params must be an object (yard, pieces, run, jump, ground, slide, glide, sword), not 7")),
    ] {
        let options = json!({ "stage": "highlands", "seed": "a", "players": players, "params": params });
        assert_eq!(Options::read(&options), message.map_or(Ok(Options::highlands("a")), |text| Err(text.to_owned())));
    }
}
