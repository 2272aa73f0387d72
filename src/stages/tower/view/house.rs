//! The building as meshes, and what moves in it: doors, lifts and bars.

use crate::art::{Builder, Model, Piecemeal, Ration};
use crate::frame::{Frame, Light, Material, Prop};
use crate::math::{Seed, approach, scatter, smoothstep};
use crate::stages::tower::art::{self as models, Back, Bay, Front, Plan, Source};
use crate::stages::tower::sim::storey::{DoorKind, FixtureKind, Hand, PARTITION, Storey, Unit, middle_of};
use crate::stages::tower::sim::tuning::{ALARM, COLUMNS, DOOR, UNIT};
use crate::stages::tower::sim::{Floor, Tower, Track};
use crate::view::lamps;
use crate::view::tween::Tween;
use glam::{Mat4, Quat, Vec3, Vec3Swizzles, vec3};
use std::f32::consts::FRAC_PI_2;

/// Parts along a storey.
pub const PARTS: usize = COLUMNS / 2;
/// Metres to each side of the camera's target, and over and under it, that are seen. That covers a picture 21 by 9.
const SEEN: [f32; 3] = [15.0, 6.4, 5.4];
/// Metres outside the picture from which a part is built, a step at a time.
const AHEAD: f32 = 7.0;
/// Seconds that a door takes to swing, and bars to drop.
const SWING: f32 = 0.18;
/// The share of the way that bars come down before they drop.
const CREEP: f32 = 0.4;
/// The most metres below a flame from which the flood puts it out.
const SPRAY: f32 = 1.3;

/// What is kept for one floor.
struct Storied {
    plan: Plan,
    parts: [Option<Model>; PARTS],
    drafts: [Piecemeal; PARTS],
    /// How far each door is open, and how far the bars are down.
    doors: Vec<f32>,
    bars: f32,
    /// The car of a lift that starts here.
    car: Option<(Tween, f32)>,
}

/// The meshes of the floors that exist.
pub struct House {
    seed: Seed,
    is_ornate: bool,
    /// From the lowest up, as the building has them.
    floors: Vec<Storied>,
    door: Model,
    car: Model,
    bars: Model,
    padlock: Model,
}

impl House {
    pub fn new(seed: Seed) -> Self {
        let [door, car, bars, padlock] = [models::door_leaf, models::lift_car, models::bars, models::padlock]
            .map(|build| Builder::model(seed.stream("house", 0), true, build));
        Self { seed, is_ornate: false, floors: Vec::new(), door, car, bars, padlock }
    }

    /// Builds what has come into view round `target`, and swings the doors.
    pub fn update(&mut self, tower: &Tower, target: Vec3, is_ornate: bool, between: f32, seconds: f32) {
        let is_same = std::mem::replace(&mut self.is_ornate, is_ornate) == is_ornate;
        self.floors.retain(|kept| is_same && tower.building.get(kept.plan.number).is_some());
        let mut ration = Ration::new(false);
        for Floor { storey, .. } in tower.building.floors.iter().skip(self.floors.len()) {
            self.floors.push(Storied {
                plan: plan_of(storey, self.seed),
                parts: Default::default(),
                drafts: Default::default(),
                doors: storey.doors.iter().map(|door| door.is_open.into()).collect(),
                bars: 0.0,
                car: None,
            });
        }
        for (kept, Floor { storey, is_barred, is_awash, alarm, .. }) in
            self.floors.iter_mut().zip(&tower.building.floors)
        {
            let level = tower.building.level(storey.number);
            for (part, (model, draft)) in kept.parts.iter_mut().zip(&mut kept.drafts).enumerate() {
                let ration = if is_shown(part, level, target, 0.0) { &mut Ration::new(true) } else { &mut ration };
                if model.is_none()
                    && is_shown(part, level, target, AHEAD)
                    && kept.plan.advance(draft, part, is_ornate, ration)
                {
                    *model = std::mem::take(draft).model().map(|model| fitted(model.clone(), is_ornate));
                }
            }
            kept.doors
                .iter_mut()
                .zip(&storey.doors)
                .for_each(|(open, door)| *open = approach(*open, door.is_open.into(), seconds / SWING));
            // They creep down through an alarm's grace, so that the time that is left can be seen.
            let creep = CREEP * *alarm as f32 / ALARM.grace as f32 * f32::from(!*is_awash);
            kept.bars = approach(kept.bars, if *is_barred { 1.0 } else { creep }, seconds / SWING);
            if let Some(lift) = tower.building.lifts.iter().find(|lift| lift.shaft.foot == storey.number) {
                let (tween, height) = kept.car.get_or_insert((Tween::new(Vec3::Y * lift.height, tower.now()), 0.0));
                *height = tween.follow(Vec3::Y * lift.height, tower.now(), between).y;
            }
        }
    }

