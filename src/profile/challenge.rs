//! A mode, a seed and a result as a code that can be read out.

use super::Outcome;
use super::code::{Code, NEWER, TYPO};
use crate::game::{Game, Mode, Options};
use crate::sim::{RULES_VERSION, Status};
use serde::Serialize;
use serde_json::json;

/// The code of an outcome.
pub fn write(outcome: &Outcome) -> String {
    let Outcome { mode, seed, rules, assisted, value, .. } = outcome.clone();
    Code { mode: mode as u16, assisted, rules: (rules % 32) as u8, options: Vec::new(), seed, value }.write()
}

/// The outcome that a code stands for. An error is written for the player.
pub fn read(text: &str) -> Result<Outcome, String> {
    let Code { mode, assisted, rules, options, seed, value } = Code::read(text)?;
    // Refuse a code that has options, which this version cannot apply: ignoring them would start a different game.
    let mode = *Mode::ALL.get(usize::from(mode)).filter(|_| options.is_empty()).ok_or(NEWER)?;
    Options::read(&json!({ "stage": mode, "seed": seed })).map_err(|_| TYPO)?;
    Ok(Outcome { mode, seed, rules: RULES_VERSION / 32 * 32 + u32::from(rules), assisted, value, points: 0 })
}

/// How a game did against a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Ruling {
    /// It did better on the same course.
    Beaten,
    /// It did better, but with assistance that the challenge did not have.
    Assisted,
    /// It did no better.
    Stands,
}

/// How a game that is over did against `challenge`.
pub fn rule(game: &Game, was_assisted: bool, challenge: &Outcome) -> Ruling {
    let is_better = |own: &Outcome| {
        game.status() != Status::Playing
            && (own.mode, &own.seed) == (challenge.mode, &challenge.seed)
            && own.merit().0 > challenge.merit().0
    };
    match Outcome::of(game, was_assisted).filter(is_better) {
        Some(own) if own.assisted && !challenge.assisted => Ruling::Assisted,
        Some(_) => Ruling::Beaten,
        None => Ruling::Stands,
    }
}
