//! What the runner collects, and what each power then does.

use super::Rooftops;
use super::bots::spot_under;
use super::events::RooftopsEvent;
use super::level::{Build, Prize};
use super::proof::Havens;
use super::tuning::{POWERS, ROW_LENGTH, SCORE, STANDING};
use crate::math::Bounds;
use crate::sim::{EventLog, TICK};
use glam::Vec3;

impl Rooftops {
    fn body(&self) -> Bounds {
        self.runner.walker().collider.bounds_at(self.runner.feet())
    }

    pub(super) fn collect(&mut self, events: &mut EventLog) {
        let reach = self.body().grown(SCORE.reach - STANDING.radius);
        let pull = if self.powers.whirlpool > 0 { POWERS.pull } else { Vec3::ZERO };
        let drawn = Bounds { min: reach.min - pull, max: reach.max + pull };
        for _ in 0..self.track.take_drops(|place| place.clamp(drawn.min, drawn.max) == place) {
            self.score.collect(events);
        }
        let Some(prize) = self.track.take_prize(reach.grown(SCORE.prize_reach)) else { return };
        events.raise_own(RooftopsEvent::Pickup { name: prize });
        match prize {
            Prize::Pearl => self.score.earn(SCORE.pearl),
            Prize::Whirlpool => self.powers.whirlpool = POWERS.whirlpool,
            Prize::Bubble => self.runner.has_bubble = true,
            Prize::Surge => self.powers.surge = POWERS.surge,
            Prize::Wing => {
                let until = self.row() + POWERS.longest_flight.min((POWERS.flight * self.speed() / ROW_LENGTH) as i32);
                let climb = libm::ceilf(POWERS.altitude / POWERS.climb * self.speed() / ROW_LENGTH) as i32;
                self.runner.spread_wing(until);
                self.track.lay_drops_aloft(self.row() + climb..until, POWERS.altitude);
            }
        }
    }

    /// Before the runner moves: breaks what a power would carry it into, and what is too soft to stop it.
    pub(super) fn break_through(&mut self, events: &mut EventLog) {
        let is_forced = self.powers.surge > 0 || self.runner.flight().is_some();
        let path =
            self.body().swept(Vec3::NEG_Z * self.speed() * TICK).grown(if is_forced { POWERS.bow_wave } else { 0.0 });
        // A vault passes close over its crate.
        let met = self.track.obstacle_in(path).filter(|_| self.runner.riding().is_none());
        let Some((solid, obstacle)) = met.filter(|(_, it)| is_forced || it.row().build == Build::Soft) else { return };
        self.track.smash(solid, true);
        if self.powers.surge > 0 {
            events.raise_own(RooftopsEvent::Smash);
            self.score.earn(SCORE.smash);
        } else if obstacle.row().build == Build::Soft && !is_forced {
            events.raise_own(RooftopsEvent::Tangle);
            self.runner.trip(events);
        } else {
            events.raise_own(RooftopsEvent::Smash);
        }
    }

    /// Runs the powers down. None ends where the player would have no time to react.
    pub(super) fn wear_off(&mut self, events: &mut EventLog) {
        let (track, spot) = (&self.track, spot_under(self));
        let havens = || Havens::of(track.layout(), track.routes(), track.timings());
        if self.powers.count_down(|| self.runner.is_grounded() && havens().includes(spot)) {
            events.raise_own(RooftopsEvent::Spent);
        }
        if let Some(from) = self.runner.seeks_landing(track.params().speed.at(spot.row()), track.course())
            && let Some(landing) = havens().landing(from, self.runner.lane())
        {
            self.runner.land_at(landing);
        }
    }
}
