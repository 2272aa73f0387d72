//! Follows one move over the tiles, to learn where it ends or what it hits.
//!
//! It asks for more room and time than the real runner needs, so whatever passes here can be done.

use super::{Action, End, SLICE, SLICES, Spot, Timings};
use crate::sim::{TICK, Ticks};
use crate::stages::rooftops::sim::level::{AWNING, Answer, Layout, RideKind, Threat, Tile};
use crate::stages::rooftops::sim::tuning::{ROW_LENGTH, STANDING};

/// Metres kept clear before and behind the runner's middle.
const GIRTH: f32 = STANDING.radius + 0.25;
/// Metres kept clear under the feet, over a hurdle or the lip of a roof.
const CLEARANCE: f32 = 0.2;
/// Metres of rise or fall in one step that still count as the same floor.
const SAME_FLOOR: f32 = 0.3;
/// How long a player needs after one move before the next can be asked of them.
const RECOVERY: Ticks = 6;
/// Seconds for which a lane must have been open beside the runner before a change to it is asked for.
const OPENING: f32 = 0.3;
/// Metres above a ledge within which a falling runner may be caught by it, and so fall later.
const MAY_CATCH: f32 = 1.0;
/// As [`MAY_CATCH`], for the end of a jump from the roof that the ledge belongs to.
const GRAZE: f32 = 0.45;

/// Traces moves over the level, given which threats are known.
pub struct MoveTracer<'a> {
    /// The tiles.
    pub layout: &'a Layout,
    /// How long moves take.
    pub timings: &'a Timings,
    /// Whether a threat is known. An unknown obstacle is not there, and an unknown wall is a step.
    pub heeds: &'a dyn Fn(Threat) -> bool,
}

/// The runner in the course of a move.
struct Figure {
    /// The row that `along` is measured from.
    row: i32,
    along: f32,
    height: f32,
    indoors: bool,
    flight: Option<Flight>,
    ride: Option<RideKind>,
}

impl Figure {
    /// Settled at a spot, `along` metres into its row, which is this `place`.
    fn at(spot: Spot, along: f32, Place { tile, into, .. }: Place) -> Self {
        let (indoor_floor, hold) = if spot.off_roof { (tile.indoor_floor(), tile.hold(into)) } else { (None, None) };
        let height = indoor_floor.or(hold.map(|hold| hold.height)).unwrap_or(tile.roof_at(into));
        Self {
            row: spot.row(),
            along,
            height,
            indoors: indoor_floor.is_some(),
            flight: None,
            ride: hold.map(|it| it.kind),
        }
    }

    /// Joins, follows or leaves the ride of a `place`, over a step of `metres`. Returns the metres by which the ride has
    /// yet to draw it up or down, if it is on one.
    fn ride(&mut self, place: Place, metres: f32) -> Option<f32> {
        // A jump that is about to land is not trusted to be taken.
        let has_jumped = self.flight.is_some_and(|flight| flight.jumped);
        let is_aloft = has_jumped && self.height > place.tile.roof_at(place.into) + CLEARANCE;
        let hold = place.tile.hold(place.into);
        let Some(hold) = hold.filter(|hold| self.ride == Some(hold.kind) || hold.takes(self.height, is_aloft)) else {
            if self.ride.take().is_some() {
                self.flight = Some(Flight { jumped: false, from: self.height, ticks: 0 });
            }
            return None;
        };
        (self.ride, self.flight, self.indoors) = (Some(hold.kind), None, false);
        self.height = hold.carry(self.height, metres);
        Some((hold.height - self.height).abs())
    }

    /// Takes the slower case for a fall that only just clears a ledge: it catches the ledge, and falls again from
    /// there.
    fn pass_ledge(&mut self, height: f32, timings: &Timings) {
        let Some(flight) = self.flight.filter(|_| (height..height + MAY_CATCH).contains(&self.height)) else { return };
        let grazes = !flight.is_rising(timings) && self.height < height + GRAZE;
        if flight.from > height + MAY_CATCH || (flight.jumped && grazes) {
            self.flight = Some(Flight { jumped: false, from: height, ticks: 0 });
        }
    }
}

