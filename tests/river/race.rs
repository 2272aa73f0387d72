//! Checkpoints, drops, the rival, and who wins.

use crate::build::*;
use headwater::game::{Game, Options};
use headwater::sim::Status;
use headwater::stages::river::sim::bots::{self, Strength};
use headwater::stages::river::sim::events::{Event, RiverEvent};
use headwater::stages::river::sim::predators::Cast;
use headwater::stages::river::sim::tuning::ANGLER;
use headwater::stages::river::sim::{Opponent, Params, River};

/// A short race in which the bot plays for some, and the others have their hands off.
fn result(opponent: Option<Opponent>, bots: &[usize]) -> Game {
    let mut game = Game::new(Options::river("race", Params::of(1, opponent)));
    for _ in 0..MINUTE {
        game.tick(&[0, 1].map(|player| game.bot_input(player).filter(|_| bots.contains(&player)).unwrap_or(IDLE)));
    }
    game
}

#[test]
fn the_first_to_the_pool_wins_and_a_rival_that_does_loses_the_game() {
    let rival = |strength| Some(Opponent::Rival(strength));
    for (opponent, bots, status, winner) in [
        (None, &[0][..], Status::Won, Some(0)),
        (Some(Opponent::Player), &[0], Status::Won, Some(0)),
        (Some(Opponent::Player), &[1], Status::Won, Some(1)),
        (Some(Opponent::Player), &[], Status::Playing, None),
        (rival(Strength::Gentle), &[0], Status::Won, Some(0)),
        (rival(Strength::Gentle), &[], Status::Lost, Some(1)),
    ] {
        let snapshot = result(opponent, bots).snapshot();
        assert_eq!((snapshot.status, snapshot.winner), (status, winner), "{opponent:?}, {bots:?}");
    }
}

#[test]
fn a_won_race_no_longer_changes() {
    let mut game = result(None, &[0]);
    let hash = game.hash();
    game.tick(&[LEAP]);
    assert_eq!((game.hash(), game.events().read_as::<RiverEvent>(&mut 0).last().unwrap().event), (hash, Event::Finish));
}

#[test]
fn a_stronger_rival_is_faster_and_takes_no_word_from_the_second_player() {
    let time = |strength, word| {
        let mut river = River::new(seed(0), Params::of(3, Some(Opponent::Rival(strength))));
        assert!(play_until(&mut river, 3 * MINUTE, |_, _| word, is_won));
        *river.racers()[1].splits.last().unwrap()
    };
    let times = [Strength::Fierce, Strength::Keen, Strength::Gentle].map(|strength| time(strength, IDLE));
    assert!(times.is_sorted_by(|a, b| a + 2 * SECOND < *b), "{times:?}");
    assert_eq!(time(Strength::Keen, HOLD_BACK), times[1]);
}

#[test]
fn two_bots_finish_in_two_to_four_minutes_with_a_split_at_each_checkpoint_and_drops_for_both() {
    for number in 0..8 {
        let mut river = River::new(seed(number), pair());
        assert!(play_until(&mut river, 4 * MINUTE, bot, is_won));
        let splits = &river.racers()[river.winner().unwrap()].splits;
        assert!(splits.len() == 10 && splits.is_sorted() && splits[9] > 2 * MINUTE, "{splits:?}");
        assert!(river.racers().iter().all(|racer| racer.drops > 100));
    }
}

#[test]
fn a_catch_restarts_at_the_last_checkpoint_or_the_start_of_its_river_where_nothing_happens_for_a_while() {
    for number in 0..16 {
        let mut river = River::new(seed(number), alone());
        assert!(play_until(&mut river, MINUTE, bot, |river| !river.racers()[0].splits.is_empty()));
        for _ in 0..3 {
            assert!(play_until(&mut river, 3 * MINUTE, bots::careless, |river| !river.racers()[0].is_free()));
            let (caught_at, splits) = (river.racers()[0].fish.distance(), river.racers()[0].splits.len());
            assert!(play_until(&mut river, 3 * SECOND, |_, _| IDLE, |river| river.racers()[0].is_free()));
            let reached = reaches(number, EVENTS)
                .into_iter()
                .filter_map(|it| Some([it.start(), it.contents.checkpoint?]))
                .flatten();
            let last = reached.take_while(|at| *at < caught_at).last().unwrap();
            assert_near(river.racers()[0].fish.distance(), last, 0.01);
            assert!(!play_until(&mut river, 3 * SECOND, |_, _| IDLE, |river| !river.racers()[0].is_free()));
            assert!(river.racers()[0].fish.distance() > last + 15.0 && river.racers()[0].splits.len() == splits);
        }
    }
}

#[test]
fn hands_off_never_finishes_even_the_shortest_course() {
    for (number, params) in (0..30).map(|number| (number, if number % 5 == 0 { pair() } else { Params::of(1, None) })) {
        assert!(!play_until(&mut River::new(seed(number), params), 2 * MINUTE, |_, _| IDLE, is_won), "seed {number}");
    }
}

#[test]
fn no_drop_leads_on_to_a_hook() {
    let mut casts = 0;
    for number in 0..3 {
        play_until(&mut River::new(seed(number), just(&["bridge"])), 4 * MINUTE, bot, |river| {
            let reaches = river.course().reaches();
            for angler in reaches.iter().flat_map(|reach| &reach.anglers).filter(|it| it.state.phase == Cast::Fishing) {
                let mut drops = reaches.iter().flat_map(|reach| &reach.drops);
                assert!(drops.all(|drop| drop.at.distance(angler.target) > 2.0 * ANGLER.hook), "seed {number}");
                casts += 1;
            }
            is_won(river)
        });
    }
    assert!(casts > 0);
}
