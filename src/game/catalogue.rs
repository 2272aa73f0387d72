//! The stages that have settings, and the page of reference that lists them.

use super::Mode;
use serde_json::{Value, json};

const PREFACE: &str = "# Settings

The `params` of `new Game`, which the [Workshop](workshop.md) changes. Each is optional, and a dot in a name goes into an
object. This page is printed from the code by `npm run -s settings > docs/settings.md`.
";

impl Mode {
    /// The stages that have settings, in the Workshop's order: those that it shows, and then those that it plays.
    pub fn tunable() -> impl Iterator<Item = Self> {
        let those = |is_live| Self::ALL.iter().copied().filter(move |mode| mode.is_tuned_live() == is_live);
        those(false).chain(those(true)).filter(|mode| mode.catalogue().is_some())
    }
}

/// The reference of every setting, in Markdown.
pub fn settings_reference() -> String {
    let table = |stage: Mode| {
        let settings = stage.catalogue().and_then(|it| (it.describe)(&json!({})).ok()).unwrap_or_default();
        let head = "| Setting | Default | Unit | Allows | Does |\n|---|---|---|---|---|";
        format!("\n## {stage:?}\n\n{head}\n{}", rows(&settings, ""))
    };
    PREFACE.to_owned() + &Mode::tunable().map(table).collect::<String>()
}

fn rows(settings: &Value, prefix: &str) -> String {
    let row = |setting: &Value| {
        let [name, unit, allowed, help] =
            ["name", "unit", "allowed", "help"].map(|key| setting[key].as_str().unwrap_or_default());
        match setting.get("settings") {
            Some(inner) => {
                format!("| **`{prefix}{name}`** | | | | {help} |\n{}", rows(inner, &format!("{prefix}{name}.")))
            }
            None => format!("| `{prefix}{name}` | `{}` | {unit} | {allowed} | {help} |\n", setting["value"]),
        }
    };
    settings.as_array().into_iter().flatten().map(row).collect()
}