#[derive(Clone, Copy)]
struct Flight {
    jumped: bool,
    from: f32,
    ticks: Ticks,
}

impl Flight {
    fn is_rising(self, timings: &Timings) -> bool {
        timings.height(self.jumped, self.ticks + 1) > timings.height(self.jumped, self.ticks)
    }
}

/// A point along a lane.
#[derive(Clone, Copy)]
struct Place {
    row: i32,
    lane: usize,
    tile: Tile,
    /// Metres from the tile's near edge.
    into: f32,
}

impl Place {
    /// Whether an awning would take a runner here, or nearly.
    fn is_sprung(self) -> bool {
        self.tile.ride.is_some_and(|ride| ride.kind == RideKind::Bounce) && self.into < AWNING.end + SLICE
    }
}

impl<'a> MoveTracer<'a> {
    /// The level with every threat known.
    pub fn full(layout: &'a Layout, timings: &'a Timings) -> Self {
        Self { layout, timings, heeds: &|_| true }
    }

    /// Where `action` leads from anywhere in the spot's slice.
    pub fn end_of(&self, from: Spot, action: Action) -> End {
        if !self.has_purpose(from, action) {
            return End::Refused;
        }
        let early = self.follow(from, from.along(), action, ignore);
        let (End::At(first), false) = (early, action == Action::Run) else { return early };
        match self.follow(from, from.along() + SLICE, action, ignore) {
            // A move is traced from both ends of the slice. The early one must be able to run on to where the late one
            // settles.
            End::At(last) => match self.run_on(first, last.slice) {
                // If a ride takes only one of them, the one on the roof has the more left to do.
                End::At(joined) if joined.off_roof && !last.off_roof => End::At(last),
                end => end,
            },
            other => other,
        }
    }

    /// Whether there is a lane to change to, something to jump for or something to slide under.
    pub fn has_purpose(&self, from: Spot, action: Action) -> bool {
        match action {
            Action::Run => true,
            _ if from.off_roof => false,
            Action::Left | Action::Right => action.lane_after(from.lane) < self.layout.lanes(),
            Action::Jump => self.seconds_to(from, Answer::Jump).is_some(),
            Action::Slide => self.seconds_to(from, Answer::Slide).is_some(),
        }
    }

    /// Seconds from a spot to the next thing in its lane with this answer, if that is near enough to move for. A crate
    /// and the start of a wall or a line count as things to jump.
    pub fn seconds_to(&self, from: Spot, answer: Answer) -> Option<f32> {
        let lasts = |tile: Tile| tile.ride.is_some_and(|ride| ride.kind.lasts());
        let mark = |row| {
            let tile = self.layout.tile(row, from.lane);
            if answer == Answer::Jump && lasts(tile) && !lasts(self.layout.tile(row - 1, from.lane)) {
                return Some(if tile.is_void() { 0.0 } else { ROW_LENGTH / 2.0 });
            }
            let own = tile.answer().map(|own| if own == Answer::Vault { Answer::Jump } else { own });
            let is_due = own == Some(answer) && (self.heeds)(Threat::obstacle(row, from.lane, tile));
            is_due.then_some(if tile.is_void() { 0.0 } else { ROW_LENGTH / 2.0 })
        };
        (from.row()..from.row() + 3)
            .filter_map(|row| Some((row - from.row()) as f32 * ROW_LENGTH + mark(row)? - from.along()))
            .map(|metres| metres / self.timings.speed.at(from.row()))
            .find(|seconds| (0.0..0.7).contains(seconds))
    }

