//! What there is to collect, and how each power shows.

use super::models::Kit;
use crate::art::palette::MAGIC;
use crate::frame::{Frame, Material, Prop, Sprite, SpriteKind};
use crate::math::{progress, smoothstep, wave};
use crate::stages::rooftops::art::prizes::color;
use crate::stages::rooftops::sim::Rooftops;
use crate::stages::rooftops::sim::level::{Laid, Prize};
use crate::stages::rooftops::sim::tuning::{POWERS, ROW_LENGTH};
use crate::view::{Assets, drops, marks};
use glam::{Mat4, Quat, Vec2, Vec3, vec3};
use std::f32::consts::TAU;

/// Metres ahead from which a whirlpool is seen to draw drops in.
const DRAWN_FROM: f32 = 16.0;

#[inline(never)]
pub fn show(run: &Rooftops, feet: Vec3, assets: &Assets, frame: &mut Frame) {
    let (track, eye, sight) = (run.track(), frame.camera.eye, frame.bend.start);
    // Things scale up from nothing where the world bends away, and shrink before they can block the view.
    let size = |at: Vec3| {
        let ahead = eye.z - at.z;
        smoothstep(sight + 15.0, sight - 5.0, ahead) * (0.2 + 0.8 * progress(0.0, 6.0, ahead)) * f32::from(ahead > 0.0)
    };
    let mut shown = track.drops().iter().map(|drop| {
        let at = track.place_of(drop);
        let is_drawn = run.powers().whirlpool > 0 && (at.y - feet.y).abs() < POWERS.pull.y;
        let drawn = if is_drawn { smoothstep(DRAWN_FROM, POWERS.pull.z, eye.z - at.z) } else { 0.0 };
        let offbeat = drop.offset.z + ROW_LENGTH * (drop.row % 64) as f32;
        drops::Shown { at: at.lerp((feet + Vec3::Y * 0.75).with_z(at.z), drawn), size: size(at), offbeat }
    });
    drops::show_each(&mut shown, 0.36, &assets.droplet, frame);
    show_prizes(&mut track.prizes().iter().map(|laid| (laid, track.row_start(laid.row))), &size, assets, frame);
}

/// Shows prizes, each given with the start of its row.
pub fn show_prizes(
    laid: &mut dyn Iterator<Item = (&Laid, Vec3)>,
    size: &dyn Fn(Vec3) -> f32,
    assets: &Assets,
    frame: &mut Frame,
) {
    let kit = assets.get::<Kit>();
    let mut props: Vec<Prop> = kit.prizes.iter().map(|mesh| Prop::new(mesh, Material::Held, []).shadowless()).collect();
    for (&Laid { prize, offset, .. }, start) in laid {
        let (at, is_pearl) = (start + offset + Vec3::Y * 0.08 * wave(0.6 * frame.time), prize == Prize::Pearl);
        let size = size(at) * if is_pearl { 1.0 } else { 1.35 };
        let turn = match prize {
            Prize::Whirlpool => Quat::from_rotation_z(-4.0 * frame.time),
            _ => Quat::from_rotation_y(0.4 * wave(0.5 * frame.time)),
        };
        if size > 0.0 {
            props[prize as usize].places.push(Mat4::from_scale_rotation_translation(Vec3::splat(size), turn, at));
            let radius = size * if is_pearl { 0.8 } else { 1.3 };
            frame.sprites.push(Sprite { kind: SpriteKind::Halo, at, radius, color: color(prize), strength: 0.5 });
            marks::shine(at, color(prize).linear() * size, 3.0, frame);
        }
    }
    frame.props.extend(props.into_iter().filter(|prop| !prop.places.is_empty()));
}

/// Streams a surge's motes back past the eye, and marks a flight's landing.
#[inline(never)]
pub fn show_powers(run: &Rooftops, frame: &mut Frame) {
    for i in (0..22u8).map(f32::from).filter(|_| run.powers().surge > 0) {
        let (round, ahead) = (Vec2::from_angle(TAU * i / 22.0), 7.0 - 5.0 * (2.0 * frame.time + 0.37 * i).fract());
        let at = frame.camera.eye + frame.camera.turn * vec3(2.75 * round.x, 1.6 * round.y, -ahead);
        frame.sprites.push(Sprite {
            kind: SpriteKind::Halo,
            at,
            radius: 0.12,
            color: color(Prize::Surge),
            strength: 0.6,
        });
    }
    let (layout, landing) = (run.track().layout(), run.runner().flight().and_then(|flight| flight.landing));
    if let Some(spot) = landing {
        let at = run.track().row_start(spot.row())
            + vec3(layout.lane_x(spot.lane), spot.floor(layout).unwrap_or(0.0) + 0.1, -spot.along());
        frame.sprites.push(Sprite { kind: SpriteKind::Blob, at, radius: 1.8, color: MAGIC, strength: 0.8 });
    }
}
