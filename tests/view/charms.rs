//! Shrines, and what each charm and drought does.

use crate::support::*;
use headwater::game::{Bot, Game, Style};
use headwater::math::Seed;
use headwater::modes::journey::sim::{CHOICES, LAST_LIFE, Offer};
use headwater::modes::modifiers::CHARMS;
use headwater::sim::combat::HERO;
use headwater::sim::{Button, Charm, Event, Input, Modifiers, Status};
use headwater::stages::highlands::sim::Highlands;
use headwater::stages::river::sim::River;
use headwater::stages::tower::sim::Tower;
use serde_json::{Value, json};

const STAGES: [&str; 4] = ["river", "highlands", "rooftops", "tower"];

fn options(stage: &str, mut params: Value, drought: u32) -> Value {
    params["splits"] = json!([1, 2, 3][..STAGES.iter().position(|it| *it == stage).unwrap()]);
    json!({ "stage": "journey", "seed": "charmed", "drought": drought, "params": params })
}

fn at_shrine(purse: u32, drought: u32) -> Game {
    played(options("highlands", json!({ "purse": purse }), drought), Style::Steady, |it| offer(it).is_some())
}

fn offer(game: &Game) -> Option<Offer> {
    game.journey().unwrap().offer
}

/// A journey at the first tick of play of a stage.
fn under_way(stage: &str, params: Value, drought: u32) -> Game {
    begun(options(stage, params, drought))
}

fn begun(options: Value) -> Game {
    let mut game = Game::read(options).unwrap();
    while game.lap().1 == 0 {
        game.tick(&[Input::picking(CHOICES)]);
    }
    game
}

/// Plays a stage as the steady bot would, but for a whim now and then, and passes its shrine. Counts what `is_wanted`.
fn count(game: &mut Game, whim: impl Fn(&Game, Input) -> Input, is_wanted: impl Fn(&Value) -> bool) -> usize {
    let (lap, mut cursor, mut count) = (game.lap().0, game.events().end(), 0);
    while game.lap().0 == lap && game.lap().1 < 9000 && game.status() == Status::Playing {
        let word = if offer(game).is_some() { Input::picking(CHOICES) } else { whim(game, game.bot_input(0).unwrap()) };
        game.tick(&[word]);
        count += game.events().read_any(&mut cursor).filter(|it| is_wanted(&json!(it))).count();
    }
    count
}

#[test]
fn a_shrine_holds_the_clock_and_sells_one_charm_to_a_purse_that_can_pay() {
    let wares = offer(&at_shrine(0, 0)).unwrap().wares;
    let mut game = at_shrine(wares[1].price - 1, 0);
    game.tick(&[Input::picking(1)]);
    assert!(offer(&game).is_some() && game.journey().unwrap().time == 1);
    let mut game = at_shrine(wares[1].price + 5, 0);
    game.tick(&[Input::picking(1)]);
    let journey = game.journey().unwrap();
    assert_eq!((journey.charms.iter().collect::<Vec<_>>(), journey.purse), (vec![wares[1].charm], 5));
    assert_eq!(offer(&at_shrine(0, 5)).unwrap().wares[1].price, 2 * wares[1].price);
}

#[test]
fn a_program_that_never_picks_walks_on() {
    let mut game = at_shrine(999, 0);
    (0..601).for_each(|_| game.tick(&[]));
    assert!(offer(&game).is_none() && game.journey().unwrap().purse == 999 && game.lap().1 == 1);
}

#[test]
fn offers_are_of_three_charms_that_work_in_the_stage_and_are_not_held() {
    for seed in (0..200).map(|seed| Seed::from_text(&seed.to_string())) {
        let mut held = Modifiers::default();
        for shrine in 1..8 {
            let [a, b, c] = Offer::new(seed, shrine, held).wares.map(|ware| ware.charm);
            assert!(a != b && b != c && a != c);
            assert!([a, b, c].iter().all(|it| !held.has(*it) && it.row().stages.contains(&STAGES[shrine / 2])));
            held = held.wearing(held.charms.with(a));
        }
    }
    assert!(
        CHARMS.iter().enumerate().all(|(place, row)| row.charm as usize == place && json!(Charm::ALL[place]) == row.id)
    );
}

