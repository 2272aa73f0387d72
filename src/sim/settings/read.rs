//! Checks what a player or a program has given against the settings.

use super::{Field, MOST_CHOICES, Setting};
use crate::math::Contour;
use crate::sim::Playlist;
use serde_json::{Map, Value};
use std::ops::RangeInclusive;

/// Sets what the object `given` names, and leaves the rest. An error names the setting, by its
/// path from `path`, and what it allows; some of the others may have been set by then.
pub fn read(path: &str, settings: &mut [Setting], given: &Value) -> Result<(), String> {
    let fields = object(path, given, &settings.iter().map(|setting| setting.name).collect::<Vec<_>>())?;
    for setting in settings {
        let Some(value) = fields.get(setting.name) else { continue };
        let path = format!("{path}.{}", setting.name);
        if let Field::Group(settings) = &mut setting.field {
            read(&path, settings, value)?;
        } else if setting.field.take(value).is_none() {
            return Err(refusal(&path, &setting.allowed(), Some(value)));
        }
    }
    Ok(())
}

impl Field<'_> {
    fn take(&mut self, given: &Value) -> Option<()> {
        match self {
            Self::Number(value, range) => **value = number_in(given, range)?,
            Self::Whole(value, range) => value.set(whole_in(given, range)?),
            Self::Flag(value) => **value = given.as_bool()?,
            Self::Choice(value, names) => value.set(names.iter().position(|name| given == name)? as u32),
            Self::Numbers(values, range) => {
                let list = given.as_array().filter(|list| (1..=MOST_CHOICES).contains(&list.len()))?;
                **values = list.iter().map(|number| number_in(number, range)).collect::<Option<_>>()?;
            }
            Self::Curve(curve, range) => {
                let point = |point: &Value| match point.as_array()?.as_slice() {
                    [x, y] => Some([number_in(x, &(0.0..=1.0))?, number_in(y, range)?]),
                    _ => None,
                };
                **curve = Contour::through(&given.as_array()?.iter().map(point).collect::<Option<Vec<_>>>()?)?;
            }
            Self::Names(list, names) => {
                let row = |given: &Value| names.iter().position(|name| given == name).map(|row| row as u8);
                **list = Playlist::of(&given.as_array()?.iter().map(row).collect::<Option<Vec<_>>>()?)?;
            }
            Self::Group(_) => return None,
        }
        Some(())
    }
}

fn number_in(given: &Value, range: &RangeInclusive<f32>) -> Option<f32> {
    given.as_f64().map(|number| number as f32).filter(|number| range.contains(number))
}

/// The whole number that is `given`, if it is in `range`.
pub fn whole_in(given: &Value, range: &RangeInclusive<u32>) -> Option<u32> {
    let range = f64::from(*range.start())..=f64::from(*range.end());
    given.as_f64().filter(|number| number.fract() == 0.0 && range.contains(number)).map(|number| number as u32)
}

/// The fields of the object called `name`, which may have only these `keys`.
pub fn object<'a>(name: &str, value: &'a Value, keys: &[&str]) -> Result<&'a Map<String, Value>, String> {
    let allowed = keys.join(", ");
    let fields = value.as_object().ok_or_else(|| refusal(name, &format!("an object ({allowed})"), Some(value)))?;
    match fields.keys().find(|key| !keys.contains(&key.as_str())) {
        Some(key) => Err(format!("{name} has no field \"{}\"; it allows {allowed}", shortened(key))),
        None => Ok(fields),
    }
}

/// The error for a field that is missing, or is not what is `allowed`.
pub fn refusal(name: &str, allowed: &str, given: Option<&Value>) -> String {
    match given {
        Some(value) => format!("{name} must be {allowed}, not {}", shortened(&value.to_string())),
        None => format!("{name} is missing; it must be {allowed}"),
    }
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

/// The whole number in `range` that an optional field holds.
pub fn whole(name: &str, value: Option<&Value>, range: RangeInclusive<u32>) -> Result<Option<u32>, String> {
    let Some(value) = value else { return Ok(None) };
    let (low, high) = (range.start(), range.end());
    let allowed = if low == high { low.to_string() } else { format!("a whole number from {low} to {high}") };
    whole_in(value, &range).map(Some).ok_or_else(|| refusal(name, &allowed, Some(value)))
}
