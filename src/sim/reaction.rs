//! How slow a person is. The human-like bot of every stage goes by it.

use super::Ticks;
use crate::math::Stream;

/// The time from seeing something to acting on it: 250 to 500 ms.
pub fn reaction_time(random: &mut Stream) -> Ticks {
    random.whole(15, 30)
}
