//! The pieces that are crossed by running, jumping, bouncing and kicking.

use crate::stages::highlands::sim::WardenKind;
use crate::stages::highlands::sim::land::draft::Draft;
use crate::stages::highlands::sim::land::{Crossing, Waypoint};

/// A stair of stacks, or an updraft beside it.
pub fn ledges(mut d: Draft) -> Crossing {
    let tops = [[6.0, 1.0, 1.2], [16.0, 4.0, 2.4], [26.0, 3.0, 3.6], [36.0, 4.5, 4.8], [46.0, 1.0, 6.0]];
    let (safe, daring) = (tops.map(|spot| d.stack(spot, 3.6)), [d.updraft([22.0, -14.0, 20.0])]);
    d.over(&safe, &daring)
}

/// Four stones that swing from side to side, or two rings over them.
pub fn stones(mut d: Draft) -> Crossing {
    let (period, lead) = (d.random.range(5.5, 6.5), d.random.range(0.0, 1.0));
    let safe = [0.0, 1.0, 2.0, 3.0].map(|i: f32| {
        // The first and the last swing less, to keep clear of a rim that slants.
        let swing = if i % 3.0 == 0.0 { [0.0, 2.0, 0.0] } else { [0.0, 3.2, 0.7] };
        d.stone([8.3 + 8.5 * i, 0.0, 0.0], swing, period, lead + 0.3 * i)
    });
    let daring = [d.ring([13.0, -9.0, 1.0])];
    d.over(&safe, &daring)
}

/// Blooms, each too high for a jump.
pub fn bloom_stair(mut d: Draft) -> Crossing {
    let line =
        [[7.5, 0.0, -1.0], [18.0, 3.5, 3.0], [28.5, -1.0, 7.0], [38.5, 1.5, 10.5]].map(|spot| d.bloom(spot, 1.0));
    d.over(&line, &line)
}

/// Steps that only a kick off the fin beside each gets up, or an updraft.
pub fn kick_stair(mut d: Draft) -> Crossing {
    let daring = [
        d.fin([3.5, 2.4, 2.0]),
        d.stack([10.0, -0.5, 3.7], 3.2),
        d.fin([16.0, -2.9, 5.7]),
        d.stack([22.0, 0.0, 7.4], 3.2),
        d.fin([28.0, 2.4, 9.4]),
        d.stack([34.0, -0.5, 11.0], 3.2),
    ];
    let safe = [d.updraft([14.0, -17.0, 24.0])];
    d.over(&safe, &daring)
}

/// A glide down, or a chute whose lip throws the hero at a ring.
pub fn ski_jump(mut d: Draft) -> Crossing {
    let chute = [
        [-2.0, 0.0, -0.05],
        [2.0, 0.0, -0.3],
        [9.0, 0.0, -4.0],
        [22.0, 0.0, -13.0],
        [30.0, 0.0, -15.0],
        [37.0, 0.0, -14.0],
    ];
    let daring = [d.span(&chute, 6.0), vec![d.ring([52.0, 0.0, -11.0])]].concat();
    d.over(&[], &daring)
}

/// A narrow bridge that winds, or a ring that cuts its bends.
pub fn tightrope(mut d: Draft) -> Crossing {
    let bends = [
        [-2.0, 0.0, -0.05],
        [2.0, 0.0, 0.0],
        [13.0, 4.0, 1.0],
        [25.0, -3.0, 2.2],
        [37.0, 2.5, 3.0],
        [46.0, 0.0, 3.0],
        [50.0, 0.0, 2.95],
    ];
    let safe = d.span(&bends, 2.8);
    let daring = [d.ring([15.0, -7.0, 1.0]), d.ring([33.0, -8.0, 4.0])];
    d.over(&safe, &daring)
}

