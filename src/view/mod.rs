//! Turns a game into frames and sounds: cameras, poses and particles. It never changes the game.

mod aloft;
mod blob;
mod clock;
mod clouds;
mod combat;
mod debug;
mod drops;
mod gallery;
mod ghost;
mod hearing;
mod hero;
mod highlands;
mod journey;
mod kit;
mod marks;
mod mood;
mod particles;
mod personal;
mod river;
pub mod rooftops;
mod shake;
mod skyline;
mod tower;
mod tween;
mod veil;
mod wardrobe;
pub mod workshop;

pub use clock::on_show;
pub use gallery::Gallery;
pub use ghost::Ghost;
pub use hearing::Caption;
pub use hero::Hero;
pub use kit::Kit;
pub use personal::Personal;
pub use wardrobe::Wardrobe;

use crate::art::music::Mood;
use crate::art::sounds::Voice;
use crate::frame::{Frame, Quality};
use crate::math::Seed;
use crate::sim::{Event, Game, Input, Stage, Stamped, TICK_RATE};
use glam::{Quat, Vec2};
use journey::{Film, Goal};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use veil::Veil;

/// Events older than this many ticks were skipped over, and are neither shown nor heard.
const STALE: u32 = TICK_RATE / 2;

/// A moment between two ticks.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// How far it is from the tick before the last (0) to the last (1).
    pub between: f32,
    /// Seconds since the last update.
    pub seconds: f32,
}

impl Moment {
    /// The nearest that can be shown: time neither runs back, nor leaps by more than a second.
    #[must_use]
    pub fn bounded(self) -> Self {
        Self { between: clock::bounded(self.between, 1.0), seconds: clock::bounded(self.seconds, 1.0) }
    }
}

/// What the page shows and plays besides the picture.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Cues {
    /// The sounds to start now.
    pub voices: Vec<Voice>,
    /// Words for those of them that warn.
    pub captions: Vec<Caption>,
    /// The music to play, if any.
    pub music: Option<Mood>,
    /// The strength of the wind or the water's rush, from 0 to 1.
    pub wind: f32,
    /// How far indoors the listener is, from 0 to 1.
    pub enclosed: f32,
    /// How far under water the listener is, from 0 to 1.
    pub muffled: f32,
    /// What each player is told; empty for nothing.
    pub prompts: Vec<&'static str>,
    /// The move being taught.
    pub lesson: Option<&'static str>,
    /// Whether now is the moment for it.
    pub lesson_is_due: bool,
    /// How hard the player was just hit, from 0 to 1.
    pub hurt: f32,
    /// How far the picture has faded out for a restart, from 0 to 1.
    pub veil: f32,
    /// What matters and is out of the picture.
    pub pointers: Vec<Pointer>,
    /// The name of where the player is.
    pub place: &'static str,
}

/// An arrow at the edge of the picture.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Pointer {
    /// Radians to the right of straight ahead.
    pub turn: f32,
    /// Whether it warns of a blow, and does not show the way.
    pub is_threat: bool,
}

/// What a picture is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Framing {
    /// Playing.
    Play,
    /// The same, with the colliders drawn.
    Debug,
    /// Standing behind the title: no body, and room for the words.
    Title,
}

enum Scene {
    River(Box<river::Scene>),
    Highlands(Box<highlands::Scene>),
    Rooftops(Box<rooftops::Scene>),
    Tower(Box<tower::Scene>),
    Summit(Box<journey::Summit>),
}

impl Scene {
    fn new(game: &Game) -> Self {
        let seed = Seed::from_text(&game.options().seed);
        match game.stage() {
            Stage::River(race) => Self::River(river::Scene::new(seed, race).into()),
            Stage::Highlands(land) => Self::Highlands(highlands::Scene::new(seed, land).into()),
            Stage::Rooftops(run) => Self::Rooftops(rooftops::Scene::new(seed, run).into()),
            Stage::Tower(climb) => Self::Tower(tower::Scene::new(seed, climb).into()),
            Stage::Summit(fight) => Self::Summit(journey::Summit::new(seed, fight).into()),
        }
    }
}

/// The look and sound of one game.
pub struct View {
    kit: Rc<Kit>,
    scene: Scene,
    /// Its place in the game's events.
    cursor: u64,
    mood: Option<Mood>,
    /// The game's epoch when `scene` was made.
    epoch: u32,
    veil: Veil,
    /// A journey's wordless scene, and the end of its rooftops.
    film: Option<Film>,
    goal: Option<Goal>,
}

