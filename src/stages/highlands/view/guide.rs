//! What the player is told: where they are, the move that they are about to need, and what is out of the picture.

use super::chase_tuning::PLUMMET;
use crate::frame::Camera;
use crate::math::{Extremes, across, angle_between, right_of};
use crate::sim::combat::{Attack, Guard, Team};
use crate::sim::{TICK_RATE, Ticks};
use crate::stages::highlands::sim::events::{Event, HighlandsEvent};
use crate::stages::highlands::sim::land::{Crossing, Form, MesaKind, Ordeal, STREAM, Station, Waypoint};
use crate::stages::highlands::sim::{HERO, Highlands, WardenKind, Wing};
use crate::view::Pointer;
use glam::Vec3;

/// Radians from the middle of the picture beyond which something needs a pointer.
const IN_VIEW: f32 = 0.62;
/// Metres over the far rim from which a dive on to it is taught.
const DIVING_BOARD: f32 = 5.5;
/// Metres of ground that such a dive must have to skid along.
const RUN_OUT: f32 = 25.0;
/// A multiplier on [`RUN_OUT`] for the lesson to begin. This is hysteresis: the prompt stays up as the hero glides on.
const LEEWAY: f32 = 1.6;
/// How long a move that is held must have been made for its lesson to be over.
const PRACTICE: Ticks = 3 * TICK_RATE / 2;
/// Metres before a rim from which its crossing is taught.
const NEARING: f32 = 20.0;
/// Metres before a low wall from which the jump is taught.
const HURDLE: f32 = 9.0;
/// How long the hero is off every mesa and gets nowhere before being told of the checkpoint.
const STUCK: Ticks = 8 * TICK_RATE;

/// How often the player has made each move that is taught.
#[derive(Default)]
pub struct Guide {
    /// The prompt of each move that has been made, once for each of the first few times.
    made: Vec<&'static str>,
    /// Ticks spent diving on to a mesa, diving over a gap, and skidding.
    dived: Ticks,
    plunged: Ticks,
    skidded: Ticks,
    /// Ticks for which it is still to be said that an ordeal was undone.
    undone: Ticks,
    /// The tick of the last prompt, and its name.
    last: (Ticks, &'static str),
}

impl Guide {
    pub fn note(&mut self, event: Event) {
        let prompt = match event {
            Event::WindUp { attack: Attack::Spell, .. } => "cast",
            Event::WindUp { attack: Attack::Cleave, .. } => "cleave",
            Event::WindUp { attack: Attack::Plunge, .. } => "plunge",
            Event::WindUp { fighter: HERO, .. } => "strike",
            Event::Dodge => "dodge",
            Event::Parry { .. } => "parry",
            Event::Jump => "jump",
            Event::Own(HighlandsEvent::Glide) => "glide",
            Event::Own(HighlandsEvent::Updraft) => "updraft",
            Event::Own(HighlandsEvent::Wind) => "wind",
            Event::Own(HighlandsEvent::Ring { .. }) => "ring",
            Event::Own(HighlandsEvent::Bounce { .. }) => "bloom",
            Event::Own(HighlandsEvent::Kick) => "kick",
            Event::Own(HighlandsEvent::Landing { .. }) => "landing",
            Event::Own(HighlandsEvent::Jar { .. }) => "jar",
            Event::Own(HighlandsEvent::Undone) => return self.undone = 3 * TICK_RATE,
            // After a restart, teach again whatever keeps one alive.
            Event::Restart => {
                return self.made.retain(|prompt| ["cast", "strike", "jump", "landing", "jar"].contains(prompt));
            }
            _ => return,
        };
        if self.is_new(prompt, 4) {
            self.made.push(prompt);
        }
    }

    /// The name of the prompt to show; empty for none.
    pub fn prompt(&mut self, highlands: &Highlands) -> &'static str {
        let (body, passed) = (&highlands.hero.body, highlands.now().saturating_sub(self.last.0).min(TICK_RATE));
        if let Some(wing) = body.wing.filter(|wing| is_diving(highlands, wing)) {
            *(if dives_on_to_land(highlands, &wing, 0.0) { &mut self.dived } else { &mut self.plunged }) += passed;
        }
        self.skidded += passed * u32::from(body.is_skidding);
        self.undone = self.undone.saturating_sub(passed);
        let prompt = match highlands.bound_for() {
            _ if highlands.loss.is_some() || highlands.is_finished() => None,
            _ if self.undone > 0 && highlands.ordeal().is_some() => Some("undone"),
            _ if is_at_a_hurdle(highlands) && self.is_new("jump", 3) => Some("jump"),
            _ if let Some(prompt) = at_the_gate(highlands) => Some(prompt),
            exit => self.in_a_fight(highlands).or_else(|| exit.and_then(|exit| self.on_the_way(highlands, exit))),
        };
        self.last = (highlands.now(), prompt.or_else(|| self.nearby(highlands)).unwrap_or(""));
        self.last.1
    }

