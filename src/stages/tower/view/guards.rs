//! The guards as they are seen: their bodies, their lanterns, and what they make of the hero.

use super::cones::add_cone;
use super::house::{House, is_near};
use super::shade;
use crate::art::markers;
use crate::art::palette::{DANGER, LAMP};
use crate::frame::{Frame, Light, Material, Mesh, Prop, SkinnedMesh, Sprite, SpriteKind};
use crate::math::{progress, smoothstep, wave};
use crate::sim::Stamped;
use crate::sim::combat::{Action, Fighter};
use crate::stages::tower::art::guards::{self as models, Posture};
use crate::stages::tower::art::{badges, key};
use crate::stages::tower::sim::events::TowerEvent;
use crate::stages::tower::sim::guard::{Behaviour, GUARDS, Guard, Task};
use crate::stages::tower::sim::{Floor, Tower};
use crate::view::assets::mesh;
use crate::view::combat::{Puppet, Signs, badge};
use crate::view::{Moment, blob};
use glam::{Mat4, Vec3, vec3};
use std::rc::Rc;

/// Ticks that a guard takes to fall.
const TOPPLE: f32 = 42.0;
/// Metres over the camera's target beyond which no more than a guard's boots would show.
const HIGHEST: f32 = 5.5;
/// The light that keeps a figure from being lost between two torches.
pub const AMBIENT: Vec3 = Vec3::new(0.34, 0.32, 0.38);
/// Extra light on the hero's floor. It is cool, as red light adds little to the guards' crimson.
const LIMELIGHT: Vec3 = Vec3::new(0.55, 0.62, 0.64);

/// What the mark over a guard says.
#[derive(Clone, Copy)]
enum Thought {
    Query,
    Alarm,
    Relight,
    Search,
    Ring,
    Lured,
    Asleep,
}

/// Every guard's model and motion.
pub struct Guards {
    pieces: Vec<SkinnedMesh>,
    /// In the order of [`Thought`].
    marks: [Rc<Mesh>; 7],
    key: Rc<Mesh>,
    /// By the floor of its post, and its fighter.
    puppets: Vec<((u32, usize), Puppet)>,
}

impl Default for Guards {
    fn default() -> Self {
        let marks =
            [markers::query, markers::alarm, badges::flame, badges::eye, badges::bell, badges::drop, badges::snore];
        Self { pieces: pieces(), marks: marks.map(mesh), key: mesh(key), puppets: Vec::new() }
    }
}

fn all(tower: &Tower) -> impl Iterator<Item = (&Floor, &Guard, &Fighter)> {
    let floors = tower.building.floors.iter();
    floors.flat_map(move |floor| {
        floor.guards.iter().map(move |guard| (floor, guard, &tower.combat.fighters[guard.fighter]))
    })
}

