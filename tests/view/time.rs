//! No time that the view is given may break it.

use glam::Vec2;
use headwater::frame::{Frame, Quality};
use headwater::game::{Game, Options, View, ViewSettings};
use headwater::modes::wardrobe::Wardrobe;
use headwater::sim::TICK;
use headwater::view::{Assets, Framing, Hero, Moment};
use serde_json::json;
use std::rc::Rc;

const TIMES: [f32; 12] =
    [-35.0, -1e-6, 0.0, 1e-40, 1.0, 1e6, 1e12, f32::MAX, f32::MIN, f32::INFINITY, f32::NEG_INFINITY, f32::NAN];

fn is_finite(frame: &Frame) -> bool {
    let places = frame.props.iter().flat_map(|prop| &prop.places);
    places.chain(frame.actors.iter().flat_map(|actor| &actor.joints)).all(|place| place.is_finite())
        && frame.sprites.iter().all(|sprite| sprite.at.is_finite() && (sprite.radius + sprite.strength).is_finite())
        && frame.camera.matrix(1.0).is_finite()
        && (frame.time + frame.speed_lines).is_finite()
}

#[test]
fn every_stage_has_a_picture_after_any_time_from_its_start_to_past_its_end() {
    let assets = Rc::new(Assets::default());
    for stage in ["river", "highlands", "rooftops", "tower", "journey"] {
        let mut game = Game::new(Options::read(&json!({ "stage": stage, "seed": "a" })).unwrap());
        let (mut view, mut hero, mut view_settings) =
            (View::new(assets.clone(), &game), Hero::default(), ViewSettings::default());
        for _ in 0..if stage == "journey" { 24 } else { 6 } {
            for (i, &seconds) in TIMES.iter().enumerate() {
                for between in [1.0, TIMES[(i + 1) % TIMES.len()]] {
                    view.turn(Vec2::splat(0.0 * seconds));
                    view_settings.prepare(&mut view, between);
                    let cues = view.update(&game, &mut hero, Moment { between, seconds }, Quality::Low);
                    let is_whole = view.frames(&game, &hero, Framing::Play).iter().all(is_finite);
                    let levels =
                        cues.screen_fade + cues.hurt + cues.wind + cues.music.map_or(0.0, |it| it.pace + it.danger);
                    assert!(is_whole && levels.is_finite(), "{stage}, tick {}: {seconds}, {between}", game.now());
                    game.tick(&[game.bot_input(0).unwrap()]);
                }
            }
            (0..2400).for_each(|_| game.tick(&[game.bot_input(0).unwrap()]));
        }
    }
}

#[test]
fn so_do_the_turntables() {
    let (assets, mut hero) = (Rc::new(Assets::default()), Hero::default());
    let (mut wardrobe, gallery) = (Wardrobe::new(assets.clone()), headwater::game::gallery(assets, "salmon").unwrap());
    for is_swapped in [false, true] {
        for seconds in TIMES.into_iter().flat_map(|seconds| [seconds, TICK]) {
            if is_swapped && seconds != TICK {
                wardrobe.splash();
            }
            wardrobe.update(seconds, &mut hero);
            assert!(is_finite(&wardrobe.frame(&hero, Quality::Low)), "the wardrobe at {seconds}");
            assert!(is_finite(&gallery.frame(seconds, Quality::Low)), "the gallery at {seconds}");
        }
    }
}
