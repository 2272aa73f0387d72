//! Journeys, assisted records and goals.

use crate::records::{Shelf, played};
use headwater::profile::{Mode, Records, Verdict, challenge, medals};
use headwater::sim::{Game, Options, Status};
use serde_json::json;

fn play(records: &mut Records<&Shelf>, options: Options, is_done: fn(&Game) -> bool) -> Game {
    let mut game = Game::new(options);
    records.begin(&game);
    while !is_done(&game) {
        assert!(game.now() < 100_000);
        game.tick(&[game.bot_input(0).unwrap()]);
        records.note(&game);
    }
    game
}

#[test]
fn a_slowed_journey_is_continued_on_another_visit_and_stays_assisted() {
    let shelf = Shelf::default();
    let mut records = Records::new(&shelf);
    records.change_settings(json!({ "speed": 0.8 })).unwrap();
    play(&mut records, Options::journey("a"), |game| game.journey().unwrap().reached.done().len() == 1);
    assert!(records.take_news().contains(&"Goal reached: Homecoming — unlocks Rose salmon".to_owned()));
    records.change_settings(json!({ "speed": 1 })).unwrap();

    let mut records = Records::new(&shelf);
    let saved = records.saved_journey().unwrap();
    assert_eq!(saved.stage(), Mode::Highlands);
    let game = play(&mut records, Options::read(&saved.options()).unwrap(), |game| game.status() == Status::Won);
    assert_eq!((records.saved_journey(), records.enter(&game)), (None, Verdict::Best));
    assert!(medals(&game).iter().all(Option::is_some));
    let outcome = challenge::read(&records.code(&game).unwrap()).unwrap();
    assert!(outcome.assisted && records.list() == [outcome]);
    let news = records.take_news().concat();
    assert!(news.contains("Sea to Source") && !news.contains("Homecoming"), "{news}");
}

#[test]
fn an_assisted_game_is_listed_apart_and_replaces_nothing() {
    let shelf = Shelf::default();
    let enter = |is_easy, speed, ticks| {
        Records::new(&shelf).enter_at(&played(Options { is_easy, ..Options::rooftops("a") }, ticks), speed)
    };
    let verdicts = [enter(false, 1.0, 200), enter(false, 0.6, 400), enter(true, 1.0, 300), enter(true, 1.0, 500)];
    assert_eq!(verdicts, [Verdict::Best, Verdict::Best, Verdict::Ordinary, Verdict::Best]);
    let list = Records::new(&shelf).list();
    assert!(matches!(&list[..], [own, helped] if !own.assisted && helped.assisted && own.value < helped.value));
}
