//! A stage's settings and a seed under a name, and the file that shares them.

use crate::files::migration::{Fields, Migrations, Unreadable};
use crate::files::{self, text};
use crate::game::{Mode, Options};
use crate::sim::settings::{Correction, object, refusal, whole_in};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// The most megabytes in a file. One with every setting has about 5,000 bytes.
const MEGABYTES: usize = 1;
/// The most characters in a name.
const MAX_NAME: usize = 80;
const MARK: &str = "headwater-preset";
/// Migrations of the preset file, in which any key may be missing. A change to a stage's settings also needs a step in
/// the `Shelf`'s migrations.
const MIGRATIONS: Migrations = Migrations(&[keep_choice_of_events]);
/// The seed of a preset that names none.
const SEED: &str = "workshop";

/// What the Workshop changes, saves and shares.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preset {
    /// What the player calls it.
    pub name: String,
    /// Whose settings they are.
    pub stage: Mode,
    /// The text that its world grows from.
    pub seed: String,
    /// As `new Game` takes them.
    pub params: Value,
}

impl Preset {
    /// The presets of a stage that come with the game.
    pub fn built_in(stage: Mode) -> Vec<Self> {
        let presets = stage.catalogue().map_or_else(Vec::new, |catalogue| (catalogue.presets)());
        presets.into_iter().map(|it| Self { name: it.name, stage, seed: SEED.into(), params: it.params }).collect()
    }

    /// This preset with every setting filled in, or the reason that it is invalid.
    pub fn checked(self) -> Result<Self, String> {
        let catalogue = self.stage.catalogue().ok_or_else(|| stage_refusal(&json!(self.stage)))?;
        if !(1..=MAX_NAME).contains(&self.name.trim().chars().count()) {
            return Err(name_refusal(&json!(self.name)));
        }
        self.review()?;
        Ok(Self { name: self.name.trim().to_owned(), params: (catalogue.complete)(&self.params)?, ..self })
    }

    /// Whether its seed and settings are those of a built-in preset, and so hold no work of the player's.
    pub fn is_built_in(&self) -> bool {
        Self::built_in(self.stage)
            .into_iter()
            .filter_map(|it| it.checked().ok())
            .any(|it| (&it.seed, &it.params) == (&self.seed, &self.params))
    }

    /// What `new Game` takes to play it.
    pub fn options(&self) -> Value {
        json!({ "stage": self.stage, "seed": self.seed, "params": self.params })
    }

    /// The game that it makes, and the corrections that this takes.
    pub fn review(&self) -> Result<(Options, Vec<Correction>), String> {
        Options::review(&self.options())
    }

    /// Its file: JSON with a line for each setting, to be edited by hand.
    pub fn write(&self) -> String {
        let head = [("file", json!(MARK)), ("format", json!(MIGRATIONS.format())), ("name", json!(self.name))];
        let rest = [("stage", json!(self.stage)), ("seed", json!(self.seed)), ("params", self.params.clone())];
        let fields: Vec<_> = head.into_iter().chain(rest).collect();
        lines(fields.iter().map(|(key, value)| (*key, value)).collect(), 0) + "\n"
    }

    /// The preset in a file. Any key may be missing: without a `stage` it is the first that takes the
    /// `params`, trying the `likeliest` first.
    pub fn read(bytes: &[u8], likeliest: Mode) -> Result<Self, String> {
        check_size(bytes.len())?;
        let file = open(&text::decode(bytes)?, MIGRATIONS)?;
        let fields = object("a preset", &file, &["file", "format", "name", "stage", "seed", "params"])?;
        let (name, seed) = (fields.get("name"), fields.get("seed"));
        let name = name.map_or(Ok("Imported"), |name| name.as_str().ok_or_else(|| name_refusal(name)))?;
        let seed = seed.map_or(Some(SEED), Value::as_str).ok_or_else(|| refusal("seed", "text", seed))?;
        let params = fields.get("params").cloned().unwrap_or_else(|| json!({}));
        let of = |stage| Self { name: name.into(), stage, seed: seed.trim().into(), params: params.clone() }.checked();
        match fields.get("stage") {
            None => of(likeliest).or_else(|error| Mode::tunable().find_map(|it| of(it).ok()).ok_or(error)),
            Some(name) => {
                let stage = name.as_str().and_then(|name| Mode::named(&name.trim().to_ascii_lowercase()));
                of(stage.ok_or_else(|| stage_refusal(name))?)
            }
        }
    }
}

