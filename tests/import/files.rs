//! Side files, archives, and things that are no model.

use crate::fbx::squares;
use crate::pack::zip;
use crate::sample::{JPEG, PNG, assert_refused, file, image, read, sheet};
use crate::write::{Gltf, glb};
use headwater::avatar::import;
use serde_json::json;

/// The text and the buffer of a model whose buffer and image are side files.
fn split(buffer: &str, image: &str) -> (Vec<u8>, Vec<u8>) {
    let mut gltf = Gltf::of(&sheet(1));
    gltf.json["images"][0] = json!({ "uri": image });
    (gltf.text(buffer), gltf.bin)
}

#[test]
fn a_model_is_told_by_content_and_named_after_its_file() {
    let files = [file("notes.glb", b"hello"), file("C:\\Heroes\\Ada.v2.FBX", &glb(&sheet(1)))];
    assert_eq!(import::read(&files).unwrap().0, "Ada.v2");
}

#[test]
fn text_is_read_in_any_unicode_encoding() {
    let text = format!("\u{feff}\r\n{}", String::from_utf8(Gltf::of(&sheet(1)).embedded()).unwrap());
    read(text.as_bytes());
    read(&text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    read(&text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>());
    let unmarked: Vec<u8> = text.encode_utf16().skip(1).flat_map(u16::to_le_bytes).collect();
    assert!(import::read(&[file("a.gltf", &unmarked)]).is_err_and(|error| error.contains("save it as UTF-8")));
}

#[test]
fn a_name_that_is_not_utf_8_does_not_spoil_a_model() {
    let mut gltf = Gltf::of(&sheet(1));
    gltf.json["asset"]["generator"] = "Zo?".into();
    for mut bytes in [gltf.glb(), gltf.embedded()] {
        let at = bytes.windows(3).position(|name| name == b"Zo?").unwrap();
        bytes[at + 2] = 0xEB;
        read(&bytes);
    }
}

#[test]
fn a_side_file_is_found_by_path_and_then_by_name() {
    let (text, bin) = split("data/My%20Hero.bin", "..\\Maps\\skin.png");
    let files = [
        file("a/b/hero.gltf", &text),
        file("MY HERO.BIN", &bin),
        file("a/maps/Skin.png", JPEG),
        file("a/b/skin.png", PNG),
    ];
    assert_eq!(image(&import::read(&files).unwrap().1), Some(JPEG));
    assert!(import::read(&files[..2]).unwrap().1.warnings[0].contains("skin.png"));
    assert_refused(&text, "My Hero.bin");
    let short = [files[0].clone(), file("My Hero.bin", &bin[..40])];
    assert!(import::read(&short).unwrap_err().contains("truncated"));
}

#[test]
fn side_files_never_lead_out_of_the_models_folder() {
    assert_eq!(import::side_files(&split("./a%20b.bin", "maps\\c.png").0), ["a b.bin", "maps/c.png"]);
    for outside in
        ["/x/c.png", "../c.png", "x/%2e%2e/%2E%2E/c.png", "C:\\c.png", "\\\\x\\c.png", "https://x.invalid/c.png"]
    {
        assert_eq!(import::side_files(&split("..", outside).0), ["c.png"]);
    }
    assert!(import::side_files(&Gltf::of(&sheet(1)).embedded()).is_empty());
}

#[test]
fn an_archive_is_searched_for_the_model_and_its_side_files() {
    let (text, bin) = split("hero.bin", "maps/skin.png");
    let files =
        [("__MACOSX/x/._b.glb", &b"glTF"[..]), ("x/hero.gltf", &text), ("x/hero.bin", &bin), ("x/maps/skin.png", PNG)];
    for archive in [zip(&files, false), zip(&files, true), zip(&[("source/inner.zip", &zip(&files, true))], true)] {
        let (name, figure) = import::read(&[file("download", &archive)]).unwrap();
        assert_eq!((name.as_str(), image(&figure), figure.warnings.len()), ("hero", Some(PNG), 0));
    }
}

#[test]
fn of_several_models_one_with_a_skeleton_is_used() {
    let mut prop = sheet(9);
    prop.parts[0].skin = None;
    let files = [("sword.glb", &glb(&prop)[..]), ("broken.glb", b"glTF"), ("hero.fbx", &squares().bytes(7700))];
    let (name, figure) = import::read(&[file("pack.zip", &zip(&files, true))]).unwrap();
    assert!(name == "hero" && figure.warnings[0].contains("3 models"));
}

#[test]
fn what_is_no_model_is_named_for_what_it_is() {
    let mut archive = zip(&[("hero.glb", &glb(&sheet(1)))], false);
    assert_refused(&archive[..archive.len() - 30], "truncated");
    archive[200] ^= 1;
    assert_refused(&archive, "\"hero.glb\" in \"model\" is damaged");
    assert_refused(&zip(&[("a.png", PNG), ("a.blend", b"BLENDER-v300")], true), "Blender");
    assert_refused(&zip(&[], true), "holds no model");
    assert_refused(b"newmtl skin\nKd 1 0 0\n", ".obj");
    assert_refused(b"Rar!\x1a\x07", "Unpack");
    assert_refused(b"7z\xbc\xaf\x27\x1c", "Unpack");
    assert_refused(PNG, "is an image");
    assert_refused(b"", "is empty");
    assert_refused(b"{\"name\": 1}", "not a model");
    assert!(import::read(&[]).is_err());
}
