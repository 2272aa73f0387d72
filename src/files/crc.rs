//! The CRC-32 of zip files and of saves.

const POLYNOMIAL: u32 = 0xEDB8_8320;
/// Bytes taken in a step.
const STRIDE: usize = 8;

/// A running CRC-32. Its tables are worked out as it starts: a crate's are constants, and 16 KB that do not compress.
pub struct Crc {
    /// The remainder of each byte when it is followed by no zeros, by one, and so on.
    tables: [[u32; 256]; STRIDE],
    remainder: u32,
}

impl Default for Crc {
    fn default() -> Self {
        let shift = |bits: u32, _| (bits >> 1) ^ (POLYNOMIAL * (bits & 1));
        let mut tables = [std::array::from_fn(|byte| (0..8).fold(byte as u32, shift)); STRIDE];
        for zeros in 1..STRIDE {
            tables[zeros] = tables[zeros - 1].map(|bits| (bits >> 8) ^ tables[0][usize::from(bits as u8)]);
        }
        Self { tables, remainder: !0 }
    }
}

impl Crc {
    /// The checksum of `bytes` alone.
    pub fn of(bytes: &[u8]) -> u32 {
        let mut crc = Self::default();
        crc.add(bytes);
        crc.checksum()
    }

    /// Takes in the next bytes.
    pub fn add(&mut self, bytes: &[u8]) {
        let (steps, tail) = bytes.as_chunks::<STRIDE>();
        for &step in steps {
            let mut bits = u64::from_le_bytes(step) ^ u64::from(self.remainder);
            self.remainder = 0;
            for table in self.tables.iter().rev() {
                self.remainder ^= table[usize::from(bits as u8)];
                bits >>= 8;
            }
        }
        for &byte in tail {
            self.remainder = (self.remainder >> 8) ^ self.tables[0][usize::from(self.remainder as u8 ^ byte)];
        }
    }

    /// The checksum of all that it has taken in.
    pub fn checksum(&self) -> u32 {
        !self.remainder
    }
}

#[cfg(test)]
mod tests {
    use super::Crc;

    #[test]
    fn it_agrees_with_the_zip_crate_however_the_bytes_are_parted() {
        let bytes: Vec<u8> = (0..3000_u32).map(|i| (i * i / 7) as u8).collect();
        for (cut, length) in [(0, 0), (0, 7), (3, 8), (8, 17), (1001, 3000)] {
            let mut crc = Crc::default();
            crc.add(&bytes[..cut]);
            crc.add(&bytes[cut..length]);
            assert_eq!([crc.checksum(), Crc::of(&bytes[..length])], [rawzip::crc32(&bytes[..length]); 2]);
        }
    }
}
