//! The objects of an FBX, their properties and the connections between them.

use super::record::Record;
use crate::avatar::import::Result;
use crate::avatar::import::budget::Budget;
use glam::DVec3;
use std::borrow::Cow;
use std::collections::HashMap;

/// The kinds of object that make the figure, and those that make its clips.
pub const FIGURE: &[&[u8]] =
    &[b"Model", b"Geometry", b"Deformer", b"Material", b"Texture", b"LayeredTexture", b"Video"];
pub const CLIPS: &[&[u8]] = &[b"AnimationStack", b"AnimationLayer", b"AnimationCurveNode", b"AnimationCurve"];

/// A node, a mesh, a material or the like.
#[derive(Clone, Copy)]
pub struct Object<'a> {
    /// What connections call it.
    pub id: u64,
    /// What it holds.
    pub record: Record<'a>,
}

impl<'a> Object<'a> {
    /// Its name, without the class that follows it.
    pub fn name(self) -> Cow<'a, str> {
        String::from_utf8_lossy(self.record.bytes(1).split(|&byte| byte == 0).next().unwrap_or_default())
    }

    /// Whether it is of a kind, such as `Deformer`, or of a subclass, such as `Skin`.
    pub fn is(self, kind: &str) -> bool {
        self.record.name == kind.as_bytes() || (self.record.name != b"Model" && self.record.bytes(2) == kind.as_bytes())
    }

    fn property(self, name: &str) -> Record<'a> {
        let mut properties = self.record.child("Properties70").children();
        properties.find(|property| property.bytes(0) == name.as_bytes()).unwrap_or_default()
    }

    /// A property that is a number.
    pub fn number(self, name: &str) -> Option<f64> {
        self.property(name).number(4)
    }

    /// A property that is a string, or nothing.
    pub fn text(self, name: &str) -> &'a [u8] {
        self.property(name).bytes(4)
    }

    /// A property that is three numbers.
    pub fn vector(self, name: &str) -> Option<DVec3> {
        let property = self.property(name);
        Some(DVec3::new(property.number(4)?, property.number(5)?, property.number(6)?))
    }
}

/// Some kinds of what a file holds.
pub struct Document<'a> {
    /// In the file's order.
    pub objects: Vec<Object<'a>>,
    /// What reading it has used.
    pub budget: Budget,
    /// Blender writes linear colours into materials, where others write sRGB.
    pub is_from_blender: bool,
    /// For an object's id: the objects connected to it, and the property that each feeds.
    sources: HashMap<u64, Vec<(usize, &'a [u8])>>,
}

impl<'a> Document<'a> {
    /// Lists a file's objects of some `kinds`, and what they are connected to.
    pub fn new(file: &'a [u8], kinds: &[&[u8]]) -> Result<Self> {
        let root = Record::root(file)?;
        let is_from_blender = root.child("Creator").bytes(0).starts_with(b"Blender");
        let mut scene =
            Self { objects: Vec::new(), budget: Budget::default(), is_from_blender, sources: HashMap::new() };
        let mut places = HashMap::new();
        for record in root.child("Objects").children().filter(|record| kinds.contains(&record.name)) {
            let Some(id) = record.id(0) else { continue };
            scene.budget.spend(4, size_of::<Object>())?;
            places.insert(id, scene.objects.len());
            scene.objects.push(Object { id, record });
        }
        for link in root.child("Connections").children() {
            if let (Some(&source), Some(target)) = (link.id(1).and_then(|id| places.get(&id)), link.id(2)) {
                scene.budget.spend(4, size_of::<Object>())?;
                scene.sources.entry(target).or_default().push((source, link.bytes(3)));
            }
        }
        Ok(scene)
    }

    /// The objects of a kind that are connected to `target`, in order, with the property of each.
    pub fn links(&self, target: Object, kind: &str) -> Result<Vec<(Object<'a>, &'a [u8])>> {
        let links = self.sources.get(&target.id).map_or(&[][..], Vec::as_slice);
        self.budget.spend(links.len(), size_of::<Object>())?;
        let links = links.iter().map(|&(source, property)| (self.objects[source], property));
        Ok(links.filter(|(source, _)| source.is(kind)).collect())
    }

    /// The first object of a kind that is connected to `target`.
    pub fn source(&self, target: Object, kind: &str) -> Result<Option<Object<'a>>> {
        Ok(self.links(target, kind)?.first().map(|&(source, _)| source))
    }

    /// Charges for searching an object's records, which a file can ask for many times over.
    pub fn visit(&self, object: Object) -> Result<()> {
        self.budget.spend(object.record.size(), 1)
    }
}
