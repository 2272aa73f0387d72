//! Draws settings from the whole of their ranges, going by their descriptions alone.

use headwater::game::Options;
use headwater::math::{Contour, Seed, Stream};
use headwater::sim::settings::{MOST_CHOICES, Tunable, describe};
use serde_json::{Value, json};

/// The numbers of a property's cases: `usual` of them, or as many as `CASES` says.
pub fn cases(usual: u32) -> std::ops::Range<u32> {
    0..std::env::var("CASES").map_or(usual, |count| count.parse().unwrap())
}

/// The `params` of one seeded case. Half of all numbers are at an end of their range, where faults are.
pub fn any_params<P: Tunable>(case: u32) -> Value {
    any_group(&describe(&P::default().settings()), &mut Seed::from_text("settings").stream("case", case.into()))
}

/// A game's options, read as `new Game` reads them.
pub fn options(stage: &str, seed: &str, params: &Value) -> Options {
    Options::read(&json!({ "stage": stage, "seed": seed, "params": params })).unwrap()
}

fn any_group(settings: &Value, random: &mut Stream) -> Value {
    let field = |setting: &Value| (setting["name"].as_str().unwrap().to_owned(), any_value(setting, random));
    settings.as_array().unwrap().iter().map(field).collect()
}

fn any_value(setting: &Value, random: &mut Stream) -> Value {
    let number = |random: &mut Stream| {
        let [low, high] = [0, 1].map(|end| setting["range"][end].as_f64().unwrap());
        let between = low + (high - low) * f64::from(random.range(0.001, 0.999));
        random.pick(&[low, high, between, between])
    };
    match setting["kind"].as_str().unwrap() {
        "number" => json!(number(random)),
        "whole" => json!(number(random).round()),
        "flag" | "choice" => setting["choices"][random.index(setting["choices"].as_array().unwrap().len())].clone(),
        "numbers" => (0..=random.index(MOST_CHOICES)).map(|_| number(random)).collect(),
        // A list of pieces would end each case early. They have tests of their own.
        "names" => json!([]),
        "curve" => {
            let mut xs: Vec<u32> = (0..random.index(Contour::MOST - 1)).map(|_| random.whole(1, 99)).collect();
            xs.extend([0, 100]);
            xs.sort();
            xs.dedup();
            xs.into_iter().map(|x| json!([f64::from(x) / 100.0, number(random)])).collect()
        }
        "group" => any_group(&setting["settings"], random),
        kind => panic!("no way to draw a {kind}"),
    }
}
