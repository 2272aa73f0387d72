//! The digits of a challenge code, in its two formats. `docs/storage.md` gives the layout.

use super::daily;

/// Crockford's base 32, which has no I, L, O or U.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// The consonants and the vowels that alternate in a generated ("fresh") seed. Codes depend on them.
pub const SYLLABLE: [&[u8]; 2] = [b"bdfghklmnprstvz", b"aeiou"];
/// The most bytes of text that are read as a code, spaces and all. The longest seed needs about 2,100.
const MAX_BYTES: usize = 8192;
/// Digits of the checksum, a CRC. It catches every error within that many digits in a row.
const CHECK: usize = 4;
const POLYNOMIAL: u32 = 0x1_8359F;
/// Digits of a fresh seed, of a date, and of the result before any other seed.
const FRESH: usize = 5;
const DATE: usize = 4;
const VALUE: usize = 7;
/// Digits that a fresh seed or a date shares with the result, unless that needs more.
const SHARED: usize = 10;
const FIRST_YEAR: u32 = 2000;

/// The modes that the first format has room for.
const FIRST_MODES: u16 = 5;
/// The first digit of the second format. The one above it is kept for a third.
const SECOND: u8 = 30;

/// What is said of a code that holds something which a later version added.
pub const NEWER: &str = "This code is from a newer version of the game.";
/// What is said of a code that no version wrote.
pub const TYPO: &str = "This code has a wrong, missing or swapped character. Check it and try again.";

/// What a code holds, whether or not this version knows its mode and options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    /// The mode's place in the list of modes, below 512.
    pub mode: u16,
    /// Whether the game was assisted.
    pub assisted: bool,
    /// The version of the rules, modulo 32.
    pub rules: u8,
    /// Up to 31 digits, each below 32, for options that make it another game on the same mode and seed.
    pub options: Vec<u8>,
    /// The seed.
    pub seed: String,
    /// The result.
    pub value: u32,
}

impl Code {
    /// Its text: in the first format if that has room, as it is shorter and every version reads it.
    pub fn write(&self) -> String {
        let spell = |group: &[u8]| group.iter().map(|digit| char::from(ALPHABET[usize::from(*digit)])).collect();
        self.digits().chunks(4).map(spell).collect::<Vec<String>>().join("-")
    }

    fn digits(&self) -> Vec<u8> {
        let value = u64::from(self.value);
        let short = |seed, width| [digits(seed, width), digits(value, SHARED - width)].concat();
        let (kind, body) = match (fresh_number(&self.seed), date_number(&self.seed)) {
            (Some(number), _) => (0, short(number, FRESH)),
            (_, Some(number)) => (1, short(number, DATE)),
            _ => (2, [digits(value, VALUE), regroup(self.seed.as_bytes(), 8, 5, true)].concat()),
        };
        let game = 2 * self.mode + u16::from(self.assisted);
        let mut all = if self.mode < FIRST_MODES && self.options.is_empty() {
            vec![10 * kind + game as u8, self.rules]
        } else {
            let head = [SECOND, self.rules, (game / 32) as u8, (game % 32) as u8, kind, self.options.len() as u8];
            [&head[..], &self.options, &[body.len() as u8 % 32]].concat()
        };
        all.extend(body);
        all.extend(checksum(&all));
        all
    }

    /// What a text holds. An error is written for the player.
    pub fn read(text: &str) -> Result<Self, String> {
        if text.len() > MAX_BYTES {
            return Err(format!("This is too long for a code, which has at most {MAX_BYTES} characters."));
        }
        let all = text.chars().filter(|c| !is_filler(*c)).map(digit_of).collect::<Result<Vec<u8>, _>>()?;
        if all.len() < 2 + VALUE + CHECK {
            return Err(format!("This is too short for a code: it has {} characters, and most have 16.", all.len()));
        }
        let (content, check) = all.split_at(all.len() - CHECK);
        if checksum(content) != check {
            return Err(TYPO.to_owned());
        }
        let code = match *content {
            [head @ ..SECOND, rules, ref body @ ..] => decode(u16::from(head % 10), rules, head / 10, &[], body),
            [SECOND, rules, high, low, kind @ 0..=2, count, ref rest @ ..] => {
                rest.split_at_checked(count.into()).and_then(|(options, rest)| {
                    decode(32 * u16::from(high) + u16::from(low), rules, kind, options, rest.get(1..)?)
                })
            }
            _ => return Err(NEWER.to_owned()),
        };
        // The checksum misses a 0 that is lost from the end or added there, but the length mostly shows it.
        code.filter(|code| code.digits() == all).ok_or_else(|| TYPO.to_owned())
    }
}

