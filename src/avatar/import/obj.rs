//! Reads Wavefront OBJ, with the colours and colour maps of its MTL files.

use super::budget::{Budget, MAX_NODES};
use super::folder::Folder;
use super::polygon::triangulate;
use super::{Result, assemble, damaged, out_of_range, textures};
use crate::avatar::figure::{Figure, Material, Node, Part};
use crate::files::text::{decode_lossy, number};
use glam::{Mat4, Vec2, Vec3};
use std::collections::HashMap;

/// The most MTL files that are read for one model.
const MAX_LIBRARIES: usize = 16;

/// What a material library says of one material.
#[derive(Clone, Default)]
struct Look {
    color: Option<Vec3>,
    map: String,
}

/// The lists that faces index, in the order of a corner's `v/vt/vn`, and the colour of each `v`.
#[derive(Default)]
struct Lists {
    indexed: [Vec<Vec3>; 3],
    colors: Vec<Vec3>,
}

/// The figure in a file. It has a node for each object or group.
pub fn read(bytes: &[u8], folder: &Folder) -> Result<Figure> {
    let (text, budget, mut figure) = (decode_lossy(bytes), Budget::default(), Figure::default());
    let mut looks = HashMap::new();
    for library in libraries(&text).filter_map(|path| folder.find(path)) {
        budget.spend(library.len(), 8)?;
        looks.extend(read_library(library));
    }
    let (mut lists, mut known, mut names) = (Lists::default(), Known::default(), ["mesh", ""]);
    let mut current = None;
    for (keyword, rest) in statements(&text) {
        match keyword {
            "v" | "vt" | "vn" => lists.push(keyword, rest, &budget)?,
            "o" | "g" if !rest.is_empty() => (names[0], current) = (rest, None),
            "usemtl" => (names[1], current) = (rest, None),
            "f" => {
                let part = match current {
                    Some(part) => part,
                    None => *current.insert(known.part(names, &looks, folder, &budget, &mut figure)?),
                };
                lists.add_face(rest, &mut figure.parts[part], &mut known.vertices[part], &budget)?;
            }
            _ => {}
        }
    }
    figure.parts.retain(|part| !part.indices.is_empty());
    for part in &mut figure.parts {
        // An attribute that some corner lacks is dropped.
        let count = part.positions.len();
        part.uvs.truncate(if part.uvs.len() == count { count } else { 0 });
        [&mut part.normals, &mut part.colors].into_iter().filter(|list| list.len() != count).for_each(Vec::clear);
    }
    if looks.is_empty() {
        let missing = libraries(&text).next().filter(|path| folder.find(path).is_none()).map(super::quoted);
        figure
            .warnings
            .extend(missing.map(|name| format!("The colours are in {name}. Drop it together with the model.")));
    }
    Ok(figure)
}

/// The files that an OBJ or an MTL names.
pub fn references(bytes: &[u8]) -> Vec<String> {
    let maps = read_library(bytes).into_iter().map(|(_, look)| look.map).filter(|map| !map.is_empty());
    libraries(&decode_lossy(bytes)).map(str::to_owned).chain(maps).collect()
}

/// Each line's first word, and the rest of it.
pub fn statements(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let split = |line: &'_ str| line.trim_ascii().find([' ', '\t']);
    text.split(['\n', '\r']).filter_map(move |line| {
        let (keyword, rest) = line.trim_ascii().split_at(split(line)?);
        Some((keyword, rest.trim_ascii()))
    })
}

fn libraries(text: &str) -> impl Iterator<Item = &str> {
    statements(text).filter(|(keyword, _)| *keyword == "mtllib").map(|(_, path)| path).take(MAX_LIBRARIES)
}

fn read_library(bytes: &[u8]) -> Vec<(String, Look)> {
    let mut looks: Vec<(String, Look)> = Vec::new();
    for (keyword, rest) in statements(&decode_lossy(bytes)) {
        let has_room = looks.len() < MAX_NODES;
        match (keyword, looks.last_mut()) {
            ("newmtl", _) if has_room => looks.push((rest.to_owned(), Look::default())),
            ("Kd", Some((_, look))) => look.color = numbers(rest).map(|(values, _)| Vec3::from_slice(&values)),
            // Options come before the path, which may otherwise have spaces.
            ("map_Kd", Some((_, look))) => {
                look.map = rest.rsplit(' ').next().filter(|_| rest.starts_with('-')).unwrap_or(rest).to_owned();
            }
            _ => {}
        }
    }
    looks
}

