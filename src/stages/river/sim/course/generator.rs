//! What a kind of river is made from, and the settings that change it.

use super::rivers::{self, STEEPEST};
use crate::math::Contour;
use crate::sim::settings::{Correction, Setting};
use serde::Serialize;
use std::ops::RangeInclusive;

/// The metres that a river may be wide, and deep. Any less, and a salmon could not pass a rock or stay wet.
pub const WIDTHS: RangeInclusive<f32> = 8.0..=50.0;
/// See [`WIDTHS`].
pub const DEPTHS: RangeInclusive<f32> = 1.1..=7.0;
/// The least and most metres along a subchunk. Shorter ones cost triangles; longer ones cut corners off bends.
const SUBCHUNK: [f32; 2] = [1.2, 8.0];
/// The least metres along a chunk for each metre that the width may change in it.
const FLARE: f32 = 0.6;

/// A kind of river.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum RiverKind {
    /// Broad, slow bends through meadows.
    Meander,
    /// Narrow and fast, between cliffs.
    Gorge,
    /// Wide, thin water over gravel and stones.
    Shallows,
    /// Straight, dark and still.
    DeepReach,
}

/// The settings of the four steps. [`Self::settings`] says what each field is.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Generator {
    /// Step 1.
    pub line: Line,
    /// Steps 2 and 3.
    pub bed: Bed,
    /// Step 4.
    pub life: Life,
}

/// What a river's middle line is made from.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Line {
    /// Metres along it, and by which one in a course may be longer or shorter.
    pub length: [f32; 2],
    /// How many knots; at least two.
    pub knots: usize,
    /// Its heading to the left, from -1 to 1, and the degrees that 1 stands for.
    pub horizontal: (Contour, f32),
    /// Its climb, and the metres that 1 stands for.
    pub vertical: (Contour, f32),
}

/// What a river's channel is made from.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Bed {
    /// Chunks in the river.
    pub chunks: usize,
    /// Subchunks in each.
    pub subchunks: usize,
    /// How subchunks go from one size to the next.
    pub easing: Contour,
    /// The metres that each chunk's end may be wide.
    pub widths: Vec<f32>,
    /// The metres that it may be deep.
    pub depths: Vec<f32>,
    /// Metres a second of current.
    pub flow: f32,
    /// From a meadow (0) to a gorge (1).
    pub walls: f32,
}

/// What stands in and by a river.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Life {
    /// Rocks tried in a hundred metres.
    pub rocks: f32,
    /// The most bears.
    pub bears: usize,
    /// The share of the usual trees.
    pub trees: f32,
}

fn contour(points: &[[f32; 2]]) -> Contour {
    Contour::through(points).expect("the points are in order")
}

impl RiverKind {
    /// Every kind.
    pub const ALL: [Self; 4] = [Self::Meander, Self::Gorge, Self::Shallows, Self::DeepReach];

    /// Its default generator.
    pub fn generator(self) -> Generator {
        let eased = || contour(&[[0.0, 0.0], [0.2, 0.1], [0.8, 0.9], [1.0, 1.0]]);
        let line = |knots, bends: &[[f32; 2]], degrees, climb| Line {
            length: [100.0, 8.0],
            knots,
            horizontal: (contour(bends), degrees),
            vertical: (eased(), climb),
        };
        let bed = |widths: &[f32], depths: &[f32], flow, walls| Bed {
            chunks: 5,
            subchunks: 8,
            easing: eased(),
            widths: widths.into(),
            depths: depths.into(),
            flow,
            walls,
        };
        let life = |rocks, bears| Life { rocks, bears, trees: 1.0 };
        match self {
            Self::Meander => Generator {
                line: line(7, &[[0.0, 0.0], [0.25, 1.0], [0.75, -1.0], [1.0, 0.0]], 30.0, 0.4),
                bed: bed(&[16.0, 19.0, 22.0], &[2.6, 3.0, 3.4], 3.4, 0.0),
                life: life(4.0, 2),
            },
            Self::Gorge => Generator {
                line: line(9, &[[0.0, 0.0], [0.14, 1.0], [0.43, -1.0], [0.71, 1.0], [1.0, -1.0]], 14.0, 2.2),
                bed: bed(&[9.5, 11.0, 13.0], &[3.0, 3.6], 4.6, 1.0),
                life: life(3.0, 0),
            },
            Self::Shallows => Generator {
                line: line(5, &[[0.0, 0.0], [0.5, 1.0], [1.0, 0.0]], 27.0, 1.2),
                bed: Bed { easing: Contour::straight(), ..bed(&[22.0, 26.0, 30.0], &[1.1, 1.3, 1.6], 4.0, 0.05) },
                life: life(20.0, 2),
            },
            Self::DeepReach => Generator {
                line: line(4, &[[0.0, 0.0], [0.33, 1.0], [1.0, -1.0]], 14.0, 0.0),
                bed: bed(&[17.0, 20.0], &[4.6, 5.4, 6.0], 2.4, 0.4),
                life: life(2.0, 1),
            },
        }
    }
}