    fn is_new(&self, prompt: &str, times: usize) -> bool {
        self.made.iter().filter(|made| **made == prompt).count() < times
    }

    /// The prompt, until its move has been made so many `times`.
    fn teach(&self, prompt: &'static str, times: usize) -> Option<&'static str> {
        self.is_new(prompt, times).then_some(prompt)
    }

    fn on_the_way(&self, highlands: &Highlands, exit: &Crossing) -> Option<&'static str> {
        let (leg, body, feet) = (highlands.here(), &highlands.hero.body, highlands.hero.body.walker.feet);
        let (past_rim, is_off) = (exit.past_rim(feet), leg.mesa.share_out(feet) > 1.0);
        let is_falling = is_off && body.wing.is_none() && body.walker.rise < -PLUMMET && feet.y < body.took_off.y - 5.0;
        let is_free = |wing: &Wing| wing.lift < 1.0 && !wing.is_borne && past_rim > 0.0 && highlands.practice.is_none();
        let free_wing = body.wing.filter(is_free);
        let has_land = |metres| free_wing.is_some_and(|wing| dives_on_to_land(highlands, &wing, metres));
        let is_time_to_dive = self.dived < PRACTICE && feet.y > exit.to.y + DIVING_BOARD && has_land(LEEWAY * RUN_OUT);
        let is_overdone = !has_land(0.0) && free_wing.is_some_and(|wing| is_diving(highlands, &wing));
        let has_settled = highlands.splits.last().is_some_and(|freed| highlands.now() > freed + 2 * TICK_RATE);
        let is_downhill = || leg.mesa.ground(feet + body.velocity * 0.5).y < feet.y;
        match leg.mesa.kind {
            _ if highlands.is_sunk() || (is_off && highlands.stalled() > STUCK) => Some("retry"),
            _ if highlands.practice.is_some_and(|practice| practice.laps > 0 || highlands.leg == 0) => None,
            _ if is_falling => Some("fall"),
            _ if rescue(highlands).is_some() => Some("updraft"),
            // Teach the dive over land, where it cannot be held too long. A gap has height for only about a second of it.
            _ if is_time_to_dive || (self.last.1 == "dive" && has_land(RUN_OUT)) => Some("dive"),
            _ if is_overdone && (self.last.1 == "swoop" || self.plunged < PRACTICE) => Some("swoop"),
            MesaKind::Hub if past_rim < -NEARING => Some(if highlands.freed() == 0 { "run" } else { "onward" }),
            MesaKind::Spring if body.wing.is_some_and(|wing| wing.is_borne) => Some("ride"),
            MesaKind::Spring if !has_settled || is_off || body.wing.is_some() => None,
            MesaKind::Spring => Some(if exit.kind == STREAM { "surf" } else { "geyser" }),
            _ if (-NEARING..3.0).contains(&past_rim) || (is_off && body.wing.is_some()) => self.over(highlands, exit),
            MesaKind::Downs if self.skidded < PRACTICE => Some("slide").filter(|_| body.is_skidding || is_downhill()),
            MesaKind::Downs if leg.mesa.depth(feet) < 0.6 => self.teach("landing", 2),
            MesaKind::Vale if leg.mesa.depth(feet) < 0.5 => self.teach("wind", 2),
            MesaKind::Canyon if body.turf.pace < 1.0 => Some("sand"),
            _ => None,
        }
    }

