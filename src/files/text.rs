//! Reads text as an editor on any system may have saved it.

use std::borrow::Cow;

/// What Windows-1252 has at 0x80 to 0x9F. Elsewhere it is the start of Unicode.
const WESTERN: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ";

/// The text without a byte order mark: from UTF-8, from UTF-16 either way round, or from what Notepad calls ANSI.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => String::from_utf8_lossy(rest),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [_, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, _, ..] => utf16(bytes, u16::from_be_bytes),
        _ => str::from_utf8(bytes).map_or_else(|_| bytes.iter().copied().map(western).collect(), Cow::from),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'_, str> {
    let letters = char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit));
    letters.map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn western(byte: u8) -> char {
    if (0x80..0xA0).contains(&byte) {
        WESTERN.chars().nth(usize::from(byte - 0x80)).unwrap_or('?')
    } else {
        byte.into()
    }
}
