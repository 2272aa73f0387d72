//! Typed lists of glTF data, read an element at a time so that a count alone takes no memory.

use super::buffers::Buffers;
use super::json::Json;
use crate::avatar::import::{Result, damaged, little_endian, out_of_range, span};
use crate::math::sort_by_key;
use std::borrow::Cow;

/// How one component is stored.
#[derive(Clone, Copy, PartialEq)]
pub enum Scalar {
    I8,
    U8,
    I16,
    U16,
    U32,
    F32,
}

impl Scalar {
    fn coded(code: &Json) -> Result<Self> {
        Ok(match code.whole() {
            Some(5120) => Self::I8,
            Some(5121) => Self::U8,
            Some(5122) => Self::I16,
            Some(5123) => Self::U16,
            Some(5124 | 5125) => Self::U32,
            Some(5126) => Self::F32,
            _ => return Err(wrong_type()),
        })
    }

    /// Bytes.
    pub fn size(self) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::U32 | Self::F32 => 4,
        }
    }

    fn value(self, bytes: &[u8], normalized: bool) -> f32 {
        let bits = little_endian(bytes);
        let (value, largest) = match self {
            Self::I8 => (f32::from(bits as i8), 127.0),
            Self::U8 => (f32::from(bits as u8), 255.0),
            Self::I16 => (f32::from(bits as i16), 32767.0),
            Self::U16 => (f32::from(bits as u16), 65535.0),
            Self::U32 => (bits as f32, u32::MAX as f32),
            Self::F32 => return f32::from_bits(bits as u32),
        };
        if normalized { (value / largest).max(-1.0) } else { value }
    }
}

/// A list of scalars, vectors or matrices.
pub struct Accessor<'a> {
    /// How many elements it has.
    pub count: usize,
    /// Whether its integers stand for fractions.
    pub normalized: bool,
    scalar: Scalar,
    /// Components in an element.
    width: usize,
    /// Empty if every element is zero.
    bytes: Cow<'a, [u8]>,
    stride: usize,
    /// Elements that are replaced, in order, and their bytes.
    sparse: Vec<(usize, &'a [u8])>,
}

impl<'a> Accessor<'a> {
    /// The accessor at an index.
    pub fn new(index: &Json, buffers: &'a Buffers) -> Result<Self> {
        let (_, source) = buffers.root["accessors"].item(index, "an accessor")?;
        let (count, scalar) = (source["count"].size()?, Scalar::coded(&source["componentType"])?);
        let widths = [("SCALAR", 1), ("VEC2", 2), ("VEC3", 3), ("VEC4", 4), ("MAT4", 16)];
        let (_, width) = widths.into_iter().find(|(name, _)| *name == source["type"].text()).ok_or_else(wrong_type)?;
        let size = width * scalar.size();
        let (bytes, stride) =
            if source["bufferView"].exists() { elements(source, count, size, buffers)? } else { (&[][..], 0) };
        let sparse = replacements(&source["sparse"], count, size, buffers)?;
        Ok(Self {
            count,
            normalized: source["normalized"].is_true(),
            scalar,
            width,
            bytes: bytes.into(),
            stride,
            sparse,
        })
    }

    /// Elements that lie side by side.
    pub fn packed(bytes: Vec<u8>, scalar: Scalar, width: usize, normalized: bool) -> Self {
        let stride = width * scalar.size();
        let count = bytes.len().checked_div(stride).unwrap_or(0);
        Self { count, normalized, scalar, width, bytes: bytes.into(), stride, sparse: Vec::new() }
    }

    /// Itself, if it has at least `count` elements of at least `width` components.
    pub fn holding(self, count: usize, width: usize) -> Result<Self> {
        if self.width < width {
            Err(wrong_type())
        } else if self.count < count {
            Err(damaged("a list of vertex or joint data is too short, so an index is out of range"))
        } else {
            Ok(self)
        }
    }

    /// The first `N` components of an element.
    pub fn get<const N: usize>(&self, index: usize) -> [f32; N] {
        let (bytes, size) = (self.element(index), self.scalar.size());
        std::array::from_fn(|i| {
            span(bytes, i * size, size).map_or(0.0, |bytes| self.scalar.value(bytes, self.normalized))
        })
    }

    /// An element as an index, which a float could not hold exactly.
    pub fn index(&self, index: usize) -> u32 {
        match self.scalar {
            Scalar::F32 => self.get::<1>(index)[0] as u32,
            scalar => span(self.element(index), 0, scalar.size()).map_or(0, little_endian) as u32,
        }
    }

    fn element(&self, index: usize) -> &[u8] {
        match self.sparse.binary_search_by_key(&index, |&(at, _)| at) {
            Ok(found) => self.sparse[found].1,
            Err(_) => {
                span(&self.bytes, index.saturating_mul(self.stride), self.width * self.scalar.size()).unwrap_or(&[])
            }
        }
    }
}

fn wrong_type() -> String {
    damaged("an accessor has the wrong type")
}

/// The bytes and the stride of `count` elements of `size` bytes.
fn elements<'a>(source: &Json, count: usize, size: usize, buffers: &'a Buffers) -> Result<(&'a [u8], usize)> {
    let (view, stride) = buffers.view(&source["bufferView"])?;
    let stride = stride.max(size);
    let length = count.checked_sub(1).map_or(0, |last| last.saturating_mul(stride).saturating_add(size));
    let bytes = span(view, source["byteOffset"].size()?, length);
    Ok((bytes.ok_or_else(|| damaged("an accessor's count or offset is out of range"))?, stride))
}

fn replacements<'a>(sparse: &Json, total: usize, size: usize, buffers: &'a Buffers) -> Result<Vec<(usize, &'a [u8])>> {
    let count = sparse["count"].size()?;
    if count == 0 {
        return Ok(Vec::new());
    }
    let index_size = Scalar::coded(&sparse["indices"]["componentType"])?.size();
    let (indices, index_stride) = elements(&sparse["indices"], count, index_size, buffers)?;
    let (values, stride) = elements(&sparse["values"], count, size, buffers)?;
    buffers.budget.spend(count, size_of::<(usize, &[u8])>())?;
    let indices = indices.chunks(index_stride).map(|index| little_endian(&index[..index_size]) as usize);
    let mut pairs: Vec<_> = indices.zip(values.chunks(stride).map(|value| &value[..size])).collect();
    sort_by_key(&mut pairs, |&(index, _)| index);
    if pairs.last().is_some_and(|&(index, _)| index >= total) { Err(out_of_range("a sparse")) } else { Ok(pairs) }
}
