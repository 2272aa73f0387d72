//! The fade to night on both sides of a cut: to a checkpoint, or to the journey's next stage.

use crate::math::{ease_toward, progress};
use crate::sim::combat::HERO;
use crate::sim::highlands::tuning::LOST;
use crate::sim::journey::{GATE, Summit};
use crate::sim::river::Opponent;
use crate::sim::{Event, Game, Stage, Stamped, Status};

/// How fast it lifts after a cut, per second.
const LIFT: f32 = 7.0;

/// What hides a cut.
#[derive(Default)]
pub struct Veil {
    /// What is left of it after the last cut, from 0 to 1.
    left: f32,
    /// Seconds since the stage was won or lost.
    over: f32,
}

impl Veil {
    /// Hides the picture at once.
    pub fn draw(&mut self) {
        self.left = 1.0;
    }

    pub fn update(&mut self, game: &Game, events: &[Stamped], seconds: f32) {
        self.left = ease_toward(self.left, 0.0, LIFT, seconds);
        self.over = if game.stage().status() == Status::Playing { 0.0 } else { self.over + seconds };
        if is_alone(game) && events.iter().any(|stamped| stamped.event == Event::Restart && stamped.player == 0) {
            self.draw();
        }
    }

    /// How much of the picture it hides, from 0 to 1.
    pub fn depth(&self, game: &Game) -> f32 {
        self.left.max(if is_alone(game) && game.status() == Status::Playing { self.falling(game) } else { 0.0 })
    }

    /// How far it has come down before a cut.
    fn falling(&self, game: &Game) -> f32 {
        // From so many ticks before a restart.
        let within = |ticks: f32, left: u32| progress(ticks, 2.0, left as f32);
        match game.stage() {
            Stage::River(_) | Stage::Highlands(_) if self.over > 0.0 => progress(0.95, 1.3, self.over),
            Stage::River(race) => race.racers()[0].loss.map_or(0.0, |loss| within(10.0, loss.length() - loss.ticks)),
            Stage::Highlands(land) => land.loss.map_or(0.0, |loss| within(0.6 * LOST[0] as f32, loss.left)),
            Stage::Rooftops(run) if game.journey().is_some() && self.over == 0.0 => {
                progress(6.0, 0.5, (GATE - run.progress()) as f32)
            }
            Stage::Rooftops(_) | Stage::Tower(_) => progress(0.3, 0.45, self.over),
            Stage::Summit(fight) => match &fight.fray.fighters[HERO] {
                own if own.is_up() || fight.is_won() => 0.0,
                own => within(10.0, Summit::WATCHED.saturating_sub(own.ticks)),
            },
        }
    }
}

/// The other half of a split screen is still racing.
fn is_alone(game: &Game) -> bool {
    !matches!(game.stage(), Stage::River(race) if race.opponent() == Some(Opponent::Player))
}
