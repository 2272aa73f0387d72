//! The tower's bots, and the promises of `docs/tower.md`.

use super::{judge, on_seeds, print_figure};
use headwater::math::Seed;
use headwater::sim::tower::bots::{self, Human};
use headwater::sim::tower::{Tally, Tower};
use headwater::sim::{Cause, EventLog, Input, TICK_RATE};

const MINUTE: u32 = 60 * TICK_RATE;
/// The floor that the bot has to reach.
const GOAL: u32 = 10;

/// How one climb went.
struct Outcome {
    minutes: f32,
    tally: Tally,
    end: Option<Cause>,
}

struct Trial {
    /// As far as the goal, and as far as it can.
    expert: [Outcome; 2],
    human: Outcome,
    careless: Outcome,
    hands_off: Outcome,
}

pub fn sweep(seeds: usize) -> bool {
    let trials = on_seeds(seeds, |name| trial(Seed::from_text(name)));
    let figure = |name, figure: fn(&Trial) -> f32| print_figure(name, trials.iter().map(|(_, trial)| figure(trial)));
    println!("{seeds} seeds of the tower            mean   least    most");
    figure("the bot, minutes to 10", |t| t.expert[0].minutes);
    figure("the bot, unseen of 9", |t| t.expert[0].tally.unseen as f32);
    figure("the bot, takedowns by 10", |t| t.expert[0].tally.takedowns as f32);
    figure("the bot, floor at 8 minutes", |t| t.expert[1].tally.highest as f32);
    figure("human-like, minutes", |t| t.human.minutes);
    figure("human-like, floor", |t| t.human.tally.highest as f32);
    figure("human-like, drowned", |t| f32::from(t.human.end == Some(Cause::Water)));
    figure("careless, floor", |t| t.careless.tally.highest as f32);
    figure("hands off, minutes", |t| t.hands_off.minutes);
    judge(
        &trials,
        &[
            ("the bot reaches floor 10 within 8 minutes", 1.0, |t| t.expert[0].tally.highest >= GOAL),
            ("the bot passes a third of those floors unseen", 1.0, |t| 3 * t.expert[0].tally.unseen >= GOAL - 1),
            ("hands off stays on the first floor and loses", 1.0, |t| {
                t.hands_off.tally.highest == 1 && t.hands_off.end.is_some()
            }),
            ("the careless bot is killed short of floor 10", 0.9, |t| {
                t.careless.end.is_some() && t.careless.tally.highest < GOAL
            }),
            ("the human-like bot gets through the first minute", 0.9, |t| t.human.minutes > 1.0),
            ("the human-like bot dies within 8", 0.5, |t| t.human.end.is_some()),
        ],
    )
}

fn trial(seed: Seed) -> Trial {
    let mut human = Human::new(seed);
    Trial {
        expert: [GOAL, u32::MAX].map(|goal| play(seed, goal, bots::expert)),
        human: play(seed, u32::MAX, |tower| human.input(tower)),
        careless: play(seed, u32::MAX, bots::careless),
        hands_off: play(seed, u32::MAX, |_| Input::default()),
    }
}

fn play(seed: Seed, goal: u32, mut bot: impl FnMut(&Tower) -> Input) -> Outcome {
    let (mut tower, mut events) = (Tower::new(seed), EventLog::default());
    while tower.now() < 8 * MINUTE && tower.end.is_none() && tower.tally.highest < goal {
        tower.tick(bot(&tower), &mut events);
    }
    Outcome { minutes: tower.now() as f32 / MINUTE as f32, tally: tower.tally, end: tower.end }
}