/// Up to six numbers, and how many there are.
fn numbers(text: &str) -> Option<([f32; 6], usize)> {
    let (mut values, mut count) = ([0.0; 6], 0);
    for (value, word) in values.iter_mut().zip(text.split_ascii_whitespace().take_while(|word| !word.starts_with('#')))
    {
        (*value, count) = (number(word)? as f32, count + 1);
    }
    Some((values, count))
}

/// What has been added to the figure so far.
#[derive(Default)]
struct Known<'a> {
    /// By the names of its object and its material.
    parts: HashMap<[&'a str; 2], usize>,
    /// For each part, the vertex of each corner's indices.
    vertices: Vec<HashMap<[usize; 3], u32>>,
}

impl<'a> Known<'a> {
    /// The part for an object and a material, which is added on first use.
    fn part(
        &mut self,
        names @ [object, material]: [&'a str; 2],
        looks: &HashMap<String, Look>,
        folder: &Folder,
        budget: &Budget,
        figure: &mut Figure,
    ) -> Result<usize> {
        if let Some(&part) = self.parts.get(&names) {
            return Ok(part);
        }
        budget.part()?;
        let name = assemble::name(object);
        let node = figure.nodes.iter().position(|node| node.name == name).unwrap_or(figure.nodes.len());
        if node == figure.nodes.len() {
            figure.nodes.push(Node { name, parent: None, world: Mat4::IDENTITY });
        }
        let name = assemble::name(material);
        let slot = figure.materials.iter().position(|known| known.name == name).unwrap_or(figure.materials.len());
        if slot == figure.materials.len() {
            let Look { color, map } = looks.get(material).cloned().unwrap_or_default();
            let texture = match map.is_empty() {
                true => None,
                false => textures::add(figure, &map, folder.image(&map, folder.find(&map)), budget)?,
            };
            // A texture replaces the colour, which exporters often leave grey or black beneath it.
            let color = color.filter(|_| map.is_empty()).unwrap_or(Vec3::ONE).extend(1.0);
            figure.materials.push(Material { name, color, texture, may_have_holes: true, ..Material::default() });
        }
        figure.parts.push(Part { node, material: slot, ..Part::default() });
        self.parts.insert(names, self.vertices.len());
        self.vertices.push(HashMap::new());
        Ok(self.vertices.len() - 1)
    }
}

impl Lists {
    fn push(&mut self, keyword: &str, text: &str, budget: &Budget) -> Result<()> {
        budget.spend(4, size_of::<Vec3>())?;
        let (values, count) = numbers(text).ok_or_else(|| damaged("a vertex is not made of numbers"))?;
        let list = ["v", "vt"].iter().position(|known| *known == keyword).unwrap_or(2);
        self.indexed[list].push(Vec3::from_slice(&values));
        if list == 0 && count == 6 {
            self.colors.push(assemble::linear(Vec3::from_slice(&values[3..])));
        }
        Ok(())
    }

    fn add_face(
        &self,
        text: &str,
        part: &mut Part,
        made: &mut HashMap<[usize; 3], u32>,
        budget: &Budget,
    ) -> Result<()> {
        let corners = text.split_ascii_whitespace().take_while(|word| !word.starts_with('#'));
        let Some(triangles) = corners.clone().count().checked_sub(2).filter(|count| *count > 0) else { return Ok(()) };
        budget.triangles(triangles)?;
        let mut vertices = Vec::new();
        for corner in corners {
            let mut places = [usize::MAX; 3];
            for ((place, list), word) in places.iter_mut().zip(&self.indexed).zip(corner.split('/')) {
                // Indices count from 1, or back from the latest.
                let index =
                    word.parse().ok().map(|index: i64| if index < 0 { index + list.len() as i64 } else { index - 1 });
                *place = index.and_then(|index| index.try_into().ok()).unwrap_or(usize::MAX);
            }
            let [position, uv, normal] = [0, 1, 2].map(|list| self.indexed[list].get(places[list]));
            let position = position.ok_or_else(|| out_of_range("a vertex"))?;
            vertices.push(*made.entry(places).or_insert_with(|| {
                part.positions.push(*position);
                part.uvs.extend(uv.map(|uv| Vec2::new(uv.x, 1.0 - uv.y)));
                part.normals.extend(normal);
                part.colors.extend(self.colors.get(places[0]).filter(|_| self.colors.len() == self.indexed[0].len()));
                part.positions.len() as u32 - 1
            }));
        }
        let points: Vec<Vec3> = vertices.iter().map(|vertex| part.positions[*vertex as usize]).collect();
        triangulate(&points, |triangle| part.indices.extend(triangle.map(|corner| vertices[corner])));
        Ok(())
    }
}
