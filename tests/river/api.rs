//! The tick API: any word is safe, state is plain data, and bad options are explained.

use crate::build::*;
use glam::Vec3;
use headwater::game::{Game, Options};
use headwater::sim::{Button, Input};
use headwater::stages::river::sim::bots::Strength;
use headwater::stages::river::sim::tuning::BODY;
use headwater::stages::river::sim::{Opponent, Params, River};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;
use std::sync::LazyLock;

/// Moments of the bot's play, as random words alone would seldom get past the first fall.
static MOMENTS: LazyLock<Vec<River>> = LazyLock::new(|| {
    let moments = |number| {
        let mut river = River::new(seed(number), alone());
        std::iter::from_fn(move || (!play_until(&mut river, 271, bot, is_won)).then(|| river.clone()))
    };
    (0..5).flat_map(moments).collect()
});

fn word() -> impl Strategy<Value = Input> {
    let keys = vec![LEFT, RIGHT, DIVE, LEAP, HOLD_BACK, LEFT.with(Button::Jump), RIGHT.with(Button::Jump)];
    prop_oneof![any::<u32>().prop_map(Input), prop::sample::select(keys)]
}

/// As `play_until`, while checking that the fish is where a fish can be.
fn play_safely(
    river: &mut River,
    ticks: u32,
    word: impl Fn(&River, usize) -> Input,
    is_done: impl Fn(&River) -> bool,
) -> bool {
    let mut last = river.racers()[0].fish.clone();
    play_until(river, ticks, word, |river| {
        let fish = &river.racers()[0].fish;
        let (ground, feet) = (fish.spot.section.channel.ground(fish.spot.across), fish.at - Vec3::Y * BODY.radius);
        assert!(fish.at.is_finite() && fish.velocity.length() < 30.0, "{last:?}\nbecame {fish:?}");
        assert!(-fish.spot.depth > ground - 0.2, "{last:?}\nwent under the ground: {fish:?}");
        assert!(river.course().world().has_room(&BODY, feet), "{last:?}\nwent inside a solid: {fish:?}");
        last = fish.clone();
        is_done(river)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 800,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_word_is_safe_and_the_bot_can_go_on(moment in 0..MOMENTS.len(), words in vec((word(), 1..90_u32), 1..16)) {
        let mut river = MOMENTS[moment].clone();
        for (word, ticks) in words {
            play_safely(&mut river, ticks, |_, _| word, is_won);
        }
        // The bot finishes from any checkpoint, so the next one is as good as the pool.
        let splits = river.racers()[0].splits.len();
        let is_further = |river: &River| is_won(river) || river.racers()[0].splits.len() > splits;
        prop_assert!(play_safely(&mut river, MINUTE, bot, is_further), "stuck: {:?}", river.racers()[0]);
    }
}

#[test]
fn the_bots_words_alone_replay_a_race_until_one_differs() {
    let [mut asked, mut replayed] = [(); 2].map(|()| Game::new(Options::river("replay", pair())));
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
    let rival = |strength| Params::of(EVENTS, Some(Opponent::Rival(strength)));
    for (players, params, wanted) in [
        (1, json!({}), alone()),
        (2, json!({ "numEvents": 100, "rival": 0 }), Params::of(100, SECOND_PLAYER)),
        (1, json!({ "numEvents": 1.0 }), Params::of(1, None)),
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
        (
            1,
            json!({ "ends": { "lanes": 3 } }),
            r#"params.ends has no field "lanes"; it allows startWidth, startDepth, endWidth, endDepth"#,
        ),
    ] {
        let options = json!({ "stage": "river", "seed": "a", "players": players, "params": params });
        assert_eq!(Options::read(&options).unwrap_err(), message);
    }
}
