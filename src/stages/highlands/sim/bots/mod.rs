//! The highlands' bots. Each sees what a player sees, and produces the same input word.

mod fight;
mod human;
mod line;
mod ordeal;
mod roam;
mod yard;

pub use human::Human;

use super::land::{Way, leg_of};
use super::{Highlands, SPRINGS};
use crate::sim::{Button, Input, TICK_RATE, Ticks};
use glam::Vec3;

/// How long a bot gets nowhere before it goes back to the checkpoint.
const PATIENCE: Ticks = 14 * TICK_RATE;

/// How a bot plays.
#[derive(Clone, Copy, Debug)]
pub struct Manner {
    /// The order in which it frees the springs.
    pub order: [usize; SPRINGS],
    /// The branch that it takes at each spring's fork.
    pub branches: [usize; SPRINGS],
    /// The line that it takes over a gap. The daring one also slides, rides every wind and parries.
    pub way: Way,
    /// Whether it surfs a stream that leads to a spring that is still held.
    pub surfs: bool,
    /// Whether it rolls wherever it would run, which is a little quicker.
    pub rolls: bool,
    /// Whether it goes for each relic that it passes.
    pub gathers: bool,
    /// Metres by which it misjudges where it will land.
    pub misjudged: Vec3,
}

impl Manner {
    /// The safe way, from left to right. The seed picks the branches, so that seeds between them cover both.
    pub fn steady(highlands: &Highlands) -> Self {
        let branch = |act| highlands.land().legs.get(leg_of(act, 3)).map_or(0, |leg| leg.mesa.centre.z as usize % 2);
        let (order, branches) = ([0, 1, 2], std::array::from_fn(branch));
        Self { order, branches, way: Way::Safe, surfs: false, rolls: false, gathers: false, misjudged: Vec3::ZERO }
    }

    /// The daring way and the steeper branch, in the order in which each spring's stream leads to the next.
    pub fn expert(highlands: &Highlands) -> Self {
        let middle = highlands.land().legs.get(leg_of(1, 3)).and_then(|leg| leg.turnings.first());
        let runs_left = middle.is_some_and(|stream| highlands.land().legs[stream.leads_to].act == 0);
        let fall = |act, part| highlands.land().legs.get(leg_of(act, part)).map_or(0.0, |leg| leg.mesa.fall);
        Self {
            order: if runs_left { [2, 1, 0] } else { [0, 1, 2] },
            branches: std::array::from_fn(|act| usize::from(fall(act, 2) > fall(act, 1))),
            way: Way::Daring,
            surfs: true,
            rolls: true,
            ..Self::steady(highlands)
        }
    }

    /// The safe way, past every relic.
    pub fn gatherer(highlands: &Highlands) -> Self {
        let branch = |act| usize::from(highlands.land().legs[leg_of(act, 2)].feat.is_some());
        Self { branches: std::array::from_fn(branch), gathers: true, ..Self::steady(highlands) }
    }

    /// The same, in another order.
    #[must_use]
    pub fn in_order(self, order: [usize; SPRINGS]) -> Self {
        Self { order, ..self }
    }

    /// Its input, when it sees every warning at once.
    pub fn input(&self, highlands: &Highlands) -> Input {
        if highlands.practice.is_some() {
            return yard::lap(self, highlands);
        }
        let answer = fight::danger(highlands).and_then(|danger| fight::answer(self, highlands, danger));
        answer.unwrap_or_else(|| self.pursue(highlands, fight::plan(self, highlands)))
    }

    /// The input that carries out a `plan` of attack, or with none gets on with the ordeal or the way.
    fn pursue(&self, highlands: &Highlands, plan: Option<fight::Plan>) -> Input {
        match plan {
            Some(plan) => plan.input(highlands),
            None if highlands.stalled() > PATIENCE || highlands.is_sunk() => {
                Input::default().tapping(Button::Retry, highlands.now())
            }
            None => ordeal::undergo(self, highlands).unwrap_or_else(|| roam::onward(self, highlands)),
        }
    }
}

/// The bot that plays the tests and the title.
pub fn steady(highlands: &Highlands) -> Input {
    Manner::steady(highlands).input(highlands)
}

/// The bot that shows what skill is worth.
pub fn expert(highlands: &Highlands) -> Input {
    Manner::expert(highlands).input(highlands)
}

/// A bot that follows the route and takes no notice of wardens.
pub fn careless(highlands: &Highlands) -> Input {
    Manner::steady(highlands).pursue(highlands, None)
}

/// A bot that follows the route, and where there is a fight only mashes `Strike`. It may go up to each warden.
pub fn masher(highlands: &Highlands, stands_still: bool) -> Input {
    let manner = Manner::steady(highlands);
    let Some(plan) = fight::plan(&manner, highlands) else { return manner.pursue(highlands, None) };
    let way = (plan.at - highlands.hero.body.walker.feet).with_y(0.0).normalize_or_zero();
    Input::toward(way * f32::from(!stands_still)).tapping(Button::Strike, highlands.now())
}
