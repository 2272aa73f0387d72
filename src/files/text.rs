//! Bytes as text: UTF-8, unless a byte order mark says UTF-16.

use std::borrow::Cow;

/// What is said of a file that is in some other encoding.
pub const NOT_UTF8: &str = "This file is not UTF-8 text. If it is the right file, save it as UTF-8 and try again.";

/// The text of a JSON file, without its byte order mark. An error is written for the player.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    // JSON has no zeros, and UTF-16 without its mark would otherwise pass for UTF-8.
    read(bytes, true).filter(|text| !text.contains('\0')).ok_or_else(|| NOT_UTF8.to_owned())
}

/// The text with U+FFFD for whatever cannot be read.
pub fn decode_lossy(bytes: &[u8]) -> Cow<'_, str> {
    read(bytes, false).unwrap_or_default()
}

/// `text` in lower case. In a browser that is the browser's work, as std's tables add 7 KB to each module's download.
pub fn lowercase(text: &str) -> String {
    #[cfg(target_arch = "wasm32")]
    return js_sys::JsString::from(text).to_lower_case().into();
    #[cfg(not(target_arch = "wasm32"))]
    text.to_lowercase()
}

/// The decimal number that a word is. In a browser that is the browser's work, as std's tables add 11 KB to the download.
pub fn number(word: &str) -> Option<f64> {
    #[cfg(target_arch = "wasm32")]
    let value = wasm_bindgen::JsValue::from(word).unchecked_into_f64();
    #[cfg(not(target_arch = "wasm32"))]
    let value: f64 = word.parse().ok()?;
    value.is_finite().then_some(value)
}

#[cfg(not(target_arch = "wasm32"))]
fn read(bytes: &[u8], is_strict: bool) -> Option<Cow<'_, str>> {
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    (!(is_strict && has_errors)).then_some(text)
}

/// Decodes with the browser's `TextDecoder`, as the crate's decoder adds the tables of every encoding to the download.
#[cfg(target_arch = "wasm32")]
fn read(bytes: &[u8], is_strict: bool) -> Option<Cow<'_, str>> {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        type TextDecoder;

        #[wasm_bindgen(constructor)]
        fn new(encoding: &str, options: &JsValue) -> TextDecoder;

        #[wasm_bindgen(method, catch)]
        fn decode(this: &TextDecoder, bytes: &[u8]) -> Result<String, JsValue>;
    }

    // Handle valid UTF-8 here: a save of 256 MB would take four times that on its way through a JavaScript string.
    if let Ok(text) = str::from_utf8(bytes) {
        return Some(text.trim_start_matches('\u{FEFF}').into());
    }
    let encoding = encoding_rs::Encoding::for_bom(bytes).map_or("UTF-8", |(encoding, _)| encoding.name());
    let options = js_sys::JSON::parse(&format!(r#"{{"fatal":{is_strict}}}"#)).ok()?;
    TextDecoder::new(encoding, &options).decode(bytes).ok().map(Cow::from)
}