/// `game` is twice the mode, and one more if assisted.
fn decode(game: u16, rules: u8, kind: u8, options: &[u8], body: &[u8]) -> Option<Code> {
    let (first, second) = body.split_at_checked([FRESH, DATE, VALUE][usize::from(kind)])?;
    let (seed, value) = match kind {
        0 => (fresh_seed(number(first)?), second),
        1 => (date_seed(number(first)?), second),
        _ => (String::from_utf8(regroup(second, 5, 8, false)).ok()?, first),
    };
    Some(Code { mode: game / 2, assisted: game % 2 == 1, rules, options: options.into(), seed, value: number(value)? })
}

/// What typing, pasting and word processors put between the characters of a code, or round it.
fn is_filler(c: char) -> bool {
    c.is_whitespace() || ('\u{200B}'..='\u{201F}').contains(&c) || "-_.,'\"`\u{AD}\u{2212}\u{FEFF}".contains(c)
}

fn digit_of(c: char) -> Result<u8, String> {
    let letter = match c.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    let digit = ALPHABET.iter().position(|known| char::from(*known) == letter);
    digit.map(|digit| digit as u8).ok_or_else(|| format!("A code never has {c:?} in it. Check it and try again."))
}

fn checksum(content: &[u8]) -> Vec<u8> {
    let shift = |crc: u32, _| if crc >> 19 == 1 { (crc << 1) ^ POLYNOMIAL } else { crc << 1 };
    let crc = content.iter().fold(0xF_FFFF, |crc, digit| (0..5).fold(crc ^ (u32::from(*digit) << 15), shift));
    digits(crc.into(), CHECK)
}

/// At least `width` digits, the highest first.
fn digits(number: u64, width: usize) -> Vec<u8> {
    let needed = (u64::BITS - number.leading_zeros()).div_ceil(5) as usize;
    (0..width.max(needed)).rev().map(|place| (number >> (5 * place)) as u8 % 32).collect()
}

fn number(digits: &[u8]) -> Option<u32> {
    digits.iter().try_fold(0, |high: u32, digit| Some(high.checked_mul(32)? + u32::from(*digit)))
}

/// The same bits in groups of another size. A last group that is not full is padded or dropped.
fn regroup(groups: &[u8], from: u8, to: usize, is_padded: bool) -> Vec<u8> {
    let bits: Vec<u8> = groups.iter().flat_map(|group| (0..from).rev().map(move |bit| (group >> bit) & 1)).collect();
    let join = |bits: &[u8]| bits.iter().fold(0, |high, bit| (high << 1) | bit) << (to - bits.len());
    bits.chunks(to).filter(|bits| is_padded || bits.len() == to).map(join).collect()
}

fn fresh_number(seed: &str) -> Option<u64> {
    let letters: [u8; 8] = seed.as_bytes().try_into().ok()?;
    letters.iter().enumerate().rev().try_fold(0, |high, (place, letter)| {
        let choices = SYLLABLE[place % 2];
        Some(high * choices.len() as u64 + choices.iter().position(|choice| choice == letter)? as u64)
    })
}

fn fresh_seed(number: u32) -> String {
    let mut rest = number as usize;
    let letter = |choices: &&[u8]| {
        let letter = choices[rest % choices.len()];
        rest /= choices.len();
        char::from(letter)
    };
    SYLLABLE.iter().cycle().take(8).map(letter).collect()
}

fn date_number(seed: &str) -> Option<u64> {
    let mut parts = seed.strip_prefix("daily-")?.split('-').map(|part| part.parse::<u16>().ok().map(u32::from));
    let number = parts.next()??.checked_sub(FIRST_YEAR)? * 512 + parts.next()?? * 32 + parts.next()??;
    (number < 1 << (5 * DATE) && date_seed(number) == seed).then_some(number.into())
}

fn date_seed(number: u32) -> String {
    daily::seed_of([FIRST_YEAR + number / 512, number / 32 % 16, number % 32])
}
