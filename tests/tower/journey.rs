//! The journey, which ends on the tower's roof, and the easier mode.

use headwater::game::{Game, ModeParams, Options};
use headwater::math::Seed;
use headwater::modes::journey::sim::{GATE, HERO, Interlude, Params, ROOF, settings};
use headwater::sim::{Button, Event, EventLog, Input, Lives, Simulation, Status, TickInput};
use headwater::stages::rooftops::sim::Rooftops;
use headwater::stages::tower::sim::Tower;
use serde_json::json;

const MINUTE: u32 = 3600;

/// A journey continued after so many stages, of a minute each.
fn after(stages: u32) -> Game {
    let splits = [1, 2, 3, 4].map(|stage| if stage <= stages { stage * MINUTE } else { 0 });
    Game::new(Options::of(
        "day",
        ModeParams::Journey(Params { splits, deaths: 2, score: 50, ..Default::default() }.into()),
    ))
}

fn scene(game: &Game) -> Option<Interlude> {
    game.snapshot().journey.unwrap().scene
}

#[track_caller]
fn play_until(game: &mut Game, word: impl Fn(&Game) -> Input, is_done: impl Fn(&Game) -> bool) {
    while !is_done(game) {
        assert!(game.now() < 20 * MINUTE && game.status() == Status::Playing);
        game.tick(&[word(game)]);
    }
}

fn bot(game: &Game) -> Input {
    game.bot_input(0).unwrap()
}

#[test]
fn the_bot_goes_through_each_stage_and_scene_in_order_in_11_to_20_minutes() {
    let (mut game, mut story, mut watched) = (Game::new(Options::journey("day")), Vec::new(), 0);
    while game.status() == Status::Playing && game.now() < 20 * MINUTE {
        let playing = game.journey().unwrap().scene.map(|(scene, _)| scene);
        story.push((game.snapshot().stage, playing));
        watched += u32::from(playing.is_some());
        game.tick(&[bot(&game)]);
    }
    story.dedup();
    use Interlude::*;
    let tower = [Some(Gate), None, Some(Keeper), None, Some(Spring)].map(|scene| ("tower", scene));
    let rest = [
        ("river", Some(Theft)),
        ("river", None),
        ("highlands", Some(Landfall)),
        ("highlands", None),
        ("rooftops", Some(City)),
        ("rooftops", None),
    ];
    assert_eq!(story, [&rest[..], &tower[..]].concat());
    let report = game.snapshot().journey.unwrap();
    assert!(game.status() == Status::Won && game.now() > 11 * MINUTE);
    assert!(report.splits.is_sorted() && report.splits[3] == report.time && report.time + watched < game.now());
}

#[test]
fn a_scene_holds_the_stage_and_the_clock_and_only_a_fresh_press_skips_it() {
    let (mut game, jump) = (after(2), Input::default().with(Button::Jump));
    (0..100).for_each(|_| game.tick(&[jump]));
    let snapshot = game.snapshot();
    assert_eq!((scene(&game), snapshot.players[0].progress), (Some(Interlude::City), 0.0));
    assert_eq!(
        (snapshot.journey.unwrap().time, snapshot.players[0].deaths, snapshot.players[0].score),
        (2 * MINUTE, 2, 50)
    );
    [Input::default(), jump].into_iter().for_each(|word| game.tick(&[word]));
    assert_eq!(scene(&game), None);
}

#[test]
fn a_crash_on_the_rooftops_goes_back_to_a_checkpoint_that_leaves_time_to_look() {
    let (mut game, progress) = (after(2), |game: &Game| game.snapshot().players[0].progress);
    play_until(&mut game, bot, |game| progress(game) > 0.5 * GATE);
    let (epoch, deaths) = (game.epoch(), |game: &Game| game.snapshot().players[0].deaths);
    play_until(&mut game, |_| Input::default(), |game| game.epoch() > epoch);
    assert!((0.5 * GATE - 450.0..0.55 * GATE).contains(&progress(&game)) && deaths(&game) == 3);
    (0..60).for_each(|_| game.tick(&[]));
    assert_eq!((game.stage::<Rooftops>().unwrap().status(), deaths(&game)), (Status::Playing, 3));
}

