//! The river's bots, and the promises of `docs/river.md`.

use super::{MINUTE, are_all_met, is_spread, judge, minutes, on_seeds, table};
use headwater::math::Seed;
use headwater::sim::{Cause, EventLog, Input, Simulation, TICK_RATE};
use headwater::stages::river::sim::bots::{self, Human, Manner, Strength};
use headwater::stages::river::sim::events::{Event, RiverEvent};
use headwater::stages::river::sim::predators::threats;
use headwater::stages::river::sim::{Opponent, Params, River};

const PATIENCE: u32 = 7 * MINUTE;
/// Metres from a bear or a heron within which a fish has to pick its way.
const WARY: f32 = 9.0;

/// How one race went for its first racer.
#[derive(Default)]
struct Outcome {
    minutes: f32,
    is_finished: bool,
    place: u32,
    causes: Vec<Cause>,
    met: Vec<&'static str>,
    /// Places gained or lost.
    changes: u32,
    /// Forks passed.
    forks: u32,
    /// The most ticks with no leap, threat or fork.
    lull: u32,
    /// The ticks of its first leap, overtaking and escape.
    firsts: [Option<u32>; 3],
}

struct Trial {
    /// Alone, each strength of bot: gentle, keen and fierce, which is `steady`.
    rivals: [Outcome; 3],
    /// Alone, the expert: whole, without forks, and with nothing but forks.
    experts: [Outcome; 3],
    pair: Outcome,
    careless: Outcome,
    hands_off: Outcome,
    /// The rest are in the field.
    steady: Outcome,
    expert: Outcome,
    human: Outcome,
    diver: Outcome,
}

impl Trial {
    /// The percentage of `steady`'s time that one of the experts saves.
    fn gain(&self, expert: usize) -> f32 {
        100.0 * (1.0 - self.experts[expert].minutes / self.rivals[2].minutes)
    }

    fn racers(&self) -> [&Outcome; 3] {
        [&self.steady, &self.expert, &self.human]
    }
}

pub fn sweep(seeds: usize) -> bool {
    let trials = on_seeds(seeds, |name| trial(Seed::from_text(name)));
    let figure = table(&format!("{seeds} seeds of the default course"), &trials);
    figure("gentle rival, minutes", |t| t.rivals[0].minutes);
    figure("keen rival, minutes", |t| t.rivals[1].minutes);
    figure("steady, minutes", |t| t.rivals[2].minutes);
    figure("expert, minutes", |t| t.experts[0].minutes);
    figure("expert, % quicker", |t| t.gain(0));
    figure("by technique alone, %", |t| t.gain(1));
    figure("by forks alone, %", |t| t.gain(2));
    figure("in the field: steady's place", |t| t.steady.place as f32);
    figure("expert's place", |t| t.expert.place as f32);
    figure("diver's place", |t| t.diver.place as f32);
    figure("human's place", |t| t.human.place as f32);
    figure("human, minutes", |t| t.human.minutes);
    figure("human, deaths", |t| t.human.causes.len() as f32);
    figure("human, changes of place", |t| t.human.changes as f32);
    figure("human, longest lull in s", |t| t.human.lull as f32 / TICK_RATE as f32);
    figure("human, entries met", |t| t.human.met.len() as f32);
    let all = || trials.iter().map(|(_, trial)| trial);
    let is_varied =
        are_all_met(&River::contents(), all().flat_map(Trial::racers).flat_map(|it| &it.met).copied().collect())
            & is_spread(all().flat_map(|t| &t.human.causes).map(|cause| cause.0).collect(), 35);
    judge(
        &trials,
        &[
            ("steady finishes in 2 to 3.5 minutes, alone and in the field", 1.0, |t| {
                [&t.rivals[2], &t.steady].iter().all(|it| it.is_finished && (2.0..3.5).contains(&it.minutes))
            }),
            ("steady is never caught alone", 1.0, |t| t.rivals[2].causes.is_empty()),
            ("the expert is 20% quicker", 1.0, |t| t.gain(0) >= 20.0),
            ("forks and technique each make it quicker", 1.0, |t| t.gain(1) > 2.0 && t.gain(2) > 2.0),
            ("two bots finish", 1.0, |t| t.pair.is_finished),
            ("each rival finishes, and beats the one below", 1.0, |t| {
                t.rivals[0].is_finished && t.rivals.is_sorted_by(|a, b| a.minutes > b.minutes)
            }),
            ("a race has four forks", 1.0, |t| t.steady.forks >= 4),
            ("a race meets from 14 entries to 65% of them", 1.0, |t| {
                t.racers().iter().all(|it| (14..=River::contents().len() * 65 / 100).contains(&it.met.len()))
            }),
            ("holding dive and burst comes last", 1.0, |t| t.diver.place == 8),
            ("hands off never finishes", 1.0, |t| !t.hands_off.is_finished),
            ("the careless bot is caught", 0.9, |t| !t.careless.causes.is_empty()),
            ("the human-like bot finishes", 1.0, |t| t.human.is_finished),
            ("it has leapt in 10 s, and overtaken in 20", 1.0, |t| {
                (0..2).all(|i| t.human.firsts[i].is_some_and(|tick| tick <= 10 * (i as u32 + 1) * TICK_RATE))
            }),
            ("it has escaped something in 30 s", 0.85, |t| t.human.firsts[2].is_some_and(|tick| tick <= MINUTE / 2)),
            ("it never goes 8 s without a leap, a threat or a fork", 1.0, |t| t.human.lull < 8 * TICK_RATE),
            ("it changes place 4 times", 1.0, |t| t.human.changes >= 4),
        ],
    ) && is_varied
}

