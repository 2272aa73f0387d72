//! `npm run sweep -- [SEEDS] [LANES]`: plays every bot over many seeds, and counts what the
//! generator makes. Fails if a promise in `docs/rooftops.md` is broken.

use headwater::math::Seed;
use headwater::sim::rooftops::bots::{self, Human};
use headwater::sim::rooftops::census::Census;
use headwater::sim::rooftops::{Params, Rooftops};
use headwater::sim::{Event, EventLog, Input, TICK_RATE};
use std::process::ExitCode;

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
    name: String,
    census: Census,
    expert: Outcome,
    human: Outcome,
    careless: Outcome,
    hands_off: Outcome,
}

fn main() -> ExitCode {
    let argument = |i, default| std::env::args().nth(i).map_or(Ok(default), |text| text.parse::<usize>());
    let (Ok(seeds @ 1..), Ok(lanes @ 2..=7)) = (argument(1, 500), argument(2, Params::default().lanes)) else {
        eprintln!("usage: npm run sweep -- [SEEDS, from 1] [LANES, 2 to 7]");
        return ExitCode::FAILURE;
    };
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let trials: Vec<Trial> = std::thread::scope(|scope| {
        let share =
            |first| move || (first..seeds).step_by(threads).map(|i| trial(i, Params { lanes })).collect::<Vec<_>>();
        let workers: Vec<_> = (0..threads).map(|first| scope.spawn(share(first))).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("no seed panics")).collect()
    });
    println!("{seeds} seeds, {lanes} lanes, {MINUTES} minutes each");
    report_level(&trials);
    if report_promises(&trials) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn trial(number: usize, params: Params) -> Trial {
    let name = format!("sweep-{number}");
    let seed = Seed::from_text(&name);
    let mut human = Human::new(seed);
    Trial {
        name,
        census: Census::take(seed, params, MINUTES as f32),
        expert: play(seed, params, bots::expert),
        human: play(seed, params, |run| human.input(run)),
        careless: play(seed, params, bots::careless),
        hands_off: play(seed, params, |_| Input::default()),
    }
}

fn play(seed: Seed, params: Params, mut bot: impl FnMut(&Rooftops) -> Input) -> Outcome {
    let (mut run, mut events) = (Rooftops::new(seed, params), EventLog::default());
    let (mut ticks, mut stumbles, mut cursor) = (0, 0, 0);
    while ticks < MINUTES * 60 * TICK_RATE && !run.runner().crashed() {
        run.tick(bot(&run), &mut events);
        stumbles += events.read(&mut cursor).filter(|stamped| stamped.event == Event::Stumble).count();
        ticks += 1;
    }
    let minutes = ticks as f32 / (60 * TICK_RATE) as f32;
    Outcome { minutes, metres: run.progress(), crashed: run.runner().crashed(), stumbles }
}

fn report_level(trials: &[Trial]) {
    let row = |name: &str, figure: fn(&Census) -> f32| {
        let mut values: Vec<f32> = trials.iter().map(|trial| figure(&trial.census)).collect();
        values.sort_by(f32::total_cmp);
        let mean = values.iter().sum::<f32>() / values.len() as f32;
        println!("  {name:<26} {mean:>7.2} {:>7.2} {:>7.2}", values[0], values[values.len() - 1]);
    };
    println!("after the first minute          mean   least    most");
    row("forced moves a minute", |census| census.forced_moves);
    row("obstacles a minute", |census| census.obstacles);
    row("walls a minute", |census| census.walls);
    row("ramps a minute", |census| census.ramps);
    row("doors a minute", |census| census.doors);
    row("rows eased, %", |census| census.eased * 100.0);
    row("last-resort rows, %", |census| census.last_resort * 100.0);

    println!("human-like bot, deaths a minute");
    for minute in (0..MINUTES).map(|minute| minute as f32) {
        let runs = || trials.iter().map(|trial| &trial.human);
        let played: f32 = runs().map(|run| (run.minutes - minute).clamp(0.0, 1.0)).sum();
        let deaths = runs().filter(|run| run.crashed && run.minutes.floor() == minute).count();
        println!(
            "  in minute {}: {:.2} ({deaths} in {played:.0} minutes)",
            minute + 1.0,
            deaths as f32 / played.max(0.01)
        );
    }
}

fn report_promises(trials: &[Trial]) -> bool {
    let promise = |name: &str, least_share: f32, holds: fn(&Trial) -> bool| {
        let failed: Vec<&str> = trials.iter().filter(|trial| !holds(trial)).map(|trial| trial.name.as_str()).collect();
        let passed = trials.len() - failed.len();
        let is_kept = passed as f32 >= least_share * trials.len() as f32;
        println!("{} {name}: {passed} of {}", if is_kept { "ok    " } else { "FAILED" }, trials.len());
        if !is_kept {
            println!("       not on {}", failed[..failed.len().min(12)].join(" "));
        }
        is_kept
    };
    [
        promise("the bot survives and passes 3,000 m", 1.0, |t| !t.expert.crashed && t.expert.metres > 3000.0),
        promise("the bot never stumbles", 1.0, |t| t.expert.stumbles == 0),
        promise("hands off, the run ends", 1.0, |t| t.hands_off.crashed),
        promise("the careless bot dies", 0.9, |t| t.careless.crashed),
        promise("the human-like bot gets through the first minute", 0.9, |t| t.human.minutes >= 1.0),
        promise("the human-like bot dies within five", 0.5, |t| t.human.crashed),
        promise("at least 30 moves a minute are forced", 1.0, |t| t.census.forced_moves >= 30.0),
        promise("under 2% of rows are the last resort", 1.0, |t| t.census.last_resort < 0.02),
    ]
    .iter()
    .all(|is_kept| *is_kept)
}
