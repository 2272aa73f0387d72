//! The settings of the tower.

use crate::build::{any_params, options};
use glam::Vec3;
use headwater::game::{ModeParams, Options};
use headwater::math::Seed;
use headwater::sim::combat::{Fighter, Team, tuning::BLADE};
use headwater::sim::settings::{Tunable, describe};
use headwater::sim::{Button, EventLog, Input, TICK_RATE};
use headwater::stages::tower::sim::events::{Event, TowerEvent};
use headwater::stages::tower::sim::guard::{Behaviour, GUARDS};
use headwater::stages::tower::sim::storey::{Cell, Hand, Row, Side, Storey, Unit};
use headwater::stages::tower::sim::tuning::{COLUMNS, FURTHEST_SIGHT, UNIT};
use headwater::stages::tower::sim::{Floor, HERO, Params, Tower, bots};
use serde_json::{Value, json};

const SECOND: u32 = TICK_RATE;

/// Each case of a property, with its settings.
fn cases(usual: u32) -> impl Iterator<Item = (u32, Params)> {
    crate::build::cases(usual).map(|case| (case, params(&any_params::<Params>(case))))
}

fn params(given: &Value) -> Params {
    let ModeParams::Tower(params) = options("tower", "a", given).params else { unreachable!() };
    *params
}

fn corrections(given: Value) -> Vec<String> {
    let (_, corrections) = Options::review(&json!({ "stage": "tower", "seed": "a", "params": given })).unwrap();
    corrections.into_iter().map(|correction| correction.setting).collect()
}

fn seed(case: u32) -> Seed {
    Seed::from_text(&format!("tower-{case}"))
}

/// The lowest 30 floors, with their guards.
fn floors(case: u32, params: Params) -> impl Iterator<Item = Floor> {
    let above = move |below: Option<&Storey>| Some(Storey::above(below, seed(case), &params));
    let mut fighters = vec![Fighter::new(Team::Clay, BLADE, Vec3::ZERO, Vec3::X); params.guards.most];
    let storeys = std::iter::successors(above(None), move |below| above(Some(below))).take(30);
    storeys.map(move |storey| Floor::new(storey, 0.0, seed(case), &params, 0, &mut fighters))
}

/// Climbs for some seconds or to the end, and shows `watch` the tower and its events after each tick.
fn play(
    tower: &mut Tower,
    seconds: u32,
    mut bot: impl FnMut(&Tower) -> Input,
    mut watch: impl FnMut(&Tower, &[Event]),
) {
    while tower.now() < seconds * SECOND && tower.end.is_none() {
        let mut log = EventLog::default();
        tower.tick(bot(tower), &mut log);
        watch(tower, &log.read_as::<TowerEvent>(&mut 0).map(|stamped| stamped.event).collect::<Vec<_>>());
    }
}

fn is_landing(storey: &Storey, column: usize) -> bool {
    let has_stairs = storey.flights().chain(storey.wells.iter().copied()).any(|flight| flight.column == column);
    let has_lift = storey.shaft.is_some_and(|shaft| shaft.column == column && storey.number != shaft.foot + 1);
    has_stairs || has_lift || (storey.number == 1 && column < 2)
}

/// There is a point for each floor space and open doorway. A neighbour is one adjacent with nothing between.
fn check_graph(storey: &Storey, case: u32) {
    for (column, row) in (0..COLUMNS).flat_map(|column| [(column, Row::Corridor), (column, Row::Rooms)]) {
        let is_due = match row {
            Row::Corridor => !is_landing(storey, column),
            Row::Rooms => storey.units[1][column] == Unit::Floor || storey.is_open(column),
        };
        let count = storey.points.iter().filter(|point| **point == Cell { column, row }).count();
        assert_eq!(count, usize::from(is_due), "case {case}: {storey:?}");
    }
    for &point in &storey.points {
        let from = point.middle(0.0);
        for (side, way) in Side::ALL.into_iter().zip([Vec3::NEG_X, Vec3::X, Vec3::Z, Vec3::NEG_Z]) {
            let adjacent = storey.points.iter().copied().find(|other| other.middle(0.0) == from + way * UNIT);
            let reachable = adjacent.filter(|other| storey.is_clear(from, other.middle(0.0)));
            assert_eq!(storey.neighbours(point)[side as usize], reachable, "case {case}: {point:?} of {storey:?}");
        }
    }
}

