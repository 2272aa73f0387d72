//! Turns an FBX mesh into a part for each of its materials.

use super::layer::{Corner, Layer};
use super::material::MappedMaterial;
use super::record::{Array, Record};
use crate::avatar::figure::Part;
use crate::avatar::import::budget::{Budget, too_many_triangles};
use crate::avatar::import::polygon::triangulate;
use crate::avatar::import::{Result, assemble, out_of_range};
use crate::frame::look::Expression;
use glam::{DMat4, Mat3, Mat4, Vec2, Vec3};
use std::collections::HashMap;

/// How many of a control point's vertices are searched for a match, which keeps the time linear.
const MAX_SEARCH: usize = 8;
const MAX_UV_SETS: usize = 8;
const NONE: u32 = u32::MAX;

/// A mesh as the file has it: polygons over control points.
pub struct Mesh<'a> {
    /// For each control point, if the mesh has a skin.
    pub weights: Vec<[(u16, f32); 4]>,
    points: Array<'a>,
    /// How far shape keys move each control point: in an expression, or with none at rest.
    offsets: Vec<(Option<Expression>, Vec<Vec3>)>,
    /// The control point of each corner, with its bits flipped at the end of a polygon.
    corners: Array<'a>,
    normals: Option<Layer<'a>>,
    colors: Option<Layer<'a>>,
    slots: Option<Layer<'a>>,
    uv_sets: Vec<(&'a [u8], Layer<'a>)>,
    to_node: Mat4,
    normal_to_node: Mat3,
}

/// A part that is being made.
struct PartBuilder<'m> {
    part: Part,
    look: MappedMaterial<'m>,
    uvs: Option<&'m Layer<'m>>,
}

/// The vertices made so far, chained by control point so that equal ones can be found.
struct Made {
    /// For each control point, the last of its entries.
    latest: Vec<u32>,
    /// A piece, a vertex in it, and the control point's entry before this.
    entries: Vec<[u32; 3]>,
}

impl<'a> Mesh<'a> {
    /// The mesh in a `Geometry` record, moved by `to_node`.
    pub fn new(record: Record<'a>, to_node: DMat4, budget: &Budget) -> Result<Self> {
        let corners = record.child("PolygonVertexIndex");
        if corners.array_length() / 3 > budget.triangles_left() {
            return Err(too_many_triangles());
        }
        let layer = |name, values, indices| Layer::new(record.child(name), values, indices, budget);
        let mut uv_sets = Vec::new();
        for set in record.children().filter(|child| child.name == b"LayerElementUV").take(MAX_UV_SETS) {
            uv_sets.extend(Layer::new(set, "UV", "UVIndex", budget)?.map(|uvs| (set.child("Name").bytes(0), uvs)));
        }
        Ok(Self {
            weights: Vec::new(),
            offsets: Vec::new(),
            points: record.child("Vertices").array(budget)?,
            corners: corners.array(budget)?,
            normals: layer("LayerElementNormal", "Normals", "NormalsIndex")?,
            colors: layer("LayerElementColor", "Colors", "ColorIndex")?,
            slots: layer("LayerElementMaterial", "Materials", "")?,
            uv_sets,
            to_node: to_node.as_mat4(),
            normal_to_node: Mat3::from_mat4(to_node.as_mat4()).inverse().transpose(),
        })
    }

    /// How many control points it has.
    pub fn points(&self) -> usize {
        self.points.count / 3
    }

    /// Moves it `weight` of the way to the `Shape` geometry in `record`: in an `expression`, or with none at rest.
    pub fn morph(
        &mut self,
        record: Record,
        expression: Option<Expression>,
        weight: f32,
        budget: &Budget,
    ) -> Result<()> {
        budget.morph(record.child("Indexes").array_length())?;
        let place = self.offsets.iter().position(|(own, _)| *own == expression).unwrap_or(self.offsets.len());
        if place == self.offsets.len() {
            budget.spend(self.points(), size_of::<Vec3>())?;
            self.offsets.push((expression, vec![Vec3::ZERO; self.points()]));
        }
        let (points, offsets) = (record.child("Indexes").array(budget)?, record.child("Vertices").array(budget)?);
        for (i, point) in points.iter().enumerate() {
            let by = offsets.group(i, 3).map(|by| Vec3::from(by.map(|value| value as f32)) * weight);
            let (offset, by) =
                self.offsets[place].1.get_mut(point as usize).zip(by).ok_or_else(|| out_of_range("a vertex"))?;
            *offset += if by.is_finite() { by } else { Vec3::ZERO };
        }
        Ok(())
    }

