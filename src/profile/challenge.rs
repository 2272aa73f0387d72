//! A mode, a seed and a result as a code that can be read out.

use super::Outcome;
use super::code::{Code, NEWER, TYPO};
use crate::game::{Game, Mode, Options};
use crate::modes::modifiers::DROUGHTS;
use crate::modes::trials::{TRIALS, Trial};
use crate::sim::{RULES_VERSION, Status};
use serde::Serialize;

/// The first of a code's two options, which says what the second is.
const DROUGHT: u8 = 0;
const TRIAL: u8 = 1;

/// The code of an outcome.
pub fn write(outcome: &Outcome) -> String {
    let Outcome { mode, seed, rules, assisted, value, trial, drought, .. } = outcome.clone();
    let (options, seed) = match trial.as_deref().and_then(Trial::named) {
        Some(trial) => (vec![TRIAL, trial.number() as u8], String::new()),
        None if drought > 0 => (vec![DROUGHT, drought as u8], seed),
        None => (Vec::new(), seed),
    };
    Code { mode: mode as u16, assisted, rules: (rules % 32) as u8, options, seed, value }.write()
}

/// The outcome that a code stands for. An error is written for the player.
pub fn read(text: &str) -> Result<Outcome, String> {
    let Code { mode, assisted, rules, options, seed, value } = Code::read(text)?;
    let mode = *Mode::ALL.get(usize::from(mode)).ok_or(NEWER)?;
    let rules = RULES_VERSION / 32 * 32 + u32::from(rules);
    let plain = Outcome { assisted, ..Outcome::unassisted(mode, seed, rules, [value, 0]) };
    let outcome = match options[..] {
        [] => plain,
        [DROUGHT, drought] if usize::from(drought) <= DROUGHTS.len() => Outcome { drought: drought.into(), ..plain },
        [TRIAL, number] if let Some(trial) = TRIALS.get(usize::from(number)) => {
            Outcome { trial: Some(trial.id.to_owned()), seed: trial.id.to_owned(), ..plain }
        }
        // Ignoring options that this version cannot apply would start a different game.
        _ => return Err(NEWER.to_owned()),
    };
    Options::read(&outcome.options()).map(|_| outcome).map_err(|_| TYPO.to_owned())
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
            && challenge.is_on_course_of(game.options())
            && own.merit().0 > challenge.merit().0
    };
    match Outcome::of(game, was_assisted).filter(is_better) {
        Some(own) if own.assisted && !challenge.assisted => Ruling::Assisted,
        Some(_) => Ruling::Beaten,
        None => Ruling::Stands,
    }
}
