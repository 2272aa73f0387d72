//! `npm run sweep -- [SEEDS] [LANES]` and `npm run sweep -- STAGE [SEEDS]`: plays every bot of a
//! stage over many seeds. Fails if a promise in that stage's doc is broken.

mod highlands;
mod journey;
mod river;
mod rooftops;
mod tower;

use std::process::ExitCode;

fn main() -> ExitCode {
    let mut arguments: Vec<String> = std::env::args().skip(1).collect();
    arguments.retain(|argument| argument != "rooftops");
    let stage = arguments
        .extract_if(.., |argument| ["river", "highlands", "tower", "journey"].contains(&argument.as_str()))
        .last();
    let number = |i: usize, default| arguments.get(i).map_or(Ok(default), |text| text.parse::<usize>());
    let is_kept = match (
        stage.as_deref(),
        number(0, stage.as_deref().map_or(500, |stage| if stage == "journey" { 50 } else { 200 })),
        number(1, 3),
    ) {
        (Some("river"), Ok(seeds @ 1..), _) => river::sweep(seeds),
        (Some("highlands"), Ok(seeds @ 1..), _) => highlands::sweep(seeds),
        (Some("tower"), Ok(seeds @ 1..), _) => tower::sweep(seeds),
        (Some("journey"), Ok(seeds @ 1..), _) => journey::sweep(seeds),
        (None, Ok(seeds @ 1..), Ok(lanes @ 2..=7)) => rooftops::sweep(seeds, lanes),
        _ => {
            eprintln!(
                "usage: npm run sweep -- [river | highlands | rooftops | tower | journey] [SEEDS, from 1] [LANES, 2 to 7]"
            );
            false
        }
    };
    if is_kept { ExitCode::SUCCESS } else { ExitCode::FAILURE }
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

/// Prints the mean, the least and the most of a figure.
fn print_figure(name: &str, values: impl Iterator<Item = f32>) {
    let mut values: Vec<f32> = values.collect();
    values.sort_by(f32::total_cmp);
    let mean = values.iter().sum::<f32>() / values.len() as f32;
    println!("  {name:<26} {mean:>7.2} {:>7.2} {:>7.2}", values[0], values[values.len() - 1]);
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
        println!("{} {name}: {passed} of {}", if is_kept { "ok    " } else { "FAILED" }, trials.len());
        if !is_kept {
            println!("       not on {}", failed[..failed.len().min(12)].join(" "));
        }
        is_kept
    };
    promises.iter().filter(is_kept).count() == promises.len()
}
