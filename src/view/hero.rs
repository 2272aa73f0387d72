//! The one hero. Its body can be swapped at any moment; its cape and its blade stay.

use super::assets::mesh;
use super::face::Face;
use crate::art::gaits;
use crate::art::heroes::HEROES;
use crate::art::heroes::outfit::{self, Outfit};
use crate::art::palette::MAGIC;
use crate::avatar::cape::Cape;
use crate::avatar::cape::wing::Wing;
use crate::avatar::{Body, Character, Dance, Pose, Side, Skeleton, Stance, Sway};
use crate::frame::look::{Expression, Look, Tint};
use crate::frame::{Actor, Frame, Material, Mesh, Outline, Prop, SkinnedMesh, Through};
use crate::math::{ease_toward, wave};
use glam::{Mat4, Vec3};
use std::rc::Rc;

/// When a clip of the player's choice is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// While the hero stands at ease.
    Idle,
    /// After a win.
    Victory,
}

/// A clip, its blend weight, and the seconds for which it has played.
struct Performance {
    dance: Dance,
    share: f32,
    seconds: f32,
}

/// The hero, in its latest stance.
pub struct Hero {
    /// Its blinks, glances and moods.
    pub(crate) face: Face,
    body: Body,
    stance: Stance,
    sway: Sway,
    /// For each [`Occasion`].
    performances: [Option<Performance>; 2],
    /// What the next [`Self::strike`] is to look at, and to perform.
    interest: Option<Vec3>,
    occasion: Option<Occasion>,
    cape: Cape,
    wing: Wing,
    cloth: Option<SkinnedMesh>,
    wing_cloth: [SkinnedMesh; 2],
    hilt: Rc<Mesh>,
    blade: Rc<Mesh>,
}

impl Default for Hero {
    fn default() -> Self {
        Self::new(Character::new((HEROES[0].figure)()).expect("built-in heroes are humanoid").body())
    }
}

impl Hero {
    /// A hero who stands idle in `body`.
    pub fn new(body: Body) -> Self {
        let stance = gaits::idle(0.0);
        let pose = Pose::new(&body.skeleton, &stance);
        let (cape, sway) = (Cape::new(&pose), Sway::new(&body, &pose));
        Self {
            face: Face::default(),
            body,
            stance,
            sway,
            performances: [None, None],
            interest: None,
            occasion: None,
            cape,
            wing: Wing::default(),
            cloth: Some(outfit::cape(None)),
            wing_cloth: Side::BOTH.map(|side| outfit::wing(side, None)),
            hilt: mesh(outfit::hilt),
            blade: mesh(outfit::BLADES[0].build),
        }
    }

    /// Takes on another body, in the same stance, with its clip for each [`Occasion`].
    pub fn wear(&mut self, body: Body, dances: [Option<Dance>; 2]) {
        self.body = body;
        self.performances = dances.map(|dance| dance.map(|dance| Performance { dance, share: 0.0, seconds: 0.0 }));
        let pose = self.pose();
        (self.cape, self.sway) = (Cape::new(&pose), Sway::new(&self.body, &pose));
    }

    /// Puts on what the player has chosen.
    pub fn dress(&mut self, Outfit { cape, wing, blade }: Outfit) {
        self.cloth = cape.map(outfit::cape);
        self.wing_cloth = Side::BOTH.map(|side| outfit::wing(side, wing));
        self.blade = mesh(blade.build);
    }

    /// The skeleton, with the proportions of the body that is worn.
    pub fn skeleton(&self) -> &Skeleton {
        &self.body.skeleton
    }

    /// Sets the cape's target: cloth (0) or a `wing` (1). [`Self::strike`] animates toward it.
    pub fn spread(&mut self, wing: f32) {
        self.wing.spread(wing);
    }

    /// Has the next [`Self::strike`] turn the head and eyes of a hero at `place` toward a point of the world.
    pub fn watch(&mut self, place: Mat4, point: Option<Vec3>) {
        self.interest = point.map(|point| place.inverse().transform_point3(point));
    }

    /// Has the next [`Self::strike`] play the clip for an occasion, if there is one, in place of the stance.
    pub fn perform(&mut self, occasion: Option<Occasion>) {
        self.occasion = occasion;
    }

    /// Sets the stance, and moves the face and all that swings on by `seconds`, in a `wind` relative to the body.
    pub fn strike(&mut self, stance: Stance, wind: Vec3, seconds: f32) {
        let (occasion, interest) = (self.occasion.take(), self.interest.take());
        if occasion == Some(Occasion::Victory) {
            self.face.show(Expression::Smile, seconds + 0.1);
        }
        for (own, performance) in [Occasion::Idle, Occasion::Victory].into_iter().zip(&mut self.performances) {
            let Some(Performance { share, seconds: played, .. }) = performance else { continue };
            // It gives way at once, as input must show.
            let (due, rate) = if occasion == Some(own) { (1.0, 5.0) } else { (0.0, 30.0) };
            *share = ease_toward(*share, due, rate, seconds);
            (*share, *played) = if *share < 0.01 && due == 0.0 { (0.0, 0.0) } else { (*share, *played + seconds) };
        }
        self.stance = stance;
        let mut pose = performed(&self.body, &stance, &self.performances);
        self.face.update(&pose, interest, seconds);
        pose.glance(self.face.glance);
        self.sway.gaze = self.face.gaze;
        self.sway.update(&self.body, &pose, wind, seconds);
        self.cape.update(&pose, wind, seconds);
        self.wing.update(seconds);
    }

