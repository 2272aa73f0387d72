//! What holds for every setting of every stage.

use headwater::game::{Game, Mode, Options};
use headwater::profile::preset::Preset;
use serde_json::{Value, json};

/// Each setting that is not a group, with its stage and its path.
fn every_setting() -> Vec<(Mode, Vec<String>, Value)> {
    fn leaves(settings: &Value, path: &[String]) -> Vec<(Vec<String>, Value)> {
        let each = |setting: &Value| {
            let path = [path, &[setting["name"].as_str().unwrap().to_owned()]].concat();
            assert!(setting["help"].as_str().unwrap().ends_with('.'), "{path:?} has no line of help");
            setting.get("settings").map_or_else(|| vec![(path.clone(), setting.clone())], |inner| leaves(inner, &path))
        };
        settings.as_array().unwrap().iter().flat_map(each).collect()
    }
    let of = |stage: Mode| leaves(&(stage.catalogue().unwrap().describe)(&json!({})).unwrap(), &[]);
    Mode::tunable().flat_map(|stage| of(stage).into_iter().map(move |(path, it)| (stage, path, it))).collect()
}

fn read(stage: Mode, path: &[String], value: Value) -> Result<Options, String> {
    let params = path.iter().rev().fold(value, |inner, name| json!({ name: inner }));
    Options::read(&json!({ "stage": stage, "seed": "a", "params": params }))
}

#[test]
fn the_reference_is_up_to_date() {
    let page = include_str!("../../docs/settings.md").replace('\r', "");
    assert!(page == headwater::game::settings_reference(), "run `npm run -s settings > docs/settings.md`");
}

#[test]
fn a_default_spelt_out_is_allowed_and_standard() {
    for (stage, path, setting) in every_setting() {
        assert!(read(stage, &path, setting["value"].clone()).unwrap().is_standard(), "{path:?}");
    }
}

#[test]
fn a_wrong_type_or_a_value_out_of_range_is_refused_with_the_name_and_what_is_allowed() {
    for (stage, path, setting) in every_setting() {
        let outside = [(0, -0.01), (1, 0.01)].map(|(end, by)| setting["range"][end].as_f64().unwrap_or_default() + by);
        let mut wrong = vec![json!(null), json!("7"), json!({}), json!(1e300), json!([[0, 0]]), json!(["7"])];
        wrong.extend((setting["kind"] != "names").then(|| json!([])));
        wrong.extend(outside.map(|number| match setting["kind"].as_str().unwrap() {
            "numbers" => json!([number]),
            "curve" => json!([[0, 0], [1, number]]),
            _ => json!(number),
        }));
        let start = format!("params.{} must be {}, not ", path.join("."), setting["allowed"].as_str().unwrap());
        for value in wrong {
            let error = read(stage, &path, value.clone()).expect_err(&format!("{path:?} took {value}"));
            assert!(error.starts_with(&start), "{error}");
        }
    }
}

#[test]
fn a_curve_must_run_in_order_from_end_to_end() {
    let path = ["gorge", "bed", "easing"].map(String::from);
    let many: Vec<_> = (0..=12).map(|i| json!([f64::from(i) / 12.0, 0.5])).collect();
    let out_of_order = json!([[0, 0], [0.6, 0], [0.4, 1], [1, 1]]);
    for points in [
        json!([[0.1, 0], [1, 1]]),
        json!([[0, 0], [0.9, 1]]),
        json!([[0, 0], [0, 1], [1, 1]]),
        out_of_order,
        json!(many),
    ] {
        assert!(read(Mode::River, &path, points).unwrap_err().contains("x rising from 0 to 1"));
    }
}

#[test]
fn every_built_in_preset_needs_no_correction_and_makes_a_game_of_its_own() {
    for stage in Mode::tunable() {
        let hash = |preset: Preset| {
            let (options, corrections) = preset.clone().checked().unwrap().review().unwrap();
            assert_eq!(corrections, [], "{}", preset.name);
            Game::new(options).hash()
        };
        let hashes: std::collections::BTreeSet<_> = Preset::built_in(stage).into_iter().map(hash).collect();
        assert!(hashes.len() >= 4 && hashes.len() == Preset::built_in(stage).len(), "{stage:?}");
    }
}
