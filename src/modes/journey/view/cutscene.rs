//! Plays a wordless scene over the stage that stands still behind it.

use super::arrivals::{self, Gate, Landfall};
use super::captive::{self, Captive};
use super::ending::{self, Ending};
use super::scene::LegView;
use crate::audio::music::{Arrangement, MusicState};
use crate::audio::sounds::Sound;
use crate::frame::{Camera, Frame, Quality};
use crate::math::{Seed, smoothstep};
use crate::modes::journey::sim::{GLIMPSE, Interlude, Journey, Leg};
use crate::sim::TICK;
use crate::view::{Assets, Cues, Hero, Moment, STALE};
use glam::FloatExt;

/// Seconds that a scene takes to fade in, and that a cut within one takes each way.
const FADE: [f32; 2] = [0.45, 0.16];

/// A scene's sounds and its cuts, each at its second.
pub struct Script {
    pub sounds: &'static [(f32, Sound)],
    pub cuts: &'static [f32],
}

/// A cutscene's own meshes and state.
enum Set {
    Theft,
    Landfall(Landfall),
    City,
    Gate(Box<Gate>),
    Keeper,
    Spring(Box<Ending>),
}

/// One scene. Its picture is a function of its seconds.
pub struct Cutscene {
    interlude: Interlude,
    set: Set,
    /// The roof, in a scene that opens there.
    captive: Option<Box<Captive>>,
    quality: Quality,
    seconds: f32,
}

impl Cutscene {
    /// Moves `cutscene` on to the scene that `journey` is playing, if any. The ending stays up once the journey is won.
    #[inline(never)]
    pub fn follow(
        cutscene: &mut Option<Self>,
        seed: Seed,
        journey: &Journey,
        hero: &mut Hero,
        moment: Moment,
        quality: Quality,
    ) -> Option<Cues> {
        let playing = journey.scene.map(|(interlude, ticks)| (interlude, (ticks as f32 + moment.between) * TICK));
        let lingering = || {
            let shown = cutscene.as_ref().map_or(0.0, |cutscene| cutscene.seconds + moment.seconds);
            journey.is_won().then(|| (Interlude::Spring, shown.max(Interlude::Spring.length() as f32 * TICK)))
        };
        let due = playing.or_else(lingering);
        cutscene.take_if(|cutscene| due.is_none_or(|(interlude, _)| interlude != cutscene.interlude));
        let (interlude, seconds) = due?;
        Some(cutscene.get_or_insert_with(|| Self::new(interlude, seed)).update(seconds, hero, moment.seconds, quality))
    }

    /// Whether `journey` has cut it short.
    pub fn is_skipped(&self, journey: &Journey) -> bool {
        let left = self.interlude.length() as f32 * TICK - self.seconds;
        left > FADE[1] && journey.scene.is_none()
    }

    /// Its picture, unless `scene` is not the one that it plays over.
    #[inline(never)]
    pub(super) fn frame(&self, scene: &LegView, leg: &Leg, assets: &Assets, hero: &Hero) -> Option<Frame> {
        let (seconds, quality) = (self.seconds - self.glimpse(), self.quality);
        Some(match (&self.set, scene, leg) {
            (Set::Theft, ..) if seconds < captive::LEAVING => self.captive.as_ref()?.theft(seconds, assets, quality),
            _ if seconds < 0.0 => self.captive.as_ref()?.glimpse(leg.number(), self.seconds, assets, quality),
            (Set::Landfall(set), LegView::Highlands(scene), Leg::Highlands(land)) => {
                set.frame(seconds, scene, &land.stage, assets, hero)
            }
            (Set::City, LegView::Rooftops(scene, _), Leg::Rooftops(run)) => {
                arrivals::city(seconds, scene, &run.stage, assets)
            }
            (Set::Gate(set), LegView::Tower(scene), Leg::Tower(climb)) => {
                set.frame(seconds, scene, &climb.stage, assets, hero)
            }
            (Set::Keeper, LegView::Summit(scene), Leg::Summit(fight)) => {
                arrivals::keeper(seconds, scene, &fight.stage, assets, hero)
            }
            (Set::Spring(set), LegView::Summit(scene), Leg::Summit(fight)) => {
                set.frame(seconds, scene, &fight.stage, assets, hero)
            }
            _ => return None,
        })
    }

