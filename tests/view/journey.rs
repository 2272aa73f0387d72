//! The journey's wordless scenes.

use headwater::frame::{Frame, Quality};
use headwater::game::{Game, ModeParams, Options, View};
use headwater::modes::journey::sim::{self as journey, Interlude};
use headwater::sim::{Event, Input, Status, TICK};
use headwater::stages::river::sim as river;
use headwater::view::{Assets, Cues, Framing, Hero, Moment};
use std::rc::Rc;

/// A journey that the bot plays, and its view.
struct Show {
    game: Game,
    view: View,
    hero: Hero,
}

impl Show {
    fn after(splits: [u32; 4]) -> Self {
        let game =
            Game::new(Options::of("a", ModeParams::Journey(journey::Params { splits, ..Default::default() }.into())));
        Self { view: View::new(Rc::new(Assets::default()), &game), game, hero: Hero::default() }
    }

    fn scene(&self) -> Option<Interlude> {
        self.game.journey().unwrap().scene.map(|(scene, _)| scene)
    }

    fn tick(&mut self) {
        self.game.tick(&[self.game.bot_input(0).unwrap()]);
    }

    fn cues(&mut self) -> Cues {
        self.view.update(&self.game, &mut self.hero, Moment { between: 1.0, seconds: TICK }, Quality::Low)
    }

    /// The present picture, which must be one and finite.
    fn look(&mut self) -> (Cues, Frame) {
        let cues = self.cues();
        let [frame] = <[Frame; 1]>::try_from(self.view.frames(&self.game, &self.hero, Framing::Play)).ok().unwrap();
        let places = frame.props.iter().flat_map(|prop| &prop.places);
        let is_finite =
            places.chain(frame.actors.iter().flat_map(|actor| &actor.joints)).all(|place| place.is_finite())
                && frame.sprites.iter().all(|sprite| sprite.at.is_finite() && sprite.strength.is_finite())
                && frame.camera.matrix(1.0).is_finite();
        assert!(is_finite, "in {:?} at tick {}", self.scene(), self.game.now());
        (cues, frame)
    }

    /// Watches `scene` to its end, and checks that the picture after it follows without a cut.
    fn watch(&mut self, scene: Interlude) {
        let (mut last, mut voices) = (None, 0);
        while self.scene() == Some(scene) {
            let (cues, frame) = self.look();
            assert!(cues.pointers.is_empty() && cues.prompts.concat().is_empty() && cues.lesson.is_none());
            (last, voices) = (Some(frame.camera), voices + cues.voices.len());
            self.tick();
        }
        let (last, (cues, next)) = (last.unwrap(), self.look());
        assert!(voices > 0 && cues.screen_fade < 0.01, "{scene:?}");
        assert!(last.eye.distance(next.camera.eye) < 0.1, "{scene:?}: {last:?} to {:?}", next.camera);
        assert!(last.turn.angle_between(next.camera.turn) < 0.02 && (last.fov - next.camera.fov).abs() < 0.5);
    }
}

#[test]
fn the_highlands_and_the_rooftops_open_with_a_scene_that_ends_on_the_play_camera() {
    Show::after([1, 0, 0, 0]).watch(Interlude::Landfall);
    Show::after([1, 2, 0, 0]).watch(Interlude::City);
}

#[test]
fn every_lost_life_is_hidden_on_both_sides_of_its_cut() {
    let mut summit = Show::after([1, 2, 3, 0]);
    while summit.game.stage::<journey::Summit>().is_none() {
        summit.tick();
    }
    // Straight ahead meets a hunter, a chasm, a wall or the flood, and never the keeper's weak side.
    let stages = [[0; 4], [1, 0, 0, 0], [1, 2, 0, 0], [1, 2, 3, 0]].map(Show::after);
    for mut show in stages.into_iter().chain([summit]) {
        let (mut cursor, mut before) = (show.game.events().end(), 0.0);
        while !show.game.events().read(&mut cursor).any(|stamped| stamped.event == Event::Restart) {
            assert!(show.game.now() < 40_000, "{:?}", show.game.snapshot().stage);
            before = show.cues().screen_fade;
            let word = match show.game.stage::<river::River>() {
                // A press would skip the end of the life.
                Some(race) if race.racers()[0].loss.is_none() => river::bots::careless(race, 0),
                // The hill has a low wall ahead, but none to the side.
                _ if let Some(land) = show.game.stage::<headwater::stages::highlands::sim::Highlands>() => {
                    Input::toward(glam::Quat::from_rotation_y(0.9) * land.here().mesa.axis)
                }
                _ => Input::axes(0, i8::MAX),
            };
            show.game.tick(&[word]);
        }
        assert!(before > 0.9 && show.cues().screen_fade > 0.85, "{:?}: {before}", show.game.snapshot().stage);
        let lifted = (0..60).map(|_| (show.tick(), show.cues().screen_fade).1).last();
        assert!(lifted < Some(0.01), "{:?}: {lifted:?}", show.game.snapshot().stage);
    }
}

#[test]
fn the_gate_the_keeper_the_fight_and_the_ending_are_shown_on_every_tick() {
    let mut show = Show::after([1, 2, 3, 0]);
    show.watch(Interlude::Gate);
    while show.scene().is_none() {
        show.tick();
    }
    show.watch(Interlude::Keeper);
    while show.scene().is_none() {
        show.look();
        show.tick();
    }
    show.watch(Interlude::Spring);
    assert_eq!(show.game.status(), Status::Won);
}

#[test]
fn steering_ends_the_opening_scene() {
    let mut game = headwater::game::Game::read(serde_json::json!({ "stage": "journey", "seed": "a" })).unwrap();
    (0..30).for_each(|_| game.tick(&[headwater::sim::Input::axes(-127, 0)]));
    assert!(game.journey().is_some_and(|journey| journey.scene.is_none() && journey.time > 0));
}