#[test]
fn with_any_settings_every_floor_has_stairs_a_door_a_sound_patrol_graph_and_its_guards() {
    for (case, params) in cases(200) {
        assert_eq!({ params }.mend(), [], "case {case} is mended twice");
        for Floor { storey, guards, .. } in floors(case, params) {
            assert!(storey.flights().count() > 0 && !storey.doors.is_empty(), "case {case}: {storey:?}");
            let ways = storey.flights().chain(storey.wells.iter().copied()).map(|flight| flight.column);
            let mut columns: Vec<usize> = ways.chain(storey.shaft.map(|shaft| shaft.column)).collect();
            columns.sort_unstable();
            assert!(columns.is_sorted_by(|left, right| left + 1 < *right), "case {case}: {storey:?}");
            assert!(storey.doors.iter().all(|door| !is_landing(&storey, door.column)), "case {case}");
            check_graph(&storey, case);

            let (watch, due) = (params.guards, params.guards.strength(storey.number));
            let due = if storey.is_rest() { 0..=0 } else { (if watch.doubles_up { due } else { watch.first })..=due };
            assert!(due.contains(&guards.len()) || storey.piece.is_some(), "case {case}");
            for (i, guard) in guards.iter().enumerate() {
                let (post, kind) = (guard.round.point, guard.kind as usize);
                assert!(storey.points.contains(&post) && storey.is_walked(post), "case {case}");
                assert!(guards[..i].iter().all(|other| other.round.point != post), "case {case}");
                assert!(watch.odds[kind] > 0.0 && storey.number >= watch.from[kind], "case {case}");
            }
        }
    }
}

#[test]
fn with_any_settings_guards_keep_to_their_points_and_spare_a_hero_who_is_arriving() {
    for (case, params) in cases(60) {
        let (mut random, mut word) = (seed(case).stream("words", 0), Input::default());
        // The bot, with a fit of any keys at all every few seconds.
        let bot = |tower: &Tower| {
            word = if tower.now().is_multiple_of(12) { Input(random.whole(0, u32::MAX)) } else { word };
            if tower.now() % 300 > 230 { word } else { bots::steady(tower) }
        };
        play(&mut Tower::with(seed(case), params), 40, bot, |tower, events| {
            assert!(tower.water.is_finite() && tower.combat.fighters[HERO].feet.is_finite(), "case {case}");
            let is_hit = events.iter().any(|event| matches!(event, Event::Hit { fighter: HERO, .. }));
            assert!(!is_hit || tower.hero.body.arrival == 0, "case {case}");
            for Floor { storey, guards, .. } in &tower.building.floors {
                // One who follows the hero up a flight has left its points.
                for guard in guards.iter().filter(|guard| guard.trail.is_empty()) {
                    let own = &tower.combat.fighters[guard.fighter];
                    let (cell, total) = (Cell::at(own.feet), guard.weights.iter().sum::<f32>());
                    let is_astray = match cell.row {
                        Row::Corridor => storey.is_landing(cell.column),
                        Row::Rooms => storey.doors_of(cell.column).next().is_none(),
                    };
                    assert!(!is_astray && own.feet.is_finite() && own.facing.is_finite(), "case {case}: {guard:?}");
                    assert!((total - 1.0).abs() < 1e-4 && guard.cone()[0] <= FURTHEST_SIGHT, "case {case}: {guard:?}");
                }
            }
        });
    }
}

#[test]
fn with_any_storeys_and_any_flood_a_hero_who_runs_for_the_ways_up_gets_to_floor_12() {
    for (case, mut params) in cases(40) {
        (params.guards.first, params.guards.most) = (0, 0);
        let mut tower = Tower::with(seed(case), params);
        while tower.tally.highest < 12 {
            tower.tick(bots::careless(&tower), &mut EventLog::default());
            let body = &tower.hero.body;
            assert!((body.walker.feet.x - body.x).abs() < 0.5, "case {case} is stuck: {body:?}");
            assert!(tower.end.is_none() && tower.now() < 180 * SECOND, "case {case}: {:?} {params:?}", tower.tally);
        }
    }
}