    /// Follows `action` from `along` metres into the spot's row, telling `visit` the distance and
    /// the height of the feet at each tick.
    pub fn follow(&self, from: Spot, along: f32, action: Action, mut visit: impl FnMut(f32, f32)) -> End {
        let timings = self.timings;
        let target = action.lane_after(from.lane);
        let lasts = match action {
            Action::Run | Action::Jump => 0,
            Action::Left | Action::Right => timings.lane_change + RECOVERY,
            Action::Slide => timings.slide + RECOVERY,
        };
        // The far end of the last slice still belongs to this tile.
        let mut place = self.place(from.row(), along.min(ROW_LENGTH.next_down()), from.lane);
        let mut figure = Figure::at(from, along, place);
        figure.flight = (action == Action::Jump).then_some(Flight { jumped: true, from: figure.height, ticks: 0 });
        if action != Action::Run && place.is_sprung() && place.into < AWNING.end {
            return End::Refused;
        }
        if let Some(threat) = self.obstacle(&figure, place, false) {
            return End::Hit(threat);
        }

        let step = self.timings.speed.at(from.row()) * TICK;
        let mut busy_until = lasts;
        for tick in 1.. {
            visit(figure.along, figure.height);
            figure.along += step;
            let lane = if tick < timings.leaves_lane { from.lane } else { target };
            let low = action == Action::Slide && tick < timings.slide;
            let enters = target != lane && tick + 1 >= timings.enters_lane;
            if enters && let Some(end) = self.beside(&figure, lane, target) {
                return end;
            }
            place.into = figure.along - (place.row - figure.row) as f32 * ROW_LENGTH;
            if place.into >= ROW_LENGTH || place.lane != lane {
                let left = std::mem::replace(&mut place, self.place(figure.row, figure.along, lane));
                if left.lane == lane && place.tile.height < left.tile.height {
                    figure.pass_ledge(left.tile.roof_at(ROW_LENGTH), timings);
                }
            }
            // A ride takes only a runner who is making for its lane.
            let slack = (lane == target).then(|| figure.ride(place, step)).flatten();
            let end = match slack {
                Some(_) => self.threat_at(&figure, place, low),
                None => self.advance(&mut figure, place, low),
            };
            if let Some(end) = end {
                return end;
            }
            if lane != target && self.meets_jamb(&figure, place) {
                return End::Refused;
            }
            if figure.flight.is_some() || figure.ride.is_some_and(|kind| !kind.has_spots() || slack > Some(0.0)) {
                busy_until = busy_until.max(tick + 1 + RECOVERY);
            }
            if tick >= busy_until && figure.along >= from.along() + SLICE {
                break;
            }
        }
        let slice = from.row() * SLICES + (figure.along / SLICE) as i32;
        let settled = Spot { slice, lane: target, off_roof: figure.indoors || figure.ride.is_some() };
        // A plain run is at the start of its next slice; any other move is somewhere inside one.
        if busy_until == 0 { End::At(settled) } else { self.run_on(settled, slice + 1) }
    }

    fn run_on(&self, mut spot: Spot, slice: i32) -> End {
        while spot.slice < slice {
            match self.follow(spot, spot.along(), Action::Run, ignore) {
                End::At(next) => spot = next,
                other => return other,
            }
        }
        End::At(spot)
    }

    /// Moves the figure up or down over the lane for one tick, unless it hits something.
    fn advance(&self, figure: &mut Figure, place: Place, low: bool) -> Option<End> {
        let Place { tile, into, .. } = place;
        // Only a figure that fitted the door is under a roof.
        let indoor_floor = tile
            .indoor_floor()
            .filter(|floor| (figure.indoors && !tile.door()) || (tile.door() && figure.height <= floor + SAME_FLOOR));
        figure.indoors = indoor_floor.is_some();
        let floor = indoor_floor.unwrap_or(tile.roof_at(into));

        if figure.flight.is_none() && floor < figure.height - SAME_FLOOR {
            figure.flight = Some(Flight { jumped: false, from: figure.height, ticks: 0 });
        }
        figure.height = floor;
        if let Some(flight) = figure.flight.take() {
            let height = flight.from + self.timings.height(flight.jumped, flight.ticks);
            if flight.jumped && figure.indoors {
                // Being airborne at a door fails the move, as the timing is too fine to ask of a player.
                return Some(if tile.door() { End::Hit(Threat::wall(place.row, place.lane)) } else { End::Refused });
            }
            if height > floor {
                (figure.height, figure.flight) = (height, Some(Flight { ticks: flight.ticks + 1, ..flight }));
            } else if flight.jumped && tile.ramp && flight.is_rising(self.timings) {
                // Refused, as the real runner would not land here: the ramp pushes it up and it flies on.
                return Some(End::Refused);
            }
        }
        self.threat_at(figure, place, low)
    }

