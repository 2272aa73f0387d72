//! A figure that can be the hero, with the player's corrections to it.

use super::figure::Texture;
use super::matching::{self, BoneMap, Flaw};
use super::{Body, Bone, Figure, Rest};
use crate::frame::Image;
use crate::math::collect_tree;
use std::collections::BTreeMap;
use std::rc::Rc;

/// A figure whose humanoid has been found.
pub struct Character {
    figure: Figure,
    rest: Rest,
    map: BoneMap,
    /// Bound with every part, shown or not.
    body: Body,
    /// Whether each group of parts is shown.
    shown: BTreeMap<usize, bool>,
}

impl Character {
    /// Finds the humanoid in `figure`, and binds it.
    pub fn new(mut figure: Figure) -> Result<Self, Flaw> {
        matching::join_copies(&mut figure);
        let attempt = |rest: Rest| {
            let map = matching::find(&figure, &rest)?;
            Ok::<_, Flaw>((Body::bind(&figure, &rest, &map)?, rest, map))
        };
        let (body, rest, map) = attempt(Rest::bound(&figure)).or_else(|flaw| match flaw {
            // A beast that was saved rearing up is still a beast.
            Flaw::FourLegs => Err(flaw),
            _ => attempt(Rest::saved(&figure)).or(Err(flaw)),
        })?;
        let shown = collect_tree(body.pieces.iter().map(|(group, _)| (*group, !body.props.contains(group))));
        Ok(Self { figure, rest, map, body, shown })
    }

    /// What it was made from.
    pub fn figure(&self) -> &Figure {
        &self.figure
    }

    /// The node that stands for each bone.
    pub fn map(&self) -> &BoneMap {
        &self.map
    }

    /// The nodes that a bone could be: those that move something, parents first.
    pub fn candidates(&self) -> impl Iterator<Item = usize> {
        let roots = (0..self.figure.nodes.len()).filter(|&node| self.figure.nodes[node].parent.is_none());
        let nodes = roots.flat_map(|root| self.rest.family(root));
        nodes.filter(|&node| self.rest.load[node] > 0.0 || self.map.bone_of(node).is_some())
    }

    /// The first part of each [group](Figure::groups), and whether the group is shown.
    pub fn shown(&self) -> &BTreeMap<usize, bool> {
        &self.shown
    }

    /// Shows or hides a group of parts.
    pub fn show(&mut self, group: usize, is_shown: bool) {
        self.shown.entry(group).and_modify(|shown| *shown = is_shown);
    }

    /// Makes other nodes stand for some bones. A bone that had one of those nodes gets the one that
    /// it leaves. If the result is not a humanoid, nothing changes.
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
        if map != self.map {
            self.body = Body::bind(&self.figure, &self.rest, &map)?;
            self.map = map;
        }
        Ok(())
    }

    /// Gives a texture its pixels, or with `None` warns that it could not be decoded.
    pub fn decode(&mut self, texture: usize, image: Option<Image>) {
        let Some(Texture::Encoded { name, .. }) = self.figure.textures.get(texture) else { return };
        let Some(image) = image.map(Rc::new) else {
            return self.figure.warnings.push(format!("The texture {name} could not be read, so its parts are plain."));
        };
        for (part, (_, piece)) in self.figure.parts.iter().zip(&mut self.body.pieces) {
            if self.figure.materials[part.material].texture == Some(texture) {
                piece.colors = Some(image.clone());
            }
        }
        self.figure.textures[texture] = Texture::Decoded(image);
    }

    /// Its body, without the parts that are hidden.
    pub fn body(&self) -> Body {
        let mut body = self.body.clone();
        body.pieces.retain(|(group, _)| self.shown[group]);
        body
    }
}
