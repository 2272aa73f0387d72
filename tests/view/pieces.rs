//! Set pieces in every stage: the queue, and `params.pieces`.

use headwater::game::{Game, Mode, Options};
use headwater::math::Seed;
use headwater::sim::{ContentKind, Event, PieceQueue, Playlist, Spawn, Status, recruit};
use serde_json::{Value, json};

fn spawn(first_depth: u32, weight: f32, cap: u32) -> Spawn {
    Spawn { first_depth, weight, cap }
}

/// The rows dealt at each depth from 0.
fn dealt(table: &[Spawn], seed: i64, count: u32) -> Vec<Option<usize>> {
    let (mut queue, mut random) = (PieceQueue::default(), Seed::from_text("queue").stream("deal", seed));
    (0..count).map(|depth| queue.deal(table, depth, &mut random)).collect()
}

fn pieces(mode: Mode) -> Vec<&'static str> {
    mode.contents().iter().filter(|entry| entry.kind == ContentKind::Piece).map(|entry| entry.name).collect()
}

/// How the steady bot's game ends, and the pieces that it meets.
fn play(mode: Mode, seed: u32, params: &Value) -> (Game, Vec<&'static str>) {
    let options = json!({ "stage": mode, "seed": seed.to_string(), "params": params });
    let (mut game, mut cursor, mut met) = (Game::new(Options::read(&options).unwrap()), 0, Vec::new());
    while game.status() == Status::Playing && game.now() < 120_000 {
        game.tick(&[game.bot_input(0).unwrap()]);
        for stamped in game.events().read(&mut cursor) {
            met.extend(if let Event::Meet { name } = stamped.event { Some(name) } else { None });
        }
    }
    met.retain(|name| pieces(mode).contains(name));
    (game, met)
}

#[test]
fn every_piece_comes_before_any_repeats_and_then_none_of_the_latest_half_does() {
    let table = [1.0, 1.0, 2.0, 3.0, 5.0, 9.0].map(|weight| spawn(0, weight, Spawn::UNCAPPED));
    let mut counts = [0; 6];
    for seed in 0..50 {
        let rows: Vec<usize> = dealt(&table, seed, 60).into_iter().flatten().collect();
        assert!((0..6).all(|row| rows[..6].contains(&row)), "{rows:?}");
        assert!(rows.windows(4).all(|latest| !latest[..3].contains(&latest[3])), "{rows:?}");
        rows.iter().for_each(|row| counts[*row] += 1);
    }
    assert!(counts[1..].is_sorted(), "a heavier piece comes more often: {counts:?}");
}

#[test]
fn a_piece_waits_for_its_depth_stops_at_its_cap_and_never_comes_without_a_weight() {
    let table = [spawn(2, 1.0, 2), spawn(0, 0.0, 9), spawn(5, 1.0, 1)];
    assert_eq!(dealt(&table, 0, 7), [None, None, Some(0), Some(0), None, Some(2), None]);
}

#[test]
fn a_squad_has_the_kind_that_is_new_at_its_depth_and_no_more_than_its_cap() {
    let table = [spawn(0, 100.0, 2), spawn(3, 0.1, 1), spawn(4, 100.0, 9)];
    let (mut squad, mut random) = (Vec::new(), Seed::from_text("squad").stream("recruit", 0));
    while let Some(row) = recruit(&table, 3, &squad, &mut random) {
        squad.push(row);
    }
    assert_eq!(squad, [1, 0, 0]);
}

#[test]
fn each_piece_alone_is_met_and_won_without_a_death() {
    for mode in Mode::tunable() {
        assert!(pieces(mode).len() >= 3, "{mode:?}");
        for (name, seed) in pieces(mode).into_iter().flat_map(|name| (0..4).map(move |seed| (name, seed))) {
            let (game, met) = play(mode, seed, &json!({ "pieces": [name] }));
            let deaths = game.snapshot().players[0].deaths;
            assert_eq!((game.status(), deaths, met), (Status::Won, 0, vec![name]), "seed {seed}");
            assert!(!game.options().is_standard());
        }
    }
}

#[test]
fn a_list_is_played_in_its_order_and_may_repeat_a_piece() {
    for mode in Mode::tunable() {
        let list: Vec<_> = pieces(mode).into_iter().rev().take(Playlist::LONGEST / 2).collect();
        let (once, met) = play(mode, 0, &json!({ "pieces": list }));
        assert_eq!((once.status(), &met), (Status::Won, &list));
        let (twice, _) = play(mode, 0, &json!({ "pieces": list.repeat(2) }));
        assert!(twice.status() == Status::Won && twice.now() > once.now() * 3 / 2, "{mode:?}");
    }
}

#[test]
fn the_rooftops_pieces_are_fair_at_every_width_and_at_top_speed() {
    for (lanes, speed) in (2..=7).flat_map(|lanes| [(lanes, 8), (lanes, 30)]) {
        let speed = json!({ "start": speed, "top": speed });
        let (game, _) =
            play(Mode::Rooftops, lanes, &json!({ "pieces": pieces(Mode::Rooftops), "lanes": lanes, "speed": speed }));
        assert_eq!(game.status(), Status::Won, "{lanes} lanes at {speed}");
    }
}

#[test]
fn named_pieces_are_played_in_place_of_the_yard_or_a_lone_river() {
    for (mode, setting, value) in [(Mode::Highlands, "yard", json!(true)), (Mode::River, "generate", json!("gorge"))] {
        let params = json!({ "pieces": pieces(mode)[..1], setting: value });
        let (_, corrections) = Options::review(&json!({ "stage": mode, "seed": "a", "params": params })).unwrap();
        assert_eq!((corrections[0].setting.as_str(), &play(mode, 0, &params).1[..]), (setting, &pieces(mode)[..1]));
    }
}

#[test]
fn the_workshop_shows_just_the_named_pieces() {
    for (mode, name, fact) in [(Mode::Rooftops, "slalom", "14 rows, 14 s"), (Mode::Tower, "back-way", "on 1 floor")] {
        let options = Options::read(&json!({ "stage": mode, "seed": "a", "params": { "pieces": [name] } })).unwrap();
        let facts = headwater::game::workshop(Default::default(), &options).unwrap().notes().facts;
        assert!(facts[0].ends_with(fact), "{facts:?}");
    }
}

#[test]
fn an_unknown_name_or_too_long_a_list_is_refused_with_the_names() {
    for mode in Mode::tunable() {
        let read = |list: Value| Options::read(&json!({ "stage": mode, "seed": "a", "params": { "pieces": list } }));
        let first = pieces(mode)[0];
        assert!(read(json!(vec![first; Playlist::LONGEST])).is_ok());
        for list in [json!([first, "nothing"]), json!(first), json!(vec![first; Playlist::LONGEST + 1])] {
            let error = read(list).unwrap_err();
            assert!(
                error.starts_with("params.pieces must be a list of up to 64 of") && error.contains(first),
                "{error}"
            );
        }
    }
}
