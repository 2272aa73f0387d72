//! Decodes TGA images, which no browser does. They are scaled down as they are read, so a large one
//! never takes its full size in memory.

use super::{little_endian, span};
use crate::frame::Image;

const HEADER: usize = 18;

/// A TGA file whose header makes sense. The format has no signature to go by.
pub struct Tga<'a> {
    /// Pixels across and down.
    pub size: [usize; 2],
    /// Whether columns run from the right, and whether rows run from the bottom.
    is_flipped: [bool; 2],
    is_run_length: bool,
    /// Bytes in a pixel.
    depth: usize,
    colors: Colors<'a>,
    data: &'a [u8],
}

enum Colors<'a> {
    Direct,
    Grey,
    /// The entries, the bytes in each, and the index of the first.
    Mapped(&'a [u8], usize, usize),
}

impl<'a> Tga<'a> {
    /// The image in `bytes`, if they are a TGA file.
    pub fn new(bytes: &'a [u8]) -> Option<Self> {
        let header = span(bytes, 0, HEADER)?;
        let word = |at: usize| little_endian(&header[at..at + 2]) as usize;
        let entry = usize::from(header[7]).div_ceil(8);
        let start = HEADER + usize::from(header[0]);
        let map = span(bytes, start, usize::from(header[1]) * word(5) * entry)?;
        let colors = match (header[1], header[2] & !8, header[16]) {
            (1, 1, 8) if (2..=4).contains(&entry) => Colors::Mapped(map, entry, word(3)),
            (0 | 1, 2, 15 | 16 | 24 | 32) => Colors::Direct,
            (0, 3, 8 | 16) => Colors::Grey,
            _ => return None,
        };
        (word(12) > 0 && word(14) > 0).then_some(Self {
            size: [word(12), word(14)],
            is_flipped: [header[17] & 0x10 != 0, header[17] & 0x20 == 0],
            is_run_length: header[2] & 8 != 0,
            depth: usize::from(header[16]).div_ceil(8),
            colors,
            data: &bytes[start + map.len()..],
        })
    }

    /// Its pixels, box-filtered to at most `side` along either edge. None if the file is cut short.
    pub fn decode(&self, side: usize) -> Option<Image> {
        let [width, height] = self.size.map(|size| size.min(side));
        let (mut source, mut pixels) = (self.pixels(), Vec::new());
        let mut sums = vec![([0u32; 4], 0u32); width];
        for y in 0..self.size[1] {
            for x in 0..self.size[0] {
                let (sum, count) = &mut sums[x * width / self.size[0]];
                sum.iter_mut().zip(source.next()?).for_each(|(sum, channel)| *sum += u32::from(channel));
                *count += 1;
            }
            if (y + 1) * height / self.size[1] > y * height / self.size[1] {
                pixels.extend(sums.iter_mut().map(std::mem::take).map(|(sum, n)| sum.map(|sum| (sum / n) as u8)));
            }
        }
        if self.is_flipped[1] {
            pixels.reverse();
        }
        if self.is_flipped[0] != self.is_flipped[1] {
            pixels.chunks_mut(width).for_each(<[_]>::reverse);
        }
        // Many tools write a fourth channel and leave it empty.
        if pixels.iter().all(|pixel| pixel[3] == 0) {
            pixels.iter_mut().for_each(|pixel| pixel[3] = u8::MAX);
        }
        Some(Image { width: width as u32, height: height as u32, layers: vec![pixels] })
    }

    /// Every pixel as RGBA, in the file's order.
    fn pixels(&self) -> impl Iterator<Item = [u8; 4]> {
        let (mut data, mut left, mut repeated) = (self.data, 0, None);
        std::iter::from_fn(move || {
            if self.is_run_length {
                if left == 0 {
                    let packet = *data.split_off_first()?;
                    left = (packet & 0x7f) + 1;
                    repeated = if packet & 0x80 != 0 { Some(self.color(data.split_off(..self.depth)?)?) } else { None };
                }
                left -= 1;
            }
            repeated.or_else(|| self.color(data.split_off(..self.depth)?))
        })
    }

    fn color(&self, pixel: &[u8]) -> Option<[u8; 4]> {
        let direct = match self.colors {
            Colors::Direct => pixel,
            Colors::Grey => return Some([pixel[0], pixel[0], pixel[0], pixel.get(1).copied().unwrap_or(u8::MAX)]),
            Colors::Mapped(map, size, first) => span(map, usize::from(pixel[0]).checked_sub(first)? * size, size)?,
        };
        Some(match *direct {
            [blue, green, red, alpha] => [red, green, blue, alpha],
            [blue, green, red] => [red, green, blue, u8::MAX],
            _ => {
                let five_bits = |shift: u32| ((little_endian(direct) >> shift & 31) * 255 / 31) as u8;
                [five_bits(10), five_bits(5), five_bits(0), u8::MAX]
            }
        })
    }
}
