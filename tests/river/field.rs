//! The field of eight: places, slipstreams, and what the players are told.

use crate::build::*;
use headwater::game::{Game, Options};
use headwater::sim::{EventLog, Status};
use headwater::stages::river::sim::course::{EventKind, Kind};
use headwater::stages::river::sim::events::{Event, RiverEvent};
use headwater::stages::river::sim::{Params, River, bots};

#[test]
fn every_place_is_held_once_by_a_fish_that_is_about_there_and_those_home_keep_theirs() {
    let mut river = River::new(seed(0), field());
    assert_eq!(river.racers().iter().map(|racer| racer.place).collect::<Vec<_>>(), [8, 7, 6, 5, 4, 3, 2, 1]);
    let check = |river: &River| {
        let mut order: Vec<_> = river.racers().iter().collect();
        order.sort_by_key(|racer| racer.place);
        assert!(order.iter().map(|racer| racer.place).eq(1..=8));
        assert!(order.is_sorted_by_key(|racer| racer.home.unwrap_or(u32::MAX)));
        is_won(river)
    };
    assert!(play_until(&mut river, 5 * MINUTE, |river, _| bots::steady(river, 0, bots::Strength::Keen), check));
    let home = river.racers().iter().filter(|racer| racer.home.is_some()).count();
    assert!(home > 1 && river.racers()[0].place as usize == home);
}

#[test]
fn the_field_is_not_among_the_players_and_raises_no_event_of_its_own() {
    for params in [field(), Params { has_field: true, ..pair() }] {
        let (players, mut cursor) = (1 + usize::from(params.opponent.is_some()), 0);
        let mut game = Game::new(Options::river("field", Params { recipe: just(&["ford"]).recipe, ..params }));
        while game.snapshot().status == Status::Playing {
            game.tick(&[0, 1].map(|player| game.bot_input(player).unwrap_or(IDLE)));
            assert!(game.events().read_any(&mut cursor).all(|stamped| stamped.player < players));
        }
        let snapshot = game.snapshot();
        assert_eq!((snapshot.status, snapshot.players.len(), game.bot_input(players)), (Status::Won, players, None));
    }
}

#[test]
fn in_the_first_half_minute_a_player_leaps_is_towed_overtakes_escapes_and_sees_a_rival_caught() {
    for number in 0..8 {
        let (mut river, mut log, mut cursor) = (River::new(seed(number), field()), EventLog::default(), 0);
        let mut story = Vec::new();
        for tick in 0..30 * SECOND {
            river.tick(&[bot(&river, 0)], &mut log);
            story.extend(log.read_as::<RiverEvent>(&mut cursor).map(|stamped| (stamped.event, tick)));
        }
        let by = |seconds, is_it: fn(RiverEvent) -> bool| {
            story.iter().any(|&(event, tick)| matches!(event, Event::Own(own) if is_it(own)) && tick < seconds * SECOND)
        };
        assert!(by(10, |it| it == RiverEvent::Leap) && by(20, |it| matches!(it, RiverEvent::Overtake { .. })));
        assert!(by(30, |it| it == RiverEvent::Escape) && by(30, |it| it == RiverEvent::Slipstream), "seed {number}");
        assert!(by(30, |it| matches!(it, RiverEvent::Taken { .. })), "seed {number}");
    }
}

#[test]
fn a_slipstream_is_quicker_and_two_that_touch_are_parted() {
    let (course, _) = course_at(0, Kind::Event(EventKind::Estuary));
    let [plain, towed] = [0.0, 1.0].map(|tow| {
        let mut fish = racer_at(0, &course, 2.0, 0.0).fish;
        fish.tow = tow;
        swim(&mut fish, &course, IDLE, 2 * SECOND);
        fish.pace()
    });
    assert!(towed > plain + 1.5);

    let mut river = River::new(seed(0), pair());
    let gap = |river: &River| river.racers()[0].fish.at.distance(river.racers()[1].fish.at);
    let inward = |river: &River, racer: usize| if river.racers()[racer].fish.spot.across < 0.0 { RIGHT } else { LEFT };
    assert!(play_until(&mut river, 2 * SECOND, inward, |river| gap(river) < 0.9));
    assert!(play_until(&mut river, SECOND, |_, _| IDLE, |river| gap(river) > 1.0));
}

#[test]
fn holding_dive_and_burst_comes_last() {
    let mut river = River::new(seed(1), field());
    let is_field_home = |river: &River| river.racers()[1..].iter().all(|racer| racer.home.is_some());
    assert!(play_until(&mut river, 7 * MINUTE, bots::diver, is_field_home) && !is_won(&river));
}