    /// Its parts, but for their node and skin. `look` gives the material in one of its `slots`.
    pub fn parts(
        &self,
        slots: usize,
        budget: &Budget,
        mut look: impl FnMut(usize) -> Result<MappedMaterial<'a>>,
    ) -> Result<Vec<Part>> {
        let mut pieces: Vec<PartBuilder> = Vec::new();
        let mut piece_of_slot = HashMap::new();
        let mut made = Made { latest: vec![NONE; self.points()], entries: Vec::new() };
        let (mut corners, mut positions, mut vertices) = (Vec::new(), Vec::new(), Vec::new());
        let mut polygon = 0;
        for (index, code) in self.corners.iter().map(|code| code as i32).enumerate() {
            corners.push(Corner { index, point: if code < 0 { !code } else { code } as usize, polygon });
            if code >= 0 {
                continue;
            }
            if corners.len() >= 3 {
                budget.triangles(corners.len() - 2)?;
                // Exporters leave slots that name no material, and mean the first by them.
                let slot = self.slots.as_ref().and_then(|layer| layer.at(corners[0], 1).ok());
                let slot = slot.map(|[slot]| slot as usize).filter(|&slot| slot < slots).unwrap_or(0);
                let piece = *piece_of_slot.entry(slot).or_insert(pieces.len());
                if piece == pieces.len() {
                    budget.part()?;
                    pieces.push(self.piece(look(slot)?));
                }
                vertices.clear();
                for &corner in &corners {
                    vertices.push(self.vertex(corner, piece as u32, &mut pieces[piece], &mut made)?);
                }
                let part = &mut pieces[piece].part;
                positions.clear();
                positions.extend(vertices.iter().map(|&vertex| part.positions[vertex as usize]));
                triangulate(&positions, |triangle| part.indices.extend(triangle.map(|corner| vertices[corner])));
            }
            corners.clear();
            polygon += 1;
        }
        if self.to_node.determinant() < 0.0 {
            pieces
                .iter_mut()
                .flat_map(|piece| piece.part.indices.chunks_exact_mut(3))
                .for_each(|three| three.swap(1, 2));
        }
        Ok(pieces.into_iter().map(|piece| piece.part).collect())
    }

    fn piece(&self, look: MappedMaterial<'a>) -> PartBuilder<'_> {
        let uvs = self.uv_sets.iter().find(|(name, _)| *name == look.uv_set).or(self.uv_sets.first());
        let morphs = self.offsets.iter().filter_map(|(expression, _)| Some(((*expression)?, Vec::new()))).collect();
        PartBuilder {
            part: Part { material: look.material, morphs, ..Part::default() },
            look,
            uvs: uvs.map(|(_, layer)| layer),
        }
    }

    /// The vertex for a corner, which is new unless an equal one was made lately.
    fn vertex(&self, corner: Corner, number: u32, piece: &mut PartBuilder, made: &mut Made) -> Result<u32> {
        let position = self.points.group(corner.point, 3).ok_or_else(|| out_of_range("a vertex"))?;
        let normal = self.normals.as_ref().map(|layer| layer.at(corner, 3)).transpose()?;
        let normal = normal.map(|normal| (self.normal_to_node * Vec3::from(normal)).normalize_or_zero());
        let color = self.colors.as_ref().map(|layer| layer.at(corner, 4)).transpose()?;
        let color = color.map(|color| assemble::linear(color.into()));
        let uv = piece.uvs.map(|layer| layer.at(corner, 2)).transpose()?;
        let uv =
            uv.map(|uv| Vec2::from(uv) * piece.look.uv_scale + piece.look.uv_offset).map(|uv| uv.with_y(1.0 - uv.y));

        let part = &mut piece.part;
        let entry = |index: u32| made.entries.get(index as usize);
        let earlier = std::iter::successors(entry(made.latest[corner.point]), |&&[_, _, before]| entry(before));
        let is_equal = |at: usize| {
            part.normals.get(at) == normal.as_ref()
                && part.uvs.get(at) == uv.as_ref()
                && part.colors.get(at) == color.as_ref()
        };
        if let Some(&[_, vertex, _]) =
            earlier.take(MAX_SEARCH).find(|&&[of, at, _]| of == number && is_equal(at as usize))
        {
            return Ok(vertex);
        }
        let vertex = part.positions.len() as u32;
        let offset =
            |expression| self.offsets.iter().find(|(own, _)| *own == expression).map(|(_, all)| all[corner.point]);
        for (expression, offsets) in &mut part.morphs {
            offsets.extend(offset(Some(*expression)).map(|by| self.to_node.transform_vector3(by)));
        }
        let offset = offset(None).unwrap_or_default();
        part.positions.push(self.to_node.transform_point3(Vec3::from(position.map(|value| value as f32)) + offset));
        part.normals.extend(normal);
        part.colors.extend(color);
        part.uvs.extend(uv);
        part.weights.extend(self.weights.get(corner.point));
        let before = std::mem::replace(&mut made.latest[corner.point], made.entries.len() as u32);
        made.entries.push([number, vertex, before]);
        Ok(vertex)
    }
}
