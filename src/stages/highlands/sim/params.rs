//! The settings of the highlands: how the hero moves, and where.

use super::land::PIECES;
use super::tuning::{GlideTuning, JumpTuning, Movement, RunTuning, SlideTuning};
use crate::sim::Playlist;
use crate::sim::combat::Style;
use crate::sim::settings::{Correction, Setting, Tunable};
use serde::Serialize;

/// Metres a second: the slowest and the quickest run.
const TOP_SPEED: [f32; 2] = [2.0, 40.0];
/// The least degrees by which a dive is steeper than a glide.
const DIVE_MARGIN: f32 = 5.0;

/// What the Workshop can change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Params {
    /// Whether to play the practice course in place of the seed's land.
    pub yard: bool,
    /// The only crossings of the land, if it is just those.
    pub pieces: Playlist,
    /// How the hero gets about.
    pub movement: Movement,
    /// The angles of its blows.
    pub sword: Style,
    /// Whether wardens attack three at a time and sooner, with three quarters more health. It is the journey's, and no setting.
    pub are_wardens_bold: bool,
}

impl Tunable for Params {
    const PRESETS: &str = include_str!("presets.json");

    fn settings(&mut self) -> Vec<Setting<'_>> {
        let Movement { run, jump, slope_limit, step, slide, glide } = &mut self.movement;
        vec![
            Setting::flag("yard", &mut self.yard)
                .label("Practice yard")
                .help("Play the practice course in place of the seed's highlands."),
            Setting::pieces(&mut self.pieces, PIECES.iter().map(|row| row.name)),
            Setting::group("run", run_settings(run))
                .help("Speeding up and slowing down. A drag is the share of the speed lost each second."),
            Setting::group("jump", jump_settings(jump)).help("Going up, and coming down."),
            Setting::group("ground", ground_settings(slope_limit, step)).help("What can be walked up."),
            Setting::group("slide", slide_settings(slide)).help("Sliding down a steep slope, or with the dodge held."),
            Setting::group("glide", glide_settings(glide)).help("Flying on the cape."),
            Setting::group("sword", sword_settings(&mut self.sword)).help("The angles of the three blows."),
        ]
    }

    fn mend(&mut self) -> Vec<Correction> {
        let (Movement { run, jump, glide, .. }, mut corrections) = (&mut self.movement, Vec::new());
        if !self.pieces.is_empty() && std::mem::take(&mut self.yard) {
            corrections.push(Correction::new("yard", "Turned off, as set pieces are named."));
        }
        let mut hold = |setting: &str, value: &mut f32, [least, most]: [f32; 2], reason: &str| {
            if !(least..=most).contains(value) {
                *value = value.clamp(least, most);
                corrections.push(Correction::new(setting, &format!("Set to {value:.2}, {reason}.")));
            }
        };
        let [slowest, quickest] = TOP_SPEED;
        let drags = [quickest, slowest].map(|speed| run.acceleration[0] / speed);
        hold("run.drag", &mut run.drag, drags, &format!("to keep the top speed between {slowest} and {quickest} m/s"));
        hold(
            "jump.heldGravity",
            &mut jump.held_gravity,
            [0.0, jump.gravity],
            "or a held jump would be lower than a tapped one",
        );
        hold(
            "glide.dive",
            &mut glide.dive,
            [glide.angle + DIVE_MARGIN, 90.0],
            "as a dive must be steeper than a glide",
        );
        corrections
    }
}

fn run_settings(run: &mut RunTuning) -> Vec<Setting<'_>> {
    let [ground, air] = &mut run.acceleration;
    vec![
        Setting::number("acceleration", ground, 10.0..=150.0)
            .unit("m/s²")
            .help("How hard the legs push. The top speed is this over the drag."),
        Setting::number("drag", &mut run.drag, 1.0..=20.0)
            .unit("/s")
            .help("Drag while running. More is slower, and turns more sharply."),
        Setting::number("coastingDrag", &mut run.coasting_drag, 0.0..=20.0)
            .unit("/s")
            .help("Drag with no direction held. Under 2 the ground is ice."),
        Setting::number("friction", &mut run.friction, 0.0..=30.0)
            .unit("m/s²")
            .help("Steady braking that brings a coast to a stop."),
        Setting::number("momentumDrag", &mut run.momentum_drag, 0.1..=20.0)
            .label("Drag at high speed")
            .unit("/s")
            .help("Drag on speed beyond a run, as after a dive or a slide."),
        Setting::number("slopePull", &mut run.slope_pull, 0.0..=1.5)
            .help("The share of gravity that slows a run uphill and speeds it down."),
        Setting::number("airAcceleration", air, 0.0..=100.0)
            .label("Air control")
            .unit("m/s²")
            .help("How hard a jump or a fall can be steered."),
        Setting::number("airDrag", &mut run.air_drag, 0.0..=5.0)
            .unit("/s")
            .help("Drag on level speed in a jump or a fall."),
    ]
}

