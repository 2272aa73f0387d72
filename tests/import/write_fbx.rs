//! Writes FBX.

use base64::prelude::{BASE64_STANDARD, Engine};

/// A value in a record.
#[derive(Clone)]
pub enum Value {
    Id(i64),
    Number(f64),
    Text(String),
    Raw(Vec<u8>),
    Ints(Vec<i32>),
    Numbers(Vec<f64>),
}

/// A name, some values and more records.
#[derive(Clone)]
pub struct Record(pub &'static str, pub Vec<Value>, pub Vec<Record>);

pub fn text(name: &'static str, text: &str) -> Record {
    Record(name, vec![Value::Text(text.into())], vec![])
}

pub fn ints(name: &'static str, values: &[i32]) -> Record {
    Record(name, vec![Value::Ints(values.into())], vec![])
}

pub fn numbers(name: &'static str, values: &[f64]) -> Record {
    Record(name, vec![Value::Numbers(values.into())], vec![])
}

pub fn properties(list: &[(&str, &[f64])]) -> Record {
    let property = |&(name, numbers): &(&str, &[f64])| {
        let head = [name, "", "", "A"].map(|text| Value::Text(text.into()));
        Record("P", head.into_iter().chain(numbers.iter().map(|&number| Value::Number(number))).collect(), vec![])
    };
    Record("Properties70", vec![], list.iter().map(property).collect())
}

/// A layer of a mesh, which is indexed if it has a second array.
pub fn layer(name: &'static str, mapping: &str, arrays: &[Record]) -> Record {
    let reference = if arrays.len() > 1 { "IndexToDirect" } else { "Direct" };
    let head = [text("MappingInformationType", mapping), text("ReferenceInformationType", reference)];
    Record(name, vec![], [&head, arrays].concat())
}

/// Objects, whose ids count from 1, and their connections.
#[derive(Clone, Default)]
pub struct Fbx {
    objects: Vec<Record>,
    links: Vec<Record>,
}

impl Fbx {
    /// Adds an object that is connected to `target`, and returns its id.
    pub fn add(&mut self, [kind, name, class]: [&'static str; 3], target: i64, records: Vec<Record>) -> i64 {
        let id = self.objects.len() as i64 + 1;
        let values = vec![Value::Id(id), Value::Text(format!("{name}\0\x01{kind}")), Value::Text(class.into())];
        self.objects.push(Record(kind, values, records));
        self.link(id, target, "");
        id
    }

    /// Connects an object to another, or to one of its properties.
    pub fn link(&mut self, source: i64, target: i64, property: &str) {
        let kind = if property.is_empty() { "OO" } else { "OP" };
        let mut values = vec![Value::Text(kind.into()), Value::Id(source), Value::Id(target)];
        values.extend((kind == "OP").then(|| Value::Text(property.into())));
        self.links.push(Record("C", values, vec![]));
    }

    /// Gives an object a record, in place of any of the same name.
    pub fn set(&mut self, id: i64, record: Record) {
        let records = &mut self.objects[id as usize - 1].2;
        records.retain(|other| other.0 != record.0);
        records.push(record);
    }

    /// The file. From version 7500 it has wide offsets, and here it has deflated arrays too.
    pub fn bytes(&self, version: u32) -> Vec<u8> {
        let mut out = [&b"Kaydara FBX Binary  \0\x1a\0"[..], &version.to_le_bytes()].concat();
        let top = [Record("Objects", vec![], self.objects.clone()), Record("Connections", vec![], self.links.clone())];
        write(&top, version >= 7500, &mut out);
        out
    }

    /// The same as text, with long values broken over lines.
    pub fn text(&self) -> String {
        let top = [Record("Objects", vec![], self.objects.clone()), Record("Connections", vec![], self.links.clone())];
        format!("; FBX 7.4.0 project file\nFBXHeaderExtension:  {{\n\tFBXVersion: 7400\n}}\n{}", spell(&top))
    }
}

fn spell(records: &[Record]) -> String {
    let array = |items: Vec<String>| format!("*{} {{\n\ta: {}\n}} ", items.len(), items.join("\n,"));
    let value = |value: &Value| match value {
        Value::Id(id) => id.to_string(),
        Value::Number(number) => number.to_string(),
        Value::Text(text) => match text.split_once("\0\x01") {
            Some((name, class)) => format!("\"{class}::{name}\""),
            None => format!("\"{text}\""),
        },
        Value::Raw(bytes) => {
            let digits = BASE64_STANDARD.encode(bytes);
            format!(",\n \"{}\",\n \"{}\"", &digits[..5], &digits[5..])
        }
        Value::Ints(list) => array(list.iter().map(i32::to_string).collect()),
        Value::Numbers(list) => array(list.iter().map(|number| format!("{number:e}")).collect()),
    };
    let record = |Record(name, values, children): &Record| {
        let inside = if children.is_empty() { String::new() } else { format!(" {{\n{}}}", spell(children)) };
        format!("\t;A {name}: {{\n\t{name}: {}{inside}\n", values.iter().map(value).collect::<Vec<_>>().join(", "))
    };
    records.iter().map(record).collect()
}

fn write(records: &[Record], wide: bool, out: &mut Vec<u8>) {
    let word = if wide { 8 } else { 4 };
    for Record(name, values, children) in records {
        let start = out.len();
        let data: Vec<u8> = values.iter().flat_map(|value| encode(value, wide)).collect();
        for number in [0, values.len(), data.len()] {
            out.extend(&(number as u64).to_le_bytes()[..word]);
        }
        out.extend([&[name.len() as u8], name.as_bytes(), &data].concat());
        if !children.is_empty() {
            write(children, wide, out);
        }
        let end = (out.len() as u64).to_le_bytes();
        out[start..][..word].copy_from_slice(&end[..word]);
    }
    out.extend(vec![0; 3 * word + 1]);
}

fn encode(value: &Value, deflate: bool) -> Vec<u8> {
    let sized = |bytes: &[u8]| [&(bytes.len() as u32).to_le_bytes(), bytes].concat();
    let array = |count: usize, bytes: Vec<u8>| {
        let bytes = if deflate { miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 1) } else { bytes };
        [[count as u32, deflate.into()].map(u32::to_le_bytes).as_flattened(), &sized(&bytes)].concat()
    };
    let (code, bytes) = match value {
        Value::Id(id) => (b'L', id.to_le_bytes().into()),
        Value::Number(number) => (b'D', number.to_le_bytes().into()),
        Value::Text(text) => (b'S', sized(text.as_bytes())),
        Value::Raw(bytes) => (b'R', sized(bytes)),
        Value::Ints(list) => (b'i', array(list.len(), list.iter().flat_map(|item| item.to_le_bytes()).collect())),
        Value::Numbers(list) => (b'd', array(list.len(), list.iter().flat_map(|item| item.to_le_bytes()).collect())),
    };
    [vec![code], bytes].concat()
}