fn trial(seed: Seed) -> Trial {
    let (alone, mut human) = (Params::default, Human::new(seed));
    let field = || Params { has_field: true, ..alone() };
    let steady = |params, strength| play(seed, params, |river, racer| bots::steady(river, racer, strength));
    let in_manner = |manner: Manner| play(seed, alone(), |river, _| manner.input(river, &river.racers()[0], &[]));
    let by_forks = Manner { takes_forks: true, spending: bots::Spending::Dashes, ..Manner::SAFE };
    Trial {
        rivals: [Strength::Gentle, Strength::Keen, Strength::Fierce].map(|strength| steady(alone(), strength)),
        experts: [Manner::EXPERT, Manner { takes_forks: false, ..Manner::EXPERT }, by_forks].map(in_manner),
        pair: steady(Params { opponent: Some(Opponent::Player), ..alone() }, Strength::Fierce),
        careless: play(seed, alone(), bots::careless),
        hands_off: play(seed, alone(), |_, _| Input::default()),
        steady: steady(field(), Strength::Fierce),
        expert: play(seed, field(), bots::expert),
        human: play(seed, field(), |river, racer| human.input(river, racer)),
        diver: play(seed, field(), bots::diver),
    }
}

fn play(seed: Seed, params: Params, mut bot: impl FnMut(&River, usize) -> Input) -> Outcome {
    let (mut river, mut events, mut cursor) = (River::new(seed, params), EventLog::default(), 0);
    let (mut outcome, mut ticks, mut quiet, mut last_fork) = (Outcome::default(), 0, 0, 0);
    while ticks < PATIENCE && river.winner().is_none() {
        let words: Vec<Input> = (0..river.contenders().len()).map(|racer| bot(&river, racer)).collect();
        river.tick(&words, &mut events);
        river.meet(cursor, &mut events);
        (ticks, quiet) = (ticks + 1, quiet + 1);
        for stamped in events.read_as::<RiverEvent>(&mut cursor).filter(|stamped| stamped.player == 0) {
            outcome.note(stamped.event, ticks);
            quiet *= u32::from(stamped.event != Event::Own(RiverEvent::Leap));
        }
        let racer = &river.racers()[0];
        let (reach, place) = (river.course().reach_at(racer.fish.distance()), racer.fish.spot.place());
        let is_at_fork = reach.contents.fork.is_some_and(|fork| (0.0..10.0).contains(&(fork.span().start - place.y)));
        outcome.forks += u32::from(is_at_fork && std::mem::replace(&mut last_fork, reach.index) != reach.index);
        let lairs = reach.contents.lairs.iter().map(|(_, lair)| lair);
        let is_wary = reach
            .contents
            .bears
            .iter()
            .chain(&reach.contents.old_bear)
            .chain(lairs)
            .any(|it| it.distance(place) < WARY);
        quiet *= u32::from(!(is_at_fork || is_wary || !racer.is_free() || threats(&river, racer).next().is_some()));
        outcome.lull = outcome.lull.max(quiet);
    }
    Outcome {
        minutes: minutes(ticks),
        is_finished: river.winner().is_some(),
        place: river.racers()[0].place,
        ..outcome
    }
}

impl Outcome {
    fn note(&mut self, event: Event, tick: u32) {
        let mut first = |which: usize| _ = self.firsts[which].get_or_insert(tick);
        match event {
            Event::Caught { by } => self.causes.push(by),
            Event::Meet { name } => self.met.push(name),
            Event::Own(RiverEvent::Leap) => first(0),
            Event::Own(RiverEvent::Escape) => first(2),
            Event::Own(RiverEvent::Overtaken { .. }) => self.changes += 1,
            Event::Own(RiverEvent::Overtake { .. }) => {
                first(1);
                self.changes += 1;
            }
            _ => {}
        }
    }
}
