//! What is said and plotted beside the tower.

use super::Tier;
use super::chart::*;
use crate::frame::Rgb;
use crate::stages::tower::sim::guard::{GUARDS, GuardKind};
use crate::stages::tower::sim::storey::{Storey, middle_of};
use crate::stages::tower::sim::tuning::{EARSHOT, UNIT};
use crate::stages::tower::sim::{Flood, Params};
use crate::stages::tower::view::cones::CALM;
use crate::view::diorama::{Ink, Notes, Overlay, Plot, Style};
use glam::vec2;

/// The names of the overlays.
pub const PATROLS: &str = "Patrol graph";
pub const COMPONENTS: &str = "Components";
pub const STEALTH: &str = "Light and cover";
pub const SIGHT: &str = "Sight";

pub fn of(tiers: &[Tier], params: &Params) -> Notes {
    Notes { facts: facts(tiers, params), overlays: overlays(), plots: vec![guards(tiers), components(tiers)] }
}

fn facts(tiers: &[Tier], params: &Params) -> Vec<String> {
    let total = |count: fn(&Storey) -> usize| tiers.iter().map(|tier| count(&tier.floor.storey)).sum::<usize>();
    let guards = tiers.iter().map(|tier| tier.posts.len()).sum();
    let flights = counted(total(|storey| storey.flights().count()), "flight");
    let lifts =
        counted(total(|storey| storey.shaft.iter().filter(|shaft| shaft.foot == storey.number).count()), "lift");
    let points = total(|storey| storey.points.iter().filter(|point| storey.is_walked(**point)).count());
    vec![
        format!("{} on {}", counted(guards, "guard"), counted(tiers.len(), "floor")),
        format!("{flights}, {lifts}, {}", counted(total(|storey| storey.doors.len()), "door")),
        format!("{points} patrol points"),
        format!(
            "{}, {}, {}",
            counted(total(|storey| storey.fixtures.iter().filter(|it| it.is_alight()).count()), "light"),
            counted(
                total(|storey| storey.fixtures.iter().filter(|it| it.kind.is_hiding_place()).count()),
                "hiding place"
            ),
            counted(total(|storey| storey.pearl.iter().count()), "vault"),
        ),
        format!("a blow is heard at {:.0} m", EARSHOT.blow * params.senses.hearing),
        flood(&params.flood, tiers.len() as u32),
    ]
}

fn counted(count: usize, what: &str) -> String {
    format!("{count} {what}{}", if count == 1 { "" } else { "s" })
}

fn flood(flood: &Flood, floors: u32) -> String {
    // Slower than this, a floor takes over an hour.
    match [1, floors].map(|floor| flood.speed_at(floor)).map(|speed| (speed > 1e-3).then(|| (UNIT / speed).round())) {
        [Some(first), Some(last)] if first > last => format!("a floor floods in {first} s, and at the top in {last} s"),
        [Some(first), _] => format!("a floor floods in {first} s"),
        [None, Some(last)] => format!("the top floor floods in {last} s"),
        [None, None] => "the water only follows you".to_owned(),
    }
}

fn overlays() -> Vec<Overlay> {
    let overlay = |name, is_on, key: &[(Rgb, &'static str)]| Overlay {
        name,
        is_on,
        key: key.iter().map(|&(color, meaning)| (Ink(color), meaning)).collect(),
    };
    let patrols = [
        (POINT, "point"),
        (ALONG, "link"),
        (THROUGH, "through a door"),
        (LANDING, "landing, left out"),
        (SHUT_OFF, "shut off"),
    ];
    let components = [
        (STAIRS, "stairs"),
        (WELL, "well"),
        (LIFT, "lift"),
        (ROOM, "room"),
        (OPEN_DOOR, "open door"),
        (SHUT_DOOR, "shut door"),
    ];
    vec![
        overlay(PATROLS, true, &[&patrols[..], &KINDS].concat()),
        overlay(STEALTH, false, &[(LIT, "lit"), (COVER, "cover or way round"), (LOUD, "loud"), (VAULT, "vault")]),
        overlay(COMPONENTS, false, &components),
        overlay(SIGHT, false, &[(CALM, "what a guard sees")]),
    ]
}

/// A bar for each floor, stacked by kind.
fn guards(tiers: &[Tier]) -> Plot {
    let bars = |top: GuardKind| {
        let bar = |tier: &Tier| {
            let height = tier.floor.guards.iter().filter(|guard| guard.kind as u8 <= top as u8).count() as f32;
            let [left, right] = [-0.38, 0.38].map(|side| tier.floor.storey.number as f32 + side);
            [vec2(left, 0.0), vec2(left, height), vec2(right, height), vec2(right, 0.0)]
        };
        Style::Area.of(KINDS[top as usize].0, tiers.iter().flat_map(bar))
    };
    let traces = GUARDS.iter().rev().map(|row| bars(row.kind)).collect();
    let key = KINDS.iter().map(|&(color, name)| (Ink(color), name)).collect();
    Plot { title: "Guards", units: ["floor", "guards"], is_to_scale: false, traces, key }
}

/// The tower laid on its side, with a dot for each door and each way up.
fn components(tiers: &[Tier]) -> Plot {
    let dots = |color, columns: &dyn Fn(&Storey) -> Vec<usize>| {
        let storeys = tiers.iter().map(|tier| &tier.floor.storey);
        let places = storeys.flat_map(|storey| columns(storey).into_iter().map(|column| (storey.number, column)));
        Style::Dots.of(color, places.map(|(number, column)| vec2(number as f32, middle_of(column))))
    };
    let doors = |color, is_open| {
        dots(color, &|storey| storey.doors.iter().filter(|it| it.is_open == is_open).map(|it| it.column).collect())
    };
    let traces = vec![
        doors(SHUT_DOOR, false),
        doors(OPEN_DOOR, true),
        dots(LIFT, &|storey| storey.shaft.iter().map(|shaft| shaft.column).collect()),
        dots(STAIRS, &|storey| storey.flights().map(|flight| flight.column).collect()),
    ];
    let key = vec![(Ink(STAIRS), "stairs"), (Ink(LIFT), "lift"), (Ink(OPEN_DOOR), "open"), (Ink(SHUT_DOOR), "shut")];
    Plot { title: "Ways up and doors", units: ["floor", "m"], is_to_scale: false, traces, key }
}
