//! Journeys, assisted records and goals.

use crate::records::{Shelf, holding_at, played};
use headwater::game::{Game, Mode, Options};
use headwater::profile::{Medal, Records, Terms, Verdict, challenge, medals};
use headwater::sim::{Event, RULES_VERSION, Status};
use headwater::stages::river::sim::events::RiverEvent;
use serde_json::{Value, json};

fn play(records: &mut Records<&Shelf>, options: Options, terms: Terms, is_done: impl Fn(&Game) -> bool) -> Game {
    let mut game = Game::new(options);
    records.begin(&game, terms);
    while !is_done(&game) {
        assert!(game.now() < 100_000);
        game.tick(&[0, 1].map(|player| game.bot_input(player).unwrap_or_default()));
        records.note(&game);
    }
    game
}

fn has_done(stages: usize) -> impl Fn(&Game) -> bool {
    move |game| game.journey().unwrap().reached.done().len() == stages
}

fn is_over(game: &Game) -> bool {
    game.status() != Status::Playing
}

fn options(options: Value) -> Options {
    Options::read(&options).unwrap()
}

#[test]
fn a_slowed_journey_is_continued_on_another_visit_stays_assisted_and_counts_before_its_ending() {
    let shelf = Shelf::default();
    let mut records = Records::new(&shelf);
    let terms = Terms { is_assisted: true, challenge: Some("CODE".into()) };
    play(&mut records, Options::journey("day"), terms, has_done(1));
    assert!(records.take_news().contains(&"Goal reached: Homecoming — unlocks Rose salmon".to_owned()));

    let mut records = Records::new(&shelf);
    let [saved] = &records.saved_journeys()[..] else { panic!("one journey is saved") };
    assert_eq!((saved.stage(), saved.challenge.as_deref()), (Mode::Highlands, Some("CODE")));
    let mut game = play(&mut records, options(saved.options()), Terms::default(), has_done(4));
    // A player who left now would find all of this on the next visit.
    let next = Records::new(&shelf);
    assert!(!is_over(&game) && next.saved_journeys().is_empty() && medals(&game).iter().all(Option::is_some));
    let [best] = &next.list()[..] else { panic!("one best is listed") };
    assert!(best.assisted && best.medal() == Some(Medal::Gold), "{best:?}");
    assert!(next.goals().iter().filter(|(goal, _)| ["medals", "gold"].contains(&goal.id)).all(|(_, is_done)| *is_done));

    while !is_over(&game) {
        game.tick(&[]);
        records.note(&game);
    }
    assert_eq!(records.enter(&game), Verdict::Best);
    assert_eq!(challenge::read(&records.code(&game).unwrap()).as_ref(), Ok(best));
    let news = records.take_news().concat();
    assert!(news.contains("Sea to Source") && !news.contains("Homecoming"), "{news}");
}

#[test]
fn a_new_journey_leaves_the_saved_ones_even_on_the_same_seed() {
    let journey =
        json!({ "rules": 1, "seed": "a", "easy": true, "slowed": false, "splits": [9, 99], "deaths": 0, "score": 0 });
    let shelf = holding_at("headwater.journey", &json!({ "format": 1, "journey": journey }).to_string());
    let mut records = Records::new(&shelf);
    let stages = |records: &Records<&Shelf>| records.saved_journeys().iter().map(|it| it.stage()).collect::<Vec<_>>();
    let new = play(&mut records, Options::journey("a"), Terms::default(), has_done(1));
    assert!(stages(&records) == [Mode::Highlands, Mode::Rooftops] && !records.is_assisted(&new));

    let old = options(records.saved_journeys()[1].options());
    assert!(!old.is_easy);
    let old = play(&mut records, old, Terms::default(), has_done(3));
    assert!(stages(&records) == [Mode::Tower, Mode::Highlands] && records.is_assisted(&old));
    assert!(records.saved_as(&old).unwrap().was_assisted());
}

