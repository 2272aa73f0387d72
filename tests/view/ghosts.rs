//! Ghosts, from the run to the picture, and the other choices that change a picture.

use crate::records::Shelf;
use headwater::frame::Quality;
use headwater::game::{Game, Ghost, Options, View, ViewSettings};
use headwater::profile::{Records, Terms};
use headwater::sim::Status;
use headwater::stages::rooftops::sim::Rooftops;
use headwater::stages::tower::sim::Tower;
use headwater::view::{Framing, Hero, Moment};
use std::rc::Rc;

fn record(shelf: &Shelf, options: Options, ticks: u32) -> Game {
    let (mut records, mut game) = (Records::new(shelf), Game::new(options));
    records.begin(&game, Terms::default());
    for _ in 0..ticks {
        game.tick(&[game.bot_input(0).unwrap()]);
        records.note(&game);
    }
    records.enter(&game);
    game
}

/// A run on the rooftops in which nothing is pressed.
fn crash(shelf: &Shelf, seed: &str) -> Game {
    let (mut records, mut game) = (Records::new(shelf), Game::new(Options::rooftops(seed)));
    records.begin(&game, Terms::default());
    while game.status() == Status::Playing {
        game.tick(&[]);
        records.note(&game);
    }
    records.enter(&game);
    game
}

fn ghost_of(shelf: &Shelf, game: &Game) -> Ghost {
    let ghost = Records::new(shelf).ghost(game).unwrap();
    Ghost::new(game, ghost.places, ghost.step)
}

#[test]
fn a_ghost_is_small_and_stands_where_the_player_did_after_the_origin_has_shifted() {
    for options in [Options::rooftops("a"), Options::tower("a")] {
        let shelf = Shelf::default();
        let game = record(&shelf, options, 18_000);
        let climber = || game.stage::<Tower>().unwrap().combat.fighters[0].feet;
        let feet = game.stage::<Rooftops>().map_or_else(climber, |run| run.runner().feet());
        assert!(feet.as_dvec3().distance(game.snapshot().players[0].position.into()) > 1.0);
        // A run that ends between two samples has its last place at the next.
        let at = ghost_of(&shelf, &game).at(&game, game.now().next_multiple_of(10) as f32);
        assert!(at.distance(feet) < 0.06, "{at} is not {feet} at tick {}", game.now());
        // A sample takes three bytes, and a fourth above 24 m/s.
        assert!(shelf.texts.borrow()["headwater.ghosts"].len() < 9000);
    }
}

#[test]
fn the_best_run_on_a_seed_is_its_ghost() {
    let shelf = Shelf::default();
    let [.., game] = [300, 500, 400].map(|ticks| record(&shelf, Options::rooftops("a"), ticks));
    assert_eq!(Records::new(&shelf).ghost(&game).unwrap().places.len(), 52);
}

#[test]
fn quick_deaths_push_out_no_better_ghost_and_the_latest_can_still_be_raced() {
    let shelf = Shelf::default();
    let mut good = vec![record(&shelf, Options::tower("keep"), 600)];
    good.extend((0..24).map(|seed| record(&shelf, Options::rooftops(&format!("good {seed}")), 2400)));
    let has_ghost = |game: &Game| Records::new(&shelf).ghost(game).is_some();
    let poor: Vec<_> = (0..30).map(|seed| crash(&shelf, &seed.to_string())).collect();
    assert!(good.iter().all(has_ghost));
    assert_eq!(poor.iter().position(has_ghost), Some(26));

    let better = record(&shelf, Options::rooftops("better"), 4000);
    good.sort_by_key(|game| (has_ghost(game), game.snapshot().players[0].score));
    let [gone, rest @ ..] = &good[..] else { unreachable!() };
    assert!(has_ghost(&better) && !has_ghost(gone) && rest.iter().all(has_ghost));
    let runs = rest.iter().filter(|game| game.options().seed != "keep");
    assert!(runs.map(|game| game.snapshot().players[0].score).min() >= Some(gone.snapshot().players[0].score));
}

#[test]
fn a_picture_gets_the_ghost_the_wider_lens_and_no_speed_lines() {
    let shelf = Shelf::default();
    let game = record(&shelf, Options::rooftops("a"), 600);
    let ahead = Records::new(&shelf).ghost(&game).unwrap().places.into_iter().map(|at| at - glam::DVec3::Z * 9.0);
    let (mut view, mut hero, mut view_settings) =
        (View::new(Rc::default(), &game), Hero::default(), ViewSettings::default());
    (view_settings.fov, view_settings.is_steady, view_settings.ghost) =
        (10.0, true, Some(Ghost::new(&game, ahead.collect(), 10)));
    view_settings.prepare(&mut view, 1.0);
    view.update(&game, &mut hero, Moment { between: 1.0, seconds: 0.1 }, Quality::Low);
    let mut frames = view.frames(&game, &hero, Framing::Play);
    let props = frames[0].props.len();
    view_settings.finish(&view, &game, Framing::Play, &mut frames);
    assert_eq!((frames[0].props.len(), frames[0].camera.fov, frames[0].speed_lines), (props + 1, 76.0, 0.0));
}
