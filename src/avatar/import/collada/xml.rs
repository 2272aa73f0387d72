//! An XML document as a tree, built without recursion and within the budget.

use crate::avatar::import::budget::Budget;
use crate::avatar::import::{Result, cut_short, damaged};
use crate::files::text::number;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use std::borrow::Cow;
use std::cell::Cell;
use std::collections::HashMap;

/// The most bytes that an element takes besides its text, and an attribute.
const ELEMENT_SIZE: usize = 256;
const ATTRIBUTE_SIZE: usize = 96;
/// The most children that are gone over in all, as a file can have one element searched many times.
const MAX_STEPS: usize = 20_000_000;

#[derive(Default)]
struct Stored<'a> {
    name: String,
    attributes: Vec<(String, String)>,
    text: Cow<'a, str>,
    children: Vec<usize>,
}

/// A file's elements.
pub struct Document<'a> {
    /// The first stands for any that is absent, and the second holds the root.
    elements: Vec<Stored<'a>>,
    ids: HashMap<String, usize>,
    steps: Cell<usize>,
    /// What reading it has used.
    pub budget: Budget,
}

/// An element. One that is absent has no name, text or children.
#[derive(Clone, Copy)]
pub struct Element<'d> {
    /// What it is part of.
    pub document: &'d Document<'d>,
    /// Its number there.
    pub index: usize,
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        let elements = vec![Stored::default(), Stored::default()];
        let mut document = Self { elements, ids: HashMap::new(), steps: Cell::new(0), budget: Budget::default() };
        let (mut reader, mut open) = (quick_xml::Reader::from_str(text), vec![1]);
        loop {
            let invalid =
                |_| if text.trim_end().ends_with("</COLLADA>") { damaged("its XML is invalid") } else { cut_short() };
            let parent = *open.last().unwrap_or(&1);
            let more = match reader.read_event().map_err(invalid)? {
                Event::Start(tag) => {
                    open.push(document.add(&tag, parent)?);
                    continue;
                }
                Event::Empty(tag) => {
                    document.add(&tag, parent)?;
                    continue;
                }
                Event::End(_) => {
                    open.pop();
                    continue;
                }
                Event::Text(text) => text.into_inner(),
                Event::CData(text) => text.into_inner(),
                Event::GeneralRef(name) => unescape(&format!("&{};", &*name)).unwrap_or_default().into_owned().into(),
                Event::Eof => return if open.len() == 1 { Ok(document) } else { Err(cut_short()) },
                _ => continue,
            };
            match &mut document.elements[parent] {
                Stored { children, .. } if !children.is_empty() => {}
                Stored { text, .. } if text.is_empty() => *text = more,
                Stored { text, .. } => text.to_mut().push_str(&more),
            }
        }
    }

    fn add(&mut self, tag: &BytesStart, parent: usize) -> Result<usize> {
        let (index, mut attributes) = (self.elements.len(), Vec::new());
        self.budget.spend(1, ELEMENT_SIZE + tag.len())?;
        for attribute in tag.attributes().with_checks(false).flatten() {
            self.budget.spend(1, ATTRIBUTE_SIZE)?;
            let value = unescape(&attribute.value).unwrap_or(Cow::from(&*attribute.value)).into_owned();
            if attribute.key.0 == "id" {
                self.ids.entry(value.clone()).or_insert(index);
            }
            attributes.push((attribute.key.0.to_owned(), value));
        }
        self.elements.push(Stored { name: tag.local_name().into_inner().to_owned(), attributes, ..Stored::default() });
        self.elements[parent].children.push(index);
        Ok(index)
    }

    /// The `COLLADA` element.
    pub fn root(&self) -> Element<'_> {
        Element { document: self, index: 1 }.child("COLLADA")
    }

    /// The element with an id, which may begin with `#`.
    pub fn find(&self, id: &str) -> Element<'_> {
        Element { document: self, index: self.ids.get(id.trim().trim_start_matches('#')).copied().unwrap_or(0) }
    }

    /// Fails if searches have been cut off, so that what was read is not all there is.
    pub fn check_steps(&self) -> Result<()> {
        if self.steps.get() > MAX_STEPS { self.budget.spend(usize::MAX, 1) } else { Ok(()) }
    }

    fn step(&self, count: usize) -> bool {
        self.steps.set(self.steps.get().saturating_add(count));
        self.steps.get() <= MAX_STEPS
    }
}

impl<'d> Element<'d> {
    fn stored(self) -> &'d Stored<'d> {
        &self.document.elements[self.index]
    }

    pub fn exists(self) -> bool {
        self.index != 0
    }

    /// It, or `other` if it is absent.
    pub fn or(self, other: Self) -> Self {
        if self.exists() { self } else { other }
    }

    pub fn name(self) -> &'d str {
        &self.stored().name
    }

    pub fn text(self) -> &'d str {
        self.stored().text.trim_ascii()
    }

    /// An attribute, which is empty if it is absent.
    pub fn get(self, name: &str) -> &'d str {
        let mut attributes = self.stored().attributes.iter().take_while(|_| self.document.step(1));
        attributes.find(|(own, _)| own == name).map_or("", |(_, value)| value)
    }

    /// The element that an attribute refers to.
    pub fn follow(self, attribute: &str) -> Self {
        self.document.find(self.get(attribute))
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        self.stored().children.iter().take_while(|_| self.document.step(1)).map(move |&index| Self { index, ..self })
    }

    /// Its children of a name.
    pub fn all(self, name: &str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.name() == name)
    }

    pub fn child(self, name: &str) -> Self {
        self.all(name).next().unwrap_or(Self { index: 0, ..self })
    }

    /// Its first child of a name whose `attribute` has a `value`.
    pub fn child_with(self, name: &str, attribute: &str, value: &str) -> Self {
        self.all(name).find(|child| child.get(attribute) == value).unwrap_or(Self { index: 0, ..self })
    }

    /// Each word of its text, as `read` takes it.
    fn list<T>(self, read: impl Fn(&'d str) -> Option<T>) -> Result<Vec<T>> {
        self.document.budget.spend(self.text().len(), 1 + size_of::<T>() / 4)?;
        let list = self.text().split_ascii_whitespace().map(read).collect::<Option<_>>();
        list.ok_or_else(|| damaged("a list is not made of numbers"))
    }

    pub fn words(self) -> Result<Vec<&'d str>> {
        self.list(Some)
    }

    pub fn numbers(self) -> Result<Vec<f32>> {
        self.list(|word| number(word).map(|number| number as f32))
    }

    /// A negative one, which stands for none, is past the end of any list.
    pub fn indices(self) -> Result<Vec<u32>> {
        self.list(|word| word.parse::<i32>().ok().map(|index| index as u32))
    }
}