    /// Seconds of the glimpse of the spring that it opens with.
    fn glimpse(&self) -> f32 {
        let is_between_stages = matches!(self.set, Set::Landfall(_) | Set::City | Set::Gate(_));
        f32::from(is_between_stages) * GLIMPSE as f32 * TICK
    }

    fn new(interlude: Interlude, seed: Seed) -> Self {
        let set = match interlude {
            Interlude::Theft => Set::Theft,
            Interlude::Landfall => Set::Landfall(Landfall::default()),
            Interlude::City => Set::City,
            Interlude::Gate => Set::Gate(Box::default()),
            Interlude::Keeper => Set::Keeper,
            Interlude::Spring => Set::Spring(Ending::new(seed).into()),
        };
        let captive = (!matches!(set, Set::Keeper | Set::Spring(_))).then(Box::default);
        Self { interlude, set, captive, quality: Quality::Low, seconds: 0.0 }
    }

    fn update(&mut self, seconds: f32, hero: &mut Hero, passed: f32, quality: Quality) -> Cues {
        let since = std::mem::replace(&mut self.seconds, seconds).max(seconds - STALE as f32 * TICK);
        let (glimpse, whole) = (self.glimpse(), seconds);
        let start = if seconds < glimpse { 0.0 } else { glimpse };
        let (since, seconds) = (since - start, seconds - start);
        self.quality = quality;
        let script = match self.interlude {
            _ if whole < glimpse => captive::GLIMPSE,
            Interlude::Theft => captive::THEFT,
            Interlude::Landfall => arrivals::LANDFALL,
            Interlude::City => arrivals::CITY,
            Interlude::Gate => arrivals::GATE,
            Interlude::Keeper => arrivals::KEEPER,
            Interlude::Spring => ending::SCRIPT,
        };
        match &mut self.set {
            Set::Landfall(_) => Landfall::pose(seconds, hero, passed),
            Set::Gate(_) => Gate::pose(seconds, hero, passed),
            Set::Spring(ending) => ending.update(seconds, hero, passed, quality),
            Set::Theft | Set::City | Set::Keeper => {}
        }
        let due = script.sounds.iter().filter(|(when, _)| (since..seconds).contains(when));
        // The ending follows on from the fight, and needs no fade.
        let opening = smoothstep(FADE[0], 0.0, whole) * f32::from(self.interlude != Interlude::Spring);
        let cuts = script.cuts.iter().map(|cut| start + cut).chain((glimpse > 0.0).then_some(glimpse));
        let dips = cuts.map(|cut| smoothstep(FADE[1], 0.0, (whole - cut).abs()));
        Cues {
            voices: due.flat_map(|(_, sound)| sound.voices(1.0, 0.0)).collect(),
            music: Some(MusicState { arrangement: self.arrangement(), pace: 0.0, danger: 0.0 }),
            wind: 0.45,
            water: if self.interlude == Interlude::Spring { ending::roar(seconds).min(1.0) } else { 0.0 },
            prompts: vec![""],
            screen_fade: dips.fold(opening, f32::max),
            ..Cues::default()
        }
    }

    fn arrangement(&self) -> Arrangement {
        match self.interlude {
            Interlude::Theft | Interlude::Keeper => Arrangement::Keeper,
            Interlude::Landfall => Arrangement::Noon,
            Interlude::City => Arrangement::Sunset,
            Interlude::Gate => Arrangement::Night,
            Interlude::Spring => Arrangement::Victory,
        }
    }
}

/// Interpolates from one camera to another.
pub fn between(from: Camera, to: Camera, share: f32) -> Camera {
    Camera {
        eye: from.eye.lerp(to.eye, share),
        turn: from.turn.slerp(to.turn, share),
        fov: from.fov.lerp(to.fov, share),
    }
}