impl Generator {
    /// Its settings, a group for each step.
    pub fn settings(&mut self, is_in_course: bool) -> Vec<Setting<'_>> {
        let Self { line, bed, life } = self;
        let [length, spread] = &mut line.length;
        let line = vec![
            Setting::number("length", length, 80.0..=400.0).unit("m").help("Along the middle of the water."),
            Setting::number("spread", spread, 0.0..=25.0)
                .label("Length varies by")
                .unit("m")
                .help("In a course, how much longer or shorter each such river may be.")
                .only_if(is_in_course),
            Setting::whole("knots", &mut line.knots, 2..=24)
                .help("Points that the spline passes through. Both curves are read only at these."),
            Setting::curve("horizontal", &mut line.horizontal.0, -1.0..=1.0)
                .help("Which way the river heads along its length: up is left. A course mirrors it at random."),
            Setting::number("horizontalStrength", &mut line.horizontal.1, 0.0..=45.0)
                .label("Widest bend")
                .unit("°")
                .help("The heading at the top of the horizontal curve."),
            Setting::curve("vertical", &mut line.vertical.0, 0.0..=1.0).help("How the water climbs, going upstream."),
            Setting::number("verticalStrength", &mut line.vertical.1, 0.0..=30.0)
                .label("Total climb")
                .unit("m")
                .help("The climb at the top of the vertical curve."),
        ];
        let bed = vec![
            Setting::whole("chunks", &mut bed.chunks, 1..=24)
                .help("Pieces of equal length, each of which ends at a new width and depth."),
            Setting::whole("subchunks", &mut bed.subchunks, 1..=24)
                .label("Sections a chunk")
                .help("Cross-sections of the mesh in each chunk."),
            Setting::curve("easing", &mut bed.easing, 0.0..=1.0)
                .label("Change of size")
                .help("How a chunk goes from the size at its start to the size at its end."),
            Setting::numbers("widths", &mut bed.widths, WIDTHS).unit("m").help("Each chunk's end takes one of these."),
            Setting::numbers("depths", &mut bed.depths, DEPTHS).unit("m").help("Each chunk's end takes one of these."),
            Setting::number("flow", &mut bed.flow, 0.0..=6.0)
                .label("Current")
                .unit("m/s")
                .help("The current in midstream."),
            Setting::number("walls", &mut bed.walls, 0.0..=1.0)
                .label("Steep banks")
                .help("The banks, from a meadow to a gorge."),
        ];
        let life = vec![
            Setting::number("rocks", &mut life.rocks, 0.0..=80.0)
                .label("Rocks tried")
                .unit("in 100 m")
                .help("Boulders tried. One that would block a way is left out."),
            Setting::whole("bears", &mut life.bears, 0..=12)
                .label("Most bears")
                .help("The most bears. One sits only where the drops pass a bank or thin water."),
            Setting::number("trees", &mut life.trees, 0.0..=2.0).unit("×").help("How thick the woods are."),
        ];
        vec![
            Setting::group("line", line).help("Step 1: the spline."),
            Setting::group("bed", bed).help("Steps 2 and 3: chunks, and the mesh over them."),
            Setting::group("life", life).help("Step 4: props and creatures."),
        ]
    }

    /// Corrects what would not make a sound river, given the widths that it may be joined to.
    pub fn mend(&mut self, joins: [f32; 2], is_alone: bool) -> Vec<Correction> {
        let spread = if is_alone { 0.0 } else { self.line.length[1] };
        let lengths = [-spread, spread].map(|by| self.line.length[0] + by);
        let widths = || self.bed.widths.iter().copied().chain(joins);
        let [narrowest, widest] = [widths().fold(f32::MAX, f32::min), widths().fold(0.0, f32::max)];
        let reasons = [
            ("line.horizontal", self.line.opened_bend(lengths[0], widest)),
            ("line.vertical", self.line.mend_dips()),
            ("line.verticalStrength", self.line.levelled_climb(lengths[0])),
            ("bed.easing", self.bed.mend_easing()),
            ("bed.chunks", self.bed.mend_chunks(lengths[0], widest - narrowest)),
            ("bed.subchunks", self.bed.mend_subchunks(lengths)),
        ];
        reasons.into_iter().filter_map(|(setting, why)| Some(Correction::new(setting, &why?))).collect()
    }
}