/// What gives a charm its chance, in place of the steady bot's `word`.
fn provoking(charm: Charm, game: &Game, word: Input) -> Input {
    let (now, careless) = (game.now(), || Bot::new(Style::Careless).input(game, 0).unwrap());
    let land = game.stage::<Highlands>();
    let is_in_fight = land.map_or(now % 900 < 300, |land| land.foes().next().is_some());
    let (is_tower, holding) = (game.stage_name() == "tower", |button, slowly| Input(0).tapping(button, now / slowly));
    match charm {
        Charm::Feather if now % 240 < 40 => word.without(Button::Jump).tapping(Button::Jump, now / 2),
        Charm::Eel if now % 90 < 3 => careless().pointing(careless().way().with_z(1.0)).with(Button::Jump),
        Charm::Eel => careless(),
        Charm::Horn if now % 240 < 20 => Input(0).with(if now % 240 < 10 { Button::Jump } else { Button::Duck }),
        Charm::Thistle => Input::toward(glam::Quat::from_rotation_y(0.9) * land.unwrap().here().mesa.axis),
        Charm::Hail if is_in_fight => holding(Button::Jump, 10),
        Charm::Breaker | Charm::Eddy if is_in_fight && !is_tower => {
            let (land, (_, foe)) = (land.unwrap(), land.unwrap().foes().next().unwrap());
            let way = (foe.feet - land.combat.fighters[HERO].feet).with_y(0.0).normalize_or_zero();
            Input::toward(way).tapping(Button::Duck, now / 4)
        }
        Charm::Rime if game.stage().is_some_and(Tower::is_hunted) => holding(Button::Cast, 2),
        Charm::Rime if is_tower => careless(),
        Charm::Rime => word.tapping(Button::Cast, now / 20),
        Charm::Bead if is_tower && now % 900 < 600 => careless(),
        Charm::Whelk | Charm::Leech | Charm::Bead if now % 900 < 300 => {
            word.without(Button::Duck).tapping(Button::Strike, now)
        }
        Charm::Breaker | Charm::Eddy | Charm::Dew if is_in_fight => {
            word.without(Button::Strike).tapping(Button::Cast, now / 9)
        }
        _ => word,
    }
}

#[test]
fn each_charm_that_acts_does_so_in_each_of_its_stages_and_only_when_it_is_held() {
    // These four are always at work, and have tests of their own.
    let acts =
        CHARMS.iter().filter(|row| ![Charm::Shell, Charm::Whisker, Charm::Moss, Charm::Limpet].contains(&row.charm));
    let mut idle = Vec::new();
    for (row, stage) in acts.flat_map(|row| row.stages.iter().map(move |stage| (row, *stage))) {
        let whim = |game: &Game, word| provoking(row.charm, game, word);
        // The bead gives the chain that the rooftops' charms spend, and the shell gives the bead its drops.
        let charms = json!([row.id, if stage == "rooftops" { "bead" } else { "shell" }]);
        let is_own = |event: &Value| event["type"] == "charm" && event["name"] == row.id;
        let acts = |seed: u8| {
            let mut options = options(stage, json!({ "charms": charms }), 0);
            options["seed"] = json!(seed.to_string());
            count(&mut begun(options), whim, is_own) > 0
        };
        idle.extend((!(0..8).any(acts)).then_some((row.id, stage)));
    }
    assert_eq!(idle, []);
    for stage in STAGES {
        assert_eq!(count(&mut under_way(stage, json!({}), 0), |_, word| word, |it| it["type"] == "charm"), 0);
    }
}

/// How many events of a type there are without a charm, and with it.
fn counts(stage: &str, charm: &str, whim: fn(&Game, Input) -> Input, is_wanted: fn(&Value) -> bool) -> [usize; 2] {
    [json!([]), json!([charm])].map(|it| count(&mut under_way(stage, json!({ "charms": it }), 0), whim, is_wanted))
}

#[test]
fn the_shell_gathers_more_drops_everywhere() {
    for stage in STAGES {
        let [without, with] = counts(stage, "shell", |game, _| game.expert_input(0), |it| it["type"] == "drop");
        assert!(10 * with > 11 * without, "{stage}: {without} and {with}");
    }
}

