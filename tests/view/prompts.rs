//! What a prompt says is so, and doing as it says is safe.

use glam::{Vec2, Vec3, Vec3Swizzles};
use headwater::frame::{Material, Quality};
use headwater::game::{Game, Options, View};
use headwater::math::across;
use headwater::sim::{Button, EventLog, Input, Status, TICK, TICK_RATE};
use headwater::stages::highlands::sim::land::Crossing;
use headwater::stages::highlands::sim::{self as highlands, Highlands};
use headwater::stages::tower::sim::storey::middle_of;
use headwater::stages::tower::sim::{self as tower, HERO, Tower, Track};
use headwater::view::{Assets, Framing, Hero, Moment};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Ticks between two looks at the screen, and that the slowest player takes to act on one.
const GLANCE: u32 = 6;
const REACTION: u32 = TICK_RATE / 2;
const UP: Input = Input::axes(0, 127);
const DOWN: Input = Input::axes(0, -127);

/// The seeds to try: some named ones and then numbered ones, `count` in all or `SEEDS`.
fn seeds(named: &[&str], count: usize) -> Vec<String> {
    let count = std::env::var("SEEDS").map_or(count, |count| count.parse().unwrap());
    named.iter().map(|name| name.to_string()).chain((0..).map(|i| format!("told-{i}"))).take(count).collect()
}

/// A game, and the prompt that its player is shown.
struct Watched {
    game: Game,
    view: View,
    hero: Hero,
    prompt: &'static str,
}

impl Watched {
    fn new(assets: &Rc<Assets>, options: Options) -> Self {
        let game = Game::new(options);
        Self { view: View::new(assets.clone(), &game), game, hero: Hero::default(), prompt: "" }
    }

    /// Plays until the next look, and says whether the prompt is another by then.
    fn glance(&mut self, mut word: impl FnMut(&Self) -> Input) -> bool {
        for _ in 0..GLANCE {
            self.game.tick(&[word(self)]);
        }
        let moment = Moment { between: 1.0, seconds: GLANCE as f32 * TICK };
        let prompt = self.view.update(&self.game, &mut self.hero, moment, Quality::Low).prompts[0];
        std::mem::replace(&mut self.prompt, prompt) != prompt
    }

    fn tower(&self) -> &Tower {
        self.game.stage::<Tower>().unwrap()
    }

    fn land(&self) -> &Highlands {
        self.game.stage::<Highlands>().unwrap()
    }
}

/// Whether holding a word in a tower leads to `is_done` within three seconds.
fn leads_to(tower: &Tower, word: Input, is_done: impl Fn(&Tower) -> bool) -> bool {
    let mut tower = tower.clone();
    (0..3 * TICK_RATE).any(|_| {
        tower.tick(word, &mut EventLog::default());
        is_done(&tower)
    })
}

/// Takes no care until the alarm, runs from the guard while it `is_fleeing`, and then stays behind the nearest door.
fn bolting(tower: &Tower, is_fleeing: bool) -> Input {
    let body = &tower.hero.body;
    let doors = tower.floor().storey.doors.iter().map(|door| middle_of(door.column) - body.x);
    let leaning = |offset: f32| Input::axes(127 * offset.signum() as i8, 0);
    let guard = tower.floor().guards.iter().find(|guard| guard.mind.is_alarmed);
    match doors.min_by(|a, b| a.abs().total_cmp(&b.abs())).zip(guard) {
        None => tower::bots::careless(tower),
        Some(_) if body.track == Track::Back => Input::default(),
        Some((_, guard)) if is_fleeing => leaning(body.x - tower.combat.fighters[guard.fighter].feet.x),
        Some((offset, _)) if offset.abs() < 1.5 => UP,
        Some((offset, _)) => leaning(offset),
    }
}

