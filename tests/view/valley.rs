//! Missions, gifts, the almanac and the daily.

use crate::support::*;
use headwater::art::heroes::{HEROES, outfit::BLADES};
use headwater::game::{Bot, Game, Mode, Style, TRAILS, gallery};
use headwater::math::Seed;
use headwater::modes::almanac::PAGES;
use headwater::modes::daily::Daily;
use headwater::profile::missions::Mission;
use headwater::profile::rewards::{GIFTS, Kind};
use headwater::profile::{MISSIONS, daily_seed};
use headwater::sim::{Input, Status};
use serde_json::json;

/// Whether a bot does a mission's deed on its practice ground. One that is `curious` tries the buttons now and then.
fn is_done_by(mission: &Mission, style: Style, curious: i64) -> bool {
    let (mut game, mut bot, mut cursor) = (Game::read(mission.practice()).unwrap(), Bot::new(style), 0);
    let (mut random, mut whim) = (Seed::from_text(mission.id).stream("whims", curious), (Input(0), 0));
    while game.status() == Status::Playing && game.now() < 6000 {
        let word = bot.input(&game, 0).unwrap();
        if curious > 0 && game.now() >= whim.1 + 20 && random.chance(0.03) {
            whim = (Input(random.whole(0, 0xF_FFFF) & random.whole(0, 0xF_FFFF)), game.now() + random.whole(2, 60));
        }
        let axes = if whim.0.0 & 1 == 0 { word } else { whim.0 };
        game.tick(&[if game.now() < whim.1 { Input(axes.0 & 0xFFFF | whim.0.0 & !0xFFFF) } else { word }]);
        if game.events().read_any(&mut cursor).any(|it| it.player == 0 && mission.counts(mission.stage, &json!(it))) {
            return true;
        }
    }
    false
}

#[test]
fn every_mission_can_be_done_on_its_own_ground() {
    let players = || [(Style::Expert, 0), (Style::Steady, 0)].into_iter().chain((1..150).map(|it| (Style::Expert, it)));
    let undone = MISSIONS.iter().filter(|it| !players().any(|(style, curious)| is_done_by(it, style, curious)));
    assert_eq!(undone.map(|mission| mission.id).collect::<Vec<_>>(), [""; 0]);
    assert!(MISSIONS.iter().all(|own| MISSIONS.iter().filter(|other| other.id == own.id).count() == 1));
}

#[test]
fn three_missions_are_set_and_one_that_is_done_makes_way_for_the_next() {
    let mut records = fresh();
    let ids = |records: &Kept| -> Vec<_> {
        records.valley().missions().iter().map(|(mission, count)| (mission.id, *count)).collect()
    };
    assert_eq!(ids(&records), [("leap", 0), ("overtake", 0), ("wing", 0)]);
    followed(&mut records, MISSIONS[2].practice(), Style::Steady, |game| game.now() > 500);
    assert_eq!(ids(&records)[2], ("wing", 1));
    let game = followed(&mut records, MISSIONS[2].practice(), Style::Steady, whole);
    assert_eq!((ids(&records)[2], records.valley().growth_of("highlands")), ((MISSIONS[3].id, 0), 1));
    assert!(records.take_news().contains(&"Mission done: Spread your wing 3 times".to_owned()));
    assert_eq!(records.valley().suggest(&game).unwrap().options, MISSIONS[0].practice());
}

#[test]
fn a_thing_is_new_only_the_first_time_and_then_has_its_page() {
    let (mut records, options) =
        (fresh(), json!({ "stage": "tower", "seed": "a", "params": { "pieces": ["kennels"] } }));
    let game = followed(&mut records, options.clone(), Style::Steady, whole);
    assert!(records.firsts(&game).contains(&"hound-guard"));
    let game = followed(&mut records, options, Style::Steady, whole);
    let is_met = |name| records.almanac().iter().any(|(page, is_met)| *is_met && page.name == name);
    assert!(records.firsts(&game).is_empty() && is_met("Hound") && !is_met("Knight"));
}

#[test]
fn every_page_is_of_an_entry_and_has_a_model() {
    for page in PAGES {
        let mode = if page.entry == "keeper" { Mode::Journey } else { Mode::named(page.stage).unwrap() };
        assert!(mode.contents().iter().any(|entry| entry.name == page.entry), "{}", page.entry);
        gallery(Default::default(), page.model).unwrap().shroud();
    }
}

#[test]
fn every_gift_is_a_real_thing_and_nothing_that_was_released_is_one() {
    for (growth, gift) in &GIFTS {
        let is_real = match gift.kind {
            Kind::Hero => HEROES[5..].iter().any(|hero| hero.id == gift.id),
            Kind::Blade => BLADES[1..].iter().any(|blade| blade.id == gift.id),
            Kind::Trail => TRAILS.iter().any(|trail| trail.id == gift.id),
            _ => fresh().goals().iter().all(|(goal, _)| goal.reward.id != gift.id),
        };
        assert!(is_real && *growth <= 4 * 24 + MISSIONS.len() as u32, "{}", gift.name);
    }
}

#[test]
fn the_dailys_stage_changes_every_day_and_only_that_stage_has_its_rules() {
    let days: Vec<_> = (20_800..22_400).map(|day| daily_seed(f64::from(day) * 86_400_000.0).unwrap()).collect();
    let stage = |seed: &String| Daily::of(seed).unwrap().stage;
    assert!(days.windows(4).all(|run| (1..4).all(|i| stage(&run[i]) != stage(&run[0]))));
    let rules = |stage| Game::read(json!({ "stage": stage, "seed": days[0] })).unwrap().options().modifiers();
    assert!(rules(stage(&days[0])).has(Daily::of(&days[0]).unwrap().charm));
    assert_eq!([rules(stage(&days[1])), rules("journey")], [Default::default(); 2]);
    assert_eq!(["daily-", "daily-2027-13-01", "daily-2027-00-01", "daily-éé7-01-1"].map(Daily::of), [None; 4]);
}

#[test]
fn all_of_it_is_exported_and_merges_without_counting_twice() {
    let (mut here, mut there) = (fresh(), fresh());
    let seed = (1..5).map(|day| format!("daily-2027-01-0{day}")).find(|it| Daily::of(it).unwrap().stage == "rooftops");
    followed(&mut here, json!({ "trial": "first-flight" }), Style::Steady, whole);
    followed(&mut there, json!({ "trial": "first-flight" }), Style::Expert, whole);
    followed(&mut there, json!({ "stage": "rooftops", "seed": seed }), Style::Steady, |game| game.now() > 600);
    here.import(&there.export()).unwrap();
    let once = here.export();
    here.import(&there.export()).unwrap();
    assert_eq!(here.export(), once);
    assert_eq!((here.valley().all_medals(), here.days(), here.list()), (4, there.days(), there.list()));
    assert!(here.days().len() == 1 && here.have_replays(&here.list()) == [true; 2] && here.valley().growth() > 4);
}
