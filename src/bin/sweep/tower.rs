//! The tower's bots, and the promises of `docs/tower.md`.

use super::{MINUTE, judge, minutes, on_seeds, print_verdict, table};
use headwater::math::Seed;
use headwater::sim::{Cause, EventLog, Input};
use headwater::stages::tower::sim::bots::{self, Human};
use headwater::stages::tower::sim::events::{Event, TowerEvent, cause};
use headwater::stages::tower::sim::{Tally, Tower};
use std::ops::RangeInclusive;

/// The floor that the bot has to reach.
const GOAL: u32 = 10;
/// Low, middling and high floors.
const BANDS: [RangeInclusive<u32>; 3] = [2..=7, 8..=14, 15..=99];

/// How one climb went.
struct Outcome {
    minutes: f32,
    tally: Tally,
    end: Option<Cause>,
    /// For each floor reached: its number, and whether the one before was passed unseen.
    floors: Vec<(u32, bool)>,
}

struct Trial {
    /// The expert's outcomes: climbing to the goal, and as far as it can.
    expert: [Outcome; 2],
    human: Outcome,
    careless: Outcome,
    hands_off: Outcome,
}

pub fn sweep(seeds: usize) -> bool {
    let trials = on_seeds(seeds, |name| trial(Seed::from_text(name)));
    let figure = table(&format!("{seeds} seeds of the tower"), &trials);
    figure("the bot, minutes to 10", |t| t.expert[0].minutes);
    figure("the bot, unseen of 9", |t| t.expert[0].tally.unseen as f32);
    figure("the bot, takedowns by 10", |t| t.expert[0].tally.takedowns as f32);
    figure("the bot, floor at 8 minutes", |t| t.expert[1].tally.highest as f32);
    figure("human-like, minutes", |t| t.human.minutes);
    figure("human-like, floor", |t| t.human.tally.highest as f32);
    figure("human-like, drowned", |t| f32::from(t.human.end == Some(cause::WATER)));
    figure("human-like, slain", |t| f32::from(t.human.end == Some(cause::GUARD)));
    figure("careless, floor", |t| t.careless.tally.highest as f32);
    figure("hands off, minutes", |t| t.hands_off.minutes);
    let humans: Vec<&Outcome> = trials.iter().map(|(_, trial)| &trial.human).collect();
    let experts: Vec<&Outcome> = trials.iter().map(|(_, trial)| &trial.expert[1]).collect();
    let late = || humans.iter().filter(|climb| climb.minutes > 1.0);
    let (deaths, minutes) =
        (late().filter(|climb| climb.end.is_some()).count(), late().map(|climb| climb.minutes - 1.0).sum::<f32>());
    println!("  human-like, deaths a minute after the first: {:.2}", deaths as f32 / minutes);
    let shares = [("the bot", &experts), ("human-like", &humans)].map(|(name, climbs)| {
        let shares = BANDS.map(|band| unseen_share(climbs, band));
        println!("  {name}, share unseen on the way to floors {BANDS:?}: {shares:.2?}");
        shares
    });
    let killed_by = |cause| humans.iter().filter(|climb| climb.end == Some(cause)).count();
    let overall = [
        ("guards kill as many human-like climbers as the water", killed_by(cause::GUARD) >= killed_by(cause::WATER)),
        ("higher floors are harder to pass unseen", shares.iter().all(|shares| shares.is_sorted_by(|a, b| a > b))),
    ];
    overall.iter().for_each(|(name, is_kept)| print_verdict(name, *is_kept));
    let is_each_kept = judge(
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
    );
    is_each_kept && overall.iter().all(|(_, is_kept)| *is_kept)
}

fn unseen_share(climbs: &[&Outcome], band: RangeInclusive<u32>) -> f32 {
    let reached = || climbs.iter().flat_map(|climb| &climb.floors).filter(|(number, _)| band.contains(number));
    reached().filter(|(_, is_unseen)| *is_unseen).count() as f32 / reached().count() as f32
}

fn trial(seed: Seed) -> Trial {
    let mut human = Human::new(seed);
    Trial {
        expert: [GOAL, u32::MAX].map(|goal| play(seed, goal, bots::steady)),
        human: play(seed, u32::MAX, |tower| human.input(tower)),
        careless: play(seed, u32::MAX, bots::careless),
        hands_off: play(seed, u32::MAX, |_| Input::default()),
    }
}

fn play(seed: Seed, goal: u32, mut bot: impl FnMut(&Tower) -> Input) -> Outcome {
    let (mut tower, mut events) = (Tower::new(seed), EventLog::default());
    let (mut floors, mut cursor) = (Vec::new(), 0);
    while tower.now() < 8 * MINUTE && tower.end.is_none() && tower.tally.highest < goal {
        tower.tick(bot(&tower), &mut events);
        for stamped in events.read_as::<TowerEvent>(&mut cursor) {
            if let Event::Own(TowerEvent::Floor { number, unseen }) = stamped.event {
                floors.push((number, unseen));
            }
        }
    }
    Outcome { minutes: minutes(tower.now()), tally: tower.tally, end: tower.end, floors }
}
