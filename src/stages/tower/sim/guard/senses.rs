//! Whether a guard perceives the hero: by light, cover, distance and walls.

use super::{Guard, GuardKind};
use crate::math::across;
use crate::sim::combat::Fighter;
use crate::stages::tower::sim::storey::Storey;
use crate::stages::tower::sim::tuning::{KEEN, SENSE};
use glam::{FloatExt, Vec3};
use serde::Serialize;

/// Metres within which a hound finds the hero ahead of it, whatever the light.
const HOUND_RANGE: f32 = 5.0;

/// What keeps the hero from being seen, besides walls and the dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Cover {
    /// Nothing.
    Open,
    /// It stands still among statues, which fools nobody who is hunting it.
    Statue,
    /// It hangs overhead, where only archers and hunters look.
    Beam,
    /// Mist or steam.
    Mist,
    /// It is inside something.
    Nook,
}

/// What the guards of a floor may perceive of the hero.
#[derive(Clone, Copy, Debug)]
pub struct Intruder {
    /// Its feet.
    pub feet: Vec3,
    /// Whether it has only just come off the stairs or the lift, and may not be attacked.
    pub is_arriving: bool,
    /// Whether a lamp or the moon lights the place.
    pub is_lit: bool,
    /// What hides it.
    pub cover: Cover,
}

impl Guard {
    /// Its metres of sight in the light, and the cosine of the angle from its gaze to the edge of that.
    pub fn cone(&self) -> [f32; 2] {
        let [first, keenest, alarmed] = self.settings.range;
        let [narrow, wide] = self.settings.cone;
        let at_ease = first.lerp(keenest, self.keenness).min(keenest);
        match self.kind {
            _ if self.mind.is_alarmed => [alarmed, wide],
            GuardKind::Hound => [at_ease.min(HOUND_RANGE), narrow],
            _ => [at_ease, narrow],
        }
    }

    /// Its metres of sight in the dark: a few steps, or as far as its lantern shines.
    pub fn dark_range(&self) -> f32 {
        let own =
            self.settings.dark.max(self.kind.row().lantern) + SENSE.alarmed_dark * f32::from(self.mind.is_alarmed);
        self.cone()[0].min(if self.kind == GuardKind::Hound { f32::MAX } else { own })
    }

    /// The metres within which it would find a hero: ahead of it, and all round it.
    pub fn reach(&self, is_lit: bool, cover: Cover) -> [f32; 2] {
        let is_hound = self.kind == GuardKind::Hound;
        let is_fooled = match cover {
            Cover::Open => false,
            Cover::Statue => !is_hound && !self.mind.is_alarmed,
            Cover::Beam => self.kind != GuardKind::Archer && !self.mind.is_alarmed,
            Cover::Mist => !is_hound,
            Cover::Nook => true,
        };
        let sight = if is_lit { self.cone()[0] } else { self.dark_range() };
        let is_awake = !self.mind.is_asleep;
        [
            sight * f32::from(is_awake && !is_fooled),
            SENSE.scent * f32::from(is_awake && is_hound && cover != Cover::Beam),
        ]
    }

    /// Whether, as `own`, it perceives the hero.
    pub fn can_see(&self, own: &Fighter, hero: Intruder, storey: &Storey) -> bool {
        let [ahead, around] = self.reach(hero.is_lit, hero.cover);
        let (way, distance) = across(own.feet, hero.feet).normalize_and_length();
        (distance < around || (distance < ahead && way.dot(own.facing) >= self.cone()[1]))
            && self.mind.lured == 0
            && storey.is_clear(own.feet, hero.feet)
    }

    /// The suspicion that it gains in a second of seeing a hero who is some metres off.
    pub fn noticing(&self, distance: f32, is_lit: bool) -> f32 {
        let [near, far] = self.settings.notice;
        let seconds = near.lerp(far, distance / self.cone()[0]) * if is_lit { 1.0 } else { SENSE.dark_notice };
        1.0.lerp(KEEN.notice, self.keenness) / seconds
    }
}
