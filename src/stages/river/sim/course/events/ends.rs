//! The first event and the last.

use crate::math::Stream;
use crate::stages::river::sim::course::draft::{Draft, LIP};
use crate::stages::river::sim::course::{Channel, Landmark, Mound, Patch};
use crate::stages::river::sim::predators::Species;
use glam::vec2;

/// Metres from the spawning pool's far end to the finish.
pub const PAST_FINISH: f32 = 42.0;

/// Its lessons cost nothing to fail: a sand bar to leap, an eddy to find, and a seal to outrun.
pub fn estuary(random: &mut Stream) -> Draft {
    let (inner, side) = (Channel::new(22.0, 3.2, 2.0, 0.0), random.pick(&[-1.0, 1.0]));
    let mut draft = Draft::starting(Channel::new(random.range(40.0, 46.0), 4.0, 0.6, 0.0));
    draft.then(90.0, 0.0, inner);
    draft.until(random.range(172.0, 176.0));
    draft.pass(&[[26.0, 0.0], [42.0, 2.5 * side], [58.0, 0.0], [90.0, 0.0], [150.0, 0.0]]);
    draft.contents.is_sheltered = true;
    draft.wave([-10.0, 10.0], 66.0);
    draft.raise(Mound::Bar, [-13.0, 13.0], [74.0, 78.0]);
    draft.stir(Patch::Eddy, [2.0 * side, 5.5 * side], [92.0, 109.0]);
    draft.contents.safe.pass(&[[104.0, -side]]);
    draft.contents.quick.pass(&[[95.0, 3.7 * side], [107.0, 3.7 * side]]);
    draft.wave([-9.0, 9.0], 156.0);
    draft.contents.lairs = [[4.0, 112.0], [-4.0, 112.0], [-5.0, 92.0]].map(|it| (Species::Seal, it.into())).into();

    [vec2(14.0, 34.0), vec2(-13.0, 42.0)].into_iter().for_each(|at| draft.contents.erect(Landmark::Boat, at, 1.6));
    draft.ashore(Landmark::Stack, 36.0, -5.0, 2.3);
    draft.ashore(Landmark::Lighthouse, 54.0, 7.5, 4.6);
    // Off to the left, so that it frames the sun.
    draft.contents.erect(Landmark::Arch, vec2(-4.5, 68.0), draft.channel_at(68.0).width / 2.0 + 4.5);
    draft.contents.scatter_rocks(5, [40.0, 58.0], &|_| 12.0, random);
    draft
}

/// Two falls, the old bear's ledge, a great fall, and the pool. The quick way passes just outside his reach.
pub fn stair(random: &mut Stream) -> Draft {
    let (mouth, ledge) = (Channel::new(18.0, 3.0, 2.2, 0.7), Channel::new(28.0, 2.6, 2.4, 0.8));
    let mut draft = Draft::starting(mouth);
    draft.step_up(13.0, random.spread(2.0));
    draft.then(12.0, 0.0, ledge);
    draft.step_up(32.0, 0.0);
    draft.contents.old_bear = Some(vec2(2.0, 60.0));
    draft.fork([6.0, 14.0], [50.0, 68.0]);
    draft.stir(Patch::Chute, [-12.0, -4.0], [50.0, 66.0]);
    draft.stir(Patch::Eddy, [8.0, 12.0], [48.0, 66.0]);
    draft.contents.safe.pass(&[[44.0, -2.4], [66.0, -2.4]]);
    draft.contents.quick.pass(&[[51.0, 9.8], [65.0, 9.8]]);
    draft.until(70.0);
    draft.then(12.0, 0.0, mouth);
    draft.big_step_up(88.0);
    let pool = Channel::new(random.range(30.0, 36.0), 3.4, 0.3, 0.25);
    draft.then(random.range(20.0, 23.0), 0.0, pool);
    draft.then(PAST_FINISH - 20.0, 0.0, pool);
    let finish = draft.length() + 20.0 - PAST_FINISH;
    draft.contents.erect(Landmark::Gate, vec2(0.0, finish), pool.width / 2.0 - 0.5);
    draft.ashore(Landmark::Shrine, finish + 20.0, 3.0, 3.6);
    // The spring falls into it from a cliff.
    let cleft = Channel::new(7.0, 2.0, 2.0, 1.0);
    draft.then(14.0, 0.0, cleft);
    draft.then(1.5, 10.0, Channel { depth: LIP, ..cleft });
    draft.then(4.5, 0.0, Channel { depth: LIP, ..cleft });
    draft.contents.shift(random.pick(&[-1.0, 1.0]), 0.0);
    draft
}