#[test]
fn guards_give_up_on_a_hero_who_is_told_to_stay_still_and_find_one_who_is_warned() {
    let (assets, mut told) = (Rc::new(Assets::default()), BTreeMap::<_, u32>::new());
    for seed in seeds(&["s4"], 16) {
        for flight in [0, 2 * TICK_RATE] {
            let mut alarm = 0;
            let mut watched = Watched::new(&assets, Options::tower(&seed));
            while watched.game.status() == Status::Playing && watched.game.now() < 25 * TICK_RATE {
                alarm = if watched.tower().floor().is_barred { alarm + GLANCE } else { 0 };
                if !watched.glance(|watched| bolting(watched.tower(), alarm < flight))
                    || !["still", "found"].contains(&watched.prompt)
                {
                    continue;
                }
                let (mut tower, mut calm) = (watched.tower().clone(), 0);
                while tower.is_hidden && calm < 2 * TICK_RATE {
                    tower.tick(Input::default(), &mut EventLog::default());
                    calm += u32::from(!tower.floor().is_barred);
                }
                let is_spared = tower.is_hidden
                    && tower.combat.fighters[HERO].health == watched.tower().combat.fighters[HERO].health;
                assert_eq!(is_spared, watched.prompt == "still", "{seed} at {}", watched.game.now());
                *told.entry(watched.prompt).or_default() += 1;
            }
        }
    }
    println!("{told:?}");
    assert!(told.len() == 2 && told.values().all(|count| *count >= 3), "{told:?}");
}

#[test]
fn each_key_that_the_tower_prompts_leads_where_it_says_and_a_lift_warns_of_the_water() {
    let (assets, mut told) = (Rc::new(Assets::default()), BTreeMap::<_, u32>::new());
    let is_in_lift = |tower: &Tower| tower.hero.body.lift(&tower.building).is_some();
    for seed in seeds(&["told-6"], 12) {
        let mut watched = Watched::new(&assets, Options::tower(&seed));
        let mut warned = 0;
        while watched.game.status() == Status::Playing && watched.game.now() < 150 * TICK_RATE {
            // It stays in the first lift that it takes.
            watched.glance(|watched| match watched.tower() {
                tower if is_in_lift(tower) => Input::default(),
                tower => tower::bots::steady(tower),
            });
            let tower = watched.tower();
            let is_alarmed = |tower: &Tower| tower.floor().is_barred;
            let is_so = match watched.prompt {
                "lift" => leads_to(tower, UP, |tower| is_in_lift(tower) || is_alarmed(tower)),
                "hide" => leads_to(tower, UP, |tower| tower.is_hidden || is_alarmed(tower)),
                "hidden" | "leave" | "flee" => leads_to(tower, DOWN, |tower| tower.hero.body.track != Track::Back),
                "front" => leads_to(tower, DOWN, |tower| tower.hero.body.track == Track::Front),
                "middle" => leads_to(tower, UP, |tower| tower.hero.body.track == Track::Middle),
                _ => continue,
            };
            assert!(is_so, "{} on {seed} at {}", watched.prompt, tower.now());
            *told.entry(watched.prompt).or_default() += 1;
            warned += GLANCE * u32::from(watched.prompt == "flee");
            if tower.submerged > 0 && is_in_lift(tower) {
                assert!(warned > 3 * TICK_RATE, "{warned} ticks of warning on {seed}");
                break;
            }
        }
    }
    println!("{told:?}");
    assert!(
        ["lift", "leave", "flee", "hide", "hidden", "middle"].iter().all(|name| told.contains_key(name)),
        "{told:?}"
    );
}

fn crossing_of(land: &Highlands) -> &Crossing {
    land.bound_for().unwrap()
}

/// The highlands with just one piece, and plain ground beyond it.
fn just(piece: &str, seed: &str) -> Options {
    Options::read(&serde_json::json!({ "stage": "highlands", "seed": seed, "params": { "pieces": [piece] } })).unwrap()
}

