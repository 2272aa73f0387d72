//! The look and sound of one game, whichever stage's view draws it.

use super::fade::ScreenFade;
use super::trail::Glitter;
use super::{Game, Mode, Options};
use crate::audio::music::{Arrangement, MusicState};
use crate::audio::sounds::Sound;
use crate::frame::{Frame, Quality};
use crate::math::Seed;
use crate::modes::gallery::Gallery;
use crate::modes::workshop::Workshop;
use crate::sim::{AnyOwn, Event, Input, Stamped, Status};
use crate::view::stage::{Preferences, StageView, Update};
use crate::view::{Assets, Cues, Framing, Hero, Moment, STALE, music_state};
use glam::Vec2;
use std::rc::Rc;

/// The look and sound of one game.
pub struct View {
    assets: Rc<Assets>,
    pub(super) scene: Box<dyn AnyView>,
    /// This view's read position in the game's event log.
    cursor: u64,
    music_state: Option<MusicState>,
    /// The game's epoch when `scene` was made.
    epoch: u32,
    screen_fade: ScreenFade,
    pub(super) glitter: Glitter,
}

impl View {
    /// A view of `game`. Update it before asking for frames.
    pub fn new(assets: Rc<Assets>, game: &Game) -> Self {
        // Earlier events may be those of a stage that has gone.
        let cursor = if game.epoch() == 0 { 0 } else { game.events().end() };
        Self {
            assets,
            scene: scene_of(game),
            cursor,
            epoch: game.epoch(),
            screen_fade: ScreenFade::default(),
            glitter: Glitter::new(game),
            music_state: None,
        }
    }

    /// Turns the camera by radians to the right and down, in a stage where it can be turned.
    pub fn turn(&mut self, by: Vec2) {
        if by.is_finite() {
            self.scene.turn(by);
        }
    }

    /// Converts camera-relative input to world axes, in a stage whose camera turns.
    pub fn steer(&self, word: Input) -> Input {
        self.scene.steer(word)
    }

    /// Updates the view from `game`. A game of a different stage than the view was made for is ignored.
    pub fn update(&mut self, game: &Game, hero: &mut Hero, moment: Moment, quality: Quality) -> Cues {
        let (now, moment) = (game.now(), moment.bounded());
        let mut events: Vec<_> =
            game.events().read_any(&mut self.cursor).filter(|stamped| stamped.tick + STALE >= now).cloned().collect();
        // A restart fades the screen only with one player: in split screen the other is still racing.
        let is_alone = game.options().people() == 1;
        let is_restart = |stamped: &Stamped<AnyOwn>| matches!(stamped.event, Event::Restart);
        let mut is_cut = is_alone && events.iter().any(|stamped| is_restart(stamped) && stamped.player == 0);
        if std::mem::replace(&mut self.epoch, game.epoch()) != game.epoch() {
            (self.scene, is_cut) = (scene_of(game), true);
            hero.spread(0.0);
            events.retain(is_restart);
        }

        events.iter().for_each(|stamped| hero.face.feel(&stamped.event));
        let mut cues = self.scene.update(game, Update { events: &events, hero, moment, quality });
        cues.charms.extend(
            events.iter().filter_map(|it| if let Event::Charm { name } = it.event { Some(name) } else { None }),
        );
        cues.voices.extend(cues.charms.first().into_iter().flat_map(|_| Sound::DROP.with(9.0).voices(1.0, 0.0)));
        self.glitter.update(game, !cues.charms.is_empty(), moment.seconds);
        let target = cues.music.map(|own| MusicState { arrangement: arrangement_of(game, own.arrangement), ..own });
        self.music_state = target.map(|target| music_state::follow(self.music_state, target, moment.seconds));
        self.screen_fade.update(is_cut || cues.is_cut, self.scene.is_over(game), moment.seconds);
        let is_fading = is_alone && game.status() == Status::Playing;
        let fade_out = if is_fading { self.scene.fade_out(game, self.screen_fade.over) } else { 0.0 };
        Cues { screen_fade: cues.screen_fade.max(self.screen_fade.left).max(fade_out), music: self.music_state, ..cues }
    }

    /// Each player's picture, as of the last update.
    pub fn frames(&self, game: &Game, hero: &Hero, framing: Framing) -> Vec<Frame> {
        let mut frames = self.scene.frames(game, &self.assets, hero, framing);
        let is_scene = framing == Framing::Title || game.journey().is_some_and(|journey| journey.scene.is_some());
        frames.iter_mut().filter(|_| !is_scene).for_each(|frame| self.glitter.show(frame));
        frames
    }
}

/// What is played in the place of a stage's `own` music.
fn arrangement_of(game: &Game, own: Arrangement) -> Arrangement {
    match (game.status(), game.options().trial) {
        (Status::Won, _) => Arrangement::Victory,
        (_, Some(_)) => Arrangement::Trial,
        _ => own,
    }
}

fn scene_of(game: &Game) -> Box<dyn AnyView> {
    game.state.view(Seed::from_text(&game.options().seed))
}

/// The model called `name` on a turntable, or an error that lists the names.
#[inline(never)]
pub fn gallery(assets: Rc<Assets>, name: &str) -> Result<Gallery, String> {
    Gallery::new(assets, Mode::GALLERIES.iter().copied().flatten(), name)
}

/// The world that `options` give, if theirs is a stage that the Workshop shows from outside.
#[inline(never)]
pub fn workshop(assets: Rc<Assets>, options: &Options) -> Option<Workshop> {
    options.params.diorama(Seed::from_text(&options.seed)).map(|diorama| Workshop::new(assets, diorama))
}

/// A [`StageView`] that takes any game, and ignores one that is not of its own simulation.
pub(super) trait AnyView {
    fn prefer(&mut self, preferences: Preferences);
    fn turn(&mut self, by: Vec2);
    fn steer(&self, word: Input) -> Input;
    fn update(&mut self, game: &Game, update: Update) -> Cues;
    fn frames(&self, game: &Game, assets: &Assets, hero: &Hero, framing: Framing) -> Vec<Frame>;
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

    fn frames(&self, game: &Game, assets: &Assets, hero: &Hero, framing: Framing) -> Vec<Frame> {
        sim_of::<V>(game).map_or_else(Vec::new, |sim| StageView::frames(self, sim, assets, hero, framing))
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
