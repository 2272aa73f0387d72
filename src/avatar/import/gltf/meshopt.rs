//! Decodes `EXT_meshopt_compression` and `KHR_meshopt_compression`. The pure-Rust crate lacks the
//! second vertex format and the colour filter, which the latter brings.

use crate::avatar::import::little_endian;
use glam::Vec3;

/// No format packs more tightly than this, so a larger claim is refused before it takes memory.
const MAX_RATIO: usize = 1024;

/// `count` elements of `stride` bytes, or none if the data is damaged.
pub fn decode(packed: &[u8], count: usize, stride: usize, mode: &str, filter: &str) -> Option<Vec<u8>> {
    let (&header, data) = packed.split_first()?;
    if count.checked_mul(stride)? / MAX_RATIO > data.len() {
        return None;
    }
    let indices = match (mode, header, stride) {
        ("ATTRIBUTES", 0xa0 | 0xa1, 4..=256) if stride.is_multiple_of(4) => {
            return unfilter(vertices(data, count, stride, header == 0xa1)?, stride, filter);
        }
        ("TRIANGLES", 0xe0 | 0xe1, 2 | 4) if count.is_multiple_of(3) => triangles(data, count / 3, header == 0xe1)?,
        ("INDICES", 0xd0 | 0xd1, 2 | 4) => sequence(data, count)?,
        _ => return None,
    };
    Some(indices.iter().flat_map(|index| index.to_le_bytes().into_iter().take(stride)).collect())
}

fn byte(data: &mut &[u8]) -> Option<u8> {
    data.split_off_first().copied()
}

/// Takes a number that is written seven bits to a byte.
pub fn varint(data: &mut &[u8]) -> Option<u32> {
    let mut value = 0;
    for shift in [0, 7, 14, 21, 28] {
        let next = byte(data)?;
        value |= u32::from(next & 127) << shift;
        if next < 128 {
            break;
        }
    }
    Some(value)
}

fn unzigzag(value: u32) -> u32 {
    (value >> 1) ^ (value & 1).wrapping_neg()
}

/// Blocks of up to 256 vertices, each stored a byte column at a time as changes from the last.
fn vertices(data: &[u8], count: usize, stride: usize, has_channels: bool) -> Option<Vec<u8>> {
    let channels = if has_channels { stride / 4 } else { 0 };
    let padded_tail = (stride + channels).max(if has_channels { 24 } else { 32 });
    let (mut data, tail) = data.split_at(data.len().checked_sub(padded_tail)?);
    let (first, modes) = tail[padded_tail - stride - channels..].split_at(stride);
    let mut lasts: Vec<u32> = first.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect();
    let mut out = vec![0; count * stride];
    for block in out.chunks_mut(((8192 / stride) & !15).min(256) * stride) {
        let length = block.len() / stride;
        let controls = data.split_off(..channels)?;
        for (word, last) in lasts.iter_mut().enumerate() {
            let mut columns = [[0; 256]; 4];
            for (place, column) in columns.iter_mut().enumerate() {
                let widths = match controls.get(word).map(|control| control >> (2 * place) & 3) {
                    None => [0, 2, 4, 8],
                    Some(0) => [0, 1, 2, 4],
                    Some(1) => [1, 2, 4, 8],
                    Some(2) => continue,
                    Some(_) => {
                        column[..length].copy_from_slice(data.split_off(..length)?);
                        continue;
                    }
                };
                groups(&mut data, &mut column[..length.next_multiple_of(16)], widths)?;
            }
            for (row, vertex) in block.chunks_exact_mut(stride).enumerate() {
                let change = u32::from_le_bytes(std::array::from_fn(|place| columns[place][row]));
                *last = changed(*last, change, modes.get(word).copied().unwrap_or(0))?;
                vertex[4 * word..][..4].copy_from_slice(&last.to_le_bytes());
            }
        }
    }
    data.is_empty().then_some(out)
}

/// Groups of 16 bytes, each packed at one of four bit widths. All ones means that a byte follows.
fn groups(data: &mut &[u8], column: &mut [u8], widths: [usize; 4]) -> Option<()> {
    let header = data.split_off(..column.len().div_ceil(64))?;
    for (index, group) in column.chunks_exact_mut(16).enumerate() {
        let bits = widths[usize::from(header[index / 4] >> (index % 4 * 2) & 3)];
        let packed = data.split_off(..2 * bits)?;
        match bits {
            0 => {}
            8 => group.copy_from_slice(packed),
            _ => {
                let ones = (1 << bits) - 1;
                for (place, value) in group.iter_mut().enumerate() {
                    let shift = if bits == 1 { place % 8 } else { 8 - bits - place * bits % 8 };
                    let small = packed[place * bits / 8] >> shift & ones;
                    *value = if small == ones { byte(data)? } else { small };
                }
            }
        }
    }
    Some(())
}

/// The next word of a channel, whose mode is differences of bytes or of halves, or a rotated xor.
fn changed(last: u32, change: u32, mode: u8) -> Option<u32> {
    let lane = |shift: u32, mask: u32| ((last >> shift).wrapping_add(unzigzag(change >> shift & mask)) & mask) << shift;
    match mode & 3 {
        0 => Some(lane(0, 0xff) | lane(8, 0xff) | lane(16, 0xff) | lane(24, 0xff)),
        1 => Some(lane(0, 0xffff) | lane(16, 0xffff)),
        2 => Some(last ^ change.rotate_right(u32::from(mode >> 4))),
        _ => None,
    }
}

/// The last 16 things seen.
#[derive(Default)]
struct Recent<T> {
    items: [T; 16],
    next: usize,
}

