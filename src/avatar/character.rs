//! A figure that can be the hero, with the player's corrections to it.

use super::extras::Clip;
use super::figure::Texture;
use super::matching::{self, BoneMap, Flaw};
use super::{Body, Bone, Dance, Figure, RestPose, holes};
use crate::frame::{Image, SkinnedMesh};
use crate::math::{collect_tree, sort_by};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The most nodes that are offered for a bone.
const MOST_CANDIDATES: usize = 1024;

/// A figure, and the humanoid in it as far as that is known.
pub struct Character {
    figure: Figure,
    rest: RestPose,
    /// The map before any correction, and what is wrong with it.
    found: (BoneMap, Option<Flaw>),
    map: BoneMap,
    /// Bound with every part, shown or not.
    body: Result<Body, Flaw>,
    /// The groups of parts that the player has shown or hidden.
    switched: BTreeMap<usize, bool>,
}

impl Character {
    /// Finds the humanoid in `figure`, and binds it.
    pub fn new(figure: Figure) -> Result<Self, Flaw> {
        let character = Self::draft(figure);
        character.flaw().cloned().map_or(Ok(character), Err)
    }

    /// As [`Self::new`], but a figure with a [flaw](Self::flaw) is kept, so that its bones can be assigned.
    pub fn draft(mut figure: Figure) -> Self {
        matching::join_copies(&mut figure);
        let attempt = |rest: RestPose| match matching::find(&figure, &rest) {
            (map, None) => (Body::bind(&figure, &rest, &map), rest, map),
            (map, Some(flaw)) => (Err(flaw), rest, map),
        };
        let bound = attempt(RestPose::bound(&figure));
        let (body, rest, map) = match bound.0 {
            Ok(_) => bound,
            // Do not retry a quadruped in its saved pose, where it may be rearing up and pass for a person.
            Err(Flaw::FourLegs) if !bound.1.was_apart => bound,
            Err(_) => Some(attempt(RestPose::saved(&figure))).filter(|saved| saved.0.is_ok()).unwrap_or(bound),
        };
        let found = (map.clone(), body.as_ref().err().cloned());
        Self { figure, rest, found, map, body, switched: BTreeMap::new() }
    }

    /// What keeps it from being the hero.
    pub fn flaw(&self) -> Option<&Flaw> {
        self.body.as_ref().err()
    }

    /// What it was made from.
    pub fn figure(&self) -> &Figure {
        &self.figure
    }

    /// The node that stands for each bone.
    pub fn map(&self) -> &BoneMap {
        &self.map
    }

    /// Whether the map is another than the one that was found.
    pub fn is_corrected(&self) -> bool {
        self.map != self.found.0 || self.flaw() != self.found.1.as_ref()
    }

    /// The nodes that a bone could be, parents first: those that move any surface, limited to the heaviest.
    pub fn candidates(&self) -> impl Iterator<Item = usize> {
        let load = &self.rest.load;
        let mut heaviest: Vec<usize> = (0..load.len()).filter(|&node| load[node] > 0.0).collect();
        sort_by(&mut heaviest, |a, b| load[*b].total_cmp(&load[*a]));
        let mut is_offered = vec![false; load.len()];
        heaviest.into_iter().take(MOST_CANDIDATES).for_each(|node| is_offered[node] = true);
        let roots = (0..self.figure.nodes.len()).filter(|&node| self.figure.nodes[node].parent.is_none());
        let nodes = roots.flat_map(|root| self.rest.family(root));
        nodes.filter(move |&node| is_offered[node] || self.map.bone_of(node).or(self.found.0.bone_of(node)).is_some())
    }

    /// The first part of each [group](Figure::groups), and whether the group is shown.
    pub fn shown(&self) -> BTreeMap<usize, bool> {
        let groups = self.body.iter().flat_map(|body| &body.pieces);
        collect_tree(groups.map(|(group, _)| (*group, self.is_shown(*group))))
    }

    /// Shows or hides a group of parts.
    pub fn show(&mut self, group: usize, is_shown: bool) {
        self.switched.insert(group, is_shown);
    }

    /// Makes other nodes stand for some bones. A bone that had one of those nodes gets the one that
    /// it leaves. A humanoid stays one: a change that would break it is an error, and is not made.
    pub fn assign(&mut self, changes: impl IntoIterator<Item = (Bone, Option<usize>)>) -> Result<(), Flaw> {
        let mut map = self.map.clone();
        for (bone, node) in changes {
            if node.is_some_and(|node| node >= self.figure.nodes.len()) {
                return Err(Flaw::Misplaced(bone));
            }
            if let Some(other) = node.and_then(|node| map.bone_of(node)) {
                map[other] = map[bone];
            }
            map[bone] = node;
        }
        self.remap(map)
    }

