//! The tower's bots, and the promises of `docs/tower.md`.

use super::{MINUTE, are_all_met, is_spread, judge, minutes, on_seeds, print_verdict, table};
use headwater::math::Seed;
use headwater::sim::{Event, EventLog, Input, Simulation};
use headwater::stages::tower::sim::bots::{self, Human, Manner};
use headwater::stages::tower::sim::events::{TowerEvent, cause};
use headwater::stages::tower::sim::{Tally, Tower};
use std::ops::RangeInclusive;

/// The floor that the bots have to reach.
const GOAL: u32 = 10;
/// Low, middling and high floors.
const BANDS: [RangeInclusive<u32>; 3] = [2..=7, 8..=14, 15..=99];

/// How one climb went.
struct Outcome {
    minutes: f32,
    tally: Tally,
    /// What ended it: the kind of guard, the water or a gust.
    end: Option<&'static str>,
    was_alarmed: bool,
    /// For each floor reached from one with guards: its number, and whether that was passed unseen.
    floors: Vec<(u32, bool)>,
    met: Vec<&'static str>,
}

struct Trial {
    steady: Outcome,
    ghost: Outcome,
    expert: Outcome,
    human: Outcome,
    careless: Outcome,
    hands_off: Outcome,
}

pub fn sweep(seeds: usize) -> bool {
    let trials = on_seeds(seeds, |name| trial(Seed::from_text(name)));
    let figure = table(&format!("{seeds} seeds of the tower"), &trials);
    figure("steady, minutes to 10", |t| t.steady.minutes);
    figure("steady, floors unseen", |t| t.steady.tally.unseen as f32);
    figure("steady, takedowns", |t| t.steady.tally.takedowns as f32);
    figure("steady, score", |t| t.steady.tally.score() as f32);
    figure("steady, entries met", |t| t.steady.met.len() as f32);
    figure("ghost, minutes to 10", |t| t.ghost.minutes);
    figure("expert, minutes to 10", |t| t.expert.minutes);
    figure("expert, floors never lit", |t| t.expert.tally.unlit as f32);
    figure("expert, vaults", |t| t.expert.tally.vaults as f32);
    figure("expert, score", |t| t.expert.tally.score() as f32);
    figure("human-like, minutes", |t| t.human.minutes);
    figure("human-like, floor", |t| t.human.tally.highest as f32);
    figure("careless, floor", |t| t.careless.tally.highest as f32);
    figure("hands off, minutes", |t| t.hands_off.minutes);
    let all = || trials.iter().map(|(_, trial)| trial);
    let shares = BANDS.map(|band| unseen_share(all().map(|t| &t.human), band));
    println!("  human-like, share unseen on the way to floors {BANDS:?}: {shares:.2?}");
    let mut lengths: Vec<f32> = all().map(|t| t.human.minutes).collect();
    lengths.sort_by(f32::total_cmp);
    let median = lengths[lengths.len() / 2];
    let gain = all().map(|t| t.expert.tally.score()).sum::<u32>() as f32
        / all().map(|t| t.steady.tally.score()).sum::<u32>() as f32;
    let overall = [
        (format!("the expert scores 1.5 times what steady does: {gain:.2}"), gain >= 1.5),
        (format!("the human-like bot's median climb is 3 to 6 minutes: {median:.2}"), (3.0..=6.0).contains(&median)),
        ("higher floors are harder to pass unseen".to_owned(), shares.is_sorted_by(|a, b| a > b)),
    ];
    overall.iter().for_each(|(name, is_kept)| print_verdict(name, *is_kept));
    let met = all().flat_map(|t| [&t.steady, &t.ghost, &t.expert, &t.human, &t.careless]).flat_map(|it| &it.met);
    let is_varied = are_all_met(&Tower::contents(), met.copied().collect())
        & is_spread(all().filter_map(|t| t.human.end).collect(), 40);
    let is_each_kept = judge(
        &trials,
        &[
            ("steady reaches floor 10", 1.0, |t| t.steady.tally.highest >= GOAL),
            ("it passes a third of those floors unseen", 1.0, |t| {
                3 * t.steady.tally.unseen >= t.steady.floors.len() as u32
            }),
            ("a climb to floor 10 meets from 15 entries to 60% of them", 1.0, |t| {
                [&t.steady, &t.expert]
                    .iter()
                    .all(|it| (15..=Tower::contents().len() * 60 / 100).contains(&it.met.len()))
            }),
            ("the ghost reaches floor 10 with no blow and no alarm", 0.8, |t| {
                t.ghost.tally.highest >= GOAL && !t.ghost.was_alarmed
            }),
            ("hands off stays on the first floor and loses", 1.0, |t| {
                t.hands_off.tally.highest == 1 && t.hands_off.end.is_some()
            }),
            ("the careless bot is killed short of floor 10", 0.9, |t| {
                t.careless.end.is_some() && t.careless.tally.highest < GOAL
            }),
            ("the human-like bot gets through the first minute", 0.9, |t| t.human.minutes > 1.0),
        ],
    );
    is_each_kept && is_varied && overall.iter().all(|(_, is_kept)| *is_kept)
}

fn unseen_share<'a>(climbs: impl Iterator<Item = &'a Outcome>, band: RangeInclusive<u32>) -> f32 {
    let reached: Vec<_> = climbs.flat_map(|climb| &climb.floors).filter(|(number, _)| band.contains(number)).collect();
    reached.iter().filter(|(_, is_unseen)| *is_unseen).count() as f32 / reached.len() as f32
}

fn trial(seed: Seed) -> Trial {
    let mut human = Human::new(seed);
    Trial {
        steady: play(seed, GOAL, bots::steady),
        ghost: play(seed, GOAL, |tower| Manner::GHOST.input(tower)),
        expert: play(seed, GOAL, bots::expert),
        human: play(seed, u32::MAX, |tower| human.input(tower)),
        careless: play(seed, u32::MAX, bots::careless),
        hands_off: play(seed, u32::MAX, |_| Input::default()),
    }
}

fn play(seed: Seed, goal: u32, mut bot: impl FnMut(&Tower) -> Input) -> Outcome {
    let (mut tower, mut events) = (Tower::new(seed), EventLog::default());
    let (mut floors, mut met, mut was_alarmed, mut cursor) = (Vec::new(), Vec::new(), false, 0);
    while tower.now() < 10 * MINUTE && tower.end.is_none() && tower.tally.highest < goal {
        let was_resting = tower.floor().storey.is_rest();
        tower.tick(bot(&tower), &mut events);
        tower.meet(cursor, &mut events);
        for stamped in events.read_as::<TowerEvent>(&mut cursor) {
            match stamped.event {
                Event::Own(TowerEvent::Floor { number, bonuses }) if !was_resting => {
                    floors.push((number, bonuses.unseen))
                }
                Event::Own(TowerEvent::Alarm { .. }) => was_alarmed = true,
                Event::Meet { name } => met.push(name),
                _ => {}
            }
        }
    }
    let end = tower.end.map(|end| tower.foe.filter(|_| end == cause::GUARD).map_or(end.0, |kind| kind.row().name));
    Outcome { minutes: minutes(tower.now()), tally: tower.tally, end, was_alarmed, floors, met }
}
