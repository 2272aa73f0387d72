//! Telling a player's files apart.

use headwater::files::Kind;

#[test]
fn a_file_is_known_by_what_it_holds_however_it_was_saved() {
    let files = [
        (include_str!("fixtures/save-1.json"), Some(Kind::Save)),
        (include_str!("fixtures/preset-1.json"), Some(Kind::Preset)),
        (r#"{ "asset": { "version": "2.0" } }"#, Some(Kind::Model)),
        (r#"{ "params": { "lanes": 5 } }"#, None),
        (r#"Notes on "headwater-save" files"#, None),
    ];
    for (text, kind) in files {
        let marked = format!("\u{FEFF}\r\n{text}");
        let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), marked.as_bytes(), &wide] {
            assert_eq!(Kind::marked(bytes), kind, "{text:.40}");
        }
    }
}

#[test]
fn a_name_suggests_a_kind_in_any_case() {
    let kinds = ["a.SAVE", "my.preset.Json", "Hero.VRM", "skin.png", "save"].map(Kind::named);
    assert_eq!(kinds, [Some(Kind::Save), Some(Kind::Preset), Some(Kind::Model), None, None]);
}