    /// Shows the hero at `place`, in third person.
    pub fn show(&self, place: Mat4, frame: &mut Frame) {
        self.show_lit(place, Vec3::ZERO, frame);
    }

    /// As [`Self::show`], with lamplight.
    pub fn show_lit(&self, place: Mat4, lamplight: Vec3, frame: &mut Frame) {
        frame.actors.extend(self.actors(place, false, lamplight));
    }

    /// As [`Self::show`], with lamplight and an outline that sets the hero off from the scenery.
    pub fn show_outlined(&self, place: Mat4, lamplight: Vec3, outline: impl Into<Outline>, frame: &mut Frame) {
        let outline = outline.into();
        frame.actors.extend(
            self.actors(place, false, lamplight).into_iter().map(|actor| Actor { outline: Some(outline), ..actor }),
        );
    }

    /// Shows the hero at `place`, masked for first person.
    pub fn show_from_within(&self, place: Mat4, lamplight: Vec3, frame: &mut Frame) {
        frame.actors.extend(self.actors(place, true, lamplight));
    }

    /// Shows some `pieces` of the body that is worn, shown or not, lit up and through all else.
    pub fn show_picked(&self, pieces: &[SkinnedMesh], place: Mat4, frame: &mut Frame) {
        let mut look = Look::default();
        look.tints[Tint::Base as usize] = Vec3::splat(0.2).extend(1.0);
        look.tints[Tint::Emission as usize] = MAGIC.linear().extend(0.0) * (0.75 + 0.25 * wave(1.5 * frame.time));
        let look = Some(Rc::new(look));
        let pieces = pieces.iter().map(|piece| SkinnedMesh { look: look.clone(), ..piece.clone() }).collect();
        let outline = Some(Outline { color: MAGIC, through: Through::Silhouette });
        frame.actors.push(Actor { pieces, outline, ..self.actors(place, false, Vec3::ZERO).swap_remove(0) });
    }

    /// Shows the blade in the hand of a hero at `place`. It is `drawn` from 0 to 1, and stretched above 1.
    pub fn show_blade(&self, place: Mat4, drawn: f32, frame: &mut Frame) {
        for (mesh, at) in [&self.hilt, &self.blade].into_iter().zip(self.sword(place, drawn)) {
            frame.props.push(Prop::new(mesh, Material::Held, (drawn > 0.0).then_some(at)));
        }
    }

    /// The hilt and the tip in the world, as [`Self::show_blade`] draws them.
    pub fn blade_ends(&self, place: Mat4, drawn: f32) -> [Vec3; 2] {
        let [_, blade] = self.sword(place, drawn);
        [0.0, outfit::BLADE].map(|along| blade.transform_point3(Vec3::Y * along))
    }

    /// Where the hilt is, and the blade.
    fn sword(&self, place: Mat4, drawn: f32) -> [Mat4; 2] {
        // It is put away for a dance.
        let dancing = self.performances[Occasion::Victory as usize].as_ref().map_or(0.0, |it| it.share);
        let size = drawn.min(1.0) * (1.0 - dancing).max(1e-3) * (0.45 + 0.35 * self.skeleton().height);
        let hilt = place * self.pose().grip() * Mat4::from_scale(Vec3::splat(size));
        let surge = drawn.max(1.0);
        let water = Mat4::from_scale(Vec3::splat(surge.sqrt()).with_y(surge));
        [hilt, hilt * Mat4::from_translation(Vec3::Y * outfit::HILT) * water]
    }

    fn pose(&self) -> Pose<'_> {
        performed(&self.body, &self.stance, &self.performances)
    }

    fn actors(&self, place: Mat4, is_masked: bool, lamplight: Vec3) -> Vec<Actor> {
        let actor = |pieces, joints| Actor { pieces, joints, is_masked, lamplight, ..Actor::default() };
        let pieces = self.body.pieces.iter().map(|(_, piece)| piece.clone()).collect();
        let expressions = self.face.expressions(&self.body.binary);
        let mut actors = vec![Actor { expressions, ..actor(pieces, self.sway.skin(&self.body, place)) }];
        if self.wing.is_furled() {
            actors.extend(self.cloth.iter().map(|cloth| actor(vec![cloth.clone()], self.cape.skin(place))));
        } else {
            let halves = self.wing_cloth.iter().zip(self.wing.skin(&self.pose(), &self.cape, place));
            actors.extend(halves.map(|(cloth, joints)| actor(vec![cloth.clone()], joints)));
        }
        actors
    }
}

fn performed<'a>(body: &'a Body, stance: &Stance, performances: &[Option<Performance>]) -> Pose<'a> {
    let mut pose = Pose::new(&body.skeleton, stance);
    for Performance { dance, share, seconds } in performances.iter().flatten().filter(|it| it.share > 0.0) {
        dance.play(*seconds, *share, &mut pose);
    }
    pose
}
