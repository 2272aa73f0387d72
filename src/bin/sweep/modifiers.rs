//! Charms and droughts in the journey, and the promises of `docs/charms.md`.

use super::{MINUTE, minutes, on_seeds, print_verdict};
use headwater::game::{Bot, Game, Options, Style};
use headwater::modes::journey::sim::{CHOICES, Offer};
use headwater::modes::modifiers::{CHARMS, CharmRow, DROUGHTS};
use headwater::sim::{Charm, Input, Status, Ticks};

/// The most of its offers in which a charm may do best, and the fewest offers that say anything.
const MOST_WINS: f32 = 0.75;
const FEWEST_OFFERS: usize = 10;
/// The least share of seeds on which the steady bot must finish each drought.
const FINISHED: f32 = 0.9;
/// Drops that are lent.
const LOAN: u32 = 1_000_000;
/// After this a journey counts as stuck.
const LONGEST: Ticks = 40 * MINUTE;

/// Plays on from each shrine with each charm in turn, to the end of that stage, and counts which was quickest.
pub fn charms(seeds: usize) -> bool {
    let contests: Vec<Contest> = on_seeds(seeds, contests).into_iter().flat_map(|(_, contests)| contests).collect();
    println!("{:<12} offers  could pay  quickest", "charm");
    let is_modest = |row: &&CharmRow| {
        let own: Vec<_> =
            contests.iter().filter_map(|it| Some((it, it.charms.iter().position(|it| *it == row.charm)?))).collect();
        let share = |holds: fn(&Contest, usize) -> bool| {
            own.iter().filter(|(contest, place)| holds(contest, *place)).count() as f32 / own.len() as f32
        };
        let wins = share(|it, place| (0..CHOICES).all(|other| other == place || it.times[place] < it.times[other]));
        println!(
            "{:<12} {:>6} {:>9.0}% {:>8.0}%",
            row.id,
            own.len(),
            100.0 * share(|it, place| it.can_pay[place]),
            100.0 * wins
        );
        own.len() >= FEWEST_OFFERS && wins <= MOST_WINS
    };
    let is_kept = CHARMS.iter().filter(is_modest).count() == CHARMS.len();
    print_verdict("every charm is offered, and none is nearly always the best", is_kept);
    is_kept
}

/// One offer, and the ticks in which the human-like bot ends the stage with each of its charms.
struct Contest {
    charms: [Charm; CHOICES],
    can_pay: [bool; CHOICES],
    times: [Ticks; CHOICES],
}

fn contests(seed: &str) -> Vec<Contest> {
    // A loan lets every charm be tried. The journey itself goes on with only what its own drops pay for.
    let options = serde_json::json!({ "stage": "journey", "seed": seed, "params": { "purse": LOAN } });
    let mut trying = Game::read(options).expect("these are a journey's options");
    let (mut bot, mut contests) = (Bot::new(Style::Human), Vec::new());
    while trying.lap().0 < 4 && trying.now() < LONGEST {
        let Some(word) = bot.input(&trying, 0) else { break };
        let journey = trying.journey().expect("the game is a journey");
        let mut pick = word;
        if let Some(offer @ Offer { wares, .. }) = journey.offer {
            let purse = journey.purse - LOAN;
            let times = std::array::from_fn(|choice| rest_of_stage(trying.clone(), choice));
            contests.push(Contest {
                charms: wares.map(|it| it.charm),
                can_pay: wares.map(|it| it.price <= purse),
                times,
            });
            pick = offer.first_affordable(purse);
        }
        trying.tick(&[pick]);
    }
    contests
}

fn rest_of_stage(mut game: Game, choice: usize) -> Ticks {
    let (lap, mut bot) = (game.lap().0, Bot::new(Style::Human));
    game.tick(&[Input::picking(choice)]);
    while game.lap().0 == lap && game.now() < LONGEST {
        let is_at_shrine = game.journey().is_some_and(|journey| journey.offer.is_some());
        game.tick(&[bot.input(&game, 0).filter(|_| !is_at_shrine).unwrap_or(Input::picking(CHOICES))]);
    }
    game.now()
}

/// Has the steady bot play the journey under each drought.
pub fn droughts(seeds: usize) -> bool {
    let is_finished = |(drought, (_, name, _)): &(u32, &(_, &str, _))| {
        let games = on_seeds(seeds, |seed| {
            let mut game = Game::new(Options { drought: *drought, ..Options::journey(seed) });
            while game.status() == Status::Playing && game.now() < LONGEST {
                game.tick(&[game.bot_input(0).unwrap_or_default()]);
            }
            (game.status() == Status::Won, game.now(), game.snapshot().players[0].deaths, game.lap().0)
        });
        let won: Vec<_> = games.iter().filter(|(_, (is_won, ..))| *is_won).map(|(_, game)| game).collect();
        let stuck: Vec<_> =
            games.iter().filter(|(_, (is_won, ..))| !is_won).map(|(seed, game)| (seed, game.3)).take(6).collect();
        let [ticks, deaths] = won.iter().fold([0, 0], |sum, (_, ticks, deaths, _)| [sum[0] + ticks, sum[1] + deaths]);
        let (count, is_kept) = (won.len() as f32, won.len() as f32 >= FINISHED * seeds as f32);
        let means = format!("{:.2} minutes, {:.2} deaths", minutes(ticks) / count, deaths as f32 / count);
        print_verdict(&format!("{drought} {name}: {} of {seeds}, {means}; not on {stuck:?}", won.len()), is_kept);
        is_kept
    };
    (1..).zip(&DROUGHTS).filter(is_finished).count() == DROUGHTS.len()
}
