//! The river from above and from the side, and its figures.

use super::overlays::{BOULDER, HUNTER, KNOT, LINE};
use crate::frame::Rgb;
use crate::stages::river::sim::course::{Kind, Plan, Reach, Section};
use crate::view::diorama::{Plot, Style, Trace};
use glam::{Vec2, Vec3, vec2};

const RIVER: Rgb = Rgb::hex(0x3FA8A8);
const EVENT: Rgb = Rgb::hex(0x9ADFE0);
/// The most sections that are plotted, about. A long course has far more than its plot has pixels.
const MOST: usize = 1500;

/// A few figures of the whole.
pub fn facts(reaches: &[Reach]) -> Vec<String> {
    let (first, last) = (&reaches[0].sections[0], reaches[reaches.len() - 1].exit());
    let pairs = reaches.iter().flat_map(|reach| reach.sections.array_windows());
    let sharpest = pairs.map(|[a, b]| (b.heading - a.heading).abs() / (b.distance - a.distance)).fold(0.0, f32::max);
    let count = |of: fn(&Reach) -> usize, thing: &str| match reaches.iter().map(of).sum() {
        1 => format!("1 {thing}"),
        count => format!("{count} {thing}s"),
    };
    vec![
        format!("{:.0} m long", last.distance - first.distance),
        format!("climbs {:.1} m", last.at.y - first.at.y),
        if sharpest < 1e-3 { "no bend".to_owned() } else { format!("tightest bend {:.0} m", sharpest.recip()) },
        count(|reach| reach.contents.rocks.len(), "rock"),
        count(|reach| reach.bears.len(), "bear"),
    ]
}

/// The map, with upstream to the right, and the profile along midstream.
pub fn plots(plan: &Plan, reaches: &[Reach]) -> Vec<Plot> {
    let (origin, stride) =
        (reaches[0].sections[0], reaches.iter().map(|it| it.sections.len()).sum::<usize>() / MOST + 1);
    let mapped = |at: Vec3| vec2(origin.at.z - at.z, origin.at.x - at.x);
    let profiled = |section: &Section, down: f32| vec2(section.distance - origin.distance, section.at.y - down);
    let (mut above, mut beside) = (Vec::new(), Vec::new());
    for reach in reaches {
        let sections: Vec<_> = reach.sections.iter().step_by(stride).chain([reach.exit()]).collect();
        let color = if matches!(reach.kind, Kind::River(_)) { RIVER } else { EVENT };
        above.push(band(color, &sections, |it, side| mapped(it.point(side * it.channel.width / 2.0, 0.0))));
        beside.push(band(color, &sections, |it, side| profiled(it, it.channel.depth * side.max(0.0))));
        beside.push(Style::Line.of(LINE, sections.iter().map(|section| profiled(section, 0.0))));
    }
    // Only a river alone is drawn large enough for what is in it.
    if let [reach] = reaches {
        let rocks = reach.contents.rocks.iter().map(|rock| mapped(reach.point(rock.place, 0.0)));
        above.push(Style::Line.of(LINE, reach.sections.iter().map(|section| mapped(section.at))));
        above.push(Style::Dots.of(BOULDER, rocks));
        above.push(Style::Dots.of(KNOT, plan.knots(reach).iter().map(|knot| mapped(knot.at))));
        above.push(Style::Dots.of(HUNTER, reach.bears.iter().map(|bear| mapped(bear.at))));
    }
    vec![
        Plot { title: "From above", units: ["m", "m"], is_to_scale: true, traces: above, key: Vec::new() },
        Plot { title: "From the side", units: ["m", "m"], is_to_scale: false, traces: beside, key: Vec::new() },
    ]
}

/// The area between two edges of some sections, given each one's point on the side -1 or 1.
fn band(color: Rgb, sections: &[&Section], edge: impl Fn(&Section, f32) -> Vec2) -> Trace {
    let (out, back) = (sections.iter().map(|it| edge(it, -1.0)), sections.iter().rev().map(|it| edge(it, 1.0)));
    Style::Area.of(color, out.chain(back))
}
