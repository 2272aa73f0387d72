//! Text FBX has the same tree of records as the binary kind, so it is turned into that and read as that.

use crate::avatar::import::budget::Budget;
use crate::avatar::import::{Result, cut_short, damaged};
use crate::files::text::{decode_lossy, number};
use base64::prelude::{BASE64_STANDARD, Engine};

/// The last version whose offsets take 4 bytes.
const NARROW: u32 = 7400;
/// The bytes of a record before its name: where it ends, how many values it has, their bytes, and the name's.
const HEAD: usize = 13;

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    /// The name that begins a record.
    Key(&'a str),
    Quoted(&'a str),
    Word(&'a str),
    Open,
    Close,
}

/// The binary file that says the same.
pub fn to_binary(bytes: &[u8]) -> Result<Vec<u8>> {
    let (text, budget) = (decode_lossy(bytes), Budget::default());
    let (mut tokens, mut out, mut open) = (tokens(&text).peekable(), vec![0; 23], Vec::new());
    out.extend(NARROW.to_le_bytes());
    while let Some(token) = tokens.next() {
        let name = match token {
            Token::Key(name) if name.len() < 256 => name,
            Token::Close if !open.is_empty() => {
                open.pop().into_iter().for_each(|start| patch(&mut out, start, 0));
                continue;
            }
            _ => return Err(damaged("its text is not laid out as an FBX's is")),
        };
        let start = out.len();
        out.extend([0; HEAD - 1].into_iter().chain([name.len() as u8]).chain(name.bytes()));
        let (values, mut content) = (out.len(), String::new());
        while let Some(value) = tokens.next_if(|next| matches!(next, Token::Quoted(_) | Token::Word(_))) {
            match value {
                Token::Quoted(text) if name == "Content" => content.push_str(text),
                Token::Quoted(text) => {
                    // An object is `Class::name` here, and has its name first in a binary file.
                    let unclassed = text.split_once("::").filter(|_| open.len() == 1).map_or(text, |(_, name)| name);
                    push_bytes(unclassed.replace("&quot;", "\"").as_bytes(), &mut out);
                }
                Token::Word(word) if word.starts_with('*') => push_array(&mut tokens, &budget, &mut out)?,
                Token::Word(word) if name == "FBXVersion" => {
                    out[23..27].copy_from_slice(&word.parse().unwrap_or(NARROW).min(NARROW).to_le_bytes());
                }
                Token::Word(word) => match (word.parse::<i64>(), number(word)) {
                    (Ok(whole), _) => out.extend([b'L'].into_iter().chain(whole.to_le_bytes())),
                    (_, Some(real)) => out.extend([b'D'].into_iter().chain(real.to_le_bytes())),
                    _ => push_bytes(word.as_bytes(), &mut out),
                },
                _ => {}
            }
            budget.spend(9, 1)?;
        }
        if !content.is_empty() {
            push_bytes(&BASE64_STANDARD.decode(content).unwrap_or_default(), &mut out);
        }
        budget.spend(HEAD, 1)?;
        patch(&mut out, start + 8, values);
        if tokens.next_if_eq(&Token::Open).is_some() { open.push(start) } else { patch(&mut out, start, 0) }
    }
    out.extend([0; HEAD]);
    if open.is_empty() { Ok(out) } else { Err(cut_short()) }
}

/// Writes, at a `place`, how many bytes there are since a `start`.
fn patch(out: &mut [u8], place: usize, start: usize) {
    let length = (out.len() - start) as u32;
    out[place..][..4].copy_from_slice(&length.to_le_bytes());
}

fn push_bytes(bytes: &[u8], out: &mut Vec<u8>) {
    out.extend([b'S'].into_iter().chain((bytes.len() as u32).to_le_bytes()));
    out.extend(bytes);
}

/// The `{ a: 1,2,3 }` that follows an array's length.
fn push_array<'a>(tokens: &mut impl Iterator<Item = Token<'a>>, budget: &Budget, out: &mut Vec<u8>) -> Result<()> {
    let start = out.len() + 1;
    out.extend([b'd'].into_iter().chain([0; 12]));
    loop {
        match tokens.next().ok_or_else(cut_short)? {
            Token::Close => break,
            Token::Word(word) => {
                budget.spend(1, size_of::<f64>())?;
                out.extend(number(word).unwrap_or(f64::NAN).to_le_bytes());
            }
            _ => {}
        }
    }
    let count = (out.len() - start - 12) / size_of::<f64>();
    out[start..][..4].copy_from_slice(&(count as u32).to_le_bytes());
    patch(out, start + 8, start + 12);
    Ok(())
}

/// Commas and line breaks only separate them, and a comment runs from a semicolon to the end of its line.
fn tokens(mut text: &str) -> impl Iterator<Item = Token<'_>> {
    let is_gap = |letter: char| letter.is_ascii_whitespace() || letter == ',';
    std::iter::from_fn(move || {
        text = text.trim_start_matches(is_gap);
        while text.starts_with(';') {
            text = text[text.find(['\n', '\r'])?..].trim_start_matches(is_gap);
        }
        let (token, rest) = match text.bytes().next()? {
            b'{' => (Token::Open, &text[1..]),
            b'}' => (Token::Close, &text[1..]),
            b'"' => text[1..].split_once('"').map(|(inside, rest)| (Token::Quoted(inside), rest))?,
            _ => {
                let (word, rest) =
                    text.split_at(text.find(|it| is_gap(it) || ":{}".contains(it)).unwrap_or(text.len()));
                rest.strip_prefix(':').map_or((Token::Word(word), rest), |rest| (Token::Key(word), rest))
            }
        };
        text = rest;
        Some(token)
    })
}