impl Guards {
    pub fn update(&mut self, tower: &Tower, events: &[Stamped<TowerEvent>], moment: Moment) {
        self.puppets.retain(|((number, _), _)| tower.building.get(*number).is_some());
        for (_, guard, own) in all(tower) {
            let key = (guard.home, guard.fighter);
            let place = self.puppets.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
                self.puppets.push((key, Puppet::new(own, tower.now())));
                self.puppets.len() - 1
            });
            let puppet = &mut self.puppets[place].1;
            events.iter().for_each(|stamped| puppet.feel(stamped.event, guard.fighter, own, tower.now()));
            puppet.update(own, tower.now(), moment);
        }
    }

    fn puppet(&self, guard: &Guard) -> Option<&Puppet> {
        self.puppets.iter().find(|(key, _)| *key == (guard.home, guard.fighter)).map(|(_, puppet)| puppet)
    }

    /// The feet of the guards who can catch the hero.
    pub fn threats(&self, tower: &Tower) -> Vec<Vec3> {
        let floor = tower.floor();
        let standing = floor.guards.iter().filter(|guard| tower.combat.fighters[guard.fighter].is_up());
        standing.filter_map(|guard| Some(self.puppet(guard)?.feet)).collect()
    }

    pub fn show(&self, tower: &Tower, house: &House, signs: &Signs, target: Vec3, between: f32, frame: &mut Frame) {
        let (mut cones, threats) = (Mesh::default(), self.threats(tower));
        let is_seen = |feet: Vec3| is_near(feet, target) && feet.y < target.y + HIGHEST;
        for (floor @ Floor { storey, .. }, guard, own) in all(tower).filter(|(_, _, own)| is_seen(own.feet)) {
            let Some(puppet @ &Puppet { feet, .. }) = self.puppet(guard) else {
                continue;
            };
            // Only guards who can catch the hero get the extra light, and cones at full strength.
            let is_threat =
                own.is_up() && [tower.hero.body.floor, tower.watched_floor().storey.number].contains(&storey.number);
            let light = 0.6 * house.light_at(feet, tower) + LIMELIGHT * f32::from(is_threat);
            let lantern = show_body(&self.pieces, guard, own, puppet, light, frame);
            if is_threat {
                shade::show_behind(feet, own.build.body.height, &threats, frame);
                show_wind_up(own, feet, frame);
            }
            if guard.has_key {
                let belt = feet + vec3(0.0, if own.is_up() { 1.0 } else { 1.2 + 0.1 * wave(frame.time) }, 0.0)
                    - own.facing * 0.35;
                frame.props.push(Prop::new(&self.key, Material::Solid, [badge(belt, 1.0, &frame.camera)]).shadowless());
            }
            if own.is_up() {
                blob::show(feet, 1.6 * own.build.body.radius, &tower.building.world, frame);
                let room = |from, way, range| storey.sight(from, way, range).max(0.0);
                signs.show_indoors(own, feet, between, &tower.building.world, &room, frame);
                self.show_mark(guard, own, feet, frame);
                add_cone(&mut cones, guard, own, (feet, lantern), floor, if is_threat { 1.0 } else { 0.4 });
            }
        }
        frame.props.push(Prop::translucent(&Rc::new(cones), Mat4::IDENTITY));
    }

    /// A question mark that swells with suspicion, and then an exclamation mark, unless it has something else on its
    /// mind. An attack brings its own.
    fn show_mark(&self, guard: &Guard, own: &Fighter, feet: Vec3, frame: &mut Frame) {
        let mind = &guard.mind;
        let (thought, size) = match mind.errand.map(|errand| errand.task) {
            _ if matches!(own.action, Action::Attack(_)) => return,
            Some(Task::Relight) => (Thought::Relight, 0.6),
            Some(Task::Search) => (Thought::Search, 0.7),
            Some(Task::Ring) => (Thought::Ring, 0.75 + 0.08 * wave(4.0 * frame.time)),
            None if mind.is_alarmed => (Thought::Alarm, 0.62),
            None if mind.is_asleep => (Thought::Asleep, 0.6 + 0.08 * wave(0.3 * frame.time)),
            None if mind.lured > 0 => (Thought::Lured, 0.3 + 0.3 * progress(0.0, 120.0, mind.lured as f32)),
            None => (Thought::Query, smoothstep(0.0, 0.15, mind.interest) * (0.5 + 0.35 * mind.suspicion)),
        };
        let place = badge(feet + Vec3::Y * (own.build.body.height + 0.3), 1.15 * size, &frame.camera);
        frame.props.push(
            Prop::new(&self.marks[thought as usize], Material::Solid, (size > 0.0).then_some(place)).shadowless(),
        );
    }
}

/// A red glow that swells round a guard who winds up, and shows even if a door post or the hero hides its body.
fn show_wind_up(own: &Fighter, feet: Vec3, frame: &mut Frame) {
    let Some((attack, _)) = own.threat() else { return };
    let (height, share) = (own.build.body.height, own.ticks as f32 / attack.midpoint() as f32);
    let at = shade::behind(feet, height, 0.5, frame);
    frame.sprites.push(Sprite {
        kind: SpriteKind::Halo,
        at,
        radius: height,
        color: DANGER,
        strength: 0.9 * share.sqrt(),
    });
}

/// The model of each kind.
pub fn pieces() -> Vec<SkinnedMesh> {
    GUARDS.iter().map(|row| models::piece(row.kind)).collect()
}

/// Shows a guard in some `torchlight`. Returns where its lantern is, if it has one.
pub fn show_body(
    pieces: &[SkinnedMesh],
    guard: &Guard,
    own: &Fighter,
    puppet: &Puppet,
    torchlight: Vec3,
    frame: &mut Frame,
) -> Option<Vec3> {
    let Puppet { walked, pace, attack, recoil, down, .. } = *puppet;
    let weight = |behaviour: Behaviour| guard.weights[behaviour as usize];
    let (peering, shrug) = (weight(Behaviour::Investigate), weight(Behaviour::GiveUp));
    let (alert, fallen) = (weight(Behaviour::Pursue) + weight(Behaviour::Attack), progress(0.0, TOPPLE, down));
    let posture = Posture {
        seconds: frame.time + guard.fighter as f32,
        walked,
        pace,
        peering,
        alert,
        drowse: f32::from(guard.mind.is_asleep || (guard.mind.lured > 0 && pace.length() < 0.8)),
        shrug,
        attack,
        recoil,
        fallen,
    };
    let (place, light) = (puppet.place(own), (AMBIENT + torchlight) * (1.0 - 0.6 * fallen));
    let joints = models::joints(guard.kind, &posture);
    let lantern = models::lantern(guard.kind, &joints).map(|flame| place.transform_point3(flame));
    Puppet::show(own, &pieces[guard.kind as usize], place, joints, light, frame);
    let lantern = lantern?;
    frame.sprites.push(Sprite {
        kind: SpriteKind::Halo,
        at: lantern,
        radius: 0.8,
        color: LAMP,
        strength: 0.8 * progress(0.9, 0.5, fallen),
    });
    let mut light = Light::new(lantern, LAMP.linear() * 1.6 * progress(0.9, 0.5, fallen), 3.2);
    light.within.min.y = puppet.feet.y - 0.1;
    frame.lights.push(light);
    Some(lantern)
}
