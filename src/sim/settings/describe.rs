//! Settings as plain data, for the panel, the reference and presets.

use super::{Field, MOST_CHOICES, Setting};
use crate::math::{Contour, collect_tree};
use crate::sim::Playlist;
use serde_json::{Value, json};
use std::ops::RangeInclusive;

/// Each setting's name, label, kind, unit, range, help and present value.
pub fn describe(settings: &[Setting]) -> Value {
    settings.iter().map(Setting::description).collect()
}

/// The `params` that give these settings.
pub fn values(settings: &[Setting]) -> Value {
    Value::Object(collect_tree(settings.iter().map(|setting| (setting.name.to_owned(), setting.value()))))
}

impl Setting<'_> {
    /// The allowed values as text, to follow "must be" in an error.
    pub(super) fn allowed(&self) -> String {
        let span = |range: &RangeInclusive<f32>| format!("from {} to {}", range.start(), range.end());
        match &self.field {
            Field::Number(_, range) => format!("a number {}", span(range)),
            Field::Whole(_, range) => format!("a whole number from {} to {}", range.start(), range.end()),
            Field::Flag(_) => "true or false".to_owned(),
            Field::Choice(_, names) => format!("one of \"{}\"", names.join("\", \"")),
            Field::Numbers(_, range) => format!("a list of 1 to {MOST_CHOICES} numbers {}", span(range)),
            Field::Curve(_, range) => format!(
                "a list of 2 to {} points [x, y], with x rising from 0 to 1 by at least {} and y {}",
                Contour::MOST,
                Contour::GAP,
                span(range)
            ),
            Field::Names(_, names) => format!("a list of up to {} of \"{}\"", Playlist::LONGEST, names.join("\", \"")),
            Field::Group(_) => "an object".to_owned(),
        }
    }

    fn value(&self) -> Value {
        match &self.field {
            Field::Number(value, _) => decimal(**value),
            Field::Whole(value, _) => value.get().into(),
            Field::Flag(value) => (**value).into(),
            Field::Choice(value, names) => names[value.get() as usize].into(),
            Field::Numbers(values, _) => values.iter().copied().map(decimal).collect(),
            Field::Curve(curve, _) => curve.points().iter().map(|point| Vec::from(point.map(decimal))).collect(),
            Field::Names(list, names) => list.rows().map(|row| names[row]).collect(),
            Field::Group(settings) => values(settings),
        }
    }

    fn description(&self) -> Value {
        let ends = |range: &RangeInclusive<f32>| json!([decimal(*range.start()), decimal(*range.end())]);
        let (kind, detail, details) = match &self.field {
            Field::Number(_, range) => ("number", "range", ends(range)),
            Field::Whole(_, range) => ("whole", "range", json!([range.start(), range.end()])),
            Field::Flag(_) => ("flag", "choices", json!([false, true])),
            Field::Choice(_, names) => ("choice", "choices", json!(names)),
            Field::Numbers(_, range) => ("numbers", "range", ends(range)),
            Field::Curve(_, range) => ("curve", "range", ends(range)),
            Field::Names(_, names) => ("names", "choices", json!(names)),
            Field::Group(settings) => ("group", "settings", describe(settings)),
        };
        json!({
            "name": self.name, "label": self.label.map_or_else(|| label(self.name), str::to_owned), "kind": kind, "unit": self.unit, "help": self.help,
            "allowed": self.allowed(), "isIdle": self.is_idle, "value": self.value(), detail: details,
        })
    }
}

/// The number as a person would type it: 0.4, and not the 0.4000000059604645 that an `f32` widens to.
fn decimal(number: f32) -> Value {
    number.to_string().parse().unwrap_or_default()
}

/// `logJam` as `Log jam`.
fn label(name: &str) -> String {
    let letter = |(i, letter): (usize, char)| match (i, letter.is_ascii_uppercase()) {
        (0, _) => vec![letter.to_ascii_uppercase()],
        (_, true) => vec![' ', letter.to_ascii_lowercase()],
        (_, false) => vec![letter],
    };
    name.chars().enumerate().flat_map(letter).collect()
}