#[test]
fn the_whisker_swims_deep_as_fast_and_moss_silences_all_but_crockery() {
    let [without, with] = [json!([]), json!(["whisker"])].map(|charms| {
        let mut game = under_way("river", json!({ "charms": charms }), 0);
        (0..180).for_each(|_| game.tick(&[Input::axes(0, -127)]));
        game.stage::<River>().unwrap().racers()[0].fish.pace()
    });
    assert!(with > without + 1.5, "{without} and {with}");
    let [without, with] = counts("tower", "moss", |_, word| word, |it| it["type"] == "tread" && it["on"] != "crockery");
    assert!(without > 20 && with == 0);
}

#[test]
fn the_limpet_keeps_a_multiplier_longer() {
    let [without, with] = [json!(["shell"]), json!(["shell", "limpet"])].map(|charms| {
        let mut game = under_way("rooftops", json!({ "charms": charms }), 0);
        // The expert makes a chain, and the steady bot adds nothing to it.
        (0..1500).for_each(|_| game.tick(&[game.expert_input(0)]));
        (0..900).for_each(|_| game.tick(&[game.bot_input(0).unwrap()]));
        json!(game.snapshot())["players"][0]["multiplier"].as_u64().unwrap()
    });
    assert!(with > without, "{without} and {with}");
}

#[test]
fn each_drought_adds_its_rule() {
    let after = |stage, drought, word: fn(&Game) -> Input, ticks| {
        [drought - 1, drought].map(|drought| {
            let mut game = under_way(stage, json!({ "purse": 50 }), drought);
            (0..ticks).for_each(|_| game.tick(&[word(&game)]));
            game
        })
    };
    let leap_once = |game: &Game| if game.lap().1 < 3 { Input(0).with(Button::Jump) } else { Input(0) };
    let [wet, dry] = after("river", 1, leap_once, 150).map(|it| it.stage::<River>().unwrap().racers()[0].fish.stamina);
    assert!(wet > dry + 0.05, "{wet} and {dry}");
    let retry = |game: &Game| Input(0).tapping(Button::Retry, game.now());
    assert_eq!(after("highlands", 2, retry, 6).map(|game| game.journey().unwrap().purse), [50, 0]);
    assert_eq!(after("tower", 3, |_| Input(0), 480).map(|it| it.stage::<Tower>().unwrap().hero.hands.magic), [12, 10]);
    let health = |game: Game| game.stage::<Highlands>().unwrap().combat.fighters[HERO].health;
    assert_eq!(after("highlands", 7, |_| Input(0), 1).map(health), [5, 3]);
    let [goes_on, lost] = after("highlands", 8, retry, 6 * LAST_LIFE + 6);
    assert_eq!((goes_on.status(), lost.status(), lost.result()), (Status::Playing, Status::Lost, None));
}

#[test]
fn a_stumble_is_a_fall_in_the_scorch_and_the_spring_tide_never_waits() {
    let [mild, scorched] = [3, 4].map(|drought| {
        let (mut game, mut cursor) = (under_way("rooftops", json!({}), drought), 0);
        // Past the lessons, it slides under nothing, and so runs into washing or clips a corner.
        let mut has_stumbled = |game: &Game| game.events().read(&mut cursor).any(|it| it.event == Event::Stumble);
        while !has_stumbled(&game) {
            let (word, now) = (game.bot_input(0).unwrap(), game.lap().1);
            game.tick(&[if now > 1200 && now % 50 < 4 {
                Input::axes(if now % 100 < 50 { 127 } else { -127 }, 0)
            } else {
                word
            }]);
        }
        json!(game.snapshot())["players"][0]["caughtBy"].clone()
    });
    assert_eq!([mild, scorched], [json!(null), json!("scorch")]);

    let [resting, rising] = [5, 6].map(|drought| {
        let is_at_rest = |game: &Game| offer(game).is_none() && game.snapshot().players[0].progress == 5.0;
        let mut game = played(options("tower", json!({}), drought), Style::Steady, is_at_rest);
        let mut water = || ((0..600).for_each(|_| game.tick(&[])), game.stage::<Tower>().unwrap().water).1;
        let before = water();
        water() - before
    });
    assert!(resting < 0.01 && rising > 0.5, "{resting} and {rising}");
}
