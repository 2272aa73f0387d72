//! The look and sound of one game, whichever stage's view draws it.

use super::fade::Veil;
use super::{Game, Mode, Options};
use crate::audio::music::Mood;
use crate::frame::{Frame, Quality};
use crate::math::Seed;
use crate::modes::gallery::Gallery;
use crate::modes::workshop::Workshop;
use crate::sim::{Event, Input, Stamped, Status};
use crate::view::stage::{Preferences, StageView, Update};
use crate::view::{Cues, Framing, Hero, Kit, Moment, STALE, mood};
use glam::Vec2;
use std::rc::Rc;

/// The look and sound of one game.
pub struct View {
    kit: Rc<Kit>,
    pub(super) scene: Box<dyn AnyView>,
    /// Its place in the game's events.
    cursor: u64,
    mood: Option<Mood>,
    /// The game's epoch when `scene` was made.
    epoch: u32,
    veil: Veil,
}

impl View {
    /// A view of `game`. Update it before asking for frames.
    pub fn new(kit: Rc<Kit>, game: &Game) -> Self {
        // Earlier events may be those of a stage that has gone.
        let cursor = if game.epoch() == 0 { 0 } else { game.events().end() };
        Self { kit, scene: scene_of(game), cursor, epoch: game.epoch(), veil: Veil::default(), mood: None }
    }

    /// Turns the camera by radians to the right and down, in a stage where it can be turned.
    pub fn turn(&mut self, by: Vec2) {
        if by.is_finite() {
            self.scene.turn(by);
        }
    }

    /// The word for a player who pressed `word` as they see the world. Where the camera turns, so do its axes.
    pub fn steer(&self, word: Input) -> Input {
        self.scene.steer(word)
    }

    /// Catches up with `game`. One of another stage than it was made for is ignored.
    pub fn update(&mut self, game: &Game, hero: &mut Hero, moment: Moment, quality: Quality) -> Cues {
        let (now, moment) = (game.now(), moment.bounded());
        let mut events: Vec<Stamped> =
            game.events().read(&mut self.cursor).filter(|stamped| stamped.tick + STALE >= now).collect();
        // The other half of a split screen is still racing.
        let is_alone = game.options().people() == 1;
        let is_restart = |stamped: &Stamped| stamped.event == Event::Restart;
        let mut is_cut = is_alone && events.iter().any(|stamped| is_restart(stamped) && stamped.player == 0);
        if std::mem::replace(&mut self.epoch, game.epoch()) != game.epoch() {
            (self.scene, is_cut) = (scene_of(game), true);
            hero.spread(0.0);
            events.retain(is_restart);
        }

        let cues = self.scene.update(game, Update { events: &events, hero, moment, quality });
        self.mood = cues.music.map(|target| mood::follow(self.mood, target, moment.seconds));
        self.veil.update(is_cut || cues.is_cut, self.scene.is_over(game), moment.seconds);
        let is_fading = is_alone && game.status() == Status::Playing;
        let fade_out = if is_fading { self.scene.fade_out(game, self.veil.over) } else { 0.0 };
        Cues { veil: cues.veil.max(self.veil.left).max(fade_out), music: self.mood, ..cues }
    }

    /// Each player's picture, as of the last update.
    pub fn frames(&self, game: &Game, hero: &Hero, framing: Framing) -> Vec<Frame> {
        self.scene.frames(game, &self.kit, hero, framing)
    }
}

fn scene_of(game: &Game) -> Box<dyn AnyView> {
    game.state.view(Seed::from_text(&game.options().seed))
}

/// The model called `name` on a turntable, or an error that lists the names.
pub fn gallery(kit: Rc<Kit>, name: &str) -> Result<Gallery, String> {
    Gallery::new(kit, Mode::GALLERIES.iter().copied().flatten(), name)
}

/// The world that `options` give, if theirs is a stage that the Workshop shows from outside.
pub fn workshop(kit: Rc<Kit>, options: &Options) -> Option<Workshop> {
    options.params.diorama(Seed::from_text(&options.seed)).map(|study| Workshop::new(kit, study))
}

/// A [`StageView`] that takes any game, and ignores one that is not of its own simulation.
pub(super) trait AnyView {
    fn prefer(&mut self, preferences: Preferences);
    fn turn(&mut self, by: Vec2);
    fn steer(&self, word: Input) -> Input;
    fn update(&mut self, game: &Game, update: Update) -> Cues;
    fn frames(&self, game: &Game, kit: &Kit, hero: &Hero, framing: Framing) -> Vec<Frame>;
    fn is_over(&self, game: &Game) -> bool;
    fn fade_out(&self, game: &Game, over: f32) -> f32;
    fn takes_field_of_view(&self, game: &Game) -> bool;
}

impl<V: StageView> AnyView for V {
    fn prefer(&mut self, preferences: Preferences) {
        StageView::prefer(self, preferences);
    }

    fn turn(&mut self, by: Vec2) {
        StageView::turn(self, by);
    }

    fn steer(&self, word: Input) -> Input {
        StageView::steer(self, word)
    }

    fn update(&mut self, game: &Game, update: Update) -> Cues {
        sim_of::<V>(game).map_or_else(Cues::default, |sim| StageView::update(self, sim, update))
    }

    fn frames(&self, game: &Game, kit: &Kit, hero: &Hero, framing: Framing) -> Vec<Frame> {
        sim_of::<V>(game).map_or_else(Vec::new, |sim| StageView::frames(self, sim, kit, hero, framing))
    }

    fn is_over(&self, game: &Game) -> bool {
        sim_of::<V>(game).is_some_and(V::is_over)
    }

    fn fade_out(&self, game: &Game, over: f32) -> f32 {
        sim_of::<V>(game).map_or(0.0, |sim| V::fade_out(sim, over))
    }

    fn takes_field_of_view(&self, game: &Game) -> bool {
        sim_of::<V>(game).is_some_and(V::takes_field_of_view)
    }
}

fn sim_of<V: StageView>(game: &Game) -> Option<&V::Sim> {
    game.state.get().simulation().downcast_ref()
}