impl Line {
    /// The value of a curve at each knot.
    pub fn at_knots(&self, (curve, strength): &(Contour, f32)) -> Vec<f32> {
        (0..self.knots).map(|i| strength * curve.at(i as f32 / (self.knots - 1) as f32)).collect()
    }

    /// The most that a curve changes in a metre, and how many percent of the way along that is.
    fn sharpest(&self, curve: &(Contour, f32), length: f32) -> (f32, usize) {
        let (values, steps) = (self.at_knots(curve), self.knots - 1);
        let change = |i: usize| ((values[i + 1] - values[i]).abs() * steps as f32 / length, (100 * i + 50) / steps);
        (0..steps).map(change).fold((0.0, 0), |most, change| if change.0 > most.0 { change } else { most })
    }

    /// A message if the curve has a bend that is too tight. Step 1 widens only that bend, and follows the rest.
    fn opened_bend(&self, length: f32, widest: f32) -> Option<String> {
        let ((degrees, percent), least) = (self.sharpest(&self.horizontal, length), rivers::tightest_bend(widest));
        let radius = degrees.to_radians().recip();
        (radius < least).then(|| {
            format!(
                "The bend {percent}% of the way along has a radius of {radius:.0} m, which would fold the inner bank \
                 of a river {widest:.0} m wide. It is opened to about {least:.0} m."
            )
        })
    }

    /// A message if the curve has a climb that is too steep, which step 1 flattens.
    fn levelled_climb(&self, length: f32) -> Option<String> {
        let (gradient, percent) = self.sharpest(&self.vertical, length);
        let [asked, most] = [libm::ceilf(100.0 * gradient), 100.0 * STEEPEST];
        (gradient > STEEPEST).then(|| {
            format!("The climb {percent}% of the way along is {asked:.0} in 100, too steep to swim. It is held to {most:.0}.")
        })
    }

    fn mend_dips(&mut self) -> Option<String> {
        let (given, mut highest) = (self.vertical.0.clone(), 0.0);
        for height in self.vertical.0.heights() {
            highest = height.max(highest);
            *height = highest;
        }
        (self.vertical.0 != given).then(|| "Water cannot run uphill, so the river stays level where this dips.".into())
    }
}

impl Bed {
    fn mend_easing(&mut self) -> Option<String> {
        let given = self.easing.clone();
        self.easing.heights().take(1).for_each(|first| *first = 0.0);
        self.easing.heights().rev().take(1).for_each(|last| *last = 1.0);
        (self.easing != given).then(|| "Chunks would not meet, so this is taken to start at 0 and end at 1.".into())
    }

    fn mend_chunks(&mut self, length: f32, swing: f32) -> Option<String> {
        let most = ((length / (FLARE * swing)) as usize).max(1);
        (self.chunks > most).then(|| {
            self.chunks = most;
            format!(
                "The width may change by {swing:.0} m in a chunk. In a short one the banks would stand across the \
                 stream, so there are only {most}."
            )
        })
    }

    fn mend_subchunks(&mut self, lengths: [f32; 2]) -> Option<String> {
        let [shortest, longest] = lengths.map(|length| length / self.chunks as f32);
        let (most, fewest) = ((shortest / SUBCHUNK[0]) as usize, libm::ceilf(longest / SUBCHUNK[1]) as usize);
        let given = self.subchunks;
        self.subchunks = given.min(most).max(fewest);
        (self.subchunks != given).then(|| {
            let ([least, most], count) = (SUBCHUNK, self.subchunks);
            format!("The mesh needs a cross-section every {least} to {most} m, so each chunk has {count}.")
        })
    }
}
