//! The camera before the cutaway. It scrolls sideways, leads the hero, and closes in on a fight.

use crate::frame::Camera;
use crate::math::Spring;
use crate::sim::tower::tuning::{COLUMNS, IN_VIEW, UNIT};
use crate::sim::tower::{HERO, Tower};
use crate::view::shake::Shake;
use glam::{Vec3, vec3};

/// Degrees. With the distance, a wide picture shows six units.
const LENS: f32 = 34.0;
const DISTANCE: f32 = 22.0;
/// Radians by which it looks down: enough to show the floor, and not so much that ceilings hide the rooms.
const PITCH: f32 = 0.25;
/// Metres that it looks ahead of the hero, and above its feet.
const LEAD: [f32; 2] = [2.2, 2.3];
/// Metres from each end of the tower at which it stops, with some sky showing.
const END: f32 = 5.5;
/// The least share of the six units that a fight is shown in.
const CLOSEST: f32 = 0.6;
/// Metres that a fight's picture keeps to each side of the hero, and of each guard.
const ELBOW_ROOM: [f32; 2] = [5.0, 2.8];
/// Metres outside the widest picture from which it makes room for a guard: what one runs while it draws back.
const NOTICE: f32 = 2.5;

/// The camera's springs.
pub struct Lens {
    along: Spring,
    lead: Spring,
    height: Spring,
    width: Spring,
    pub shake: Shake,
    /// The point that it looks at.
    pub target: Vec3,
}

/// Whether the hero is out in the open on a floor whose alarm is raised.
pub fn is_fighting(tower: &Tower) -> bool {
    tower.floor().is_barred && !tower.is_hidden && !tower.hero.is_between_floors()
}

/// The metres left and right of the hero that a fight takes up, with every guard who is about to join it.
pub fn arena(tower: &Tower) -> Option<[f32; 2]> {
    let (fighters, [own, other]) = (&tower.fray.fighters, ELBOW_ROOM);
    let standing = tower.floor().guards.iter().map(|guard| &fighters[guard.fighter]).filter(|guard| guard.is_up());
    let near = standing.map(|guard| guard.feet.x - fighters[HERO].feet.x).filter(|x| x.abs() < IN_VIEW + NOTICE);
    is_fighting(tower).then(|| near.fold([-own, own], |[left, right], x| [left.min(x - other), right.max(x + other)]))
}

impl Lens {
    pub fn new(feet: Vec3) -> Self {
        Self {
            along: Spring::at(feet.x),
            lead: Spring::at(LEAD[0]),
            height: Spring::at(feet.y),
            width: Spring::at(1.0),
            shake: Shake::default(),
            target: feet,
        }
    }

    /// Moves it up or down with the world's origin.
    pub fn shift(&mut self, metres: f32) {
        self.height.value += metres;
    }

    /// Follows a hero who is drawn at `feet`, and is `facing` a way at `speed` along its track.
    pub fn update(&mut self, feet: Vec3, facing: Vec3, speed: f32, arena: Option<[f32; 2]>, time: f32, seconds: f32) {
        self.shake.settle(7.0, seconds);
        let (lead, width) = match arena {
            Some([left, right]) => (left.midpoint(right), ((right - left) / (2.0 * IN_VIEW)).clamp(CLOSEST, 1.0)),
            None => (LEAD[0] * facing.x, 1.0),
        };
        // A player who wants a steady picture gets no zoom, and for others it draws back faster than it closes in.
        let width = if self.shake.is_steady { 1.0 } else { width };
        let width = self.width.follow(width, if width > self.width.value { 5.0 } else { 3.0 }, seconds);
        // The speed makes up for the spring's own lag.
        let x = self.along.follow(feet.x + 0.25 * speed, 8.0, seconds) + self.lead.follow(lead, 2.2, seconds);
        let shake = self.shake.offset(time).extend(0.0) * 0.2;
        let y = self.height.follow(feet.y, 6.0, seconds) + LEAD[1] * width;
        self.target = vec3(x.clamp(END * width, COLUMNS as f32 * UNIT - END * width), y, -2.0) + shake;
    }

    /// The height of the floor that it has got to.
    pub fn level(&self) -> f32 {
        self.height.value
    }

    /// The share of the six units that it shows.
    pub fn width(&self) -> f32 {
        self.width.value
    }

    pub fn camera(&self) -> Camera {
        let eye = self.target + vec3(0.0, libm::sinf(PITCH), libm::cosf(PITCH)) * DISTANCE;
        Camera::facing(eye, self.target, LENS * self.width())
    }
}
