//! A small figure to write, and ways to judge what is read.

use glam::{Mat4, Quat, Vec2, Vec3, Vec4};
use headwater::avatar::figure::{Figure, Material, Node, Part, Texture};
use headwater::avatar::import::{self, File};

/// Images are told by their signatures and not decoded.
pub const PNG: &[u8] = b"\x89PNG\r\n\x1a\n pixels";
pub const JPEG: &[u8] = b"\xff\xd8\xff\xe0 pixels";
pub const WEBP: &[u8] = b"RIFF\0\0\0\0WEBP pixels";

/// A textured sheet of `side` by `side` squares, bent by two joints.
pub fn sheet(side: u32) -> Figure {
    let hips = Mat4::from_translation(Vec3::Y);
    let spine = hips * Mat4::from_rotation_translation(Quat::from_rotation_z(0.5), Vec3::Y);
    let node = |name: &str, parent, world| Node { name: name.into(), parent, world };
    let mut part = Part { node: 2, skin: Some(0), ..Part::default() };
    for (x, y) in (0..=side).flat_map(|y| (0..=side).map(move |x| (x, y))) {
        let uv = Vec2::new(x as f32, y as f32) / side as f32;
        part.positions.push(uv.extend(uv.x * uv.y));
        part.normals.push(Vec3::new(-uv.y, -uv.x, 1.0).normalize());
        part.uvs.push(uv);
        part.colors.push(uv.extend(0.5));
        part.weights.push([(0, 0.75 - uv.y / 2.0), (1, 0.25 + uv.y / 2.0), (0, 0.0), (0, 0.0)]);
        if x < side && y < side {
            part.indices.extend([0, 1, side + 2, 0, side + 2, side + 1].map(|step| y * (side + 1) + x + step));
        }
    }
    let color = Vec4::new(0.5, 0.25, 1.0, 1.0);
    Figure {
        nodes: vec![node("Spine", Some(1), spine), node("Hips", None, hips), node("#2", None, Mat4::IDENTITY)],
        skins: vec![vec![(1, hips.inverse()), (0, spine.inverse())]],
        parts: vec![part],
        materials: vec![Material { color, texture: Some(0), cutoff: 0.25, two_sided: true, ..Material::default() }],
        textures: vec![Texture::Encoded { name: "skin".into(), bytes: PNG.into() }],
        ..Figure::default()
    }
}

pub fn file(name: &str, bytes: &[u8]) -> File {
    File { name: name.into(), bytes: bytes.into() }
}

/// The figure in a file that comes alone.
#[track_caller]
pub fn read(bytes: &[u8]) -> Figure {
    let (_, figure) = import::read(&[file("model", bytes)]).unwrap();
    assert_sound(&figure);
    figure
}

/// All of the figure in a file, but for that file's hash.
#[track_caller]
pub fn contents(bytes: &[u8]) -> String {
    format!("{:?}", Figure { about: Default::default(), ..read(bytes) })
}

#[track_caller]
pub fn assert_refused(bytes: &[u8], words: &str) {
    let Err(error) = import::read(&[file("model", bytes)]) else { panic!("read, not refused with {words:?}") };
    assert!(error.contains(words), "{error:?} lacks {words:?}");
}

/// The bytes of the first material's texture.
pub fn image(figure: &Figure) -> Option<&[u8]> {
    match &figure.textures[figure.materials[0].texture?] {
        Texture::Encoded { bytes, .. } => Some(bytes),
        Texture::Decoded(_) => None,
    }
}

/// The same triangles with the same data at their corners, in any order.
#[track_caller]
pub fn assert_same_surface(read: &Part, written: &Part) {
    let corner = |part: &Part, vertex: u32| {
        let at = vertex as usize;
        let second: f32 = part.weights[at].iter().filter(|(joint, _)| *joint == 1).map(|(_, weight)| weight).sum();
        [part.positions[at], part.normals[at], part.colors[at], part.uvs[at].extend(second)]
    };
    let same = |a: u32, b: u32| corner(read, a).iter().zip(corner(written, b)).all(|(a, b)| a.abs_diff_eq(b, 2e-3));
    assert_eq!(read.indices.len(), written.indices.len());
    for b in written.indices.chunks(3) {
        let matches = |a: &[u32]| (0..3).any(|turn| (0..3).all(|i| same(a[(i + turn) % 3], b[i])));
        assert!(read.indices.chunks(3).any(matches), "triangle {b:?} is missing");
    }
}

/// What every figure promises.
pub fn assert_sound(figure: &Figure) {
    let nodes = figure.nodes.len();
    for (index, node) in figure.nodes.iter().enumerate() {
        assert!(node.world.is_finite() && !node.name.is_empty() && figure.lineage(index).take(600).count() <= 512);
    }
    assert!(figure.skins.iter().flatten().all(|(node, bind)| *node < nodes && bind.is_finite()));
    assert!(figure.declared.iter().all(|(_, node)| *node < nodes));
    for material in &figure.materials {
        assert!(material.color.is_finite() && material.texture.is_none_or(|index| index < figure.textures.len()));
    }
    let textures = figure.materials.iter().flat_map(|material| &material.look.maps).map(|map| map.texture);
    assert!(textures.max().is_none_or(|index| index < figure.textures.len()));
    for joint in &figure.dynamics.springs {
        assert!([Some(joint.node), joint.tail, joint.center].into_iter().flatten().all(|node| node < nodes));
        assert!(joint.colliders.iter().all(|collider| *collider < figure.dynamics.colliders.len()));
    }
    assert!(
        figure.clips.iter().flat_map(|clip| &clip.tracks).all(|track| track.node < nodes && !track.keys.is_empty())
    );
    assert!((1..=import::MAX_TRIANGLES).contains(&figure.triangles()));
    for part in &figure.parts {
        let vertices = part.positions.len();
        assert!(part.node < nodes && part.material < figure.materials.len());
        assert!(part.indices.len() % 3 == 0 && part.indices.iter().all(|&index| (index as usize) < vertices));
        assert!([part.normals.len(), part.uvs.len(), part.colors.len()].iter().all(|n| [0, vertices].contains(n)));
        assert!([&part.positions, &part.normals, &part.colors].into_iter().flatten().all(|vector| vector.is_finite()));
        assert!(part.uvs.iter().chain(&part.second_uvs).all(|uv| uv.is_finite()));
        assert!([0, vertices].contains(&part.second_uvs.len()) && part.morphs.iter().all(|it| it.1.len() == vertices));
        assert_eq!(part.weights.len(), part.skin.map_or(0, |_| vertices));
        let joints = part.skin.map_or(0, |skin| figure.skins[skin].len());
        assert!(
            part.weights.iter().flatten().all(|&(joint, w)| usize::from(joint) < joints && w.is_finite() && w >= 0.0)
        );
    }
}

/// A text as various tools save it.
pub fn savings(text: &str) -> [Vec<u8>; 5] {
    let wide = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    [
        text.into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        format!("\u{FEFF}{text}").into(),
        wide,
    ]
}
