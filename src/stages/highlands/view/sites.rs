//! The parts that the land is built and culled in: each leg's mesa, each crossing that has rock in it, and each butte.

use crate::math::across;
use crate::stages::highlands::sim::land::{Arch, Crossing, Land, Leg, Mesa, Span};
use glam::Vec3;

/// One part.
#[derive(Clone, Copy)]
pub enum Site<'a> {
    Leg(&'a Leg),
    Gap(&'a Crossing),
    Butte(&'a Mesa),
}

/// Every part of a land. The legs come first, in their order.
pub fn all(land: &Land) -> impl Iterator<Item = Site<'_>> {
    let has_rock = |gap: &&Crossing| !gap.stacks.is_empty() || !gap.spans.is_empty() || gap.arch.is_some();
    let gaps = land.legs.iter().flat_map(Leg::crossings).filter(has_rock).map(Site::Gap);
    land.legs.iter().map(Site::Leg).chain(gaps).chain(land.buttes.iter().map(Site::Butte))
}

impl<'a> Site<'a> {
    pub fn leg(self) -> Option<&'a Leg> {
        if let Self::Leg(leg) = self { Some(leg) } else { None }
    }

    /// The mesa that things grow on.
    pub fn ground(self) -> Option<&'a Mesa> {
        match self {
            Self::Leg(leg) => Some(&leg.mesa),
            Self::Gap(_) => None,
            Self::Butte(mesa) => Some(mesa),
        }
    }

    /// That, and every other rock.
    pub fn mesas(self) -> impl Iterator<Item = &'a Mesa> {
        let rocks = match self {
            Self::Leg(leg) => &leg.furniture.crags[..],
            Self::Gap(gap) => &gap.stacks,
            Self::Butte(_) => &[],
        };
        self.ground().into_iter().chain(rocks)
    }

    pub fn arch(self) -> Option<&'a Arch> {
        if let Self::Gap(gap) = self { gap.arch.as_ref() } else { self.leg()?.furniture.arch.as_ref() }
    }

    pub fn spans(self) -> &'a [Span] {
        if let Self::Gap(gap) = self { &gap.spans } else { &[] }
    }

    /// Its middle, and the metres from there to its ends.
    pub fn extent(self) -> (Vec3, f32) {
        match self {
            Self::Gap(gap) => (gap.from.midpoint(gap.to), across(gap.from, gap.to).length() / 2.0),
            Self::Leg(Leg { mesa, .. }) | Self::Butte(mesa) => (mesa.centre, mesa.radii.y),
        }
    }

    /// Level metres from `eye` to about the nearest of it.
    pub fn range(self, eye: Vec3) -> f32 {
        across(eye, self.extent().0).length() - self.extent().1
    }
}
