//! What a game is made from, and the errors that bad options get.

use super::{Mode, ModeParams};
use crate::modes::daily::Daily;
use crate::modes::modifiers::DROUGHTS;
use crate::modes::trials::{TRIALS, Trial};
use crate::sim::Modifiers;
use crate::sim::settings::{Correction, object, refusal, whole};
use serde::de::value::StrDeserializer;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

/// The most characters in a seed.
const MAX_SEED: usize = 256;

impl Mode {
    /// The mode that options, presets and page addresses call `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::deserialize(StrDeserializer::<serde::de::value::Error>::new(name)).ok()
    }

    /// The mode that a `stage` field names. An error lists them, with the journey last.
    pub fn read(stage: Option<&Value>) -> Result<Self, String> {
        let (journey, stages) = Self::ALL.split_at(1);
        let allowed = || Self::listed(stages.iter().chain(journey).copied());
        stage.and_then(Value::as_str).and_then(Self::named).ok_or_else(|| refusal("stage", &allowed(), stage))
    }

    /// Some modes' names as an error lists them: `"river", "tower" or "journey"`.
    pub fn listed(modes: impl IntoIterator<Item = Self>) -> String {
        let names: Vec<_> = modes.into_iter().map(|mode| json!(mode).to_string()).collect();
        match names.split_last() {
            Some((last, rest @ [_, ..])) => format!("{} or {last}", rest.join(", ")),
            _ => names.concat(),
        }
    }
}

/// Checked options for a new game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Options {
    /// The text that the world grows from.
    pub seed: String,
    /// What to play.
    pub params: ModeParams,
    /// Whether it is the easier mode.
    pub is_easy: bool,
    /// Whether the game had non-standard settings earlier, before it was retuned.
    pub was_custom: bool,
    /// The trial that it is, whose table gives its seed and its settings.
    pub trial: Option<&'static Trial>,
    /// How many droughts a journey is under.
    pub drought: u32,
}

impl Options {
    /// A game of the usual difficulty.
    pub fn of(seed: &str, params: ModeParams) -> Self {
        Self { seed: seed.to_owned(), params, is_easy: false, was_custom: false, trial: None, drought: 0 }
    }

    /// What is played.
    pub fn mode(&self) -> Mode {
        self.params.mode()
    }

    /// How many people play.
    pub fn people(&self) -> u32 {
        self.params.people()
    }

    /// Whether every setting of the world and of movement has its default, or its trial's. Only such a game enters the records.
    pub fn is_standard(&self) -> bool {
        !self.was_custom && (self.trial.is_some() || self.params.are_standard())
    }

    /// The game of the day, if this is its stage on its seed, for one, with the default settings.
    pub fn daily(&self) -> Option<Daily> {
        let daily = Daily::of(&self.seed).filter(|daily| Mode::named(daily.stage) == Some(self.mode()));
        daily.filter(|_| self.people() == 1 && self.is_standard())
    }

    /// The charms and the droughts that the game starts with.
    pub fn modifiers(&self) -> Modifiers {
        self.daily().map_or(Modifiers::of_drought(self.drought), Daily::modifiers)
    }

    /// Reads `{ stage, seed, players?, params?, easy?, drought? }` or `{ trial, easy? }`. An error names the field and what it allows.
    pub fn read(options: &Value) -> Result<Self, String> {
        Self::review(options).map(|(options, _)| options)
    }

    /// As [`Self::read`], but also returns the corrections that the settings needed.
    pub fn review(options: &Value) -> Result<(Self, Vec<Correction>), String> {
        if let Some(id) = options.get("trial") {
            return Self::of_trial(id, object("a trial's options", options, &["trial", "easy"])?);
        }
        let fields = object("options", options, &["stage", "seed", "players", "params", "easy", "drought", "trial"])?;
        let mode = Mode::read(fields.get("stage"))?;
        let Some(seed) = fields.get("seed").and_then(Value::as_str).filter(|s| s.chars().count() <= MAX_SEED) else {
            return Err(refusal("seed", &format!("text of at most {MAX_SEED} characters"), fields.get("seed")));
        };
        let players = whole("players", fields.get("players"), 1..=mode.most_players())?.unwrap_or(1);
        let (params, corrections) = mode.review(fields.get("params").unwrap_or(&Map::new().into()), players)?;
        let easy = fields.get("easy").map_or(Some(false), Value::as_bool);
        let is_easy = easy.ok_or_else(|| refusal("easy", "true or false", fields.get("easy")))?;
        let most = if mode == Mode::Journey { DROUGHTS.len() as u32 } else { 0 };
        let drought = whole("drought", fields.get("drought"), 0..=most)?.unwrap_or(0);
        Ok((Self { is_easy, drought, ..Self::of(seed, params) }, corrections))
    }

    #[inline(never)]
    fn of_trial(id: &Value, fields: &Map<String, Value>) -> Result<(Self, Vec<Correction>), String> {
        let ids = || TRIALS.iter().map(|trial| trial.id).collect::<Vec<_>>().join(", ");
        let trial = id.as_str().and_then(Trial::named);
        let trial = trial.ok_or_else(|| refusal("trial", &format!("one of {}", ids()), Some(id)))?;
        let easy = fields.get("easy").cloned().unwrap_or(false.into());
        let given = json!({ "stage": trial.stage, "seed": trial.id, "params": trial.params(), "easy": easy });
        Self::review(&given).map(|(options, corrections)| (Self { trial: Some(trial), ..options }, corrections))
    }
}