/// From format 1 to 2, in which the river has more events. A preset that chose among the first five keeps to its choice.
pub(super) fn keep_choice_of_events(preset: &mut Fields) -> Option<()> {
    const ADDED: &str = "whirlpool cave floodedWood cataract heronry narrows \
        weir mill nets beaverDam lock island creek culvert gravelBar lake";
    if let Some(Value::Object(events)) = preset.get_mut("params").and_then(|params| params.get_mut("events"))
        && ["falls", "ford", "rapids", "bridge", "logJam"].iter().all(|name| events.contains_key(*name))
        && events.values().any(|is_used| is_used == false)
    {
        ADDED.split(' ').for_each(|name| _ = events.entry(name).or_insert(false.into()));
    }
    Some(())
}

/// The object in a file, in today's format. One that names no format is of the first.
fn open(text: &str, migrations: Migrations) -> Result<Value, String> {
    let file = serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => "This file is empty or cut short.".to_owned(),
        false => format!("This file is not JSON: it goes wrong at line {}, column {}.", error.line(), error.column()),
    })?;
    let fields = match file {
        Value::Object(fields) if fields.get("file").is_none_or(|mark| mark == MARK) => fields,
        _ => return Err("This file is not a preset of this game.".to_owned()),
    };
    let given = fields.get("format");
    let format = given.map_or(Some(1), |format| whole_in(format, &(1..=u32::MAX)));
    let format =
        format.ok_or_else(|| refusal("format", &format!("a whole number up to {}", migrations.format()), given))?;
    migrations.upgrade(fields, format).map(Value::from).map_err(|why| match why {
        Unreadable::Damaged => format!("This preset is not of format {format}, as it says."),
        Unreadable::Newer => "This preset is from a newer version of the game. Reload the page.".to_owned(),
    })
}

/// Refuses a file that is too large to be a preset.
pub fn check_size(bytes: usize) -> Result<(), String> {
    files::check_size("A preset", bytes, MEGABYTES)
}

fn name_refusal(given: &Value) -> String {
    refusal("name", &format!("text of 1 to {MAX_NAME} characters"), Some(given))
}

fn stage_refusal(given: &Value) -> String {
    refusal("stage", &Mode::listed(Mode::tunable()), Some(given))
}

/// Formats an object with one field a line. Lists stay on one line: a pretty printer would give a curve forty.
fn lines(fields: Vec<(&str, &Value)>, depth: usize) -> String {
    let indent = "  ".repeat(depth);
    let line = |(key, value): (&str, &Value)| {
        let text = match value {
            Value::Object(inner) => lines(inner.iter().map(|(key, value)| (key.as_str(), value)).collect(), depth + 1),
            Value::Array(_) => value.to_string().replace(',', ", "),
            _ => value.to_string(),
        };
        format!("{indent}  \"{key}\": {text}")
    };
    format!("{{\n{}\n{indent}}}", fields.into_iter().map(line).collect::<Vec<_>>().join(",\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_of_an_earlier_format_or_of_none_is_upgraded() {
        // As if format 2 had renamed a setting.
        let migrations = Migrations(&[|fields| {
            let params = fields.get_mut("params")?.as_object_mut()?;
            let lanes = params.remove("lanes")?;
            params.insert("tracks".into(), lanes);
            Some(())
        }]);
        let released = include_str!("../../tests/view/fixtures/release-1/rooftops.json");
        let renamed = released.replace("\"lanes\"", "\"tracks\"");
        let params = |text: &str| open(text, migrations).map(|file| file["params"].clone());
        let wanted = serde_json::from_str::<Value>(&renamed).unwrap()["params"].take();
        for text in
            [released, &released.replace("\"format\": 1,", ""), &renamed.replace("\"format\": 1", "\"format\": 2")]
        {
            assert_eq!(params(text).as_ref(), Ok(&wanted));
        }
        assert!(params(&renamed).unwrap_err().contains("not of format 1"));
    }
}
