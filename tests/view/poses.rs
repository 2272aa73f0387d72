//! The hero's animations.

use headwater::art::gaits;
use headwater::art::hero::spirit;
use headwater::avatar::{Bone, Pose, Side};

#[test]
fn no_limb_stretches() {
    let skeleton = spirit().skeleton;
    for t in (0..50).map(|i| i as f32 / 50.0) {
        for stance in
            [gaits::idle(t), gaits::run(t, 8.0), gaits::leap(2.0 * t - 1.0), gaits::slide(t), gaits::stumble(t)]
        {
            let pose = Pose::new(&skeleton, &stance);
            for limb in Side::BOTH.into_iter().flat_map(|side| [side.arm(), side.leg()]) {
                for (pair, length) in limb.windows(2).zip(skeleton.lengths(limb)) {
                    assert!((pose.joint(pair[0]).distance(pose.joint(pair[1])) - length).abs() < 1e-3, "{pair:?}");
                }
            }
        }
    }
}

#[test]
fn a_planted_foot_does_not_skate() {
    let (skeleton, stride) = (spirit().skeleton, 6.0);
    let foot_on_ground = |phase: f32| {
        let travelled = phase * stride * skeleton.reach(Side::Left.leg());
        Pose::new(&skeleton, &gaits::run(phase, stride)).joint(Bone::LeftFoot) - glam::Vec3::Z * travelled
    };
    for phase in [0.02, 0.05, 0.1] {
        assert!(foot_on_ground(phase).distance(foot_on_ground(0.0)) < 0.005, "at {phase}");
        assert!((foot_on_ground(phase).y - skeleton[Bone::LeftFoot].y).abs() < 0.005);
    }
}