fn jump_settings(jump: &mut JumpTuning) -> Vec<Setting<'_>> {
    vec![
        Setting::number("speed", &mut jump.speed, 3.0..=20.0).unit("m/s").help("How fast a jump leaves the ground."),
        Setting::number("heldGravity", &mut jump.held_gravity, 4.0..=80.0)
            .label("Gravity, jump held")
            .unit("m/s²")
            .help("Gravity while rising with jump held. Less jumps higher."),
        Setting::number("gravity", &mut jump.gravity, 5.0..=80.0)
            .unit("m/s²")
            .help("Gravity at any other time, on the wing too."),
        Setting::number("ramp", &mut jump.ramp, 0.0..=1.0)
            .label("Boost off slopes")
            .help("The share of a climb up a slope that is added to a jump."),
        Setting::number("scramble", &mut jump.scramble, 0.0..=2.0)
            .label("Ledge grab")
            .unit("m")
            .help("How far above the feet a missed ledge is still caught."),
        Setting::whole("grace", &mut jump.grace, 0..=30)
            .label("Late jump")
            .unit("ticks")
            .help("How long after leaving a ledge a jump still works, in 60ths of a second."),
        Setting::whole("buffer", &mut jump.buffer, 0..=30)
            .label("Early jump")
            .unit("ticks")
            .help("How long an early press waits for the ground, in 60ths of a second."),
    ]
}

fn ground_settings<'a>(slope_limit: &'a mut f32, step: &'a mut f32) -> Vec<Setting<'a>> {
    vec![
        Setting::number("slopeLimit", slope_limit, 10.0..=60.0)
            .label("Steepest slope")
            .unit("°")
            .help("The steepest slope that can be climbed. Steeper ground slides."),
        Setting::number("step", step, 0.05..=1.0)
            .label("Highest step")
            .unit("m")
            .help("The highest step that needs no jump."),
    ]
}

fn slide_settings(slide: &mut SlideTuning) -> Vec<Setting<'_>> {
    vec![
        Setting::number("push", &mut slide.push, 2.0..=40.0)
            .label("Downhill push")
            .unit("m/s²")
            .help("How hard a steep slope or an edge pushes downhill."),
        Setting::number("drag", &mut slide.drag, 0.05..=5.0).unit("/s").help("Drag in a slide. Less slides further."),
        Setting::number("steering", &mut slide.steering, 0.0..=60.0)
            .unit("m/s²")
            .help("How hard a slide can be steered to each side."),
        Setting::number("leastSpeed", &mut slide.least_speed, 2.0..=20.0)
            .label("Slowest slide")
            .unit("m/s")
            .help("The speed needed to hold a slide, or to jump out of one on a steep slope."),
    ]
}

fn glide_settings(glide: &mut GlideTuning) -> Vec<Setting<'_>> {
    let [pitch_rate, turn_rate] = &mut glide.agility;
    vec![
        Setting::number("cruise", &mut glide.cruise, 6.0..=35.0)
            .label("Cruising speed")
            .unit("m/s")
            .help("The speed at which a glide settles."),
        Setting::number("angle", &mut glide.angle, 2.0..=30.0)
            .label("Sink angle")
            .unit("°")
            .help("How steeply a glide sinks. Less flies further."),
        Setting::number("dive", &mut glide.dive, 15.0..=80.0)
            .label("Dive angle")
            .unit("°")
            .help("How steeply a dive goes down."),
        Setting::number("climb", &mut glide.climb, 0.0..=60.0)
            .label("Climb angle")
            .unit("°")
            .help("The steepest climb when speed is traded for height."),
        Setting::number("drag", &mut glide.drag, 0.01..=0.3)
            .unit("/m")
            .help("Drag on speed beyond the cruise. Less dives faster."),
        Setting::number("pitchRate", pitch_rate, 30.0..=400.0)
            .unit("°/s")
            .help("How quickly the wing tips into a dive and out of it."),
        Setting::number("turnRate", turn_rate, 20.0..=400.0).unit("°/s").help("How quickly the wing turns."),
        Setting::number("lift", &mut glide.lift, 5.0..=40.0)
            .label("Updraft speed")
            .unit("m/s")
            .help("How fast an updraft carries the wing up."),
    ]
}

fn sword_settings(sword: &mut Style) -> Vec<Setting<'_>> {
    let [thrust, sweep, whirl] = &mut sword.arcs;
    vec![
        Setting::number("thrust", thrust, 5.0..=360.0).unit("°").help("The arc that the first blow covers."),
        Setting::number("sweep", sweep, 5.0..=360.0).unit("°").help("The arc that the second blow covers."),
        Setting::number("whirl", whirl, 5.0..=360.0).unit("°").help("The arc that the third blow covers."),
        Setting::number("aim", &mut sword.aim, 0.0..=180.0)
            .label("Aim assist")
            .unit("°")
            .help("How far to each side a blow turns to meet a target."),
    ]
}