#[test]
fn the_shortest_crossing_puts_no_stairs_in_the_entrance_where_the_hero_starts() {
    let params = params(&json!({ "storeys": { "crossing": 2, "extraStairs": 2 } }));
    for case in 0..100 {
        assert!(floors(case, params).next().unwrap().storey.flights().all(|flight| flight.column > 3));
    }
}

#[test]
fn rounding_never_adds_to_the_furthest_sight() {
    let params = params(&json!({ "senses": { "sight": 9, "sightGained": 0, "keenestFloor": 50 } }));
    assert!(floors(0, params).flat_map(|floor| floor.guards).all(|guard| guard.cone()[0] <= FURTHEST_SIGHT));
}

/// What can be seen of a noisy climb and then of a quiet one.
fn story(params: Params) -> impl Iterator<Item = String> {
    climb(params, bots::careless).take(30).chain(climb(params, bots::steady))
}

/// What can be seen of a bot's climb, once a second. It begins in a mist.
fn climb(params: Params, bot: fn(&Tower) -> Input) -> impl Iterator<Item = String> {
    let (mut tower, mut events) = (Tower::with(seed(0), params), EventLog::default());
    (0..300).map_while(move |_| {
        (0..SECOND).for_each(|_| {
            let word = if tower.now() < SECOND / 2 { Input::default().with(Button::Cast) } else { bot(&tower) };
            tower.tick(word, &mut events);
        });
        let Floor { storey, guards, .. } = tower.floor();
        let kinds: Vec<_> = guards.iter().map(|guard| guard.kind).collect();
        let building =
            format!("{:?} {:?} {:?} {:?} {kinds:?}", storey.theme, storey.units, storey.fixtures, storey.doors);
        let means = [tower.hero.hands.magic, tower.hero.tools.mist];
        let figures: Vec<_> = tower.combat.fighters.iter().filter(|one| one.is_up()).map(|one| one.feet).collect();
        tower.end.is_none().then(|| format!("{figures:?} {} {building} {means:?}", tower.water))
    })
}

#[test]
fn every_setting_changes_a_climb() {
    let usual: Vec<String> = story(Params::default()).collect();
    for group in describe(&Params::default().settings()).as_array().unwrap().iter().filter(|it| it["kind"] == "group") {
        for setting in group["settings"].as_array().unwrap() {
            let [group, name] = [group, setting].map(|named| named["name"].as_str().unwrap());
            let ends = setting.get("range").unwrap_or(&setting["choices"]).as_array().unwrap();
            let changes = |end: &Value| story(params(&json!({ group: { name: end } }))).ne(usual.iter().cloned());
            assert!(ends.iter().any(changes), "{group}.{name} is dead");
        }
    }
}

/// Settings of the guards, with odds of 0 for each kind that they leave out.
fn only(mut guards: Value) -> Value {
    for row in GUARDS {
        guards.as_object_mut().unwrap().entry(row.odds_setting[0]).or_insert(0.into());
    }
    json!({ "guards": guards })
}

#[test]
fn settings_that_cannot_work_together_are_corrected_and_named() {
    for (given, named) in [
        (json!({ "storeys": { "shortestRoom": 6 } }), "storeys.longestRoom"),
        (json!({ "guards": { "first": 9 } }), "guards.most"),
        (only(json!({})), "guards.swordsmen"),
        (json!({ "guards": { "swordsmen": 0 } }), "guards.lamplightersFrom"),
        (only(json!({ "brutes": 1 })), "guards.brutesFrom"),
        (json!({ "senses": { "sight": 8.3 } }), "senses.sightGained"),
        (json!({ "flood": { "speed": 0.4 } }), "flood.topSpeed"),
        (json!({ "flood": { "topSpeed": 0.5 } }), "flood.topSpeed"),
        (json!({ "storeys": { "crossing": 12 } }), "flood.topSpeed"),
    ] {
        assert_eq!(corrections(given), [named]);
    }
    assert_eq!(params(&json!({ "senses": { "sight": 8.3 } })).senses.sight_gained, 0.7);
}