    /// Swaps left and right, which turns round a figure that runs backward.
    pub fn swap_sides(&mut self) -> Result<(), Flaw> {
        let mut map = self.map.clone();
        map.swap_sides();
        self.remap(map)
    }

    /// Goes back to the bones that were found, even if those make no humanoid.
    pub fn reset(&mut self) {
        self.map = self.found.0.clone();
        self.body = self.found.1.clone().map_or_else(|| Body::bind(&self.figure, &self.rest, &self.map), Err);
    }

    /// Gives a texture its pixels, or with `None` warns that it could not be decoded.
    pub fn decode(&mut self, texture: usize, image: Option<Image>) {
        let Some(Texture::Encoded { name, .. }) = self.figure.textures.get(texture) else { return };
        let Some(image) = image.map(Rc::new) else {
            return self.figure.warnings.push(format!("The texture {name} could not be read, so its parts are plain."));
        };
        self.figure.textures[texture] = Texture::Decoded(image);
        holes::cut_out(&mut self.figure, texture);
        let pieces = self.body.iter_mut().flat_map(|body| &mut body.pieces);
        for (part, (_, piece)) in self.figure.parts.iter().zip(pieces) {
            let material = &self.figure.materials[part.material];
            if material.texture == Some(texture) || material.look.maps.iter().any(|map| map.texture == texture) {
                *piece = self.figure.dress(piece.mesh.clone(), part);
            }
        }
    }

    /// Its clips, each with the figure that it moves: first those of the animation files, and then its own.
    fn clips(&self) -> impl Iterator<Item = (&Figure, &Clip)> {
        let figures = self.figure.motions.iter().chain([&self.figure]);
        figures.flat_map(|figure| figure.clips.iter().map(move |clip| (figure, clip)))
    }

    /// The names of its clips, each once.
    pub fn clip_names(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for (_, clip) in self.clips() {
            names.extend(Some(clip.name.as_str()).filter(|name| !names.contains(name)));
        }
        names
    }

    /// The clip of a name, if it has one that moves a humanoid.
    #[inline(never)]
    pub fn dance(&self, name: &str) -> Option<Dance> {
        let (figure, clip) = self.clips().find(|(_, clip)| clip.name == name)?;
        if std::ptr::eq(figure, &self.figure) {
            return Dance::new(figure, &self.rest, &self.map, clip);
        }
        let rest = RestPose::saved(figure);
        Dance::new(figure, &rest, &matching::find_bare(figure, &rest)?, clip)
    }

    /// The pieces of a group of parts, shown or not.
    pub fn pieces(&self, group: usize) -> Vec<SkinnedMesh> {
        let pieces = self.body.iter().flat_map(|body| &body.pieces);
        pieces.filter(|(own, _)| *own == group).map(|(_, piece)| piece.clone()).collect()
    }

    /// Its body, without the parts that are hidden.
    ///
    /// # Panics
    ///
    /// If it is a [draft](Self::draft) with a flaw.
    pub fn body(&self) -> Body {
        let mut body = self.body.clone().expect("only a humanoid is worn");
        body.pieces.retain(|(group, _)| self.is_shown(*group));
        body
    }

    fn is_shown(&self, group: usize) -> bool {
        let is_prop = || self.body.as_ref().is_ok_and(|body| body.props.contains(&group));
        self.switched.get(&group).copied().unwrap_or_else(|| !is_prop())
    }

    fn remap(&mut self, map: BoneMap) -> Result<(), Flaw> {
        if map == self.map {
            return Ok(());
        }
        let mut body = Body::bind(&self.figure, &self.rest, &map);
        match &body {
            Ok(_) => {}
            Err(flaw) if self.body.is_ok() => return Err(flaw.clone()),
            Err(Flaw::Missing(_) | Flaw::FourLegs) => {}
            Err(_) => {
                let saved = RestPose::saved(&self.figure);
                if let Ok(posed) = Body::bind(&self.figure, &saved, &map) {
                    (body, self.rest) = (Ok(posed), saved);
                }
            }
        }
        (self.map, self.body) = (map, body);
        Ok(())
    }
}