#[test]
fn each_deed_toward_a_goal_is_stored_in_its_own_tick() {
    let shelf = holding_at("headwater.goals", r#"{"format":1,"counts":{"leaps":24},"reached":[]}"#);
    let has_leapt =
        |game: &Game| game.events().read_as(&mut 0).any(|it| matches!(it.event, Event::Own(RiverEvent::Leap)));
    play(&mut Records::new(&shelf), options(json!({ "stage": "river", "seed": "a" })), Terms::default(), has_leapt);
    assert!(Records::new(&shelf).goals()[0].1);
}

#[test]
fn an_endless_run_that_is_left_keeps_its_record_and_one_that_goes_on_is_still_the_best() {
    let shelf = Shelf::default();
    let mut records = Records::new(&shelf);
    let glance = play(&mut records, Options::rooftops("a"), Terms::default(), |game| game.now() == 60);
    assert_eq!((records.enter(&glance), records.best()), (Verdict::Ordinary, None));

    let game = play(&mut records, Options::rooftops("a"), Terms::default(), |game| game.now() == 600);
    assert_eq!(Records::new(&shelf).best().unwrap().score, game.snapshot().players[0].score);
    assert_eq!([records.enter(&game), records.enter(&game)], [Verdict::Best; 2]);
}

#[test]
fn changing_the_speed_leaves_the_game_in_hand_as_it_began() {
    let shelf = Shelf::default();
    let mut records = Records::new(&shelf);
    let mut game = play(&mut records, Options::rooftops("a"), Terms::default(), |game| game.now() == 200);
    records.change_settings(json!({ "speed": 0.6 })).unwrap();
    while !is_over(&game) {
        game.tick(&[]);
        records.note(&game);
    }
    assert!(matches!(&records.list()[..], [best] if !best.assisted));
}

#[test]
fn two_players_have_no_best_no_ghost_and_set_neither() {
    let shelf = Shelf::default();
    let mut records = Records::new(&shelf);
    let race = |players| options(json!({ "stage": "river", "seed": "a", "players": players }));
    let alone = play(&mut records, race(1), Terms::default(), is_over);
    records.enter(&alone);
    assert!(records.ghost(&alone).is_some() && records.best_for(&alone).is_some());
    let both = play(&mut records, race(2), Terms::default(), is_over);
    assert_eq!((records.enter(&both), records.best_for(&both), records.code(&both)), (Verdict::Ordinary, None, None));
    assert!(records.ghost(&both).is_none() && records.splits(&both).is_empty());
}

#[test]
fn after_500_races_the_best_stays_and_only_a_slower_one_makes_way() {
    let game = play(&mut Records::new(&Shelf::default()), Options::highlands("new"), Terms::default(), is_over);
    for (slowest, gone) in [(900_000, Some("499")), (600, None)] {
        let race = |n| json!({ "rules": RULES_VERSION, "seed": format!("{n}"), "splits": [if n < 499 { 100 + n } else { slowest }] });
        let races = json!({ "format": 1, "races": (0..500).map(race).collect::<Vec<_>>() });
        let shelf = holding_at("headwater.records.highlands", &races.to_string());
        let mut records = Records::new(&shelf);
        assert_eq!((records.enter(&game), records.list()[0].value), (Verdict::Best, 100));
        let is_gone = |seed: &String| records.splits(&Game::new(Options::highlands(seed))).is_empty();
        assert_eq!(["0", "498", "499", "new"].map(String::from).into_iter().find(is_gone).as_deref(), gone);
    }
}

#[test]
fn an_assisted_game_is_listed_apart_and_replaces_nothing() {
    let shelf = Shelf::default();
    let enter = |is_easy, is_assisted, ticks| {
        let (mut records, game) = (Records::new(&shelf), played(Options { is_easy, ..Options::rooftops("a") }, ticks));
        records.begin(&game, Terms { is_assisted, challenge: None });
        let verdict = records.enter(&game);
        assert_eq!(records.best_for(&game).unwrap().assisted, is_easy || is_assisted);
        verdict
    };
    let verdicts =
        [enter(false, false, 300), enter(false, true, 500), enter(true, false, 400), enter(true, false, 600)];
    assert_eq!(verdicts, [Verdict::Best, Verdict::Best, Verdict::Ordinary, Verdict::Best]);
    let list = Records::new(&shelf).list();
    assert!(matches!(&list[..], [own, helped] if !own.assisted && helped.assisted && own.value < helped.value));
}