    /// The torchlight that bounces on to a figure whose feet are at a place.
    pub fn light_at(&self, feet: Vec3, tower: &Tower) -> Vec3 {
        let lit = |(kept, Floor { storey, .. }): (&Storied, &Floor)| {
            let level = Vec3::Y * tower.building.level(storey.number);
            let (chest, burn) =
                (feet + Vec3::Y * 1.2 - level, |light: &Light| burn(light.at + level, storey, tower.water));
            (0.0..UNIT).contains(&chest.y).then(|| 0.6 * kept.plan.light_at(chest, &burn))
        };
        self.floors.iter().zip(&tower.building.floors).find_map(lit).unwrap_or_default()
    }

    /// Shows what is round `target`. Returns where the light of each window is.
    pub fn show(&self, tower: &Tower, target: Vec3, frame: &mut Frame) -> Vec<Vec3> {
        let mut windows = Vec::new();
        let [mut doors, mut locks, mut bars, mut cars]: [Vec<Mat4>; 4] = Default::default();
        for (kept, Floor { storey, .. }) in self.floors.iter().zip(&tower.building.floors) {
            let level = tower.building.level(storey.number);

            let parts = kept.parts.iter().enumerate().filter(|(part, _)| is_shown(*part, level, target, 0.0));
            for (part, model) in parts.filter_map(|(part, model)| Some((part, model.as_ref()?))) {
                let places = vec![Mat4::from_translation(Vec3::Y * level)];
                show_burning(model, places, &|light| burn(light.at, storey, tower.water), frame);
                show_moonlight(&kept.plan, part, level, &mut windows, frame);
            }

            let place = |turn: f32, x: f32, y: f32, z: f32| {
                Mat4::from_rotation_translation(Quat::from_rotation_y(turn), vec3(x, level + y, z))
            };
            for (door, open) in storey.doors.iter().zip(&kept.doors).filter(|(door, _)| door.kind != DoorKind::Window) {
                let leaf =
                    Some(door_place(door.column, level, *open)).filter(|leaf| is_near(leaf.w_axis.truncate(), target));
                doors.extend(leaf);
                locks.extend(leaf.filter(|_| door.kind == DoorKind::Locked));
            }
            if let (Some((_, height)), Some(shaft)) = (kept.car, storey.shaft) {
                cars.push(place(0.0, middle_of(shaft.column), height, Track::Back.z()));
            }
            // Angle the gates across the stairs, as edge-on they would not show.
            let gates = storey.flights().map(|flight| {
                (
                    FRAC_PI_2 - 0.6 * flight.hand.sign(),
                    flight.ends()[0] + 0.6 * flight.hand.sign(),
                    Track::of(flight.hand).z(),
                )
            });
            let lift = storey
                .shaft
                .filter(|shaft| shaft.foot == storey.number)
                .map(|shaft| (0.0, middle_of(shaft.column), PARTITION + 0.35));
            let dropped =
                |(turn, x, z)| place(turn, x, 3.0 * (1.0 - kept.bars), z) * Mat4::from_scale(vec3(1.0, kept.bars, 1.0));
            bars.extend(gates.chain(lift).filter(|_| kept.bars > 0.0).map(dropped));
        }
        show(&self.padlock, locks, frame);
        show(&self.door, doors, frame);
        show(&self.car, cars, frame);
        show(&self.bars, bars, frame);
        windows
    }
}

/// The place of the door of a column, which is `open` by a share from 0 to 1.
pub fn door_place(column: usize, level: f32, open: f32) -> Mat4 {
    let turn = Quat::from_rotation_y(1.75 * smoothstep(0.0, 1.0, open));
    Mat4::from_rotation_translation(turn, vec3(middle_of(column) - DOOR, level, PARTITION))
}

