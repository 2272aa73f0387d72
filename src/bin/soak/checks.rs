//! What must hold at every tick.

use headwater::frame::Quality;
use headwater::game::{Game, View};
use headwater::sim::TICK;
use headwater::stages::highlands::sim::Highlands;
use headwater::stages::river::sim::River;
use headwater::stages::rooftops::sim::Rooftops;
use headwater::stages::tower::sim::Tower;
use headwater::view::{Framing, Hero, Moment};
use std::rc::Rc;

/// Ticks from one drawn frame to the next: the most that the page lets pass.
const FRAME: u32 = 8;

/// Checks a game as it is played, and perhaps its picture.
pub struct Watcher(Option<(View, Hero)>);

impl Watcher {
    pub fn new(game: &Game, is_drawn: bool) -> Self {
        Self(is_drawn.then(|| (View::new(Rc::default(), game), Hero::default())))
    }

    pub fn check(&mut self, game: &Game) -> Result<(), String> {
        let players = game.snapshot().players;
        if let Some(player) =
            players.iter().find(|it| !it.position.iter().chain([&it.progress]).all(|it| it.is_finite()))
        {
            return Err(format!("not finite: {player:?}"));
        }
        if !is_in_world(game, players[0].position[1]) {
            return Err(format!("out of the world: {players:?}"));
        }
        let Some((view, hero)) = self.0.as_mut().filter(|_| game.now().is_multiple_of(FRAME)) else { return Ok(()) };
        view.update(game, hero, Moment { between: 1.0, seconds: FRAME as f32 * TICK }, Quality::Low);
        let is_sound = view.frames(game, hero, Framing::Play).iter().all(|frame| {
            let places = frame.props.iter().flat_map(|prop| &prop.places);
            let mut matrices = places.chain(frame.actors.iter().flat_map(|actor| &actor.joints));
            frame.camera.matrix(1.5).is_finite() && matrices.all(|matrix| matrix.is_finite())
        });
        if is_sound { Ok(()) } else { Err("a picture that is not finite".to_owned()) }
    }
}

fn is_in_world(game: &Game, height: f64) -> bool {
    match game.stage::<River>() {
        Some(race) => race.racers().iter().filter(|racer| racer.is_free()).all(|racer| {
            let (spot, channel) = (racer.fish.spot, racer.fish.spot.section.channel);
            -spot.depth > channel.ground(spot.across) - 2.0 && spot.across.abs() < channel.width / 2.0 + 9.0
        }),
        // A fall into the cloud is part of the game, and goes on for a moment before the restart.
        None if game.stage::<Highlands>().is_some() => height > -60.0,
        // A runner who has fallen stops a little below the lowest roof.
        None if game.stage::<Rooftops>().is_some() => height > -2.5,
        None => height > -1.0,
    }
}

/// Whether every number in the whole state is finite.
pub fn all_finite(game: &Game) -> Result<(), String> {
    let state = format!("{game:?}");
    let Some(at) = state.find("NaN") else { return Ok(()) };
    Err(format!("not a number in the state: {}", &state[state.floor_char_boundary(at.saturating_sub(120))..at + 3]))
}

/// A measure that rises when the player gets somewhere.
pub fn headway(game: &Game) -> (usize, u32) {
    let checkpoints = |race: &River| race.contenders().iter().map(|racer| racer.splits.len() as u32).min();
    let along = (game.stage().and_then(checkpoints))
        .or(game.stage().map(|land: &Highlands| (land.leg + 16 * land.splits.len()) as u32))
        .or(game.stage().map(|run: &Rooftops| run.progress() as u32 / 100))
        .or(game.stage().map(|climb: &Tower| climb.tally.highest))
        .unwrap_or(u32::MAX);
    (game.journey().map_or(0, |journey| journey.reached.done().len()), along)
}