    fn threat_at(&self, figure: &Figure, place: Place, low: bool) -> Option<End> {
        self.wall_ahead(figure, place).or_else(|| self.obstacle(figure, place, low)).map(End::Hit)
    }

    /// What stops the figure from reaching over from its `own` lane into `lane`.
    fn beside(&self, figure: &Figure, own: usize, lane: usize) -> Option<End> {
        let opened = figure.along - GIRTH - OPENING * self.timings.speed.at(figure.row);
        for along in [opened, figure.along - GIRTH, figure.along + GIRTH] {
            let place @ Place { row, tile, into, .. } = self.place(figure.row, along, lane);
            if place.is_sprung() || (tile.is_void() && along < figure.along) {
                return Some(End::Refused);
            }
            let on_twin_ramp = figure.flight.is_none() && tile.ramp && tile == self.layout.tile(row, own);
            if tile.roof_at(into) > figure.height + 0.01 && !on_twin_ramp {
                let wall = Threat::wall(row, lane);
                let is_front = along > figure.along && self.layout.has_wall(row, lane) && row > figure.row;
                return Some(if is_front { End::Hit(wall) } else { End::Refused });
            }
        }
        // Two corridors side by side have a wall between them, as does a corridor and a roof.
        if figure.indoors {
            return Some(End::Refused);
        }
        self.obstacle(figure, self.place(figure.row, figure.along, lane), false).map(End::Hit)
    }

    /// Whether a figure that is leaving its lane has come to a door, and so to the wall beside it.
    fn meets_jamb(&self, figure: &Figure, place: Place) -> bool {
        let door = Threat::wall(place.row + 1, place.lane);
        let is_at_door = place.into > ROW_LENGTH - CLEARANCE && self.layout.tile(door.row, door.lane).door();
        figure.indoors || (is_at_door && (self.heeds)(door))
    }

    fn wall_ahead(&self, figure: &Figure, place: Place) -> Option<Threat> {
        let (row, lane) = (place.row + 1, place.lane);
        if place.into < ROW_LENGTH - GIRTH || figure.indoors || !self.layout.has_wall(row, lane) {
            return None;
        }
        let tile = self.layout.tile(row, lane);
        let is_on = |floor| figure.flight.is_none() && figure.height <= floor + SAME_FLOOR;
        let fits_door = tile.door() && tile.indoor_floor().is_some_and(is_on);
        let clears = figure.height >= tile.roof_at(0.0) + 2.0 * CLEARANCE;
        Some(Threat::wall(row, lane)).filter(|wall| !fits_door && !clears && (self.heeds)(*wall))
    }

    fn obstacle(&self, figure: &Figure, place: Place, low: bool) -> Option<Threat> {
        let obstacle = place.tile.obstacle.filter(|_| !figure.indoors)?;
        let bounds = place.tile.bounds()?;
        if (place.into - ROW_LENGTH / 2.0).abs() >= bounds.max.z + GIRTH {
            return None;
        }
        let above_roof = figure.height - place.tile.roof_at(place.into);
        let passes = match obstacle.answer() {
            Answer::Jump => figure.flight.is_some_and(|f| f.jumped) && above_roof >= bounds.max.y + CLEARANCE,
            Answer::Vault => figure.ride.is_some() && above_roof >= bounds.max.y + 0.1,
            Answer::Slide => low && figure.flight.is_none() && above_roof < SAME_FLOOR,
            Answer::GoRound => place.tile.is_void() && figure.ride.is_some(),
        };
        Some(Threat::obstacle(place.row, place.lane, place.tile)).filter(|threat| !passes && (self.heeds)(*threat))
    }

    /// The point of `lane` that is `along` metres from the near edge of `row`.
    fn place(&self, row: i32, along: f32, lane: usize) -> Place {
        let rows = (along / ROW_LENGTH + 1.0) as i32 - 1;
        let tile = self.layout.tile(row + rows, lane);
        Place { row: row + rows, lane, tile, into: along - rows as f32 * ROW_LENGTH }
    }
}

fn ignore(_along: f32, _height: f32) {}
