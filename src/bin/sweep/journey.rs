//! The whole journey, and the promises of `docs/journey.md`.

use super::{MINUTE, judge, minutes, on_seeds, print_figure, print_head, print_verdict};
use headwater::game::{Game, Options};
use headwater::math::Seed;
use headwater::modes::journey::sim::{Human, Journey};
use headwater::sim::{Input, Status};

const PARTS: [&str; 5] = ["river", "highlands", "rooftops", "tower", "keeper"];
/// The most by which a part's deaths a minute may be under those of the part before.
const MOST_DIP: f32 = 0.1;
/// The most by which they may be over them.
const MOST_RISE: f32 = 0.25;

/// One journey: how it ended, and the ticks of play and the lives that each part took.
struct Trip {
    is_won: bool,
    length: u32,
    ticks: [u32; 5],
    deaths: [u32; 5],
}

pub fn sweep(seeds: usize) -> bool {
    let trials = on_seeds(seeds, |name| {
        let mut human = Human::new(Seed::from_text(name));
        [play(name, |game| game.bot_input(0).unwrap_or_default()), play(name, |game| human.input(journey_of(game)))]
    });
    let [_, curve] = [(0, "the bot"), (1, "human-like")].map(|(bot, name)| {
        print_head(&format!("{seeds} seeds, {name}"));
        report(&trials.iter().map(|(_, trips)| &trips[bot]).collect::<Vec<_>>())
    });
    let is_gentle =
        curve.windows(2).all(|pair| (-MOST_DIP..=MOST_RISE).contains(&(pair[1] - pair[0]))) && curve[4] > curve[0];
    print_verdict("the human-like bot's deaths a minute rise gently", is_gentle);
    let is_rising = curve[..4].is_sorted();
    print_verdict("they rise from each stage to the next", is_rising);
    let is_timely = |[bot, _]: &[Trip; 2]| bot.is_won && (11 * MINUTE..20 * MINUTE).contains(&bot.length);
    let promises: [super::Promise<[Trip; 2]>; 3] = [
        ("the bot finishes in 11 to 20 minutes", 1.0, is_timely),
        ("the human-like bot takes 15 to 22", 0.95, |[_, human]| (15 * MINUTE..22 * MINUTE).contains(&human.length)),
        ("the human-like bot finishes", 1.0, |[_, human]| human.is_won),
    ];
    judge(&trials, &promises) && is_gentle && is_rising
}

/// Prints the minutes and the deaths of each part. Returns its deaths a minute, over all the trips together.
fn report(trips: &[&Trip]) -> [f32; 5] {
    for (part, name) in PARTS.into_iter().enumerate() {
        print_figure(&format!("{name}, minutes"), trips.iter().map(|trip| minutes(trip.ticks[part])));
        print_figure(&format!("{name}, deaths"), trips.iter().map(|trip| trip.deaths[part] as f32));
    }
    print_figure("with its scenes, minutes", trips.iter().map(|trip| minutes(trip.length)));
    let curve = std::array::from_fn(|part| {
        let [deaths, ticks] =
            trips.iter().fold([0, 0], |sum, trip| [sum[0] + trip.deaths[part], sum[1] + trip.ticks[part]]);
        deaths as f32 / minutes(ticks.max(1))
    });
    let rates: Vec<_> = PARTS.iter().zip(curve).map(|(name, rate)| format!("{name} {rate:.2}")).collect();
    println!("  deaths a minute: {}", rates.join(", "));
    curve
}

fn play(seed: &str, mut word: impl FnMut(&Game) -> Input) -> Trip {
    let (mut game, mut ticks, mut deaths) = (Game::new(Options::journey(seed)), [0; 5], [0; 5]);
    while game.status() == Status::Playing && game.now() < 30 * MINUTE {
        let (part, time) = (game.lap().0, |game: &Game| game.journey().map_or(0, |journey| journey.time));
        let before = time(&game);
        game.tick(&[word(&game)]);
        ticks[part] += time(&game) - before;
        deaths[part] = game.snapshot().players[0].deaths - deaths[..part].iter().sum::<u32>();
    }
    Trip { is_won: game.status() == Status::Won, length: game.now(), ticks, deaths }
}

fn journey_of(game: &Game) -> &Journey {
    game.journey().expect("the game is a journey")
}
