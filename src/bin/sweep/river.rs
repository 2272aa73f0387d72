//! The river's bots, and the promises of `docs/river.md`.

use super::{MINUTE, judge, minutes, on_seeds, table};
use headwater::math::Seed;
use headwater::sim::{Cause, EventLog, Input};
use headwater::stages::river::sim::bots::{self, Human, Strength};
use headwater::stages::river::sim::events::cause;
use headwater::stages::river::sim::{Opponent, Params, River};

const PATIENCE: u32 = 6 * MINUTE;

/// How one race went for its first racer.
struct Outcome {
    minutes: f32,
    is_finished: bool,
    deaths: u32,
    deaths_in_first_minute: u32,
    causes: Vec<Cause>,
}

impl Outcome {
    fn later_deaths(&self) -> u32 {
        self.deaths - self.deaths_in_first_minute
    }

    fn deaths_by(&self, cause: Cause) -> f32 {
        self.causes.iter().filter(|by| **by == cause).count() as f32
    }
}

struct Trial {
    /// The outcome of each strength of bot: gentle, keen and fierce.
    experts: [Outcome; 3],
    pair: Outcome,
    human: Outcome,
    careless: Outcome,
    hands_off: Outcome,
}

pub fn sweep(seeds: usize) -> bool {
    let trials = on_seeds(seeds, |name| trial(Seed::from_text(name)));
    let figure = table(&format!("{seeds} seeds of the default course"), &trials);
    figure("gentle rival, minutes", |t| t.experts[0].minutes);
    figure("keen rival, minutes", |t| t.experts[1].minutes);
    figure("the bot, minutes", |t| t.experts[2].minutes);
    figure("human-like, minutes", |t| t.human.minutes);
    figure("human, later deaths a min", |t| t.human.later_deaths() as f32 / (t.human.minutes - 1.0));
    figure("human-like, by bears", |t| t.human.deaths_by(cause::BEAR));
    figure("human-like, by hooks", |t| t.human.deaths_by(cause::HOOK));
    figure("human-like, by the eagle", |t| t.human.deaths_by(cause::EAGLE));
    figure("human-like, stranded", |t| t.human.deaths_by(cause::AIR));
    judge(
        &trials,
        &[
            ("the bot finishes in 2 to 4 minutes", 1.0, |t| {
                t.experts[2].is_finished && (2.0..4.0).contains(&t.experts[2].minutes)
            }),
            ("the bot is never caught", 1.0, |t| t.experts[2].deaths == 0),
            ("two bots finish", 1.0, |t| t.pair.is_finished),
            ("each rival finishes, and beats the one below", 1.0, |t| {
                t.experts[0].is_finished && t.experts.is_sorted_by(|a, b| a.minutes > b.minutes)
            }),
            ("hands off never finishes", 1.0, |t| !t.hands_off.is_finished),
            ("the careless bot is caught", 0.9, |t| t.careless.deaths > 0),
            ("the human-like bot gets through the first minute", 0.9, |t| t.human.deaths_in_first_minute == 0),
            ("the human-like bot is caught after that", 0.5, |t| t.human.later_deaths() > 0),
            ("the human-like bot finishes", 0.95, |t| t.human.is_finished),
        ],
    )
}

fn trial(seed: Seed) -> Trial {
    let (alone, mut human) = (Params::default, Human::new(seed));
    let expert = |params, strength| play(seed, params, |river, racer| bots::steady(river, racer, strength));
    Trial {
        experts: [Strength::Gentle, Strength::Keen, Strength::Fierce].map(|strength| expert(alone(), strength)),
        pair: expert(Params { opponent: Some(Opponent::Player), ..alone() }, Strength::Fierce),
        human: play(seed, alone(), |river, racer| human.input(river, racer)),
        careless: play(seed, alone(), bots::careless),
        hands_off: play(seed, alone(), |_, _| Input::default()),
    }
}

fn play(seed: Seed, params: Params, mut bot: impl FnMut(&River, usize) -> Input) -> Outcome {
    let (mut river, mut events) = (River::new(seed, params), EventLog::default());
    let (mut ticks, mut deaths_in_first_minute, mut causes) = (0, 0, Vec::new());
    while ticks < PATIENCE && river.winner().is_none() {
        let words: Vec<Input> = (0..river.racers().len()).map(|racer| bot(&river, racer)).collect();
        river.tick(&words, &mut events);
        ticks += 1;
        causes.extend(river.racers()[0].loss.filter(|loss| loss.ticks == 0).map(|loss| loss.cause));
        if ticks <= MINUTE {
            deaths_in_first_minute = river.racers()[0].deaths;
        }
    }
    let (minutes, deaths) = (minutes(ticks), river.racers()[0].deaths);
    Outcome { minutes, is_finished: river.winner().is_some(), deaths, deaths_in_first_minute, causes }
}
