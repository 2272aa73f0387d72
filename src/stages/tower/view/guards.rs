//! The guards as they are seen: their bodies, their lanterns, their sight, and what they make of the hero.

use super::house::{House, is_near};
use super::shade;
use crate::art::palette::{DANGER, LAMP};
use crate::art::{markers, translucent};
use crate::frame::{Frame, Light, Material, Mesh, Prop, Rgb, SkinnedMesh, Sprite, SpriteKind};
use crate::math::{Extremes, direction, heading, progress, smoothstep};
use crate::sim::Stamped;
use crate::sim::combat::{Action, Fighter};
use crate::stages::tower::art::guards::{self as models, Kind, Posture};
use crate::stages::tower::sim::events::TowerEvent;
use crate::stages::tower::sim::guard::{Behaviour, Guard, GuardKind};
use crate::stages::tower::sim::storey::{Storey, middle_of};
use crate::stages::tower::sim::tuning::UNIT;
use crate::stages::tower::sim::{Tower, Track};
use crate::view::assets::mesh;
use crate::view::combat::{Puppet, Signs, badge};
use crate::view::{Moment, blob};
use glam::{Mat4, Vec3, Vec3Swizzles, vec2};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Ticks that a guard takes to fall.
const TOPPLE: f32 = 42.0;
/// Metres over the camera's target beyond which no more than a guard's boots would show.
const HIGHEST: f32 = 5.5;
/// A cone's colour while its guard is at ease.
pub const CALM: Rgb = Rgb::hex(0xFFE45C);
/// The light that keeps a figure from being lost between two torches.
pub const AMBIENT: Vec3 = Vec3::new(0.34, 0.32, 0.38);
/// Extra light on the hero's floor. It is cool, as red light adds little to the guards' crimson.
const LIMELIGHT: Vec3 = Vec3::new(0.55, 0.62, 0.64);

/// Every guard's model and motion.
pub struct Guards {
    pieces: [SkinnedMesh; 3],
    query: Rc<Mesh>,
    alarm: Rc<Mesh>,
    /// By floor and fighter.
    puppets: BTreeMap<(u32, usize), Puppet>,
}

impl Default for Guards {
    fn default() -> Self {
        Self { pieces: pieces(), query: mesh(markers::query), alarm: mesh(markers::alarm), puppets: BTreeMap::new() }
    }
}

fn all(tower: &Tower) -> impl Iterator<Item = (&Storey, &Guard, &Fighter)> {
    let floors = tower.building.floors.iter();
    floors.flat_map(|floor| {
        floor.guards.iter().map(|guard| (&floor.storey, guard, &tower.combat.fighters[guard.fighter]))
    })
}

impl Guards {
    pub fn update(&mut self, tower: &Tower, events: &[Stamped<TowerEvent>], moment: Moment) {
        self.puppets.retain(|(number, _), _| tower.building.get(*number).is_some());
        for (storey, guard, own) in all(tower) {
            let puppet =
                self.puppets.entry((storey.number, guard.fighter)).or_insert_with(|| Puppet::new(own, tower.now()));
            events.iter().for_each(|stamped| puppet.feel(stamped.event, guard.fighter, own, tower.now()));
            puppet.update(own, tower.now(), moment);
        }
    }

    /// The feet of the guards who can catch the hero.
    pub fn threats(&self, tower: &Tower) -> Vec<Vec3> {
        let floor = tower.floor();
        let standing = floor.guards.iter().filter(|guard| tower.combat.fighters[guard.fighter].is_up());
        standing.filter_map(|guard| Some(self.puppets.get(&(floor.storey.number, guard.fighter))?.feet)).collect()
    }

    pub fn show(&self, tower: &Tower, house: &House, signs: &Signs, target: Vec3, between: f32, frame: &mut Frame) {
        let (mut cones, threats) = (Mesh::default(), self.threats(tower));
        let is_seen = |feet: Vec3| is_near(feet, target) && feet.y < target.y + HIGHEST;
        for (storey, guard, own) in all(tower).filter(|(_, _, own)| is_seen(own.feet)) {
            let Some(puppet @ &Puppet { feet, .. }) = self.puppets.get(&(storey.number, guard.fighter)) else {
                continue;
            };
            // Only guards who can catch the hero get the extra light, and cones at full strength.
            let is_threat = own.is_up() && storey.number == tower.hero.body.floor;
            let light = 0.6 * house.light_at(feet, tower) + LIMELIGHT * f32::from(is_threat);
            let lantern = show_body(&self.pieces, guard, own, puppet, light, frame);
            if is_threat {
                shade::show_behind(feet, own.build.body.height, &threats, frame);
                show_wind_up(own, feet, frame);
            }
            if own.is_up() {
                blob::show(feet, 1.6 * own.build.body.radius, &tower.building.world, frame);
                let room = |from, way, range| storey.sight(from, way, range).max(0.0);
                signs.show_indoors(own, feet, between, &tower.building.world, &room, frame);
                self.show_mark(guard, own, feet, frame);
                add_cone(&mut cones, guard, own, [feet, lantern], storey, if is_threat { 1.0 } else { 0.55 });
            }
        }
        frame.props.push(Prop::translucent(&Rc::new(cones), Mat4::IDENTITY));
    }