/// The bot's word, from a player who does not dive untold, and holds a glide until well over the far side.
fn level(land: &Highlands) -> Input {
    let (word, body) = (highlands::bots::steady(land), &land.hero.body);
    let Some(crossing) = land.bound_for().filter(|_| !body.walker.ground.supports()) else { return word };
    match across(crossing.to, body.walker.feet).dot(crossing.way()) {
        24.0.. => Input::default(),
        -4.0.. if body.wing.is_some() => Input::toward(crossing.way()).with(Button::Jump),
        _ => body.wing.map_or(word, |_| Input::toward(word.way()).with(Button::Jump)),
    }
}

/// Whether the hero is on the next mesa, with no life lost, after `word` has had its ticks and the bot has taken over.
fn gets_across(land: &Highlands, word: impl Fn(&Highlands, u32) -> Option<Input>) -> bool {
    let (mut after, mut rest) = (land.clone(), 0);
    for tick in 0..40 * TICK_RATE {
        let told = word(&after, tick);
        after.tick(told.unwrap_or_else(|| level(&after)), &mut EventLog::default());
        rest += u32::from(after.leg != land.leg && told.is_none());
        if after.deaths > land.deaths || rest > TICK_RATE {
            break;
        }
    }
    after.leg != land.leg && after.deaths == land.deaths
}

/// Whether a player who has just seen a prompt, and does as it says after a `delay`, gets across.
fn is_safe_to_obey(land: &Highlands, prompt: &str, delay: u32) -> bool {
    let (crossing, leg) = (crossing_of(land), land.leg);
    let toward = |now: &Highlands, place| Input::toward(across(now.hero.body.walker.feet, place).normalize());
    let ahead = Input::toward(land.hero.body.wing.map_or(crossing.way(), |wing| wing.way));
    gets_across(land, |now, tick| {
        let (since, body) = (tick.checked_sub(delay)?, &now.hero.body);
        let beyond = toward(now, crossing.to + crossing.way() * 9.0);
        match prompt {
            "dive" => (since < 90).then(|| ahead.with(Button::Jump).with(Button::Duck)),
            _ if now.leg != leg => None,
            "glide" => Some(beyond.with(Button::Jump)),
            // A wind needs no steering, once the hero has jumped into it.
            "wind" if body.wing.is_some() => Some(Input::default().with(Button::Jump)),
            _ => None,
        }
    })
}

#[test]
fn each_kind_of_crossing_has_its_lesson_and_whoever_does_as_it_says_gets_across() {
    let assets = Rc::new(Assets::default());
    let lessons = [
        ("gulf", "glide"),
        ("ledges", "jump"),
        ("stones", "stone"),
        ("thermals", "updraft"),
        ("hoops", "ring"),
        ("jetstream", "wind"),
        ("bloom-stair", "bloom"),
        ("sinks", "sinks"),
    ];
    for ((piece, lesson), seed) in lessons.into_iter().flat_map(|it| [(it, "a"), (it, "b")]) {
        let mut watched = Watched::new(&assets, just(piece, seed));
        while watched.prompt != lesson {
            watched.glance(|watched| level(watched.land()));
            assert_eq!(watched.land().leg, 0, "{piece} has no lesson");
        }
        assert!([0, REACTION].iter().all(|delay| is_safe_to_obey(watched.land(), lesson, *delay)), "{piece} on {seed}");
    }
}

#[test]
fn a_dive_is_taught_only_where_it_lands_and_stays_until_it_does() {
    let (assets, mut told) = (Rc::new(Assets::default()), 0);
    for seed in seeds(&["abc"], 14) {
        let (mut watched, mut shown) = (Watched::new(&assets, Options::highlands(&seed)), 0);
        while watched.land().ordeal().is_none() && watched.land().deaths == 0 {
            let is_diving = shown >= REACTION;
            let is_new = watched.glance(|watched| {
                if is_diving { level(watched.land()).with(Button::Duck) } else { level(watched.land()) }
            });
            let (land, prompt) = (watched.land(), watched.prompt);
            let has_landed = land.hero.body.wing.is_none() || land.hero.body.walker.ground.supports();
            assert!(!is_new || shown == 0 || has_landed, "the dive went after {shown} ticks on {seed}");
            shown = if prompt == "dive" { shown + GLANCE } else { 0 };
            if is_new && prompt == "dive" {
                assert!([0, REACTION].iter().all(|delay| is_safe_to_obey(land, prompt, *delay)), "on {seed}");
                told += 1;
            }
        }
    }
    assert!(told >= 5, "{told}");
}

