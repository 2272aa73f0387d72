//! Importing one player's history into another's, as a property.

use crate::records::Shelf;
use headwater::profile::Records;
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// The text under each key, with more ghosts and races than have places, and few enough seeds that many are shared.
fn history() -> impl Strategy<Value = BTreeMap<String, String>> {
    let mode = select(&["river", "rooftops"][..]);
    let ghosts = btree_map((mode, 0..40_u32), 1..50_u32, 0..60).prop_map(|ghosts| {
        let ghost = |((mode, seed), value): ((&str, u32), u32)| {
            let outcome = json!({ "mode": mode, "seed": seed.to_string(), "rules": 1, "assisted": false, "value": value, "points": 0 });
            json!({ "outcome": outcome, "path": "AAAA" })
        };
        json!({ "ghosts": ghosts.into_iter().map(ghost).collect::<Value>() })
    });
    let races = btree_map(0..900_u32, 1..9000_u32, 0..520).prop_map(|races| {
        let race = |(seed, time): (u32, u32)| json!({ "rules": 1, "seed": seed.to_string(), "splits": [time] });
        json!({ "races": races.into_iter().map(race).collect::<Value>() })
    });
    let bests =
        (1..99_u32).prop_map(|score| json!({ "bests": [{ "rules": 1, "score": score, "metres": 1, "seed": "a" }] }));
    let presets = btree_map(select(&["Mine", "Mine (2)", "Other"][..]), 3..7_u32, 0..3).prop_map(|presets| {
        let preset =
            |(name, lanes)| json!({ "name": name, "stage": "rooftops", "seed": "a", "params": { "lanes": lanes } });
        json!({ "presets": presets.into_iter().map(preset).collect::<Value>(), "drafts": [] })
    });
    let journey = (0..2_u32, vec(0..2_u32, 1..4)).prop_map(|(seed, times)| {
        let splits: Vec<_> = times.iter().zip([10, 20, 30]).map(|(time, start)| time + start).collect();
        json!({ "journey": { "rules": 1, "seed": seed.to_string(), "easy": false, "slowed": false, "splits": splits, "deaths": 0, "score": 0 } })
    });
    let changes = [("music", json!(0.2)), ("fov", json!(5)), ("learnt", json!(["river"])), ("easy", json!(false))];
    let settings = subsequence(changes.to_vec(), 0..4).prop_map(|it| json!({ "settings": Value::from_iter(it) }));
    (ghosts, races, bests, presets, journey, settings).prop_map(|parts| {
        let keys = ["ghosts", "records.river", "records.rooftops", "workshop", "journey", "settings"];
        let entry = |(key, mut fields): (&str, Value)| {
            fields["format"] = json!(1);
            (format!("headwater.{key}"), fields.to_string())
        };
        keys.into_iter().zip(<[Value; 6]>::from(parts)).map(entry).collect()
    })
}

fn merged(own: &BTreeMap<String, String>, other: &BTreeMap<String, String>) -> BTreeMap<String, String> {
    let shelf = Shelf { texts: own.clone().into(), is_full: false };
    Records::new(&shelf).import(other).unwrap();
    shelf.texts.take()
}

/// Each thing in a history, and a number that is greater where it is better.
fn earnings(history: &BTreeMap<String, String>) -> BTreeMap<String, i64> {
    let part = |key: &str| serde_json::from_str::<Value>(&history[&format!("headwater.{key}")]).unwrap();
    let list = |key, name: &str| part(key)[name].as_array().cloned().unwrap_or_default();
    let number = |value: &Value| value.as_i64().unwrap();
    let mut all = BTreeMap::new();
    for outcome in list("ghosts", "ghosts").iter().map(|ghost| &ghost["outcome"]) {
        let sign = if outcome["mode"] == "river" { -1 } else { 1 };
        all.insert(format!("ghost {} {}", outcome["mode"], outcome["seed"]), sign * number(&outcome["value"]));
    }
    all.extend(
        list("records.river", "races").iter().map(|it| (format!("race {}", it["seed"]), -number(&it["splits"][0]))),
    );
    all.extend(list("records.rooftops", "bests").iter().map(|it| ("best".to_owned(), number(&it["score"]))));
    all.extend(list("workshop", "presets").iter().map(|it| (format!("preset {}", it["params"]), 0)));
    for journey in list("journey", "earlier").iter().chain([&part("journey")["journey"]]) {
        let splits = journey["splits"].as_array().unwrap();
        all.extend((1..=splits.len()).map(|done| (format!("journey {} {:?}", journey["seed"], &splits[..done]), 0)));
    }
    all.extend(part("settings")["settings"].as_object().unwrap().iter().map(|it| (format!("{it:?}"), 0)));
    all
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..Config::default() })]

    #[test]
    fn an_import_loses_nothing_and_neither_a_second_nor_a_round_trip_adds_more(own in history(), other in history()) {
        let once = merged(&own, &other);
        let kept = earnings(&once);
        for (thing, worth) in earnings(&own).into_iter().chain(earnings(&other)) {
            prop_assert!(kept.get(&thing) >= Some(&worth), "{thing}");
        }
        prop_assert_eq!(&merged(&once, &other), &once);
        prop_assert_eq!(&merged(&once, &merged(&other, &once)), &once);
    }
}

#[test]
fn an_import_brings_only_the_options_that_were_chosen() {
    let entry = |settings: Value| {
        BTreeMap::from([("headwater.settings".to_owned(), json!({ "format": 1, "settings": settings }).to_string())])
    };
    let keys = json!([{ "jump": ["KeyJ"] }, {}]);
    let own = entry(json!({ "music": 0.1, "master": 0.5, "keys": keys, "learnt": ["tower"], "fov": 5 }));
    let other = entry(json!({ "music": 0.3, "master": 1, "keys": [{}, {}], "learnt": ["river"], "fov": "wide" }));
    let shelf = Shelf { texts: merged(&own, &other).into(), is_full: false };
    let settings = Records::new(&shelf).settings();
    assert_eq!((settings.music, settings.master, settings.fov, json!(settings.keys)), (0.3, 0.5, 5.0, keys));
    assert_eq!(settings.learnt, ["tower", "river"]);
}
