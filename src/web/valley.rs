//! Trials, charms, droughts, missions, the daily and the almanac, as the page's menus show them.

use super::game::Game;
use super::plain;
use super::profile::Records;
use crate::modes::almanac::{PAGES, Page};
use crate::modes::daily::Daily;
use crate::modes::modifiers::{CHARMS, DROUGHTS};
use crate::modes::trials::{MEDALS, SET, TRIALS, Trial};
use crate::profile::rewards::GIFTS;
use crate::profile::{MISSIONS, Outcome, days};
use crate::sim::{Input, Modifiers};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

fn described(trial: &Trial) -> Value {
    json!({ "id": trial.id, "stage": trial.stage, "name": trial.name, "idea": trial.idea, "medals": trial.medals })
}

/// The name and the line of each charm, and then of each drought.
fn rules_of(modifiers: Modifiers) -> Value {
    let charms = CHARMS.iter().filter(|it| modifiers.has(it.charm));
    let droughts = DROUGHTS.iter().filter(|(drought, ..)| modifiers.suffers(*drought));
    let charms = charms.map(|it| json!({ "charm": it.id, "name": it.name, "does": it.does }));
    charms.chain(droughts.map(|(_, name, does)| json!({ "name": name, "does": does }))).collect()
}

/// Every trial, with the most ticks for bronze, silver, gold and the spring's medal.
#[wasm_bindgen(unchecked_return_type = "Trial[]")]
pub fn trials() -> JsValue {
    plain(&TRIALS.iter().map(described).collect::<Value>())
}

/// Every charm.
#[wasm_bindgen(unchecked_return_type = "Charm[]")]
pub fn charms() -> JsValue {
    let described =
        CHARMS.iter().map(|it| json!({ "id": it.id, "name": it.name, "does": it.does, "stages": it.stages }));
    plain(&described.collect::<Value>())
}

/// The input word that picks one of a shrine's charms, counted from 0. With 3 it takes none.
#[wasm_bindgen(js_name = pickWord)]
pub fn pick_word(choice: usize) -> u32 {
    Input::picking(choice).0
}

/// The game of the day that a seed names.
#[wasm_bindgen(unchecked_return_type = "Daily | null")]
pub fn daily(seed: &str) -> JsValue {
    plain(&Daily::of(seed).zip(days::target(seed)).map_or(Value::Null, |(daily, target)| {
        let (charm, rules) = (daily.charm.row().id, rules_of(daily.modifiers()));
        json!({ "stage": daily.stage, "target": target.result(), "charm": charm, "rules": rules })
    }))
}

#[wasm_bindgen]
impl Game {
    /// The name and the line of each charm and drought that is in force.
    #[wasm_bindgen(unchecked_return_type = "Rule[]")]
    pub fn rules(&self) -> JsValue {
        let modifiers = self.inner.options().modifiers();
        plain(&rules_of(self.inner.journey().map_or(modifiers, |journey| modifiers.wearing(journey.charms))))
    }
}

fn meets_target(outcome: &Outcome) -> bool {
    days::target(&outcome.seed).is_some_and(|target| outcome.merit() >= target.merit())
}

#[wasm_bindgen]
impl Records {
    /// The valley: its growth, its trials, the missions under way and the next gift.
    #[wasm_bindgen(unchecked_return_type = "Valley")]
    pub fn valley(&self) -> JsValue {
        let valley = self.0.valley();
        let trial = |trial: &Trial| {
            let mut listed = described(trial);
            let lacking = if valley.is_open(trial) { 0 } else { trial.key() - valley.all_medals() };
            (listed["won"], listed["lacking"]) = (json!(valley.medals(trial)), json!(lacking));
            listed
        };
        let stages = TRIALS.iter().step_by(SET).map(|trial| trial.stage);
        let most = SET * MEDALS.len() + MISSIONS.len() / stages.len();
        let greens: Value = stages.map(|stage| json!(valley.growth_of(stage) as f32 / most as f32)).collect();
        let missions = valley.missions().into_iter().map(|(it, count)| {
            json!({ "stage": it.stage, "task": it.task, "count": count, "times": it.times, "options": it.practice() })
        });
        let gift = GIFTS.iter().find(|(least, _)| *least > valley.growth());
        plain(&json!({
            "growth": valley.growth(), "greens": greens, "trials": TRIALS.iter().map(trial).collect::<Value>(),
            "missions": missions.collect::<Value>(), "missionsDone": valley.growth() - valley.all_medals(),
            "gift": gift.map(|(least, gift)| json!({ "name": gift.name, "lacking": least - valley.growth() })),
        }))
    }

    /// Every reward.
    #[wasm_bindgen(unchecked_return_type = "Reward[]")]
    pub fn rewards(&self) -> JsValue {
        let rewards = self.0.rewards().into_iter();
        plain(
            &rewards
                .map(|(it, is_won)| json!({ "kind": it.kind, "id": it.id, "name": it.name, "isWon": is_won }))
                .collect::<Value>(),
        )
    }

    /// The name and the rule of each drought that can be chosen.
    #[wasm_bindgen(unchecked_return_type = "[string, string][]")]
    pub fn droughts(&self) -> JsValue {
        plain(
            &DROUGHTS[..self.0.droughts_open() as usize]
                .iter()
                .map(|(_, name, rule)| json!([name, rule]))
                .collect::<Value>(),
        )
    }

    /// Every page of the almanac.
    #[wasm_bindgen(unchecked_return_type = "Page[]")]
    pub fn almanac(&self) -> JsValue {
        let pages = self.0.almanac().into_iter().map(|(it, is_met)| {
            json!({ "stage": it.stage, "model": it.model, "name": it.name, "lore": it.lore, "isMet": is_met })
        });
        plain(&pages.collect::<Value>())
    }

    /// The best result of each daily that has been played.
    #[wasm_bindgen(unchecked_return_type = "Day[]")]
    pub fn days(&self) -> JsValue {
        let days = self.0.days().into_iter();
        plain(
            &days
                .map(|it| json!({ "seed": it.seed, "result": it.result(), "isOnTarget": meets_target(&it) }))
                .collect::<Value>(),
        )
    }

    /// The seed of a game that is the daily.
    #[wasm_bindgen(js_name = dayOf)]
    pub fn day_of(&self, game: &Game) -> Option<String> {
        game.inner.options().daily().map(|_| game.inner.options().seed.clone())
    }

    /// What the results of a game say besides its figures.
    #[wasm_bindgen(unchecked_return_type = "Debrief")]
    pub fn debrief(&self, game: &Game) -> JsValue {
        let (game, outcome) = (&game.inner, Outcome::of(&game.inner, false));
        let next = self.0.valley().suggest(game).map(|next| json!({ "text": next.text, "options": next.options }));
        let firsts = self.0.firsts(game);
        let is_new = |page: &&Page| {
            firsts.contains(&page.entry) && (game.journey().is_some() || page.stage == game.stage_name())
        };
        let named: Vec<_> = PAGES.iter().filter(is_new).map(|page| page.name).collect();
        plain(&json!({
            "comparison": self.0.comparison(game), "next": next,
            "firsts": named, "otherFirsts": firsts.len().saturating_sub(named.len()),
            "isOnTarget": game.options().daily().map(|_| outcome.as_ref().is_some_and(meets_target)),
        }))
    }
}
