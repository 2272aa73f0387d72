//! The keeper. It is roused, slashes, slams, hovers, throws and falls.

use crate::art::palette::NIGHT;
use crate::math::{progress, smoothstep};
use crate::modes::journey::art::keeper::{Move, Posture, joints, piece};
use crate::view::showcase::{Creature, Showcase};
use glam::Mat4;

pub const SHOWCASE: Showcase =
    Showcase { atmosphere: NIGHT, backdrop: |_| Vec::new(), creatures: &CREATURES, scenery: &[] };

const CREATURES: [Creature; 1] = [Creature { name: "keeper", piece, pose: settings, room: [6.0, 0.0] }];

fn settings(seconds: f32) -> Vec<Mat4> {
    let time = seconds % 16.0;
    let blows = [(9.0, Move::Hurl), (5.5, Move::Slam), (3.0, Move::Slash)];
    let (start, blow) = blows.into_iter().find(|(start, _)| time >= *start).unwrap_or(blows[2]);
    joints(&Posture {
        seconds,
        alert: smoothstep(1.5, 2.3, time),
        aloft: smoothstep(8.0, 8.6, time) - smoothstep(11.5, 12.1, time),
        attack: (blow, 3.0 * progress(start, start + 2.2, time)),
        fallen: progress(13.0, 13.9, time),
        ..Posture::default()
    })
}
