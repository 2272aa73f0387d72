//! The journey's view: that of the leg being played, under any wordless scene.

use super::cutscene::Cutscene;
use super::gallery;
use super::goal::Goal;
use super::summit::Summit;
use crate::frame::{CustomShader, Frame};
use crate::math::{Seed, progress};
use crate::modes::journey::sim::{GATE, Journey, Leg, on_leg};
use crate::sim::{Input, Simulation, Status};
use crate::stages::{highlands, river, rooftops, tower};
use crate::view::showcase::Showcase;
use crate::view::stage::{Preferences, StageView, Update};
use crate::view::{Assets, Cues, Framing, Hero, Moment};
use glam::Vec2;

pub(super) enum LegView {
    River(Box<river::view::RiverView>),
    Highlands(Box<highlands::view::HighlandsView>),
    Rooftops(Box<rooftops::view::RooftopsView>, Goal),
    Tower(Box<tower::view::TowerView>),
    Summit(Box<Summit>),
}

/// Evaluates one expression for whichever leg's view it is.
macro_rules! on_view {
    ($leg:expr, |$view:ident| $body:expr) => {
        match $leg {
            LegView::River($view) => $body,
            LegView::Highlands($view) => $body,
            LegView::Rooftops($view, _) => $body,
            LegView::Tower($view) => $body,
            LegView::Summit($view) => $body,
        }
    };
}

/// Everything about a journey that is only for show.
pub struct JourneyView {
    seed: Seed,
    leg: LegView,
    cutscene: Option<Cutscene>,
}

impl StageView for JourneyView {
    type Sim = Journey;

    const SHADERS: &[&CustomShader] = &[&super::water::SPIRIT];
    const GALLERY: &[Showcase] = &[gallery::SHOWCASE];

    #[inline(never)]
    fn new(seed: Seed, journey: &Journey) -> Self {
        let leg = match &journey.leg {
            Leg::River(race) => LegView::River(Box::new(StageView::new(seed, &race.stage))),
            Leg::Highlands(land) => LegView::Highlands(Box::new(StageView::new(seed, &land.stage))),
            Leg::Rooftops(run) => LegView::Rooftops(Box::new(StageView::new(seed, &run.stage)), Goal::default()),
            Leg::Tower(climb) => LegView::Tower(Box::new(StageView::new(seed, &climb.stage))),
            Leg::Summit(fight) => LegView::Summit(Box::new(StageView::new(seed, &fight.stage))),
        };
        Self { seed, leg, cutscene: None }
    }

    fn prefer(&mut self, preferences: Preferences) {
        on_view!(&mut self.leg, |view| view.prefer(preferences));
    }

    #[inline(never)]
    fn update(&mut self, journey: &Journey, Update { events, hero, moment, quality }: Update) -> Cues {
        let is_cut = self.cutscene.as_ref().is_some_and(|cutscene| cutscene.is_skipped(journey));
        let is_still = journey.scene.is_some() || journey.offer.is_some() || journey.is_between_stages();
        let held = Moment { between: if is_still { 1.0 } else { moment.between }, ..moment };
        let update = Update { events, hero, moment: held, quality };
        let played = on_view!(&mut self.leg, |view| stage_of(journey).map(|stage| view.update(stage, update)));
        let played = played.unwrap_or_default();
        // A scene keeps the music of the stage behind it.
        let music = played.music;
        let cutscene_cues = Cutscene::follow(&mut self.cutscene, self.seed, journey, hero, moment, quality);
        Cues { music, is_cut, ..cutscene_cues.unwrap_or(played) }
    }

    #[inline(never)]
    fn frames(&self, journey: &Journey, assets: &Assets, hero: &Hero, framing: Framing) -> Vec<Frame> {
        if let Some(frame) =
            self.cutscene.as_ref().and_then(|cutscene| cutscene.frame(&self.leg, &journey.leg, assets, hero))
        {
            return vec![frame];
        }
        let frames =
            on_view!(&self.leg, |view| stage_of(journey).map(|stage| view.frames(stage, assets, hero, framing)));
        let mut frames = frames.unwrap_or_default();
        if let (LegView::Rooftops(_, goal), Leg::Rooftops(run)) = (&self.leg, &journey.leg) {
            frames.iter_mut().for_each(|frame| goal.show(&run.stage, frame));
        }
        frames
    }

    fn fade_out(journey: &Journey, over: f32) -> f32 {
        // After a won race, wait for the celebration before fading out.
        let after_applause = progress(0.95, 1.3, over);
        match &journey.leg {
            Leg::River(_) | Leg::Highlands(_) if over > 0.0 => after_applause,
            Leg::River(race) => river::view::RiverView::fade_out(&race.stage, over),
            Leg::Highlands(land) => highlands::view::HighlandsView::fade_out(&land.stage, over),
            Leg::Rooftops(run) if over == 0.0 => progress(6.0, 0.5, (GATE - run.stage.progress()) as f32),
            Leg::Rooftops(run) => rooftops::view::RooftopsView::fade_out(&run.stage, over),
            Leg::Tower(climb) => tower::view::TowerView::fade_out(&climb.stage, over),
            Leg::Summit(fight) => Summit::fade_out(&fight.stage, over),
        }
    }

    fn is_over(journey: &Journey) -> bool {
        on_leg!(&journey.leg, |lives| lives.stage.status()) != Status::Playing
    }

    fn turn(&mut self, by: Vec2) {
        on_view!(&mut self.leg, |view| view.turn(by));
    }

    fn steer(&self, word: Input) -> Input {
        on_view!(&self.leg, |view| view.steer(word))
    }

    fn takes_field_of_view(journey: &Journey) -> bool {
        journey.scene.is_none() && !matches!(journey.leg, Leg::Tower(_) | Leg::Summit(_))
    }
}

/// The stage being played, if it is an `S`.
fn stage_of<S: Simulation>(journey: &Journey) -> Option<&S> {
    journey.stage().downcast_ref()
}