    /// A question mark that swells with suspicion, and then an exclamation mark. An attack brings its own.
    fn show_mark(&self, guard: &Guard, own: &Fighter, feet: Vec3, frame: &mut Frame) {
        let mind = &guard.mind;
        let (mesh, size) = match mind.is_alarmed {
            true => (&self.alarm, 0.62 * f32::from(!matches!(own.action, Action::Attack(_)))),
            false => (&self.query, smoothstep(0.0, 0.15, mind.interest) * (0.55 + 0.35 * mind.suspicion)),
        };
        let place = badge(feet + Vec3::Y * (own.build.body.height + 0.4), 1.3 * size, &frame.camera);
        frame.props.push(Prop::new(mesh, Material::Solid, (size > 0.0).then_some(place)).shadowless());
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
pub fn pieces() -> [SkinnedMesh; 3] {
    [Kind::Sword, Kind::Archer, Kind::Brute].map(models::piece)
}

/// Shows a guard in some `torchlight`. Returns where its lantern is.
pub fn show_body(
    pieces: &[SkinnedMesh; 3],
    guard: &Guard,
    own: &Fighter,
    puppet: &Puppet,
    torchlight: Vec3,
    frame: &mut Frame,
) -> Vec3 {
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
        shrug,
        attack,
        recoil,
        fallen,
    };
    let kind = match guard.kind {
        GuardKind::Sword => Kind::Sword,
        GuardKind::Archer => Kind::Archer,
        GuardKind::Brute => Kind::Brute,
    };
    let (place, light) = (puppet.place(own), (AMBIENT + torchlight) * (1.0 - 0.6 * fallen));
    Puppet::show(own, &pieces[kind as usize], place, models::joints(kind, &posture), light, frame);
    let lantern = place.transform_point3(models::lantern(kind, &posture));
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
    lantern
}

/// Adds a guard's vision cone on the floor, clipped by walls as its sight is, and its lantern's beam above that.
pub fn add_cone(
    mesh: &mut Mesh,
    guard: &Guard,
    own: &Fighter,
    [feet, lantern]: [Vec3; 2],
    storey: &Storey,
    strength: f32,
) {
    let [range, cone] = guard.cone();
    // Alarmed cones are wide and overlap, and crimson guards would be lost on a red floor.
    let (color, fill) =
        if guard.mind.is_alarmed { (DANGER, 0.3) } else { (CALM.mix(Rgb::hex(0xFF8A10), guard.mind.interest), 0.7) };
    let (floor, middle, half) = (feet + Vec3::Y * 0.05, heading(own.facing), libm::acosf(cone));
    let edge = |share: f32| {
        let way = direction(middle + (2.0 * share - 1.0) * half);
        way * storey.sight(feet, way, range)
    };
    let rib = |share: f32| {
        let (way, length) = edge(share).normalize_and_length();
        let (start, rim) = (length.min(0.3), (length - 0.16).max(length.min(0.3)));
        // Leave a gap in the cone over a stairwell.
        let [near, far] = over_well(feet, way, storey).map(|out| out.clamp(start, length));
        let wash = |out: f32| (out, fill * (1.0 - 0.4 * out / range));
        let line = if far < length || near == far { 0.9 } else { 0.0 };
        let (near, far) = (near.min(rim), far.min(rim));
        [wash(start), wash(near), (near, 0.0), (far, 0.0), wash(far), wash(rim), (rim, line), (length, line)]
            .map(|(out, opacity)| (floor + way * out, color, opacity * strength))
    };
    translucent::band(mesh, translucent::steps(if strength < 1.0 { 8 } else { 18 }).map(rib));
    let far = floor + edge(0.5);
    translucent::band(
        mesh,
        [[(lantern, color, 0.42 * strength); 2], [(far, color, 0.1), (far + Vec3::Y * 2.0, color, 0.0)]],
    );
}

/// The metres along a level ray at which it enters and leaves the nearest stairwell. If it misses, they are the same.
fn over_well(from: Vec3, way: Vec3, storey: &Storey) -> [f32; 2] {
    let offsets = storey.wells.iter().map(|well| vec2(middle_of(well.column), Track::of(well.hand).z()) - from.xz());
    let Some(offset) = offsets.least_by(|offset| offset.x.abs()) else { return [0.0; 2] };
    let [a, b] = [-1.0, 1.0].map(|side| (offset + side * vec2(UNIT / 2.0, 1.0)) / (way.xz() + 1e-6));
    let enters = a.min(b).max_element();
    [enters, a.max(b).min_element().max(enters)]
}
