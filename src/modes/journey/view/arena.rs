//! What the roof looks like in each phase of the last fight: its fires, the dark, the storm and the rising water.

use super::pinnacle::flame;
use super::water::{self, halo, luck, puff};
use crate::art::palette::{DANGER, MAGIC};
use crate::art::translucent::{band, steps};
use crate::art::water::{Water, sheet};
use crate::frame::{Frame, Light, Material, Mesh, Prop, Quality, Rgb, Sprite, SpriteKind};
use crate::math::{direction, ease_toward, progress, smoothstep, wave};
use crate::modes::journey::art::{BRAZIERS, MIDDLE, RADIUS};
use crate::modes::journey::sim::roof::{self, FLARE, Flare, GRATE_REACH, REKINDLE};
use crate::modes::journey::sim::{GAZE, KEEPER, Phase, Summit};
use crate::view::combat::EMBER;
use crate::view::weather::Climate;
use glam::{FloatExt, Mat4, Vec3, Vec3Swizzles, vec3};
use std::f32::consts::TAU;
use std::rc::Rc;

/// The z at which the water is cut open.
const CUT: f32 = 3.4;
const FOAM: Rgb = Rgb::hex(0xD8FFF4);
const GAZING: Rgb = Rgb::hex(0xFFD860);

/// How the roof has changed, as far as that eases.
pub struct Arena {
    /// How high each brazier burns.
    pub fires: [f32; BRAZIERS.len()],
    /// How dark it is, from 0 to 1.
    pub dark: f32,
    /// The last geyser's place, and its seconds so far.
    pub geyser: (Vec3, f32),
}

impl Arena {
    pub fn new(fight: &Summit) -> Self {
        let mut arena = Self { fires: Default::default(), dark: 0.0, geyser: (Vec3::ZERO, f32::MAX) };
        arena.update(fight, 10.0);
        arena
    }

    pub fn update(&mut self, fight: &Summit, seconds: f32) {
        let (keeper, is_blazing) = (&fight.keeper, fight.keeper.phase == Phase::Blaze);
        for (brazier, fire) in self.fires.iter_mut().enumerate() {
            let due = match fight.roof.doused.get(brazier) {
                Some(0) => {
                    if keeper.rage > 0 {
                        2.2
                    } else {
                        1.2
                    }
                }
                // It smoulders back to life.
                Some(left) => 0.35 * progress(REKINDLE as f32 / 3.0, 0.0, *left as f32),
                None => is_blazing.into(),
            };
            *fire = ease_toward(*fire, due, 6.0, seconds);
        }
        self.dark = ease_toward(self.dark, (keeper.phase == Phase::Hunt).into(), 2.0, seconds);
        self.geyser.1 += seconds;
    }

    pub fn climate(fight: &Summit) -> Climate {
        if fight.keeper.phase == Phase::Flood && !fight.is_won() { Climate::STORM } else { Climate::FAIR }
    }

    /// Shows it round a keeper who is drawn at `feet`.
    pub fn show(&self, fight: &Summit, feet: Vec3, frame: &mut Frame) {
        Self::climate(fight).show(-60.0, frame);
        let air = &mut frame.atmosphere;
        (air.key_strength, air.fill_strength) =
            (air.key_strength * 1.0.lerp(0.2, self.dark), air.fill_strength * 1.0.lerp(0.3, self.dark));
        for sky in [&mut air.zenith, &mut air.mid_sky, &mut air.horizon] {
            *sky = sky.mix(Rgb::hex(0x080A20), 0.7 * self.dark);
        }
        let mut mesh = Mesh::default();
        show_water(fight.roof.water, &mut mesh, frame);
        if !fight.is_won() {
            show_tethers(fight, feet, frame);
            fight.roof.flares.iter().for_each(|flare| show_flare(flare, fight.roof.water, &mut mesh, frame));
            show_gaze(fight, feet, &mut mesh, frame);
        }
        if let Some(x) = fight.live_grate() {
            let at = vec3(x, fight.roof.water, 0.0);
            add_ring(at, GRATE_REACH * (0.9 + 0.1 * wave(2.0 * frame.time)), FOAM, 0.5, &mut mesh);
            water::burst(at, 0.7, (1.5 * frame.time).fract(), frame);
            // Bubbles point the way up to the keeper.
            let time = frame.time;
            frame.sprites.extend((0..22).map(luck).map(|luck| {
                let age = (0.8 * time + luck(0)).fract();
                let rise = vec3(1.4 * (luck(1) - 0.5), (feet.y - at.y) * age, 0.6);
                puff(at + rise, 0.1 + 0.12 * luck(2), FOAM, 1.6 * wave(age / 2.0).sqrt())
            }));
        }
        let (at, age) = self.geyser;
        if age < 0.9 {
            water::torrent(
                |share| [at + Vec3::Y * 7.5 * share, Vec3::X * (0.9 - 0.4 * share) * smoothstep(0.9, 0.5, age)],
                progress(0.0, 0.15, age),
                frame,
            );
        }
        frame.props.push(Prop::translucent(&Rc::new(mesh), Mat4::IDENTITY));
    }
}