#[test]
fn a_dive_over_a_gulf_is_called_off_in_time() {
    let assets = Rc::new(Assets::default());
    for (i, seed) in seeds(&["abc"], 14).into_iter().enumerate() {
        let mut watched = Watched::new(&assets, just("gulf", &seed));
        let is_due =
            |land: &Highlands| crossing_of(land).past_rim(land.hero.body.walker.feet) > 8.0 + (i % 14) as f32 * 3.0;
        let diving = |land: &Highlands| if is_due(land) { level(land).with(Button::Duck) } else { level(land) };
        while watched.prompt != "swoop" {
            watched.glance(|watched| diving(watched.land()));
            assert_eq!(watched.land().deaths, 0, "{seed}");
        }
        assert!(gets_across(watched.land(), |now, tick| (tick < REACTION).then(|| diving(now))), "{seed}");
    }
}

#[test]
fn each_geysers_wind_shows_in_the_picture_from_its_own_checkpoint() {
    let (assets, mut least) = (Rc::new(Assets::default()), f32::MAX);
    for seed in seeds(&["abc"], 2) {
        let mut watched = Watched::new(&assets, Options::highlands(&seed));
        for spring in 1..=3 {
            while watched.land().freed() < spring {
                watched.game.tick(&[watched.game.bot_input(0).unwrap()]);
            }
            watched.glance(|_| Input::default().with(Button::Retry));
            for _ in 0..10 {
                watched.glance(|_| Input::default());
                let frame = watched.view.frames(&watched.game, &watched.hero, Framing::Play).remove(0);
                let (wind, matrix) = (
                    watched.land().here().crossing.as_ref().unwrap().aids.updrafts[0],
                    frame.camera.matrix(16.0 / 9.0),
                );
                let is_seen = |at: &Vec3| {
                    let is_wind = across(*at, wind.top).length() < 1.2 * wind.radius && at.y > wind.base + 0.3;
                    is_wind && matrix.project_point3(*at).abs().max_element() < 1.0
                };
                // The share of the picture that it covers, weighed by its opacity.
                let mut cover = 0.0;
                for prop in frame.props.iter().filter(|prop| prop.material == Material::Translucent) {
                    for (place, corners) in prop
                        .places
                        .iter()
                        .flat_map(|place| prop.mesh.indices.chunks(3).map(move |corners| (place, corners)))
                    {
                        let corners = [0, 1, 2].map(|i| corners[i] as usize);
                        let points = corners.map(|i| place.transform_point3(prop.mesh.positions[i].into()));
                        let [a, b, c]: [Vec2; 3] = points.map(|at| matrix.project_point3(at).xy());
                        let opacity = corners.iter().map(|i| f32::from(prop.mesh.colors[*i][3]) / 765.0).sum::<f32>();
                        cover += if points.iter().all(is_seen) {
                            (b - a).perp_dot(c - a).abs() / 8.0 * opacity
                        } else {
                            0.0
                        };
                    }
                }
                assert!(cover > 0.05, "{cover} at spring {spring} of {seed}");
                least = least.min(cover);
            }
        }
    }
    println!("at least {least} of the picture");
}

#[test]
fn a_kick_is_taught_to_one_who_makes_for_a_fin() {
    let assets = Rc::new(Assets::default());
    for piece in ["gully", "kick-stair"] {
        let mut watched = Watched::new(&assets, just(piece, "a"));
        while watched.prompt != "kick" {
            watched.glance(|watched| highlands::bots::expert(watched.land()));
            assert!(!watched.land().hero.body.has_kicked() && watched.land().leg == 0, "{piece} has no lesson");
        }
    }
}
