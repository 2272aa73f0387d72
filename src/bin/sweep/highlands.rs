//! The highlands' bots, and the promises of `docs/highlands.md`.

use super::{MINUTE, judge, minutes, on_seeds, table};
use headwater::math::Seed;
use headwater::sim::{Button, EventLog, Input, TICK_RATE};
use headwater::stages::highlands::sim::Highlands;
use headwater::stages::highlands::sim::bots::{self, Human, Way};
use headwater::stages::highlands::sim::events::cause;

/// How one attempt went.
#[derive(Default)]
struct Outcome {
    minutes: f32,
    is_finished: bool,
    freed: usize,
    falls: u32,
    defeats: u32,
    deaths_in_first_minute: u32,
    seconds_gliding: f32,
}

impl Outcome {
    fn later_deaths(&self) -> u32 {
        self.falls + self.defeats - self.deaths_in_first_minute
    }
}

struct Trial {
    expert: Outcome,
    /// The outcomes of taking the way on foot, and the way by glide.
    ways: [Outcome; 2],
    wingless: Outcome,
    human: Outcome,
    masher: Outcome,
    careless: Outcome,
    hands_off: Outcome,
}

pub fn sweep(seeds: usize) -> bool {
    let trials = on_seeds(seeds, |name| trial(Seed::from_text(name)));
    let figure = table(&format!("{seeds} seeds of the highlands"), &trials);
    figure("the bot, minutes", |t| t.expert.minutes);
    figure("the bot, seconds gliding", |t| t.expert.seconds_gliding);
    figure("the bot, falls", |t| t.expert.falls as f32);
    figure("the bot, defeats", |t| t.expert.defeats as f32);
    figure("on foot, falls", |t| t.ways[0].falls as f32);
    figure("on the wing, falls", |t| t.ways[1].falls as f32);
    figure("never dodging, defeats", |t| t.masher.defeats as f32);
    figure("human-like, minutes", |t| t.human.minutes);
    figure("human, later deaths a min", |t| t.human.later_deaths() as f32 / (t.human.minutes - 1.0));
    figure("human-like, falls", |t| t.human.falls as f32);
    figure("human-like, defeats", |t| t.human.defeats as f32);
    judge(
        &trials,
        &[
            ("the bot finishes in 2 to 5 minutes", 1.0, |t| {
                t.expert.is_finished && (2.0..5.0).contains(&t.expert.minutes)
            }),
            ("both ways of every crossing lead over", 1.0, |t| t.ways.iter().all(|way| way.is_finished)),
            ("without its wing the bot frees no spring", 1.0, |t| t.wingless.freed == 0),
            ("hands off frees none", 1.0, |t| t.hands_off.freed == 0),
            ("the careless bot is defeated", 0.9, |t| t.careless.defeats > 0),
            ("the human-like bot gets through the first minute", 0.9, |t| t.human.deaths_in_first_minute == 0),
            ("the human-like bot dies after that", 0.5, |t| t.human.later_deaths() > 0),
            ("the human-like bot finishes", 0.95, |t| t.human.is_finished),
        ],
    )
}

fn trial(seed: Seed) -> Trial {
    let (start, mut human) = (Highlands::new(seed), Human::new(seed));
    let wingless = |highlands: &Highlands| {
        let (word, walker) = (bots::steady(highlands), &highlands.hero.body.walker);
        let is_falling = !walker.ground.supports() && walker.rise < 4.5;
        Input(if is_falling { word.0 & !(Button::Jump as u32) } else { word.0 })
    };
    Trial {
        expert: play(&start, 8, bots::steady),
        ways: [Way::Foot, Way::Wing].map(|way| play(&start, 8, |highlands| bots::taking(highlands, way))),
        wingless: play(&start, 2, wingless),
        human: play(&start, 10, |highlands| human.input(highlands)),
        masher: play(&start, 8, bots::masher),
        careless: play(&start, 2, bots::careless),
        hands_off: play(&start, 1, |_| Input::default()),
    }
}

fn play(start: &Highlands, limit: u32, mut bot: impl FnMut(&Highlands) -> Input) -> Outcome {
    let (mut highlands, mut events, mut outcome) = (start.clone(), EventLog::default(), Outcome::default());
    while highlands.now() < limit * MINUTE && !highlands.is_finished() {
        let deaths = highlands.deaths;
        highlands.tick(bot(&highlands), &mut events);
        if let Some(loss) = highlands.loss.filter(|_| highlands.deaths > deaths) {
            *if loss.cause == cause::FALL { &mut outcome.falls } else { &mut outcome.defeats } += 1;
            outcome.deaths_in_first_minute += u32::from(highlands.now() <= MINUTE);
        }
        outcome.seconds_gliding += f32::from(highlands.hero.body.wing.is_some()) / TICK_RATE as f32;
    }
    Outcome {
        minutes: minutes(highlands.now()),
        is_finished: highlands.is_finished(),
        freed: highlands.freed(),
        ..outcome
    }
}
