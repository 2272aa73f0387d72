//! What the simulation and the frame budget rely on.

use super::scenery::*;
use super::skyline;
use super::warden::{self, Posture};
use crate::art::Builder;
use crate::math::Seed;
use crate::stages::highlands::sim::{WARDENS, WardenKind as Kind};
use glam::Vec3;

const KINDS: [Kind; 3] = [Kind::Blade, Kind::Caster, Kind::Heavy];

/// A name, what builds it, and the most triangles that it may have.
type Budget = (&'static str, fn(&mut Builder), usize);

#[test]
fn scenery_keeps_to_its_triangles() {
    let budgets: [Budget; 24] = [
        ("bloom", bloom, 110),
        ("ring", wind_ring, 100),
        ("jar", fire_jar, 200),
        ("idol", idol, 200),
        ("giant", giant, 500),
        ("tall pillar", |b| pillar(b, 7.0), 130),
        ("short pillar", |b| pillar(b, 1.2), 130),
        ("wall", |b| wall(b, 7.0, 3.0), 160),
        ("boulder", |b| boulder(b, 1.0, 7.0), 80),
        ("tree", |b| tree(b, 9.0), 150),
        ("crown", |b| crown(b, 9.0), 130),
        ("tuft", tuft, 10),
        ("agave", agave, 30),
        ("scrub", |b| scrub(b, 1.0), 40),
        ("rubble", rubble, 40),
        ("urn", urn, 60),
        ("bones", bones, 260),
        ("flowers", flowers, 40),
        ("spring", |b| [basin, seal, pool].into_iter().for_each(|build| build(b)), 900),
        ("stone", stone, 160),
        ("vent", vent, 100),
        ("city gate", |b| [city_gate, gate_leaf, gate_leaf].into_iter().for_each(|build| build(b)), 900),
        ("cloud", |b| cloud(b, 10.0), 120),
        ("bird", bird, 12),
    ];
    let count = |build| Builder::model(Seed::from_text("test").stream("mesh", 0), true, build).mesh.triangles();
    for (name, build, most) in budgets {
        assert!(count(build) <= most, "{name} has {}", count(build));
    }
}

#[test]
fn the_skyline_is_far_and_light() {
    for seed in ["alder", "birch", "cedar"] {
        let layers = skyline(Seed::from_text(seed));
        let triangles: usize = layers.iter().map(|(layer, _)| layer.mesh.triangles()).sum();
        assert!(triangles <= 9000, "{triangles}");
        for point in layers.iter().flat_map(|(layer, _)| &layer.mesh.positions) {
            assert!((700.0..2200.0).contains(&Vec3::from(*point).with_y(0.0).length()), "{point:?}");
        }
    }
}

#[test]
fn each_blow_lands_where_the_rules_say() {
    let landing = Posture { awake: 1.0, attack: 1.5, ..Posture::default() };
    for (kind, [ahead, height]) in KINDS.into_iter().zip([[2.6, 1.15], [1.0, 1.4], [3.0, 0.5]]) {
        let weapon = warden::weapon(kind, &landing);
        assert!(weapon.distance(Vec3::new(0.0, height, -ahead)) < 0.05, "{kind:?} {weapon}");
    }
}

#[test]
fn a_broken_warden_is_a_low_heap() {
    for kind in WARDENS.iter().map(|row| row.kind) {
        let joints = warden::joints(kind, &Posture { awake: 1.0, broken: 1.0, ..Posture::default() });
        let mesh = warden::piece(kind).mesh;
        for (point, joint) in mesh.positions.iter().zip(&mesh.joints) {
            assert!(
                joints[usize::from(joint[0])].transform_point3((*point).into()).y
                    < if KINDS.contains(&kind) { 1.0 } else { 2.2 },
                "{kind:?}"
            );
        }
    }
}
