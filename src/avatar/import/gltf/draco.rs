//! Primitives that are compressed with Draco.

use super::accessor::{Accessor, Scalar};
use super::buffers::Buffers;
use super::json::Json;
use crate::avatar::import::budget::{Budget, too_many_triangles};
use crate::avatar::import::{Result, damaged, span};
use draco_core::{DataType, DecodeLimits, DecoderBuffer, ErrorKind, Mesh, MeshDecoder, PointIndex};

/// Bytes of attributes in one primitive: over 130 for each triangle of the largest model.
const MAX_DECODED: u64 = 64 << 20;

/// A decoded primitive.
pub struct Draco(Mesh);

impl Draco {
    /// Decodes what a primitive's extension points to, and counts its triangles.
    pub fn decode(packing: &Json, buffers: &Buffers) -> Result<Self> {
        let (bytes, _) = buffers.view(&packing["bufferView"])?;
        let budget = buffers.budget;
        budget.spend(bytes.len(), 1)?;
        let faces = budget.triangles_left() as u64;
        let limits = DecodeLimits::default()
            .with_max_faces(faces)
            .with_max_points(3 * faces)
            .with_max_decoded_bytes(MAX_DECODED);
        let mut mesh = Mesh::new();
        MeshDecoder::new().decode(&mut DecoderBuffer::new(bytes).with_limits(limits), &mut mesh).map_err(|error| {
            if error.kind() == ErrorKind::LimitExceeded { too_many_triangles() } else { unreadable() }
        })?;
        budget.triangles(mesh.num_faces())?;
        for attribute in (0..mesh.num_attributes()).filter_map(|id| mesh.try_attribute(id).ok()) {
            budget.spend(attribute.buffer().data_size(), 1)?;
        }
        Ok(Self(mesh))
    }

    /// Three for each triangle.
    pub fn indices(&self) -> Vec<u32> {
        self.0.faces().iter().flatten().map(|point| point.0).collect()
    }

    /// An attribute, with an element for each vertex.
    pub fn attribute(&self, id: &Json, normalized: bool, budget: &Budget) -> Result<Accessor<'static>> {
        let attribute = id.whole().and_then(|id| self.0.attribute_by_unique_id(id as u32)).ok_or_else(unreadable)?;
        let scalar = match attribute.data_type() {
            DataType::Int8 => Scalar::I8,
            DataType::Uint8 => Scalar::U8,
            DataType::Int16 => Scalar::I16,
            DataType::Uint16 => Scalar::U16,
            DataType::Int32 | DataType::Uint32 => Scalar::U32,
            DataType::Float32 => Scalar::F32,
            _ => return Err(unreadable()),
        };
        let width = usize::from(attribute.num_components());
        let size = width * scalar.size();
        budget.spend(self.0.num_points(), size.max(1))?;
        let mut bytes = Vec::new();
        for point in 0..self.0.num_points() as u32 {
            let value = attribute.mapped_index(PointIndex(point)).0 as usize;
            let start = value.saturating_mul(attribute.byte_stride() as usize);
            bytes.extend_from_slice(span(attribute.buffer().data(), start, size).ok_or_else(unreadable)?);
        }
        Ok(Accessor::packed(bytes, scalar, width, normalized))
    }
}

fn unreadable() -> String {
    damaged("its Draco data cannot be unpacked")
}