/// A bridge with two gaps in it, the second the wider.
pub fn broken_bridge(mut d: Draft) -> Crossing {
    let parts = [
        [[-2.0, 0.0, -0.05], [2.0, 0.0, 0.0], [13.0, 0.0, 1.5]],
        [[17.5, 1.0, 1.8], [25.0, 2.0, 3.0], [32.0, 1.0, 3.8]],
        [[38.5, 0.0, 3.8], [54.0, 0.0, 5.0], [58.0, 0.0, 4.95]],
    ];
    let line = parts.map(|spots| d.span(&spots, 4.0)).concat();
    d.over(&line, &line)
}

/// Three stones that rise and fall in turn, or a bloom that skips two.
pub fn lifts(mut d: Draft) -> Crossing {
    let lead = d.random.range(0.0, 1.0);
    let mut safe = [0.0, 1.0, 2.0]
        .map(|i: f32| d.stone([7.5 + 8.0 * i, 0.0, 2.0 + 4.0 * i], [0.0, 0.0, 2.4], 3.6, lead + 0.5 * i))
        .to_vec();
    safe.push(d.stack([33.0, 0.0, 12.0], 3.4));
    let daring = [d.bloom([13.0, -10.0, -4.0], 1.7), safe[3]];
    d.over(&safe, &daring)
}

/// Stones that circle a spire.
pub fn carousel(mut d: Draft) -> Crossing {
    const RADIUS: f32 = 8.5;
    d.stack([16.5, 0.0, 9.0], 2.4);
    let rides = [0.0, 1.0, 2.0].map(|i: f32| d.stone([16.5, 0.0, 0.0], [RADIUS, 0.0, 0.0], 9.0, i / 3.0));
    let circling = Some(d.offset([0.0, RADIUS, 0.0]));
    d.gap.stones.iter_mut().for_each(|stone| stone.circling = circling);
    let daring = [d.ring([14.0, -7.0, 2.6])];
    d.over(&rides, &daring)
}

/// A drop on to a great bloom, which throws the hero higher than the rim.
pub fn well(mut d: Draft) -> Crossing {
    let line = [d.bloom([26.0, 0.0, -9.0], 1.85)];
    d.over(&line, &line)
}

/// Broad stacks under kites, which dive at whoever lingers.
pub fn eyrie(mut d: Draft) -> Crossing {
    let tops = [[10.0, 0.0, 1.2], [27.0, 3.0, 2.4], [44.0, 0.0, 3.4]];
    let line = tops.map(|spot| d.stack(spot, 6.8));
    // Both wait over the middle one, so that neither meets the hero head-on in the last jump.
    [-0.5, 6.5].into_iter().for_each(|aside| d.post(WardenKind::Kite, [25.0, aside, 2.4]));
    d.over(&line, &line)
}

/// A bridge that a shield holds, or a ring beside it.
pub fn toll_bridge(mut d: Draft) -> Crossing {
    let safe =
        d.span(&[[-2.0, 0.0, -0.05], [2.0, 0.0, 0.0], [22.0, 0.0, 1.2], [42.0, 0.0, 0.0], [46.0, 0.0, -0.05]], 6.0);
    d.post(WardenKind::Shield, [26.0, 0.0, 1.3]);
    let daring = [d.ring([15.0, -8.0, 1.0])];
    d.over(&safe, &daring)
}

/// One stone that plies between the banks, or a ring for one who will not wait.
pub fn ferry(mut d: Draft) -> Crossing {
    let lead = d.random.range(0.0, 1.0);
    let (safe, daring) = ([d.stone([22.0, 0.0, 0.3], [15.0, 0.0, 0.0], 7.5, lead)], [d.ring([15.0, 8.0, 1.0])]);
    d.over(&safe, &daring)
}

/// Fins to kick from one to the next with nothing below, or an updraft.
pub fn gully(mut d: Draft) -> Crossing {
    let kicks = [[5.0, 2.2, 2.0], [13.5, -2.2, 3.0], [22.5, 2.2, 4.0], [32.0, -2.2, 5.0]];
    let daring: [Waypoint; 4] = kicks.map(|spot| d.fin(spot));
    let safe = [d.updraft([18.0, -17.0, 17.0])];
    d.over(&safe, &daring)
}