    /// The lesson of a crossing, from the first thing on its safe line, unless the hero is making for a fin.
    fn over(&self, highlands: &Highlands, crossing: &Crossing) -> Option<&'static str> {
        let (body, aids) = (&highlands.hero.body, &crossing.aids);
        let is_ahead = |at: Vec3| crossing.past_rim(at) > crossing.past_rim(body.walker.feet);
        let is_made_for = |at: Vec3| {
            let (way, metres) = across(body.walker.feet, at).normalize_and_length();
            metres < NEARING && way.dot(body.velocity.normalize_or_zero()) > 0.85
        };
        let has_fin = crossing.lines[1].iter().any(|it| matches!(*it, Waypoint::Kick(at) if is_made_for(at)));
        match crossing.lines[0][1] {
            _ if has_fin && body.wing.is_none() && self.is_new("kick", 2) => Some("kick"),
            _ if aids.updrafts.iter().any(|updraft| !updraft.rises() && is_ahead(updraft.top)) => Some("sinks"),
            Waypoint::Lift(top) if is_ahead(top) => self.teach("updraft", 3),
            Waypoint::Air(at) if aids.rings.iter().any(|ring| ring.at == at) => self.teach("ring", 3),
            Waypoint::Air(at) if aids.winds.iter().any(|wind| wind.points[0] == at) => self.teach("wind", 2),
            Waypoint::Foot(at) if aids.blooms.iter().any(|bloom| bloom.at == at) => self.teach("bloom", 2),
            _ if body.wing.is_some() => None,
            Waypoint::Kick(_) => self.teach("kick", 2),
            Waypoint::Stone(_) => Some("stone"),
            Waypoint::Foot(at) if crossing.past_rim(at) < NEARING => {
                self.teach("jump", 3).filter(|_| crossing.spans.is_empty())
            }
            _ => self.teach("glide", 3),
        }
    }

    /// The lesson of a relic's feat or an ordeal's vent that the hero is at.
    fn nearby(&self, highlands: &Highlands) -> Option<&'static str> {
        let (body, leg) = (&highlands.hero.body, highlands.here());
        let is_waiting = |feat: &&Crossing| highlands.relics.iter().any(|relic| relic.distance(feat.to) < 3.0);
        let feat = leg.feat.as_ref().filter(is_waiting).filter(|feat| feat.from.distance(body.walker.feet) < 8.0);
        match () {
            _ if highlands.loss.is_some() => None,
            _ if highlands.is_undergoing(Ordeal::Rings) && body.wing.is_none() => Some("geyser"),
            _ => self.over(highlands, feat?),
        }
    }

    fn in_a_fight(&self, highlands: &Highlands) -> Option<&'static str> {
        let (hero, feet) = (&highlands.hero, highlands.hero.body.walker.feet);
        // One who is above them has other things to do.
        let is_near = |at: Vec3| at.distance(feet) < 12.0 && hero.body.took_off.y < at.y + 1.5;
        let near = || highlands.foes().filter(|(_, foe)| is_near(foe.feet) && hero.body.wing.is_none());
        let (warden, foe) = near().least_by(|(_, foe)| foe.feet.distance(feet))?;
        // A parry is no answer while anything that cannot be parried is coming.
        let threat = near().filter_map(|(_, foe)| Some(foe.threat()?.0)).min_by_key(|attack| attack.can_be_parried());
        let must_fight = highlands.ordeal().is_none_or(|(shrine, spring)| match shrine.ordeal {
            _ if spring.is_won => true,
            Ordeal::Chase => warden.post.kind == WardenKind::Thief,
            ordeal => ordeal == Ordeal::Fight,
        });
        let warning = threat.and_then(|attack| match attack {
            Attack::Quake => Some("quake"),
            Attack::Gore => Some("sidestep"),
            _ if attack.can_be_parried() && !self.is_new("strike", 1) => self.teach("parry", 2),
            _ => self.teach("dodge", 2),
        });
        let is_by_jar = || highlands.jars.iter().any(|jar| jar.distance(feet) < 4.0 && jar.distance(foe.feet) < 5.0);
        warning.or_else(|| match foe.cover() {
            _ if !must_fight => None,
            Guard::Whole if warden.post.kind == WardenKind::Phoenix => Some("parry"),
            Guard::Whole => Some("armour"),
            Guard::Shell => self.teach("plunge", 2),
            Guard::Front => self.teach("cleave", 2),
            Guard::Open if is_by_jar() => self.teach("jar", 1),
            Guard::Open if foe.is_stunned() && !foe.build.flinches => Some("strike"),
            Guard::Open | Guard::Back => {
                self.teach("strike", 4).or(self.teach("cast", 1).filter(|_| hero.hands.can_cast()))
            }
        })
    }
}

/// Whether the hero is running at a low wall, or stands against one.
fn is_at_a_hurdle(highlands: &Highlands) -> bool {
    let own = &highlands.combat.fighters[HERO];
    highlands.here().furniture.fixtures.iter().any(|fixture| {
        let Form::Wall { length, height } = fixture.form else { return false };
        let offset = across(own.feet, fixture.at);
        let is_ahead = (0.0..HURDLE).contains(&offset.dot(own.facing));
        height < 1.0 && is_ahead && offset.dot(right_of(own.facing)).abs() < length / 2.0
    })
}

/// What is said of the gate on the hill: that it is open, or to one who is making for it, that it is not.
fn at_the_gate(highlands: &Highlands) -> Option<&'static str> {
    let (gate, _) = highlands.land().gate().filter(|_| highlands.here().mesa.kind == MesaKind::Hub)?;
    let (own, is_open) = (&highlands.combat.fighters[HERO], highlands.freed() == highlands.springs.len());
    let (way, metres) = across(own.feet, gate).normalize_and_length();
    match () {
        _ if own.feet.y < gate.y - 3.0 => None,
        _ if is_open => Some("gate"),
        _ => (metres < NEARING && way.dot(own.facing) > 0.5).then_some("barred"),
    }
}