impl View {
    /// A view of `game`. Update it before asking for frames.
    pub fn new(kit: Rc<Kit>, game: &Game) -> Self {
        // Earlier events may be those of a stage that has gone.
        let cursor = if game.epoch() == 0 { 0 } else { game.events().end() };
        let goal = game.journey().map(|_| Goal::default());
        Self {
            kit,
            scene: Scene::new(game),
            cursor,
            epoch: game.epoch(),
            veil: Veil::default(),
            film: None,
            goal,
            mood: None,
        }
    }

    /// Turns the camera by radians to the right and down, in a stage where it can be turned.
    pub fn turn(&mut self, by: Vec2) {
        if let Scene::Highlands(scene) = &mut self.scene
            && by.is_finite()
        {
            scene.turn(by);
        }
    }

    /// The word for a player who pressed `word` as they see the world. Where the camera turns, so do its axes.
    pub fn steer(&self, word: Input) -> Input {
        let Scene::Highlands(scene) = &self.scene else { return word };
        word.pointing(Quat::from_rotation_y(-scene.heading()) * word.way())
    }

    /// Catches up with `game`. One of another stage than it was made for is ignored.
    pub fn update(&mut self, game: &Game, hero: &mut Hero, moment: Moment, quality: Quality) -> Cues {
        let (now, moment) = (game.now(), moment.bounded());
        let mut events: Vec<Stamped> =
            game.events().read(&mut self.cursor).filter(|stamped| stamped.tick + STALE >= now).collect();
        self.veil.update(game, &events, moment.seconds);
        if std::mem::replace(&mut self.epoch, game.epoch()) != game.epoch() {
            self.scene = Scene::new(game);
            self.veil.draw();
            hero.spread(0.0);
            events.retain(|stamped| stamped.event == Event::Restart);
        }
        if self.film.as_ref().is_some_and(|film| film.is_skipped(game)) {
            self.veil.draw();
        }

        let is_still = game.journey().is_some_and(|journey| journey.scene.is_some() || journey.is_between_stages());
        let between = if is_still { 1.0 } else { moment.between };
        let cues = self.update_stage(game, &events, hero, Moment { between, ..moment }, quality);
        // A scene keeps the music of the stage behind it.
        self.mood = cues.music.map(|target| mood::follow(self.mood, target, moment.seconds));
        let filmed = game.journey().and_then(|it| Film::follow(&mut self.film, game, it, hero, moment, quality));
        let cues = filmed.unwrap_or(cues);
        Cues { veil: cues.veil.max(self.veil.depth(game)), music: self.mood, ..cues }
    }

    fn update_stage(
        &mut self,
        game: &Game,
        events: &[Stamped],
        hero: &mut Hero,
        moment: Moment,
        quality: Quality,
    ) -> Cues {
        match (&mut self.scene, game.stage()) {
            (Scene::River(scene), Stage::River(race)) => scene.update(race, events, moment, quality),
            (Scene::Highlands(scene), Stage::Highlands(land)) => scene.update(land, events, hero, moment, quality),
            (Scene::Rooftops(scene), Stage::Rooftops(run)) => scene.update(run, events, hero, moment, quality),
            (Scene::Tower(scene), Stage::Tower(climb)) => scene.update(climb, events, hero, moment, quality),
            (Scene::Summit(scene), Stage::Summit(fight)) => scene.update(fight, events, hero, moment),
            _ => Cues::default(),
        }
    }

    /// Each player's picture, as of the last update.
    pub fn frames(&self, game: &Game, hero: &Hero, framing: Framing) -> Vec<Frame> {
        if let Some(frame) = self.film.as_ref().and_then(|film| film.frame(&self.scene, game, &self.kit, hero)) {
            return vec![frame];
        }
        match (&self.scene, game.stage()) {
            (Scene::River(scene), Stage::River(race)) => scene.frames(race, &self.kit, framing),
            (Scene::Highlands(scene), Stage::Highlands(land)) => vec![scene.frame(land, &self.kit, hero, framing)],
            (Scene::Rooftops(scene), Stage::Rooftops(run)) => {
                let mut frame = scene.frame(run, &self.kit, hero, framing);
                self.goal.iter().for_each(|goal| goal.show(run, &mut frame));
                vec![frame]
            }
            (Scene::Tower(scene), Stage::Tower(climb)) => vec![scene.frame(climb, &self.kit, hero, framing)],
            (Scene::Summit(scene), Stage::Summit(fight)) => vec![scene.frame(fight, &self.kit, hero)],
            _ => Vec::new(),
        }
    }
}
