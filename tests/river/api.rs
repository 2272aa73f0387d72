//! The tick API: any word is safe, state is plain data, and bad options are explained.

use crate::build::*;
use headwater::sim::river::bots::Strength;
use headwater::sim::river::tuning::BODY;
use headwater::sim::river::{Opponent, Params, River};
use headwater::sim::{Button, EventLog, Game, Input, Options};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;
use std::sync::LazyLock;

/// Moments of the bot's play, as random words alone would seldom get past the first fall.
static MOMENTS: LazyLock<Vec<River>> = LazyLock::new(|| {
    let moments = |number| {
        let mut river = River::new(seed(number), ALONE);
        std::iter::from_fn(move || (!play_until(&mut river, 271, bot, is_won)).then(|| river.clone()))
    };
    (0..5).flat_map(moments).collect()
});

fn word() -> impl Strategy<Value = Input> {
    let keys = vec![LEFT, RIGHT, DIVE, LEAP, HOLD_BACK, LEFT.with(Button::Jump), RIGHT.with(Button::Jump)];
    prop_oneof![any::<u32>().prop_map(Input), prop::sample::select(keys)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        max_shrink_iters: 60,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_word_is_safe_and_the_bot_can_go_on(moment in 0..MOMENTS.len(), words in vec((word(), 1..90), 1..16)) {
        let (mut river, mut log) = (MOMENTS[moment].clone(), EventLog::default());
        for word in words.into_iter().flat_map(|(word, ticks)| (0..ticks).map(move |_| word)) {
            river.tick(&[word], &mut log);
            let fish = &river.racers()[0].fish;
            let ground = fish.spot.section.channel.ground(fish.spot.across);
            prop_assert!(fish.at.is_finite() && fish.velocity.length() < 30.0, "{fish:?}");
            prop_assert!(-fish.spot.depth > ground - 0.2, "under the ground: {fish:?}");
            let feet = fish.at - glam::Vec3::Y * BODY.radius;
            prop_assert!(river.course().world().has_room(&BODY, feet), "inside a solid: {fish:?}");
            if is_won(&river) {
                break;
            }
        }
        // The bot finishes from any checkpoint, so the next one is as good as the pool.
        let splits = river.racers()[0].splits.len();
        let goes_on = is_won(&river) || play_until(&mut river, MINUTE, bot, |now| now.racers()[0].splits.len() > splits);
        prop_assert!(goes_on, "stuck in {:?}: {:?}", river.course().reach_at(river.racers()[0].fish.distance()).kind, river.racers()[0]);
    }
}

#[test]
fn the_bots_words_alone_replay_a_race_until_one_differs() {
    let [mut asked, mut replayed] = [(); 2].map(|()| Game::new(Options::river("replay", PAIR)));
    for _ in 0..MINUTE {
        let words = [0, 1].map(|player| asked.bot_input(player).unwrap());
        asked.tick(&words);
        replayed.tick(&words);
    }
    assert_eq!((asked.hash(), asked.bot_input(2)), (replayed.hash(), None));
    asked.tick(&[IDLE, LEFT]);
    replayed.tick(&[]);
    assert_ne!(asked.hash(), replayed.hash());
}

#[test]
fn good_options_are_read() {
    let rival = |strength| Params { opponent: Some(Opponent::Rival(strength)), ..ALONE };
    for (players, params, wanted) in [
        (1, json!({}), ALONE),
        (2, json!({ "numEvents": 100, "rival": 0 }), Params { events: 100, ..PAIR }),
        (1, json!({ "numEvents": 1.0 }), Params { events: 1, ..ALONE }),
        (1, json!({ "rival": 1 }), rival(Strength::Gentle)),
        (1, json!({ "rival": 3 }), rival(Strength::Fierce)),
    ] {
        let options = json!({ "stage": "river", "seed": "a", "players": players, "params": params });
        assert_eq!(Options::read(&options), Ok(Options::river("a", wanted)));
    }
}

#[test]
fn a_bad_option_is_named_with_what_it_allows() {
    for (players, params, message) in [
        (3, json!({}), "players must be a whole number from 1 to 2, not 3"),
        (1, json!({ "numEvents": 0 }), "params.numEvents must be a whole number from 1 to 100, not 0"),
        (1, json!({ "numEvents": 101 }), "params.numEvents must be a whole number from 1 to 100, not 101"),
        (1, json!({ "rival": 4 }), "params.rival must be a whole number from 0 to 3, not 4"),
        (2, json!({ "rival": 1 }), "params.rival must be 0 when there are two players, not 1"),
        (1, json!({ "lanes": 3 }), r#"params has no field "lanes"; it allows numEvents, rival"#),
    ] {
        let options = json!({ "stage": "river", "seed": "a", "players": players, "params": params });
        assert_eq!(Options::read(&options).unwrap_err(), message);
    }
}
