//! Each stage's settings as plain data, for those who do not know its types.

use super::settings::{self, BuiltIn, Tunable};
use super::{StageName, highlands, river, rooftops, tower};
use serde_json::{Value, json};

const PREFACE: &str = "# Settings

The `params` of `new Game`, which the [Workshop](workshop.md) changes. Each is optional, and a dot in a name goes into an
object. This page is printed from the code by `npm run -s settings > docs/settings.md`.
";

/// What can be asked about the settings of a stage.
pub struct Catalogue {
    /// Every setting's value, given `params` that set some. Nothing is corrected.
    pub complete: fn(&Value) -> Result<Value, String>,
    /// The same, with each one's description.
    pub describe: fn(&Value) -> Result<Value, String>,
    /// Its ready-made settings. The Workshop opens with the first.
    pub presets: fn() -> Vec<BuiltIn>,
}

impl Catalogue {
    /// The stages that have settings, in the Workshop's order.
    pub const STAGES: [StageName; 4] = [StageName::River, StageName::Rooftops, StageName::Tower, StageName::Highlands];

    /// That of a stage. The journey has none.
    pub fn of(stage: StageName) -> Option<Self> {
        match stage {
            StageName::River => Some(Self::from::<river::Params>()),
            StageName::Highlands => Some(Self::from::<highlands::Params>()),
            StageName::Rooftops => Some(Self::from::<rooftops::Params>()),
            StageName::Tower => Some(Self::from::<tower::Params>()),
            StageName::Journey => None,
        }
    }

    /// The reference of every setting, in Markdown.
    pub fn reference() -> String {
        let table = |stage: StageName| {
            let settings = Self::of(stage).and_then(|it| (it.describe)(&json!({})).ok()).unwrap_or_default();
            let head = "| Setting | Default | Unit | Allows | Does |\n|---|---|---|---|---|";
            format!("\n## {stage:?}\n\n{head}\n{}", rows(&settings, ""))
        };
        PREFACE.to_owned() + &Self::STAGES.map(table).concat()
    }

    fn from<P: Tunable>() -> Self {
        Self {
            complete: |given| Ok(settings::values(&P::read(given)?.settings())),
            describe: |given| Ok(settings::describe(&P::read(given)?.settings())),
            presets: P::presets,
        }
    }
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
