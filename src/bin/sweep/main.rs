//! `npm run sweep -- [SEEDS] [LANES]` and `npm run sweep -- STAGE [SEEDS]`: plays every bot of a
//! stage over many seeds. Fails if a promise in that stage's doc is broken.

mod highlands;
mod journey;
mod keeper;
mod loops;
mod modifiers;
mod river;
mod rooftops;
mod tower;
mod trials;

use headwater::game::Mode;
use headwater::sim::{Content, TICK_RATE, Ticks};
use std::collections::HashSet;
use std::process::ExitCode;

const MINUTE: Ticks = 60 * TICK_RATE;

fn main() -> ExitCode {
    let (numbers, names): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|argument| argument.parse::<usize>().is_ok());
    let numbers: Vec<usize> = numbers.iter().flat_map(|number| number.parse()).collect();
    let stage = if names.is_empty() { Some(Mode::Rooftops) } else { Mode::named(&names.join(" ")) };
    let seeds = |usual| numbers.first().copied().unwrap_or(usual);
    let is_kept = match (stage, &numbers[..]) {
        (Some(Mode::River), [] | [(1..)]) => river::sweep(seeds(200)),
        (Some(Mode::Highlands), [] | [(1..)]) => highlands::sweep(seeds(200)),
        (Some(Mode::Rooftops), [] | [(1..)]) => rooftops::sweep(seeds(500), 3),
        (Some(Mode::Rooftops), &[seeds @ (1..), lanes @ 2..=7]) => rooftops::sweep(seeds, lanes),
        (Some(Mode::Tower), [] | [(1..)]) => tower::sweep(seeds(200)) & keeper::sweep(seeds(200)),
        (Some(Mode::Journey), [] | [(1..)]) => journey::sweep(seeds(200)),
        (None, []) if names == ["trials"] => trials::sweep(),
        (None, []) if names == ["loops"] => loops::sweep(),
        (None, [] | [(1..)]) if names == ["charms"] => modifiers::charms(seeds(40)),
        (None, [] | [(1..)]) if names == ["droughts"] => modifiers::droughts(seeds(40)),
        _ => {
            let stages = "river | highlands | rooftops | tower | journey | trials | loops | charms | droughts";
            eprintln!("usage: npm run sweep -- [{stages}] [SEEDS, from 1] [LANES of the rooftops, 2 to 7]");
            false
        }
    };
    if is_kept { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn minutes(ticks: Ticks) -> f32 {
    ticks as f32 / MINUTE as f32
}

/// Each seed's name, with what `trial` makes of it, on every core.
fn on_seeds<T: Send>(seeds: usize, trial: impl Fn(&str) -> T + Sync) -> Vec<(String, T)> {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let named = |i| (format!("sweep-{i}"), trial(&format!("sweep-{i}")));
    std::thread::scope(|scope| {
        let share = |first| move || (first..seeds).step_by(threads).map(named).collect::<Vec<_>>();
        let workers: Vec<_> = (0..threads).map(|first| scope.spawn(share(first))).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("no seed panics")).collect()
    })
}

/// Prints the head of a table. Returns what prints a row of it, given the figure of one trial.
fn table<'a, T>(title: &str, trials: &'a [(String, T)]) -> impl Fn(&str, fn(&T) -> f32) + use<'a, T> {
    print_head(title);
    |name, figure| print_figure(name, trials.iter().map(|(_, trial)| figure(trial)))
}

fn print_head(title: &str) {
    println!("{title:<32}mean   least    most");
}

/// Prints the mean, the least and the most of a figure.
fn print_figure(name: &str, values: impl Iterator<Item = f32>) {
    let mut values: Vec<f32> = values.collect();
    values.sort_by(f32::total_cmp);
    let mean = values.iter().sum::<f32>() / values.len() as f32;
    println!("  {name:<26} {mean:>7.2} {:>7.2} {:>7.2}", values[0], values[values.len() - 1]);
}

fn print_verdict(promise: &str, is_kept: bool) {
    println!("{} {promise}", if is_kept { "ok    " } else { "FAILED" });
}

/// Prints whether every entry of the `contents` is among the names that were `met`.
fn are_all_met(contents: &[Content], met: HashSet<&str>) -> bool {
    let unmet: Vec<_> = contents.iter().map(|entry| entry.name).filter(|name| !met.contains(name)).collect();
    print_verdict(&format!("{} entries, each met on some seed; unmet: {unmet:?}", contents.len()), unmet.is_empty());
    unmet.is_empty()
}

/// Prints whether each cause of the human-like bot's `deaths` has less than a percentage of them.
fn is_spread(mut deaths: Vec<&str>, most: usize) -> bool {
    deaths.sort_unstable();
    let shares: Vec<_> =
        deaths.chunk_by(PartialEq::eq).map(|same| (same[0], 100 * same.len() / deaths.len())).collect();
    let is_spread = shares.iter().all(|(_, percent)| *percent < most);
    print_verdict(&format!("no cause has {most}% of the human-like bot's deaths: {shares:?}"), is_spread);
    is_spread
}

/// A promise: what it is, the least share of seeds that it must hold on, and whether it does on one.
type Promise<T> = (&'static str, f32, fn(&T) -> bool);

/// Prints how each promise fared, and says whether all were kept.
fn judge<T>(trials: &[(String, T)], promises: &[Promise<T>]) -> bool {
    let is_kept = |(name, least_share, holds): &&Promise<T>| {
        let failed: Vec<&str> =
            trials.iter().filter(|(_, trial)| !holds(trial)).map(|(seed, _)| seed.as_str()).collect();
        let passed = trials.len() - failed.len();
        let is_kept = passed as f32 >= least_share * trials.len() as f32;
        print_verdict(&format!("{name}: {passed} of {}", trials.len()), is_kept);
        if !is_kept {
            println!("       not on {}", failed[..failed.len().min(12)].join(" "));
        }
        is_kept
    };
    promises.iter().filter(is_kept).count() == promises.len()
}
