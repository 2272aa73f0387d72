//! `npm run soak -- [TICKS]`: plays every stage with random input and the bot by turns, and fails on a panic, a number
//! that is not finite, a fall out of the world, or a place that the bot cannot get on from.

mod checks;
mod monkey;

use checks::Watcher;
use headwater::game::{Game, Options};
use headwater::math::Seed;
use headwater::modes::{daily::Daily, trials::TRIALS};
use headwater::sim::{Charm, Input, Status, TICK_RATE, Ticks};
use monkey::Monkey;
use serde_json::{Value, json};
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const MINUTE: Ticks = 60 * TICK_RATE;
/// How long one game goes on, at most.
const LONGEST: Ticks = 5 * MINUTE;
/// How long the bot has to get somewhere from wherever random input has left it.
const PATIENCE: Ticks = 3 * MINUTE;
/// One game in so many is also drawn, as far as a frame of plain data. That is most of the time taken.
/// It has no factor in common with the counts of modes, droughts and trials, so each of those is drawn in turn.
const DRAWN: u64 = 7;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (Ok(wanted), ..=1) = (arguments.first().map_or(Ok(10_000_000), |text| text.parse::<u64>()), arguments.len())
    else {
        eprintln!("usage: npm run soak -- [TICKS, 10000000 by default]");
        return ExitCode::FAILURE;
    };
    let [ticks, games, faults] = [0; 3].map(AtomicU64::new);
    let work = || {
        while ticks.load(Relaxed) < wanted {
            let number = games.fetch_add(1, Relaxed);
            let mut game = Game::new(Options::read(&options(number)).expect("the soak's options are allowed"));
            let played = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| play(&mut game, number)));
            if let Err(fault) = played.unwrap_or_else(|_| Err("a panic".to_owned())) {
                println!("FAILED {} at tick {}: {fault}", options(number), game.now());
                faults.fetch_add(1, Relaxed);
            }
            ticks.fetch_add(game.now().max(1).into(), Relaxed);
        }
    };
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| (0..threads).for_each(|_| drop(scope.spawn(work))));
    let [ticks, games, faults] = [ticks, games, faults].map(AtomicU64::into_inner);
    println!("{ticks} ticks in {games} games, with {faults} faults");
    if faults == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// The game with this number. Those that end soonest under random input come most often.
fn options(number: u64) -> Value {
    let (seed, round) = (format!("soak-{number}"), number / 12);
    let (stage, players, params) = match number % 12 {
        3 => return json!({ "trial": TRIALS[round as usize % TRIALS.len()].id }),
        4 => {
            let seed = format!("daily-2027-{:02}-{:02}", 1 + round / 28 % 12, 1 + round % 28);
            return json!({ "stage": Daily::of(&seed).expect("it is a day's seed").stage, "seed": seed });
        }
        0 => ("river", 1 + round % 2, json!({})),
        1 => ("highlands", 1, json!({})),
        2 => ("journey", 1, json!({ "splits": (1..=round % 4).collect::<Vec<_>>(), "charms": charms(&seed) })),
        5..=7 => ("tower", 1, json!({})),
        _ => ("rooftops", 1, json!({ "lanes": 2 + (number + round) % 6 })),
    };
    let (easy, drought) = (round % 5 == 4, if stage == "journey" { round % 9 } else { 0 });
    json!({ "stage": stage, "seed": seed, "players": players, "params": params, "easy": easy, "drought": drought })
}

/// About a third of the charms.
fn charms(seed: &str) -> Vec<Charm> {
    let mut random = Seed::from_text(seed).stream("charms", 0);
    Charm::ALL.into_iter().filter(|_| random.chance(0.33)).collect()
}

fn play(game: &mut Game, number: u64) -> Result<(), String> {
    let mut random = Seed::from_text("soak").stream("game", number as i64);
    let mut watcher = Watcher::new(game, number.is_multiple_of(DRAWN));
    let mut monkeys = [(); 2].map(|()| Monkey::new(random.fork()));
    let is_on = |game: &Game| game.status() == Status::Playing;
    while is_on(game) && game.now() < LONGEST {
        // The bot goes on until it has got somewhere, and a while longer, so that late places are tried too.
        let (from, since, spell) = (checks::headway(game), game.now(), random.whole(0, MINUTE / 2));
        let mut has_got_on = false;
        while is_on(game) && !(has_got_on && game.now() >= since + spell) {
            game.tick(&[0, 1].map(|player| game.bot_input(player).unwrap_or_default()));
            watcher.check(game)?;
            has_got_on |= checks::headway(game) > from;
            if game.now() > since + PATIENCE {
                return Err(format!("stuck since tick {since}: {:?}", game.snapshot().players[0]));
            }
        }
        for _ in 0..random.whole(1, MINUTE / 4) {
            let words: [Input; 2] = monkeys.each_mut().map(Monkey::word);
            game.tick(&words);
            watcher.check(game)?;
        }
        checks::all_finite(game)?;
    }
    Ok(())
}
