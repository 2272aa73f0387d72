//! The rooftops' bots, what its generator makes, and the promises of `docs/rooftops.md`.

use super::{MINUTE, judge, minutes, on_seeds, table};
use headwater::math::Seed;
use headwater::sim::{Event, EventLog, Input};
use headwater::stages::rooftops::sim::bots::{self, Human};
use headwater::stages::rooftops::sim::census::Census;
use headwater::stages::rooftops::sim::{Params, Rooftops};

const MINUTES: u32 = 5;

/// How one bot did on one seed.
struct Outcome {
    minutes: f32,
    metres: f64,
    crashed: bool,
    stumbles: usize,
}

/// Everything measured on one seed.
struct Trial {
    census: Census,
    expert: Outcome,
    human: Outcome,
    careless: Outcome,
    hands_off: Outcome,
}

pub fn sweep(seeds: usize, lanes: usize) -> bool {
    let trials = on_seeds(seeds, |name| trial(Seed::from_text(name), Params::with_lanes(lanes)));
    println!("{seeds} seeds, {lanes} lanes, {MINUTES} minutes each");
    report_level(&trials);
    report_promises(&trials)
}

fn trial(seed: Seed, params: Params) -> Trial {
    let mut human = Human::new(seed);
    Trial {
        census: Census::take(seed, params, MINUTES as f32),
        expert: play(seed, params, bots::steady),
        human: play(seed, params, |run| human.input(run)),
        careless: play(seed, params, bots::careless),
        hands_off: play(seed, params, |_| Input::default()),
    }
}

fn play(seed: Seed, params: Params, mut bot: impl FnMut(&Rooftops) -> Input) -> Outcome {
    let (mut run, mut events) = (Rooftops::new(seed, params), EventLog::default());
    let (mut ticks, mut stumbles, mut cursor) = (0, 0, 0);
    while ticks < MINUTES * MINUTE && !run.runner().crashed() {
        run.tick(bot(&run), &mut events);
        stumbles += events.read(&mut cursor).filter(|stamped| stamped.event == Event::Stumble).count();
        ticks += 1;
    }

    Outcome { minutes: minutes(ticks), metres: run.progress(), crashed: run.runner().crashed(), stumbles }
}

fn report_level(trials: &[(String, Trial)]) {
    let figure = table("after the first minute", trials);
    figure("forced moves a minute", |t| t.census.forced_moves);
    figure("obstacles a minute", |t| t.census.obstacles);
    figure("walls a minute", |t| t.census.walls);
    figure("ramps a minute", |t| t.census.ramps);
    figure("doors a minute", |t| t.census.doors);
    figure("rows eased, %", |t| t.census.eased * 100.0);
    figure("last-resort rows, %", |t| t.census.last_resort * 100.0);

    println!("human-like bot, deaths a minute");
    for minute in (0..MINUTES).map(|minute| minute as f32) {
        let runs = || trials.iter().map(|(_, trial)| &trial.human);
        let played: f32 = runs().map(|run| (run.minutes - minute).clamp(0.0, 1.0)).sum();
        let deaths = runs().filter(|run| run.crashed && run.minutes.floor() == minute).count();
        println!(
            "  in minute {}: {:.2} ({deaths} in {played:.0} minutes)",
            minute + 1.0,
            deaths as f32 / played.max(0.01)
        );
    }
}

fn report_promises(trials: &[(String, Trial)]) -> bool {
    judge(
        trials,
        &[
            ("the bot survives and passes 3,000 m", 1.0, |t| !t.expert.crashed && t.expert.metres > 3000.0),
            ("the bot never stumbles", 1.0, |t| t.expert.stumbles == 0),
            ("hands off, the run ends", 1.0, |t| t.hands_off.crashed),
            ("the careless bot dies", 0.9, |t| t.careless.crashed),
            ("the human-like bot gets through the first minute", 0.9, |t| t.human.minutes >= 1.0),
            ("the human-like bot dies within five", 0.5, |t| t.human.crashed),
            ("at least 30 moves a minute are forced", 1.0, |t| t.census.forced_moves >= 30.0),
            ("under 2% of rows are the last resort", 1.0, |t| t.census.last_resort < 0.02),
        ],
    )
}