impl<T: Copy> Recent<T> {
    fn push(&mut self, item: T) {
        self.items[self.next] = item;
        self.next = (self.next + 1) % 16;
    }

    fn back(&self, age: u8) -> T {
        self.items[(self.next + 15 - usize::from(age)) % 16]
    }
}

/// A code for each triangle, which names a recent edge and one vertex, or three vertices.
fn triangles(data: &[u8], count: usize, has_steps: bool) -> Option<Vec<u32>> {
    let (codes, rest) = data.split_at_checked(count)?;
    let (mut data, table) = rest.split_last_chunk::<16>()?;
    let (mut edges, mut seen) = (Recent::<[u32; 2]>::default(), Recent::<u32>::default());
    let (mut next, mut last) = (0u32, 0u32);
    let mut out = Vec::with_capacity(3 * count);
    for &code in codes {
        let low = code & 15;
        let [a, b, c] = if code < 0xf0 {
            let [a, b] = edges.back(code >> 4);
            let is_recent = (1..if has_steps { 13 } else { 15 }).contains(&low);
            let c = if is_recent {
                seen.back(low)
            } else if low == 0 {
                next += 1;
                next - 1
            } else {
                let step = if low == 15 { unzigzag(varint(&mut data)?) } else { u32::from(low - 13) * 2 };
                last = last.wrapping_add(step).wrapping_sub(u32::from(low != 15));
                last
            };
            if !is_recent {
                seen.push(c);
            }
            [a, b, c]
        } else {
            let is_spelled = low >= 14;
            let pair = if is_spelled { byte(&mut data)? } else { table[usize::from(low)] };
            if is_spelled && pair == 0 {
                next = 0;
            }
            let sources = [if low == 15 { 15 } else { 0 }, pair >> 4, pair & 15];
            let mut corners = [0; 3];
            for (corner, source) in corners.iter_mut().zip(sources) {
                *corner = if source == 0 {
                    next += 1;
                    next - 1
                } else if source == 15 && is_spelled {
                    last = last.wrapping_add(unzigzag(varint(&mut data)?));
                    last
                } else {
                    seen.back(source - 1)
                };
            }
            for (corner, source) in corners.into_iter().zip(sources) {
                if source == 0 || (source == 15 && is_spelled) {
                    seen.push(corner);
                }
            }
            edges.push([corners[1], corners[0]]);
            corners
        };
        edges.push([c, b]);
        edges.push([a, c]);
        out.extend([a, b, c]);
    }
    data.is_empty().then_some(out)
}

/// Indices as changes from one of two earlier ones.
fn sequence(mut data: &[u8], count: usize) -> Option<Vec<u32>> {
    let mut lasts = [0u32; 2];
    let next = |_| {
        let code = varint(&mut data)?;
        let last = &mut lasts[code as usize & 1];
        *last = last.wrapping_add(unzigzag(code >> 1));
        Some(*last)
    };
    (0..count).map(next).collect()
}

fn unfilter(mut bytes: Vec<u8>, stride: usize, filter: &str) -> Option<Vec<u8>> {
    let convert = match (filter, stride) {
        ("" | "NONE", _) => return Some(bytes),
        ("EXPONENTIAL", _) => {
            for word in bytes.as_chunks_mut().0 {
                let bits = i32::from_le_bytes(*word);
                *word = libm::ldexpf((bits << 8 >> 8) as f32, bits >> 24).to_le_bytes();
            }
            return Some(bytes);
        }
        ("OCTAHEDRAL", 4 | 8) => octahedral,
        ("QUATERNION", 8) => quaternion,
        ("COLOR", 4 | 8) => color,
        _ => return None,
    };
    let size = stride / 4;
    let spare = 32 - 8 * size as u32;
    for element in bytes.chunks_exact_mut(stride) {
        let signed = std::array::from_fn(|i| (little_endian(&element[i * size..][..size]) as i32) << spare >> spare);
        for (slot, value) in element.chunks_exact_mut(size).zip(convert(signed, (u32::MAX >> spare) as i32)) {
            slot.copy_from_slice(&(value.round() as i32).to_le_bytes()[..size]);
        }
    }
    Some(bytes)
}

// Each filter takes four signed components and the mask of a component's bits.

fn octahedral(components: [i32; 4], mask: i32) -> [f32; 4] {
    let [x, y, one, w] = components.map(|value| value as f32);
    let z = one - x.abs() - y.abs();
    let unfolded = Vec3::new(x + z.min(0.0) * x.signum(), y + z.min(0.0) * y.signum(), z);
    (unfolded.normalize_or_zero() * (mask / 2) as f32).extend(w).into()
}

fn quaternion([x, y, z, code]: [i32; 4], mask: i32) -> [f32; 4] {
    let rest = Vec3::new(x as f32, y as f32, z as f32) * std::f32::consts::FRAC_1_SQRT_2 / (code | 3) as f32;
    let mut out = [(1.0 - rest.length_squared()).max(0.0).sqrt(), rest.x, rest.y, rest.z];
    out.rotate_right(code as usize & 3);
    out.map(|value| value * (mask / 2) as f32)
}

fn color([luma, orange, green, alpha]: [i32; 4], mask: i32) -> [f32; 4] {
    let (luma, alpha) = (luma & mask, alpha & mask);
    // The highest set bit of alpha marks the precision.
    let full = (u32::MAX >> (alpha | 1).leading_zeros()) as i32;
    let channels = [luma + orange - green, luma + green, luma - orange - green, (alpha << 1 & full) | (alpha & 1)];
    channels.map(|value| value as f32 * mask as f32 / full as f32)
}