/// The water on the roof, cut open toward the camera like the tower's flood. Low quality has only its tint.
fn show_water(depth: f32, tints: &mut Mesh, frame: &mut Frame) {
    if depth == 0.0 {
        return;
    }
    let (deep, time) = (Rgb::hex(0x145888), frame.time);
    let (strength, tint) = (progress(0.0, 0.15, depth), if frame.quality == Quality::Low { 1.0 } else { 0.3 });
    let middle = MIDDLE + Vec3::Y * depth;
    let rim = |share: f32| {
        let at = middle + direction(share * TAU) * (RADIUS - 0.6) + Vec3::Y * 0.05 * wave(9.0 * share + 0.7 * time);
        at.with_z(at.z.min(CUT))
    };
    let rib = |at: Vec3| {
        let stops = [
            (middle, deep, 0.7 * tint),
            (at, MAGIC.mix(deep, 0.7), 0.6 * tint),
            (at, FOAM, 0.9),
            (at - Vec3::Y * 0.07, deep, 0.5),
            (at.with_y(0.0), deep, 0.6),
        ];
        stops.map(|(at, color, opacity)| (at, color, opacity * strength))
    };
    band(tints, steps(48).map(rim).map(rib));
    if frame.quality != Quality::Low {
        let (mut surface, water) = (Mesh::default(), Water { foam: 0.0, depth: 2.0 * depth, ..Water::default() });
        sheet(
            &mut surface,
            2,
            &mut steps(48).flat_map(|share| [rim(share), middle].map(|at| water.at(at, at.zx() * 1.6))),
        );
        frame.props.push(Prop::new(&Rc::new(surface), Material::Water, [Mat4::IDENTITY]).shadowless());
    }
}

/// A disc on the floor with a bright rim.
fn add_ring(at: Vec3, radius: f32, color: Rgb, fill: f32, mesh: &mut Mesh) {
    let rib = |share: f32| {
        [(0.0, fill), (0.85, fill), (0.85, 0.95), (1.0, 0.95)]
            .map(|(out, opacity)| (at + Vec3::Y * 0.1 + direction(share * TAU) * radius * out, color, opacity))
    };
    band(mesh, steps(14).map(rib));
}

/// Embers that stream from each burning brazier into the keeper's armour.
fn show_tethers(fight: &Summit, feet: Vec3, frame: &mut Frame) {
    let (time, chest) = (frame.time, feet + Vec3::Y * 2.6);
    for (root, _) in roof::BRAZIERS.into_iter().zip(fight.roof.doused).filter(|(_, doused)| *doused == 0) {
        frame.sprites.extend((0..26).map(luck).map(|luck| {
            let age = (0.7 * time + luck(0)).fract();
            let at = (root + Vec3::Y * 0.6).lerp(chest, age) + Vec3::Y * wave(age / 2.0) * (1.2 + 0.25 * luck(1));
            puff(at, 0.07 + 0.07 * luck(2), EMBER, 1.5 * wave(age / 2.0).sqrt())
        }));
    }
}

/// A ring that fills and a glow that climbs as it smoulders, and then a column of fire.
fn show_flare(flare: &Flare, water: f32, mesh: &mut Mesh, frame: &mut Frame) {
    let (at, share) = (vec3(flare.x, water, 0.0), flare.age as f32 / flare.burns[0] as f32);
    add_ring(at, FLARE, DANGER, 0.5 * share.min(1.0), mesh);
    if share < 1.0 {
        let rib = |y: f32, opacity: f32| [-FLARE, FLARE].map(|x| (at + vec3(x, y, 0.0), DANGER, opacity));
        return band(mesh, [rib(0.1, 0.5), rib(0.3 + 2.4 * share, 0.0)]);
    }
    for (x, radius) in [(-0.45, 1.3), (0.45, 1.2), (0.0, 2.0)] {
        frame.sprites.push(Sprite {
            kind: SpriteKind::Flame,
            at: at + vec3(x, 0.8 * radius, 0.0),
            radius,
            color: EMBER,
            strength: 1.0,
        });
    }
    flame(at, 1.6, frame);
    frame.lights.push(Light::new(at + Vec3::Y, 2.0 * EMBER.linear(), 4.0));
}

/// The beam of the keeper's eyes in the dark: gold while it searches, and red once it has found the hero.
fn show_gaze(fight: &Summit, feet: Vec3, mesh: &mut Mesh, frame: &mut Frame) {
    let own = &fight.combat.fighters[KEEPER];
    if fight.keeper.phase != Phase::Hunt || fight.keeper.is_down() {
        return;
    }
    let (color, eyes) =
        (if fight.keeper.awareness > 0 { DANGER } else { GAZING }, feet + own.facing * 0.5 + Vec3::Y * 3.35);
    let far = feet + own.facing * GAZE + Vec3::Y * 0.06;
    band(mesh, [[(eyes, color, 0.55); 2], [(feet + own.facing * 0.9, color, 0.08), (far, color, 0.22)]]);
    band(
        mesh,
        [(feet, 0.3, 0.1), (far, 1.6, 0.45)]
            .map(|(at, half, opacity)| [-half, half].map(|z| (at.with_y(0.07) + Vec3::Z * z, color, opacity))),
    );
    frame.lights.push(Light::new(feet.lerp(far, 0.6) + Vec3::Y, 1.6 * color.linear(), 5.0));
    frame.sprites.push(halo(eyes, 1.0, color, 0.8));
}
