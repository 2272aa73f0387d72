//! Every loop of one or two buttons, none of which may win anything.

use super::{Button, Input, Ticks};

/// The ticks of a beat, and those of it for which a button is down: held, mashed, tapped and pressed long.
const BEATS: [[Ticks; 2]; 4] = [[1, 1], [6, 3], [45, 3], [70, 45]];

/// One or two buttons, of which a direction counts as one, each pressed to a beat of its own.
#[derive(Clone, Copy, Debug)]
pub struct Loop([(Input, [Ticks; 2]); 2]);

impl Loop {
    /// All of them.
    pub fn all() -> Vec<Self> {
        let buttons = [Button::Jump, Button::Duck, Button::Strike, Button::Cast].map(|button| Input(0).with(button));
        let held = [[0, 0], [0, 127], [0, -127], [127, 0], [-127, 0]].map(|[x, y]| (Input::axes(x, y), BEATS[0]));
        let presses: Vec<_> = buttons.into_iter().flat_map(|word| BEATS.map(|beat| (word, beat))).collect();
        let with_others = |(i, &press): (usize, &(Input, _))| {
            let others = presses[..i].iter().filter(move |other| other.0 != press.0).copied();
            held.into_iter().chain(others).map(move |other| Self([press, other]))
        };
        presses.iter().enumerate().flat_map(with_others).chain(held.map(|way| Self([way; 2]))).collect()
    }

    /// Its word at a tick.
    pub fn input(self, now: Ticks) -> Input {
        Input(self.0.iter().filter(|(_, [beat, down])| now % beat < *down).fold(0, |bits, (word, _)| bits | word.0))
    }
}
