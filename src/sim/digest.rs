//! Hashes state through its `Serialize` derive, so that a new field cannot be forgotten.

use crate::math::Fnv;
use serde::Serialize;
use serde_json::ser::Formatter;
use std::io::{self, Write};

/// The hash of everything that `state` serialises.
pub fn of(state: &impl Serialize) -> u64 {
    let mut hasher = Hasher(Fnv::default());
    state
        .serialize(&mut serde_json::Serializer::with_formatter(&mut hasher, FloatBits))
        .expect("game state is plain data, and hashing cannot fail");
    hasher.0.0
}

struct Hasher(Fnv);

impl Write for Hasher {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 = self.0.with(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Writes floats as their bits. Adding zero turns -0 into 0, as `min` and `max` may return either.
struct FloatBits;

impl Formatter for FloatBits {
    fn write_f32<W: ?Sized + Write>(&mut self, writer: &mut W, value: f32) -> io::Result<()> {
        writer.write_all(&(value + 0.0).to_le_bytes())
    }

    fn write_f64<W: ?Sized + Write>(&mut self, writer: &mut W, value: f64) -> io::Result<()> {
        writer.write_all(&(value + 0.0).to_le_bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::of;

    #[test]
    fn the_sign_of_zero_is_ignored_but_the_last_bit_is_not() {
        assert_eq!(of(&(0.0_f32, 0.0_f64)), of(&(-0.0_f32, -0.0_f64)));
        assert_ne!(of(&1.0_f32), of(&1.0_f32.next_up()));
    }
}
