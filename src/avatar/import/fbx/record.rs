//! The tree of records in a binary FBX, read in place. Most of a file can be animation, so an
//! array is inflated only when it is asked for, and only within the budget.

use crate::avatar::import::budget::Budget;
use crate::avatar::import::{Result, cut_short, damaged, little_endian, span};
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use std::borrow::Cow;

const HEADER: usize = 27;
const MAX_NESTING: usize = 64;

/// A name, some values and more records.
#[derive(Clone, Copy, Default)]
pub struct Record<'a> {
    /// What kind of record it is.
    pub name: &'a [u8],
    values: &'a [u8],
    /// The file up to the end of this record, as offsets count from the file's start.
    file: &'a [u8],
    /// Where its children begin.
    body: usize,
    /// Bytes in an offset: 4, or 8 from version 7.5.
    word: usize,
    is_root: bool,
}

impl<'a> Record<'a> {
    /// The whole file as a record, once the shape of its tree has been checked.
    pub fn root(file: &'a [u8]) -> Result<Self> {
        let version = little_endian(span(file, HEADER - 4, 4).ok_or_else(cut_short)?);
        if version < 7000 {
            return Err("The file is FBX 6 or older, which cannot be read. Export it as FBX 7 (2011 or later).".into());
        }
        let root =
            Self { file, body: HEADER, word: if version < 7500 { 4 } else { 8 }, is_root: true, ..Self::default() };
        let mut open = vec![root];
        while let Some(mut parent) = open.pop() {
            let broken = || damaged("its FBX records do not fit together");
            if let Some(child) =
                parent.take_child().ok_or_else(|| if open.is_empty() { cut_short() } else { broken() })?
            {
                if open.len() == MAX_NESTING {
                    return Err(broken());
                }
                open.extend([parent, child]);
            }
        }
        Ok(root)
    }

    /// The next child, or `Some(None)` after the last, or `None` if it does not fit.
    fn take_child(&mut self) -> Option<Option<Self>> {
        // Only the root must end with a null record.
        if self.body == self.file.len() && !self.is_root {
            return Some(None);
        }
        let head = span(self.file, self.body, 3 * self.word + 1)?;
        let number = |place: usize| usize::try_from(little_endian(&head[place * self.word..][..self.word])).ok();
        if number(0)? == 0 {
            return Some(None);
        }
        let file = self.file.get(..number(0)?)?;
        let name = span(file, self.body + head.len(), head[3 * self.word].into())?;
        let start = self.body + head.len() + name.len();
        let values = span(file, start, number(2)?)?;
        self.body = file.len();
        Some(Some(Self { name, values, file, body: start + values.len(), word: self.word, is_root: false }))
    }

    /// The records in it.
    pub fn children(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || self.take_child().flatten())
    }

    /// The first record of a name in it, or an empty one.
    pub fn child(self, name: &str) -> Self {
        self.children().find(|child| child.name == name.as_bytes()).unwrap_or_default()
    }

    /// The bytes that it takes in the file, near enough.
    pub fn size(self) -> usize {
        self.values.len() + self.file.len() - self.body
    }

    /// The type code and the bytes of a value.
    fn value(self, place: usize) -> Option<(u8, &'a [u8])> {
        let mut rest = self.values;
        let mut next = || {
            let code = *rest.split_off_first()?;
            let length = match code {
                b'C' | b'B' => 1,
                b'Y' => 2,
                b'I' | b'F' => 4,
                b'L' | b'D' => 8,
                b'S' | b'R' => little_endian(rest.split_off(..4)?) as usize,
                _ => (little_endian(span(rest, 8, 4)?) as usize).checked_add(12)?,
            };
            Some((code, rest.split_off(..length)?))
        };
        (0..place).try_for_each(|_| next().map(drop))?;
        next()
    }

    /// A string or raw data, or nothing.
    pub fn bytes(self, place: usize) -> &'a [u8] {
        self.value(place).filter(|(code, _)| b"SR".contains(code)).map_or(&[], |(_, bytes)| bytes)
    }

    /// An object's identity.
    pub fn id(self, place: usize) -> Option<u64> {
        self.value(place).filter(|(code, _)| b"LI".contains(code)).map(|(_, bytes)| little_endian(bytes))
    }

    /// A number of any type.
    pub fn number(self, place: usize) -> Option<f64> {
        self.value(place).filter(|(code, _)| b"CYIFLD".contains(code)).map(|(code, bytes)| number(code, bytes))
    }

    /// Its first value as an array, which is empty if there is none.
    pub fn array(self, budget: &Budget) -> Result<Array<'a>> {
        let Some((code @ (b'i' | b'f' | b'l' | b'd'), bytes)) = self.value(0) else { return Ok(Array::default()) };
        let size = if matches!(code, b'i' | b'f') { 4 } else { 8 };
        let count = self.array_length();
        budget.spend(count, size)?;
        let data = match little_endian(&bytes[4..8]) {
            0 => Some(Cow::from(&bytes[12..])),
            _ => decompress_to_vec_zlib_with_limit(&bytes[12..], count * size).ok().map(Cow::from),
        };
        let data =
            data.filter(|data| data.len() == count * size).ok_or_else(|| damaged("an FBX array cannot be unpacked"))?;
        Ok(Array { code: code.to_ascii_uppercase(), size, count, data })
    }

    /// The length that its array claims, without unpacking it.
    pub fn array_length(self) -> usize {
        span(self.values, 1, 4).map_or(0, little_endian) as usize
    }
}

fn number(code: u8, bytes: &[u8]) -> f64 {
    let bits = little_endian(bytes);
    match code {
        b'D' => f64::from_bits(bits),
        b'F' => f32::from_bits(bits as u32).into(),
        b'I' => (bits as i32).into(),
        b'Y' => (bits as i16).into(),
        _ => bits as i64 as f64,
    }
}

/// Numbers of one type.
#[derive(Default)]
pub struct Array<'a> {
    /// How many there are.
    pub count: usize,
    code: u8,
    size: usize,
    data: Cow<'a, [u8]>,
}

impl Array<'_> {
    /// One of them.
    pub fn get(&self, index: usize) -> Option<f64> {
        (index < self.count).then(|| number(self.code, &self.data[index * self.size..][..self.size]))
    }

    /// The first `N` of the group at `index`, among groups of `width`.
    pub fn group<const N: usize>(&self, index: usize, width: usize) -> Option<[f64; N]> {
        (index < self.count / width).then(|| std::array::from_fn(|i| self.get(index * width + i).unwrap_or(0.0)))
    }

    /// All of them.
    pub fn iter(&self) -> impl Iterator<Item = f64> {
        (0..self.count).filter_map(|index| self.get(index))
    }
}
