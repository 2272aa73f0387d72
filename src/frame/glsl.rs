//! Includes GLSL without its comments and spare spaces, which players need not download.

/// The text of a GLSL file, less what [`squeezed`] leaves out. The path is as for `include_str!`.
macro_rules! glsl {
    ($path:expr) => {{
        const TEXT: &[u8] = include_bytes!($path);
        const BYTES: [u8; $crate::frame::glsl::squeezed::<0>(TEXT).1] = $crate::frame::glsl::squeezed(TEXT).0;
        match std::str::from_utf8(&BYTES) {
            Ok(text) => text,
            Err(_) => panic!("GLSL must be UTF-8"),
        }
    }};
}
pub(crate) use glsl;

/// The first `N` bytes of `text` without its `//` comments and spare spaces, and how many there are in all.
/// Every line stays, so that a compiler's line numbers still count the files' lines.
pub const fn squeezed<const N: usize>(text: &[u8]) -> ([u8; N], usize) {
    let (mut kept, mut length, mut i) = ([0; N], 0, 0);
    let (mut is_comment, mut is_indent) = (false, true);
    while i < text.len() {
        is_comment = text[i] != b'\n' && (is_comment || (text[i] == b'/' && i + 1 < text.len() && text[i + 1] == b'/'));
        let is_spare =
            text[i] == b' ' && (is_indent || is_joint(text[i - 1]) || (i + 1 < text.len() && is_joint(text[i + 1])));
        if !(is_comment || is_spare) {
            if length < N {
                kept[length] = text[i];
            }
            (length, is_indent) = (length + 1, text[i] == b'\n');
        }
        i += 1;
    }
    (kept, length)
}

/// What [`glsl!`] would make of a file's text.
#[cfg(target_arch = "wasm32")]
pub fn squeeze(text: &str) -> String {
    let (kept, length) = squeezed::<{ 1 << 15 }>(text.as_bytes());
    String::from_utf8_lossy(&kept[..length]).into_owned()
}

/// Whether a space beside this can go. Signs keep theirs, as `a - -b` must not become a decrement.
const fn is_joint(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'=' | b'*' | b'/' | b'<' | b'>' | b'?' | b':' | b'{' | b'}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_spare_spaces_go_and_division_and_lines_stay() {
        let (kept, length) = squeezed::<32>(b"// Half.\n  x = a / 2.0 - -b; // of a\n  #endif\n");
        assert_eq!(&kept[..length], b"\nx=a/2.0 - -b;\n#endif\n");
    }
}