/// The updraft that can save a wing that has sunk under its crossing.
fn rescue(highlands: &Highlands) -> Option<Vec3> {
    let (exit, feet) = (highlands.bound_for()?, highlands.hero.body.walker.feet);
    let is_low =
        highlands.hero.body.wing.is_some_and(|wing| !wing.is_borne) && feet.y < exit.from.y.min(exit.to.y) - 3.0;
    let tops = exit.aids.updrafts.iter().filter(|updraft| is_low && updraft.rises()).map(|updraft| updraft.top);
    tops.least_by(|top| across(feet, *top).length())
}

/// Whether the player is holding a dive. Left alone, the wing is that steep only when it is slow.
fn is_diving(highlands: &Highlands, wing: &Wing) -> bool {
    let glide = &highlands.hero.body.movement.glide;
    wing.pitch == glide.pitch()[0] && wing.speed > 0.75 * glide.cruise
}

/// Whether a dive that was never let go would end on the next mesa, with `run_out` metres more of it.
fn dives_on_to_land(highlands: &Highlands, wing: &Wing, run_out: f32) -> bool {
    let (body, Some(exit)) = (&highlands.hero.body, highlands.bound_for()) else { return false };
    let reach = (body.walker.feet.y - exit.to.y).max(0.0) / libm::tanf(-body.movement.glide.pitch()[0]);
    let next = &highlands.land().legs[exit.leads_to].mesa;
    [reach - 1.0, reach + run_out].iter().all(|metres| next.share_out(body.walker.feet + wing.way * *metres) < 1.0)
}

/// The way on and the threats that `camera` does not show.
pub fn pointers(highlands: &Highlands, camera: &Camera) -> Vec<Pointer> {
    let (combat, ahead) = (&highlands.combat, camera.turn * Vec3::NEG_Z);
    let feet = combat.fighters[HERO].feet;
    let attackers =
        combat.fighters[HERO + 1..].iter().filter(|warden| warden.threat().is_some()).map(|warden| warden.chest());
    let embers = combat.bolts.iter().filter(|bolt| bolt.team == Team::Clay && bolt.velocity.dot(feet - bolt.at) > 0.0);
    let threats = attackers
        .chain(embers.map(|bolt| bolt.at))
        .filter(|at| (*at - camera.eye).angle_between(ahead) > 0.7 * IN_VIEW);
    let is_lost = |goal: &Vec3| {
        across(feet, *goal).length() > 8.0 && angle_between(ahead, goal - camera.eye).abs() > 1.15 * IN_VIEW
    };
    let pointer = |at: Vec3, is_threat| Pointer { turn: angle_between(ahead, across(feet, at)), is_threat };
    threats.map(|at| pointer(at, true)).chain(goal(highlands).filter(is_lost).map(|at| pointer(at, false))).collect()
}

/// What to make for next: an ordeal's target or its quarry, the far side of the next gap, or the gate.
fn goal(highlands: &Highlands) -> Option<Vec3> {
    match highlands.ordeal() {
        _ if highlands.practice.is_some() || highlands.is_finished() => None,
        Some((shrine, spring)) => {
            shrine.targets.get(spring.steps).copied().or(highlands.foes().next().map(|(_, foe)| foe.feet))
        }
        None => rescue(highlands)
            .or(highlands.bound_for().map(|exit| exit.to))
            .or(highlands.land().gate().map(|(at, _)| at)),
    }
}

/// The name of where the hero is.
pub fn place(highlands: &Highlands) -> &'static str {
    if let Some((yard, practice)) = highlands.land().yard.as_ref().zip(highlands.practice) {
        return match yard.stations[practice.station].0 {
            Station::Slopes => "The Slopes",
            Station::Stairs => "The Stairs",
            Station::Dummies => "The Clay Men",
            Station::Ledges => "The Ledges",
            Station::Gaps => "The Gaps",
            Station::Stones => "The Restless Stones",
            Station::Lookout => "The Lookout",
        };
    }
    let names = match highlands.here().mesa.kind {
        MesaKind::Downs => ["The Thirsty Downs", "Fishbone Hills", "The High Pasture"],
        MesaKind::Ruins => ["The Old Avenue", "Potters' Court", "The Fallen Temple"],
        MesaKind::Scree => ["The Long Scree", "Shingle Fall", "Rattle Slope"],
        MesaKind::Vale => ["The Sighing Vale", "Kestrel Dale", "Windy Bottom"],
        MesaKind::Terraces => ["The Hanging Fields", "The Old Gardens", "Goat Steps"],
        MesaKind::Canyon => ["The Narrows", "Sandglass Gorge", "The Dry Throat"],
        MesaKind::Saltpan => ["The White Mirror", "Salt Lick", "The Dead Lake"],
        MesaKind::Spring => ["The Morning Spring", "The Noon Spring", "The Evening Spring"],
        _ => return "Gate Hill",
    };
    names[highlands.here().act]
}
