//! Shrines, where drops buy charms: one before each stage but the first, and one within each.

use super::{GATE, Leg, RIVER, STAGES};
use crate::math::Seed;
use crate::sim::{Charm, Charms, Drought, Input, Modifiers, TICK_RATE, Ticks};
use serde::Serialize;

/// How many charms a shrine offers.
pub const CHOICES: usize = 3;
/// Drops for each point of a charm's worth, at each shrine. Shrine 2n opens stage n, and 2n + 1 is within it.
const RATES: [u32; 8] = [0, 50, 65, 45, 50, 170, 220, 110];
/// How long an offer stands while no word picks. The page plays no ticks while a person chooses.
const PATIENCE: Ticks = 10 * TICK_RATE;
/// The floor of the tower that has its shrine: the first rest.
const FLOOR: u32 = 5;
/// How long after the first spring is freed its shrine opens.
const SETTLING: Ticks = 2 * TICK_RATE;

/// A charm for sale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Ware {
    /// Which.
    pub charm: Charm,
    /// The drops that it costs.
    pub price: u32,
}

/// What a shrine has for sale.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Offer {
    /// The charms, of which one may be taken.
    pub wares: [Ware; CHOICES],
    waited: Ticks,
}

impl Offer {
    /// The offer of a seed's shrine to one with these modifiers. It has only charms that work in that shrine's stage.
    pub fn new(seed: Seed, shrine: usize, modifiers: Modifiers) -> Self {
        let mut charms = Charm::of(STAGES[shrine / 2]);
        seed.stream("shrine", shrine as i64).shuffle(&mut charms);
        charms.retain(|charm| !modifiers.has(*charm));
        let rate = RATES[shrine] * if modifiers.suffers(Drought::Thirst) { 2 } else { 1 };
        // Only `params` can give so many charms that too few are left. The shrine then offers the first again.
        let charm = |place: usize| charms.get(place).or(charms.first()).copied().unwrap_or(Charm::Shell);
        let ware = |place| Ware { charm: charm(place), price: rate * charm(place).row().worth };
        Self { wares: std::array::from_fn(ware), waited: 0 }
    }

    /// Plays a tick of the choice, and says whether it is over. A pick that the purse cannot pay for is ignored.
    pub fn hear(&mut self, word: Input, charms: &mut Charms, purse: &mut u32) -> bool {
        self.waited += 1;
        match word.pick().map(|pick| self.wares.get(pick)) {
            Some(Some(ware)) if ware.price <= *purse => {
                (*charms, *purse) = (charms.with(ware.charm), *purse - ware.price)
            }
            Some(None) => {}
            _ => return self.waited >= PATIENCE,
        }
        true
    }

    /// The word that takes the first charm that a purse will pay for, or else walks on.
    pub fn first_affordable(&self, purse: u32) -> Input {
        Input::picking(self.wares.iter().position(|ware| ware.price <= purse).unwrap_or(CHOICES))
    }
}

/// Whether the player is at the shrine within a stage. It is always a place where play can stop, and go on, in safety.
pub fn is_at_shrine(leg: &Leg, is_at_checkpoint: bool) -> bool {
    match leg {
        Leg::River(race) => is_at_checkpoint && race.stage.racers()[0].splits.len() > RIVER as usize / 2,
        Leg::Highlands(land) => {
            let (land, body) = (&land.stage, &land.stage.hero.body);
            let is_calm = body.walker.ground.supports() && !body.is_sliding() && land.foes().next().is_none();
            is_calm && land.loss.is_none() && land.splits.first().is_some_and(|freed| land.now() >= freed + SETTLING)
        }
        Leg::Rooftops(run) => is_at_checkpoint && run.stage.progress() >= 0.4 * GATE,
        Leg::Tower(climb) => is_at_checkpoint && climb.stage.tally.highest >= FLOOR,
        Leg::Summit(_) => false,
    }
}
