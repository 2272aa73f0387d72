//! Normals, texture coordinates and the like, in each of the ways that FBX spreads them over a mesh.

use super::record::{Array, Record};
use crate::avatar::import::budget::Budget;
use crate::avatar::import::{Result, out_of_range};

/// One corner of one polygon.
#[derive(Clone, Copy)]
pub struct Corner {
    /// Among all the corners of the mesh.
    pub index: usize,
    /// Its control point.
    pub point: usize,
    /// Its polygon.
    pub polygon: usize,
}

/// A value for each corner.
pub struct Layer<'a> {
    mapping: fn(Corner) -> usize,
    values: Array<'a>,
    /// Empty if the values are in the mapping's own order.
    indices: Array<'a>,
}

impl<'a> Layer<'a> {
    /// The layer in a record, given the names of its arrays. None if it says nothing of corners.
    pub fn new(record: Record<'a>, values: &str, indices: &str, budget: &Budget) -> Result<Option<Self>> {
        let mapping: fn(Corner) -> usize = match record.child("MappingInformationType").bytes(0) {
            b"ByPolygonVertex" => |corner| corner.index,
            b"ByVertice" | b"ByVertex" | b"ByControlPoint" => |corner| corner.point,
            b"ByPolygon" => |corner| corner.polygon,
            b"AllSame" => |_| 0,
            _ => return Ok(None),
        };
        let is_indexed = record.child("ReferenceInformationType").bytes(0).starts_with(b"Index");
        let indices = if is_indexed { record.child(indices).array(budget)? } else { Array::default() };
        let values = record.child(values).array(budget)?;
        Ok((values.count > 0).then_some(Self { mapping, values, indices }))
    }

    /// The first `N` of the `width` numbers at a corner.
    pub fn at<const N: usize>(&self, corner: Corner, width: usize) -> Result<[f32; N]> {
        let place = (self.mapping)(corner);
        let place = match self.indices.get(place) {
            // The corner was never given a value.
            Some(index) if index < 0.0 => return Ok([0.0; N]),
            None if self.indices.count == 0 => Some(place),
            index => index.map(|index| index as usize),
        };
        let values = place.and_then(|place| self.values.group(place, width));
        Ok(values.ok_or_else(|| out_of_range("a mesh layer's"))?.map(|value| value as f32))
    }
}