#[test]
fn the_presets_need_no_correction_and_the_bot_gets_to_the_fifth_floor_of_each() {
    assert_eq!(params(&Params::presets()[0].params), Params::default());
    for preset in Params::presets() {
        assert!(corrections(preset.params.clone()).is_empty(), "{}", preset.name);
        let highest = [0, 1, 2, 3, 4].map(|case| {
            let mut tower = Tower::with(seed(case), params(&preset.params));
            play(&mut tower, 120, bots::steady, |_, _| ());
            tower.tally.highest
        });
        println!("{}: {highest:?}", preset.name);
        assert!(highest.iter().filter(|floor| **floor >= 5).count() >= 3, "{}: {highest:?}", preset.name);
    }
}

#[test]
fn storeys_follow_the_mix() {
    let storeys = |mix: Value| {
        floors(0, params(&json!({ "storeys": mix, "fixtures": { "vaults": 0, "ledges": 0 }, "flood": { "restEvery": 0, "topSpeed": 0.2 } })))
            .map(|floor| floor.storey)
    };
    assert!(storeys(json!({ "lifts": 0, "extraStairs": 0 })).all(|it| it.shaft.is_none() && it.flights().count() == 1));
    assert!(storeys(json!({ "lifts": 0, "extraStairs": 2 })).any(|it| it.flights().count() == 3));
    assert!(storeys(json!({ "lifts": 1 })).skip(1).all(|it| it.shaft.is_some()));
    assert!(storeys(json!({ "leftHanded": 1 })).all(|it| it.flights().all(|flight| flight.hand == Hand::Left)));
    assert!(storeys(json!({ "doors": 0, "ajar": 1 })).all(|it| it.doors.len() <= 2 && it.doors[0].is_open));
    assert!(storeys(json!({ "shortestRoom": 8, "longestRoom": 8, "lifts": 0 })).all(|it| it.rooms == [0..8, 8..16]));
}

#[test]
fn kinds_are_drawn_by_their_odds() {
    let odds = json!({ "first": 6, "swordsmen": 1, "archers": 3, "brutes": 6, "archersFrom": 1, "brutesFrom": 1 });
    let params = params(&only(odds));
    let guards: Vec<_> = (0..20).flat_map(|case| floors(case, params)).flat_map(|floor| floor.guards).collect();
    for (kind, due) in GUARDS.iter().map(|row| row.kind).zip([0.1, 0.3, 0.6]) {
        let share = guards.iter().filter(|guard| guard.kind == kind).count() as f32 / guards.len() as f32;
        assert!((share - due).abs() < 0.03, "{kind:?}: {share}");
    }
}

/// The metres that guards walk in a minute with nobody about, and the share of it for which they look about.
fn rounds(behaviours: Value) -> [f32; 2] {
    let given = json!({ "behaviours": behaviours, "senses": { "sight": 2 }, "flood": { "speed": 0 } });
    let (mut metres, mut looks) = (0.0, Vec::new());
    play(
        &mut Tower::with(seed(0), params(&given)),
        60,
        |_| Input::default(),
        |tower, _| {
            for guard in tower.building.floors.iter().flat_map(|floor| &floor.guards) {
                metres += guard.velocity.length() / SECOND as f32;
                looks.push(guard.weights[Behaviour::Look as usize]);
            }
        },
    );
    [metres, looks.iter().sum::<f32>() / looks.len() as f32]
}

#[test]
fn patrol_and_look_share_out_a_guards_time() {
    let metres = [0.0, 0.5, 1.0, 2.0].map(|patrol| rounds(json!({ "patrol": patrol }))[0]);
    assert!(metres[0] < 5.0 && metres.is_sorted_by(|less, more| 1.1 * less < *more), "{metres:?}");
    let looks = [0.0, 0.5, 1.0, 4.0].map(|look| rounds(json!({ "look": look }))[1]);
    assert!(looks.is_sorted_by(|less, more| less + 0.05 < *more), "{looks:?}");
}

#[test]
fn guards_whose_attack_weighs_nothing_raise_the_alarm_and_do_no_harm() {
    let (mut alarms, given) = (0, json!({ "behaviours": { "attack": 0 }, "guards": { "first": 6 } }));
    play(&mut Tower::with(seed(0), params(&given)), 40, bots::careless, |_, events| {
        alarms += events.iter().filter(|event| matches!(event, Event::Own(TowerEvent::Alarm { .. }))).count();
        assert!(!events.iter().any(|event| matches!(event, Event::Hit { fighter: HERO, .. })));
    });
    assert!(alarms > 0);
}
