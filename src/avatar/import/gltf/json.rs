//! A JSON tree that borrows its strings and judges a value only when it is asked for, so that a
//! fault in something unused does no harm.

use crate::avatar::import::budget::Budget;
use crate::avatar::import::{Result, cut_short, damaged, out_of_range};
use crate::math::sort_by;
use glam::Vec4;
use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use std::borrow::Cow;
use std::cell::Cell;
use std::ops::Index;

/// Members that can be most of a file: those that the figure does without, and those that its clips do without.
pub const BUT_FIGURE: &[&str] = &["animations", "min", "max"];
pub const BUT_CLIPS: &[&str] =
    &["accessors", "bufferViews", "buffers", "extensions", "images", "materials", "meshes", "nodes"];
/// All that is read of any `extras`.
const EXTRAS: [&str; 4] = ["targetNames", "title", "author", "license"];
/// The most bytes that a value takes, with its key and a list's room to grow.
const VALUE_SIZE: usize = 112;

/// A value. A member that is absent reads as null.
pub enum Json<'a> {
    Null,
    Bool(bool),
    Number(f64),
    Text(Cow<'a, str>),
    List(Vec<Json<'a>>),
    /// Sorted by key.
    Object(Vec<(Cow<'a, str>, Json<'a>)>),
}

impl<'a> Json<'a> {
    /// The first value in `text`, without any member that is `skipped`. Exporters pad what follows in many ways.
    pub fn parse(text: &'a str, skipped: &[&str], budget: &Budget) -> Result<Self> {
        let refusal = Cell::new(None);
        let is_open = || !text.trim_end_matches(|c| c <= ' ').ends_with('}');
        Builder { budget, refusal: &refusal, skipped, is_extras: false }
            .deserialize(&mut serde_json::Deserializer::from_str(text))
            .map_err(|error| {
                let fault =
                    format!("its JSON is invalid, or has a NaN, at line {}, column {}", error.line(), error.column());
                refusal
                    .take()
                    .unwrap_or_else(|| if error.is_eof() || is_open() { cut_short() } else { damaged(&fault) })
            })
    }

    /// Whether it is there.
    pub fn exists(&self) -> bool {
        !matches!(self, Self::Null)
    }

    /// It, or `other` if it is absent.
    pub fn or<'b>(&'b self, other: &'b Self) -> &'b Self {
        if self.exists() { self } else { other }
    }

    /// Whether it is `true`.
    pub fn is_true(&self) -> bool {
        matches!(self, Self::Bool(true))
    }

    /// Its items, or none if it is no list.
    pub fn list(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// Its text, or none if it is no string.
    pub fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }

    /// Its value, if it is a number.
    pub fn number(&self) -> Option<f64> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }

    /// Its value, or `default` if it is no number of a sensible size. For what is not worth refusing a model for.
    pub fn float(&self, default: f32) -> f32 {
        self.number().filter(|number| number.abs() < 1e6).map_or(default, |number| number as f32)
    }

    /// The same for a list of up to four numbers.
    pub fn vector(&self, default: Vec4) -> Vec4 {
        Vec4::from_array(std::array::from_fn(|i| self.list().get(i).map_or(default[i], |item| item.float(default[i]))))
    }

    /// The item of this list at `index`, or null.
    pub fn at(&self, index: &Self) -> &Self {
        index.whole().and_then(|index| self.list().get(index)).unwrap_or(&Json::Null)
    }

    /// Its value, if it is a whole number that fits in 32 bits.
    pub fn whole(&self) -> Option<usize> {
        self.number().filter(|&number| f64::from(number as u32) == number).map(|number| number as usize)
    }

    /// A count, length or offset, which is zero if absent.
    pub fn size(&self) -> Result<usize> {
        if self.exists() { self.whole().ok_or_else(|| damaged("a count or an offset is out of range")) } else { Ok(0) }
    }

    /// The item of this list at `index`, and its place. `what` names the index in the error.
    pub fn item(&self, index: &Self, what: &str) -> Result<(usize, &Self)> {
        index.whole().and_then(|index| Some((index, self.list().get(index)?))).ok_or_else(|| out_of_range(what))
    }

    /// A list of `N` numbers, or `default` if absent.
    pub fn numbers<const N: usize>(&self, default: [f64; N]) -> Result<[f64; N]> {
        if !self.exists() {
            return Ok(default);
        }
        if self.list().len() != N {
            return Err(damaged("a transform or a colour has the wrong number of values"));
        }
        // JavaScript writes NaN as null, and it is refused along with every other NaN.
        Ok(std::array::from_fn(|i| self.list()[i].number().unwrap_or(f64::NAN)))
    }
}

impl Index<&str> for Json<'_> {
    type Output = Self;

    fn index(&self, key: &str) -> &Self {
        let Self::Object(members) = self else { return &Json::Null };
        members.binary_search_by(|(name, _)| name.as_ref().cmp(key)).map_or(&Json::Null, |at| &members[at].1)
    }
}

/// Builds the tree, within the budget. The parser itself stops at 128 levels.
#[derive(Clone, Copy)]
struct Builder<'b> {
    budget: &'b Budget,
    refusal: &'b Cell<Option<String>>,
    skipped: &'b [&'b str],
    is_extras: bool,
}

type Built<'a, E> = std::result::Result<Json<'a>, E>;

impl<'a> DeserializeSeed<'a> for Builder<'_> {
    type Value = Json<'a>;

    fn deserialize<D: Deserializer<'a>>(self, parser: D) -> Built<'a, D::Error> {
        if let Err(refusal) = self.budget.spend(1, VALUE_SIZE) {
            self.refusal.set(Some(refusal));
            return Err(D::Error::custom("too large"));
        }
        parser.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for Builder<'_> {
    type Value = Json<'a>;

    fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Built<'a, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Built<'a, E> {
        Ok(Json::Bool(value))
    }

    fn visit_i64<E>(self, value: i64) -> Built<'a, E> {
        Ok(Json::Number(value as f64))
    }

    fn visit_u64<E>(self, value: u64) -> Built<'a, E> {
        Ok(Json::Number(value as f64))
    }

    fn visit_f64<E>(self, value: f64) -> Built<'a, E> {
        Ok(Json::Number(value))
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> Built<'a, E> {
        Ok(Json::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Built<'a, E> {
        Ok(Json::Text(text.to_owned().into()))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut source: A) -> Built<'a, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = source.next_element_seed(self)? {
            items.push(item);
        }
        Ok(Json::List(items))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut source: A) -> Built<'a, A::Error> {
        let mut members = Vec::new();
        while let Some(Json::Text(key)) = source.next_key_seed(self)? {
            if self.skipped.contains(&key.as_ref()) || (self.is_extras && !EXTRAS.contains(&key.as_ref())) {
                source.next_value::<IgnoredAny>()?;
            } else {
                let value = source.next_value_seed(Self { is_extras: key == "extras", ..self })?;
                members.push((key, value));
            }
        }
        sort_by(&mut members, |a, b| a.0.cmp(&b.0));
        Ok(Json::Object(members))
    }
}