#[test]
fn every_checkpoint_of_the_rooftops_has_a_way_on_after_a_second_with_hands_off() {
    let (mut game, mut cursor, mut checkpoints) = (after(2), 0, 0);
    while game.snapshot().stage == "rooftops" {
        game.tick(&[bot(&game)]);
        if game.events().read(&mut cursor).any(|stamped| stamped.event == Event::Checkpoint) {
            let mut late = game.clone();
            (0..180).for_each(|tick| late.tick(&[if tick < 60 { Input::default() } else { bot(&late) }]));
            assert_eq!(late.snapshot().players[0].deaths, 2, "from tick {}", game.now());
            checkpoints += 1;
        }
    }
    assert!(checkpoints >= 8, "{checkpoints}");
}

#[test]
fn drowning_in_the_tower_goes_back_whole_to_the_foot_of_the_highest_floor() {
    let mut game = after(3);
    play_until(&mut game, bot, |game| game.snapshot().players[0].progress >= 3.0);
    let (epoch, floor) = (game.epoch(), game.snapshot().players[0].progress);
    play_until(&mut game, |_| Input::default(), |game| game.epoch() > epoch);
    let tower = game.stage::<Tower>().unwrap();
    let hero = &tower.combat.fighters[HERO];
    assert!(hero.health == 5 && hero.feet.y - tower.water > 5.0 && f64::from(tower.hero.body.floor) == floor);
}

#[test]
fn no_life_repeats_the_last_so_the_bot_cannot_meet_one_death_for_ever() {
    let mut params = settings::tower();
    params.senses.keenest_floor = 14;
    let (mut lives, mut events) =
        (Lives::new(Tower::with(Seed::from_text("sweep-129"), params), u32::MAX), EventLog::default());
    let mut tick = |lives: &mut Lives<Tower>, word| {
        lives.tick(TickInput { words: &[word], now: 1, is_easy: false, modifiers: Default::default() }, &mut events)
    };
    let mut rounds = Vec::new();
    while lives.used() < 3 {
        tick(&mut lives, Input::default());
        rounds.extend((lives.stage.now() == MINUTE).then(|| format!("{:?}", lives.stage.combat.fighters)));
    }
    assert!(rounds.len() == 3 && rounds[0] != rounds[1] && rounds[1] != rounds[2]);
    let is_up = |_| {
        let word = lives.stage.bot_input(0).unwrap();
        tick(&mut lives, word);
        lives.stage.tally.highest >= ROOF
    };
    assert!((0..10 * MINUTE).any(is_up));
}

#[test]
fn the_easier_mode_gives_spare_lives_on_the_rooftops_and_slows_the_flood() {
    let hands_off = |options: Options, is_easy| {
        let mut game = Game::new(Options { is_easy, ..options });
        play_until(&mut game, |_| Input::default(), |game| game.status() == Status::Lost);
        (game.snapshot().players[0].deaths, game.now())
    };
    assert_eq!([false, true].map(|is_easy| hands_off(Options::rooftops("a"), is_easy).0), [1, 3]);
    assert!(hands_off(Options::tower("a"), true).1 * 10 > hands_off(Options::tower("a"), false).1 * 14);
}

#[test]
fn bad_options_for_a_journey_name_the_field() {
    let cases = [
        (json!({ "params": { "splits": [9, 8] } }), "params.splits must be up to three rising"),
        (json!({ "params": { "splits": [1, 2, 3, 4] } }), "params.splits must be"),
        (json!({ "params": { "splits": [0] } }), "params.splits must be"),
        (json!({ "params": { "score": 1.5 } }), "params.score must be a whole number"),
        (json!({ "players": 2 }), "players must be 1"),
        (json!({ "easy": 1 }), "easy must be true or false"),
    ];
    for (mut options, message) in cases {
        (options["stage"], options["seed"]) = ("journey".into(), "a".into());
        assert!(Options::read(&options).unwrap_err().starts_with(message), "{options}");
    }
}
