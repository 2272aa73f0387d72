//! The rooftops' bots, what its generator makes, and the promises of `docs/rooftops.md`.

use super::{MINUTE, judge, minutes, on_seeds, print_verdict, table};
use headwater::math::Seed;
use headwater::sim::{Event, EventLog, Input, Simulation};
use headwater::stages::rooftops::sim::bots::{self, Human};
use headwater::stages::rooftops::sim::census::Census;
use headwater::stages::rooftops::sim::events::RooftopsEvent;
use headwater::stages::rooftops::sim::{Params, Rooftops};
use std::collections::BTreeMap;

const MINUTES: u32 = 5;

/// How one bot did on one seed.
struct Outcome {
    minutes: f32,
    metres: f64,
    points: u32,
    cause: Option<&'static str>,
    /// Stumbles, and crashes that a bubble took.
    mishaps: usize,
    /// Each entry of the contents that it met, and in which minute, from 0.
    met: Vec<(&'static str, u32)>,
}

impl Outcome {
    fn met_by(&self, minute: u32) -> usize {
        self.met.iter().filter(|(_, when)| *when < minute).count()
    }
}

/// Everything measured on one seed.
struct Trial {
    census: Census,
    steady: Outcome,
    expert: Outcome,
    human: Outcome,
    careless: Outcome,
    hands_off: Outcome,
}

pub fn sweep(seeds: usize, lanes: usize) -> bool {
    let trials = on_seeds(seeds, |name| trial(Seed::from_text(name), Params::with_lanes(lanes)));
    println!("{seeds} seeds, {lanes} lanes, {MINUTES} minutes each");
    report_figures(&trials);
    let humans: Vec<&Outcome> = trials.iter().map(|(_, trial)| &trial.human).collect();
    [report_contents(&trials), report_deaths(&humans), report_promises(&trials)].into_iter().all(|is_kept| is_kept)
}

fn trial(seed: Seed, params: Params) -> Trial {
    let mut human = Human::new(seed);
    Trial {
        census: Census::take(seed, params, MINUTES as f32),
        steady: play(seed, params, bots::steady),
        expert: play(seed, params, bots::expert),
        human: play(seed, params, |run| human.input(run)),
        careless: play(seed, params, bots::careless),
        hands_off: play(seed, params, |_| Input::default()),
    }
}

fn play(seed: Seed, params: Params, mut bot: impl FnMut(&Rooftops) -> Input) -> Outcome {
    let (mut run, mut events) = (Rooftops::new(seed, params), EventLog::default());
    let (mut ticks, mut mishaps, mut met) = (0, 0, Vec::new());
    while ticks < MINUTES * MINUTE && !run.runner().crashed() {
        let mut cursor = events.end();
        run.tick(bot(&run), &mut events);
        run.meet(cursor, &mut events);
        for stamped in events.read_as(&mut cursor) {
            match stamped.event {
                Event::Stumble | Event::Own(RooftopsEvent::Burst) => mishaps += 1,
                Event::Meet { name } => met.push((name, ticks / MINUTE)),
                _ => {}
            }
        }
        ticks += 1;
    }
    let (metres, points, cause) = (run.progress(), run.score().points(), run.cause());
    Outcome { minutes: minutes(ticks), metres, points, cause, mishaps, met }
}

fn report_figures(trials: &[(String, Trial)]) {
    let figure = table("after the first minute", trials);
    figure("forced moves a minute", |t| t.census.forced_moves);
    figure("obstacles a minute", |t| t.census.obstacles);
    figure("walls a minute", |t| t.census.walls);
    figure("ramps a minute", |t| t.census.ramps);
    figure("doors a minute", |t| t.census.doors);
    figure("rows eased, %", |t| t.census.eased * 100.0);
    figure("last-resort rows, %", |t| t.census.last_resort * 100.0);

    let figure = table("the bots", trials);
    figure("steady, 1,000 points", |t| t.steady.points as f32 / 1000.0);
    figure("expert, 1,000 points", |t| t.expert.points as f32 / 1000.0);
    figure("expert over steady", |t| t.expert.points as f32 / t.steady.points as f32);
    figure("expert, minutes", |t| t.expert.minutes);
    figure("steady meets in 3 minutes", |t| t.steady.met_by(3) as f32);
    figure("expert meets in 3 minutes", |t| t.expert.met_by(3) as f32);
}

fn report_contents(trials: &[(String, Trial)]) -> bool {
    let runs = || trials.iter().flat_map(|(_, trial)| [&trial.steady, &trial.expert]);
    let names: Vec<&str> = Rooftops::contents().iter().map(|entry| entry.name).collect();
    let unmet: Vec<_> =
        names.iter().filter(|name| !runs().any(|run| run.met.iter().any(|met| met.0 == **name))).collect();
    let is_kept = names.len() >= 55 && unmet.is_empty();
    print_verdict(&format!("{} entries, each met on some seed; unmet: {unmet:?}", names.len()), is_kept);
    is_kept
}

fn report_deaths(humans: &[&Outcome]) -> bool {
    let rate = |minute: u32| {
        let played: f32 = humans.iter().map(|run| (run.minutes - minute as f32).clamp(0.0, 1.0)).sum();
        humans.iter().filter(|run| run.cause.is_some() && run.minutes as u32 == minute).count() as f32
            / played.max(0.01)
    };
    let rates: Vec<f32> = (0..MINUTES).map(rate).collect();
    let mut lengths: Vec<f32> = humans.iter().map(|run| run.minutes).collect();
    lengths.sort_by(f32::total_cmp);
    let median = lengths[lengths.len() / 2];
    let mut causes = BTreeMap::<&str, usize>::new();
    humans.iter().filter_map(|run| run.cause).for_each(|cause| *causes.entry(cause).or_default() += 1);
    let (deaths, worst) = (causes.values().sum::<usize>(), causes.values().copied().max().unwrap_or(0));
    let verdicts = [
        (format!("the human-like bot's deaths a minute rise: {rates:.2?}"), rates.is_sorted_by(|a, b| a < b)),
        (format!("its median run is 2 to 4 minutes: {median:.2}"), (2.0..=4.0).contains(&median)),
        (format!("no threat causes over 30% of its {deaths} deaths: {causes:?}"), 10 * worst <= 3 * deaths),
    ];
    verdicts.iter().for_each(|(promise, is_kept)| print_verdict(promise, *is_kept));
    verdicts.iter().all(|(_, is_kept)| *is_kept)
}

fn report_promises(trials: &[(String, Trial)]) -> bool {
    judge(
        trials,
        &[
            ("steady survives and passes 3,000 m", 1.0, |t| t.steady.cause.is_none() && t.steady.metres > 3000.0),
            ("steady never stumbles", 1.0, |t| t.steady.mishaps == 0),
            ("three minutes meet 20 entries, and at most 60%", 1.0, |t| {
                (20..=Rooftops::contents().len() * 3 / 5).contains(&t.steady.met_by(3))
            }),
            ("the third minute meets a new one", 1.0, |t| t.steady.met_by(3) > t.steady.met_by(2)),
            ("expert scores twice what steady does", 1.0, |t| t.expert.points >= 2 * t.steady.points),
            ("hands off, the run ends", 1.0, |t| t.hands_off.cause.is_some()),
            ("the careless bot dies", 0.9, |t| t.careless.cause.is_some()),
            ("the human-like bot gets through the first minute", 0.9, |t| t.human.minutes >= 1.0),
            ("the human-like bot dies within five", 0.5, |t| t.human.cause.is_some()),
            ("at least 30 moves a minute are forced", 1.0, |t| t.census.forced_moves >= 30.0),
            ("under 2% of rows are the last resort", 1.0, |t| t.census.last_resort < 0.02),
        ],
    )
}
