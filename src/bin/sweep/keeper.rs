//! The keeper's fight, and its promises in `docs/journey.md`.

use super::{MINUTE, judge, minutes, on_seeds, print_verdict, table};
use headwater::math::Seed;
use headwater::modes::journey::sim::{Duellist, Rhythm, Summit, duellist};
use headwater::sim::{EventLog, Input};

struct Trial {
    steady: Summit,
    human: Summit,
    /// With the plain rhythm, and with the seed's own.
    blind: [Summit; 2],
}

pub fn sweep(seeds: usize) -> bool {
    let trials = on_seeds(seeds, |name| trial(Seed::from_text(name)));
    let figure = table(&format!("{seeds} fights with the keeper"), &trials);
    figure("steady, minutes", |t| minutes(t.steady.now()));
    figure("human-like, minutes", |t| minutes(t.human.now()));
    figure("human-like, deaths", |t| t.human.snapshot().deaths as f32);
    figure("blind, share of health left", |t| t.blind[0].keeper_share().min(t.blind[1].keeper_share()));
    let mean = trials.iter().map(|(_, trial)| minutes(trial.human.now())).sum::<f32>() / seeds as f32;
    let is_timely = (1.5..=3.0).contains(&mean);
    print_verdict("the human-like bot takes 90 seconds to 3 minutes on average", is_timely);
    let promises: [super::Promise<Trial>; 3] = [
        ("steady wins without a death", 1.0, |t| t.steady.is_won() && t.steady.snapshot().deaths == 0),
        ("the human-like bot wins in that time", 0.9, |t| {
            t.human.is_won() && (1.5..=3.0).contains(&minutes(t.human.now()))
        }),
        ("no blind rhythm wins in 10 minutes, with any number of lives", 1.0, |t| !t.blind.iter().any(Summit::is_won)),
    ];
    judge(&trials, &promises) && is_timely
}

fn trial(seed: Seed) -> Trial {
    let mut human = Duellist::new(seed);
    let blind = [Rhythm::PLAIN, Rhythm::of(seed)].map(|rhythm| play(seed, |summit| rhythm.input(summit.now())));
    Trial { steady: play(seed, duellist), human: play(seed, |summit| human.input(summit)), blind }
}

fn play(seed: Seed, mut bot: impl FnMut(&Summit) -> Input) -> Summit {
    let (mut summit, mut events) = (Summit::new(seed), EventLog::default());
    while !summit.is_won() && summit.now() < 10 * MINUTE {
        summit.tick(bot(&summit), &mut events);
    }
    summit
}
