//! The highlands' bots, and the promises of `docs/highlands.md`.

use super::{MINUTE, are_all_met, is_spread, judge, minutes, on_seeds, table};
use headwater::math::Seed;
use headwater::sim::{Button, EventLog, Input, Simulation, TICK_RATE};
use headwater::stages::highlands::sim::bots::{self, Human, Manner};
use headwater::stages::highlands::sim::events::{Event, HighlandsEvent};
use headwater::stages::highlands::sim::{Highlands, RELICS};

/// The orders besides steady's own, and on how many seeds they are tried.
const ORDERS: [[usize; 3]; 5] = [[0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
const ORDERED_SEEDS: usize = 20;
/// Metres from a rim within which its two lines, or a fork's two ways, are a choice at hand.
const CHOOSING: f32 = 12.0;

/// How one attempt went.
#[derive(Default)]
struct Outcome {
    minutes: f32,
    is_finished: bool,
    freed: usize,
    relics: usize,
    /// A fall, or the kind of warden, for each life lost.
    causes: Vec<&'static str>,
    met: Vec<&'static str>,
    /// The most ticks with no jump, fight or choice.
    lull: u32,
}

struct Trial {
    steady: Outcome,
    /// Steady in the other orders, on the first seeds.
    orders: Vec<Outcome>,
    /// The expert, and the expert without streams.
    experts: [Outcome; 2],
    gatherer: Outcome,
    human: Outcome,
    /// Mashing on the spot, and going up to each warden.
    mashers: [Outcome; 2],
    wingless: Outcome,
    hands_off: Outcome,
}

impl Trial {
    /// The percentage of `steady`'s time that one of the experts saves.
    fn gain(&self, expert: usize) -> f32 {
        100.0 * (1.0 - self.experts[expert].minutes / self.steady.minutes)
    }

    fn crossings(&self) -> [&Outcome; 3] {
        [&self.steady, &self.experts[0], &self.human]
    }
}

pub fn sweep(seeds: usize) -> bool {
    let trials = on_seeds(seeds, trial);
    let figure = table(&format!("{seeds} seeds of the highlands"), &trials);
    figure("steady, minutes", |t| t.steady.minutes);
    figure("steady, deaths", |t| t.steady.causes.len() as f32);
    figure("steady, entries met", |t| t.steady.met.len() as f32);
    figure("expert, minutes", |t| t.experts[0].minutes);
    figure("expert, % quicker", |t| t.gain(0));
    figure("without streams, %", |t| t.gain(1));
    figure("expert, deaths", |t| t.experts[0].causes.len() as f32);
    figure("with every relic, minutes", |t| t.gatherer.minutes);
    figure("human, minutes", |t| t.human.minutes);
    figure("human, deaths", |t| t.human.causes.len() as f32);
    figure("human, longest lull in s", |t| t.human.lull as f32 / TICK_RATE as f32);
    figure("human, entries met", |t| t.human.met.len() as f32);
    let all = || trials.iter().map(|(_, trial)| trial);
    let met = all().flat_map(|t| t.crossings().into_iter().chain([&t.gatherer])).flat_map(|it| &it.met);
    let is_varied = are_all_met(&Highlands::contents(), met.copied().collect())
        & is_spread(all().flat_map(|t| &t.human.causes).copied().collect(), 40);
    fn is_in_time(outcome: &Outcome) -> bool {
        outcome.is_finished && (3.0..5.0).contains(&outcome.minutes)
    }
    judge(
        &trials,
        &[
            ("steady finishes in 3 to 5 minutes", 1.0, |t| is_in_time(&t.steady)),
            ("and so in each order, on the first 20 seeds", 1.0, |t| t.orders.iter().all(is_in_time)),
            ("the expert is 30% quicker", 1.0, |t| t.gain(0) >= 30.0),
            ("it finishes without streams too", 1.0, |t| t.experts[1].is_finished),
            ("a bot takes every relic", 1.0, |t| t.gatherer.relics == RELICS),
            ("a crossing meets from 16 entries to 65% of them", 1.0, |t| {
                t.crossings().iter().all(|it| (16..=Highlands::contents().len() * 65 / 100).contains(&it.met.len()))
            }),
            ("mashing does not finish in 6 minutes", 1.0, |t| t.mashers.iter().all(|it| !it.is_finished)),
            ("without its wing the bot does not finish", 1.0, |t| t.wingless.freed < 2),
            ("hands off frees no spring", 1.0, |t| t.hands_off.freed == 0),
            ("the human-like bot finishes", 1.0, |t| t.human.is_finished),
            ("it never goes 12 s without a jump, a fight or a choice", 1.0, |t| t.human.lull < 12 * TICK_RATE),
        ],
    ) && is_varied
}

fn trial(name: &str) -> Trial {
    let (start, mut human) = (Highlands::new(Seed::from_text(name)), Human::new(Seed::from_text(name)));
    let (steady, expert) = (Manner::steady(&start), Manner::expert(&start));
    let in_manner = |manner: Manner| play(&start, 8, |highlands| manner.input(highlands));
    let is_ordered = (0..ORDERED_SEEDS).any(|i| name == format!("sweep-{i}"));
    let orders = ORDERS.map(|order| steady.in_order(order));
    let wingless = |highlands: &Highlands| {
        let (word, walker) = (bots::steady(highlands), &highlands.hero.body.walker);
        if !walker.ground.supports() && walker.rise < 4.5 { word.without(Button::Jump) } else { word }
    };
    Trial {
        steady: in_manner(steady),
        orders: orders.into_iter().filter(|_| is_ordered).map(in_manner).collect(),
        experts: [expert, Manner { surfs: false, ..expert }].map(in_manner),
        gatherer: in_manner(Manner::gatherer(&start)),
        human: play(&start, 20, |highlands| human.input(highlands)),
        mashers: [true, false].map(|stands_still| play(&start, 6, |highlands| bots::masher(highlands, stands_still))),
        wingless: play(&start, 2, wingless),
        hands_off: play(&start, 1, |_| Input::default()),
    }
}

fn play(start: &Highlands, limit: u32, mut bot: impl FnMut(&Highlands) -> Input) -> Outcome {
    let (mut highlands, mut events, mut cursor) = (start.clone(), EventLog::default(), 0);
    let (mut outcome, mut quiet) = (Outcome::default(), 0);
    while highlands.now() < limit * MINUTE && !highlands.is_finished() {
        highlands.tick(bot(&highlands), &mut events);
        highlands.meet(cursor, &mut events);
        quiet = if is_engaged(&highlands) { 0 } else { quiet + 1 };
        for stamped in events.read_as::<HighlandsEvent>(&mut cursor) {
            match stamped.event {
                Event::Meet { name } => outcome.met.push(name),
                Event::Caught { by } => {
                    outcome
                        .causes
                        .push(highlands.loss.and_then(|loss| loss.culprit).map_or(by.0, |kind| kind.row().name));
                }
                Event::Jump | Event::Own(HighlandsEvent::Bounce { .. } | HighlandsEvent::Kick) => quiet = 0,
                _ => {}
            }
        }
        outcome.lull = outcome.lull.max(quiet);
    }
    let (is_finished, freed, relics) = (highlands.is_finished(), highlands.freed(), highlands.relics_taken());
    Outcome { minutes: minutes(highlands.now()), is_finished, freed, relics, ..outcome }
}

/// Whether the hero is in a fight or an ordeal, or where the way or its line parts.
fn is_engaged(highlands: &Highlands) -> bool {
    let (feet, ways) = (highlands.hero.body.walker.feet, highlands.choices().count());
    let is_at_parting = highlands
        .choices()
        .any(|exit| exit.from.distance(feet) < CHOOSING && (ways > 1 || exit.lines[0] != exit.lines[1]));
    is_at_parting || highlands.ordeal().is_some() || highlands.foes().any(|(_, foe)| foe.feet.distance(feet) < CHOOSING)
}
