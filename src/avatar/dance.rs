//! Retargets a clip from any humanoid to the skeleton, as each bone's rotation from a T.

use super::binding::joints::Joints;
use super::extras::{Clip, Track};
use super::matching::{BoneMap, check};
use super::{Bone, Figure, Pose, RestPose, Side};
use crate::math::{Extremes, smoothstep};
use glam::{Affine3A, Mat3, Mat4, Quat, Vec3};

const FRAMES_A_SECOND: f32 = 30.0;
/// Seconds of a clip that are played.
const LONGEST: f32 = 60.0;
/// Seconds over which its end fades into its start, so that any clip loops.
const SEAM: f32 = 0.25;

#[derive(Clone, Copy)]
struct Frame {
    /// The hips from their place at rest, in leg lengths.
    hips: Vec3,
    turns: [Quat; Bone::COUNT],
}

/// A clip that any body can play, on the spot.
pub struct Dance(Vec<Frame>);

impl Dance {
    /// A `clip` of the humanoid that `map` picks out of `figure`, unless it does not move that.
    pub fn new(figure: &Figure, rest: &RestPose, map: &BoneMap, clip: &Clip) -> Option<Self> {
        let upright = check(map, rest).ok()?.righting();
        let joints = Joints::of(map, rest, Affine3A::from_mat3(upright));
        let leg = joints[Bone::RightUpperLeg].distance(joints[Bone::RightLowerLeg])
            + joints[Bone::RightLowerLeg].distance(joints[Bone::RightFoot]);
        // The rest pose may lean as the saved one did, but a clip is made in the world's axes.
        let squared = |way: Vec3| Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]).most_by(|axis| axis.dot(way));
        let [right, up] = [0, 1].map(|row| squared(upright.row(row)).unwrap_or_default());
        let to_stage =
            if right.dot(up) == 0.0 { Mat3::from_cols(right, up, right.cross(up)).transpose() } else { upright };
        let turn_of = |world: Mat4| world.to_scale_rotation_translation().1;
        let from_t = |bone: Bone, node: usize| {
            (joints.turn_of(bone) * Quat::from_mat3(&upright) * turn_of(rest.worlds[node])).inverse()
        };

        let (mut player, [first, last]) = (Player::new(figure, rest, map, clip)?, clip.span());
        let (mut frames, mut lowest) = (Vec::new(), f32::MAX);
        for step in 0..=((last - first).min(LONGEST) * FRAMES_A_SECOND).round().max(1.0) as usize {
            let (worlds, mut turns) = (player.at(first + step as f32 / FRAMES_A_SECOND), [Quat::IDENTITY; Bone::COUNT]);
            for bone in Bone::ALL {
                let own = map[bone].map(|node| Quat::from_mat3(&to_stage) * turn_of(worlds[node]) * from_t(bone, node));
                turns[bone as usize] = own.unwrap_or(turns[bone.parent().unwrap_or(bone) as usize]).normalize();
            }
            // The thighs stand for the hips, whose node may be a root on the floor.
            let [left, right] = Side::BOTH.map(|side| worlds[map[side.leg()[0]].unwrap_or(0)].w_axis.truncate());
            let hips = to_stage * left.midpoint(right) / leg;
            let drop = |side: Side| {
                side.leg()[..2].iter().map(|bone| (turns[*bone as usize] * Vec3::NEG_Y).y / 2.0).sum::<f32>()
            };
            lowest = lowest.min(hips.y + drop(Side::Left).min(drop(Side::Right)));
            frames.push(Frame { hips, turns });
        }
        // It is kept on the spot, with its lowest step on the ground.
        let (start, end, steps) = (frames[0].hips, frames[frames.len() - 1].hips, (frames.len() - 1) as f32);
        for (step, frame) in frames.iter_mut().enumerate() {
            frame.hips -= start.lerp(end, step as f32 / steps).with_y(lowest + 1.0);
            frame.hips = frame.hips.clamp(Vec3::splat(-1.0), Vec3::splat(1.0));
        }
        let is_sound = |frame: &Frame| frame.hips.is_finite() && frame.turns.iter().all(|turn| turn.is_finite());
        (lowest.is_finite() && frames.iter().all(is_sound)).then_some(Self(frames))
    }

    /// Moves `pose` by a `share` of the way to the dance, after so many `seconds` of it.
    #[inline(never)]
    pub fn play(&self, seconds: f32, share: f32, pose: &mut Pose) {
        let length = (self.0.len() - 1) as f32;
        let at = (seconds * FRAMES_A_SECOND).rem_euclid(length);
        let before = (at as usize).min(self.0.len() - 2);
        let frame = self.0[before].blend(&self.0[before + 1], at - before as f32);
        let seam = smoothstep(length - (SEAM * FRAMES_A_SECOND).min(length / 4.0), length, at);
        let Frame { hips, turns } = frame.blend(&self.0[0], seam * seam);
        pose.blend(hips, &turns, share);
    }
}

impl Frame {
    fn blend(&self, other: &Self, share: f32) -> Self {
        let turns = std::array::from_fn(|i| self.turns[i].lerp(other.turns[i], share));
        Self { hips: self.hips.lerp(other.hips, share), turns }
    }
}

/// Plays a clip on the nodes that carry a humanoid.
struct Player<'a> {
    figure: &'a Figure,
    /// Those nodes, parents first, each with its translation's track and its rotation's.
    nodes: Vec<(usize, [Option<&'a Track>; 2])>,
    worlds: Vec<Mat4>,
}

impl<'a> Player<'a> {
    fn new(figure: &'a Figure, rest: &RestPose, map: &BoneMap, clip: &'a Clip) -> Option<Self> {
        let mut tracks = vec![None; figure.nodes.len()];
        let bones = Bone::ALL.into_iter().filter_map(|bone| map[bone]);
        bones.flat_map(|node| figure.lineage(node)).for_each(|node| tracks[node] = Some([None; 2]));
        for track in &clip.tracks {
            tracks[track.node].iter_mut().for_each(|both| both[usize::from(track.is_rotation)] = Some(track));
        }
        let nodes: Vec<_> = rest.order.iter().filter_map(|&node| Some((node, tracks[node]?))).collect();
        let is_moved = nodes.iter().any(|(_, [_, rotation])| rotation.is_some());
        is_moved.then(|| Self { figure, nodes, worlds: vec![Mat4::IDENTITY; tracks.len()] })
    }

    fn at(&mut self, seconds: f32) -> &[Mat4] {
        for &(node, [translation, rotation]) in &self.nodes {
            let own = &self.figure.nodes[node];
            let local = own.parent.map_or(own.world, |parent| self.figure.nodes[parent].world.inverse() * own.world);
            let (scale, turn, place) = local.to_scale_rotation_translation();
            let turn = rotation.map_or(turn, |track| Quat::from_vec4(track.at(seconds)));
            let local = Mat4::from_scale_rotation_translation(
                scale,
                turn,
                translation.map_or(place, |it| it.at(seconds).truncate()),
            );
            self.worlds[node] = own.parent.map_or(local, |parent| self.worlds[parent] * local);
        }
        &self.worlds
    }
}