/// Shows copies of a model, with all their lamps alight.
pub fn show(model: &Model, places: Vec<Mat4>, frame: &mut Frame) {
    show_burning(model, places, &|_| 1.0, frame);
}

/// Shows copies of a model, whose lamps `burn` as [`lamps::show`] has it.
fn show_burning(model: &Model, places: Vec<Mat4>, burn: &dyn Fn(&Light) -> f32, frame: &mut Frame) {
    places.iter().for_each(|place| lamps::show(model, *place, burn, frame));
    frame.props.push(Prop::new(&model.mesh, Material::Solid, places));
}

/// Shows the moonlight in a `part` of a storey at a `level`, and adds to `windows` where it comes in by one.
pub fn show_moonlight(plan: &Plan, part: usize, level: f32, windows: &mut Vec<Vec3>, frame: &mut Frame) {
    for (source, light) in plan.lights(2 * part..2 * part + 2).filter(|(source, _)| *source != Source::Flame) {
        let light = light.moved(Vec3::Y * level);
        windows.extend((source == Source::Window).then_some(light.at));
        frame.lights.push(light);
    }
}

/// How well a storey's flame burns with the flood at a height. Spray reaches some sooner, so they go out one by one.
fn burn(flame: Vec3, storey: &Storey, water: f32) -> f32 {
    if storey.all(FixtureKind::Lamp).any(|(_, lamp)| lamp.is_spent && (lamp.x() - flame.x).abs() < 0.1) {
        return 0.0;
    }
    let doused = flame.y - SPRAY * scatter(flame.xz().as_ivec2());
    smoothstep(doused, doused - 0.08, water)
}

/// Low quality leaves out what faces down or away, or is very fine, to make room for the high floors' guards.
fn fitted(model: Model, is_ornate: bool) -> Model {
    if is_ornate { model } else { model.decimated(0.05, &|_, normal| normal.y.min(normal.z) > -0.75) }
}

/// Whether a part is in the picture, or would be if the camera went a `margin` of metres along or up.
fn is_shown(part: usize, level: f32, target: Vec3, margin: f32) -> bool {
    may_be_seen(vec3((2 * part + 1) as f32 * UNIT, level - margin, 0.0) - target, [UNIT + margin, UNIT + margin])
}

/// Whether something no bigger than a door or a guard, whose foot is at a place, may be in the picture.
pub fn is_near(foot: Vec3, target: Vec3) -> bool {
    may_be_seen(foot - target, [1.0, 3.0])
}

fn may_be_seen(foot: Vec3, [radius, height]: [f32; 2]) -> bool {
    foot.x.abs() < SEEN[0] + radius && (-SEEN[2] - height..SEEN[1]).contains(&foot.y)
}

/// What the art needs to know of a storey.
pub fn plan_of(storey: &Storey, seed: Seed) -> Plan {
    let hand = |hand: Hand| if hand == Hand::Left { models::Hand::Left } else { models::Hand::Right };
    let bay = |column: usize| {
        let well = storey.wells.iter().find(|well| well.column == column);
        let front = match storey.units[0][column] {
            Unit::Stairs(rising) => Front::Stairs(hand(rising)),
            _ => well.map_or(Front::Floor, |well| Front::Well(hand(well.hand))),
        };
        let back = match (storey.units[1][column], storey.shaft) {
            (Unit::Shaft, Some(shaft)) => {
                Back::Lift { is_stop: shaft.stops_at(storey.number), is_foot: shaft.foot == storey.number }
            }
            (unit, _) if storey.is_ledge(column) => Back::Ledge { has_window: unit == Unit::Doorway },
            (Unit::Doorway, _) => Back::Doorway,
            _ if storey.doors_of(column).next().is_some() => Back::Room,
            _ => Back::Sealed,
        };
        Bay { front, back, is_walled_left: storey.room_of(column).start == column, flooring: storey.flooring[column] }
    };
    Plan {
        seed,
        number: storey.number,
        theme: storey.theme,
        bays: std::array::from_fn(bay),
        fixtures: storey.fixtures.clone(),
    }
}
