//! The pieces that are crossed on the wing.

use crate::stages::highlands::sim::WardenKind;
use crate::stages::highlands::sim::land::Crossing;
use crate::stages::highlands::sim::land::draft::Draft;

/// A long glide down, or a dive through the ring under an arch.
pub fn gulf(mut d: Draft) -> Crossing {
    d.arch([38.0, 13.0, -6.0], 9.5, 1.7, 1.4);
    let daring = [d.air([18.0, 9.0, -4.0]), d.ring([38.0, 13.0, -12.5])];
    d.over(&[], &daring)
}

/// Two updrafts in turn, or the first and a ring.
pub fn thermals(mut d: Draft) -> Crossing {
    let safe = [d.updraft([23.0, 9.0, 21.0]), d.updraft([60.0, -11.0, 29.0])];
    let daring = [safe[0], d.ring([47.0, 9.0, 15.0]), d.ring([68.0, 5.0, 18.0])];
    d.over(&safe, &daring)
}

/// Too far for a glide, but each ring lifts the wing to the next.
pub fn hoops(mut d: Draft) -> Crossing {
    let line = [[17.0, 0.0, 0.5], [37.0, 5.0, 2.0], [57.0, -2.0, 3.8]].map(|spot| d.ring(spot));
    d.over(&line, &line)
}

/// A river of wind that winds up between two spires.
pub fn jetstream(mut d: Draft) -> Crossing {
    d.stack([30.0, -3.0, 20.0], 3.5);
    d.stack([54.0, 5.0, 27.0], 3.0);
    let line = d.wind(&[[6.0, 0.0, 2.0], [30.0, 11.0, 9.0], [54.0, -10.0, 19.0], [76.0, 0.0, 26.0]], 21.0);
    d.over(&line, &line)
}

/// A tunnel, with rings in it to keep the wing up.
pub fn cave(mut d: Draft) -> Crossing {
    d.arch([38.0, 0.0, 11.0], 12.5, 3.0, 6.0);
    let line = [[18.0, 0.0, -0.5], [42.0, 0.0, -0.5]].map(|spot| d.ring(spot));
    d.over(&line, &line)
}

/// A thicket of spires to weave through, with a ring in its narrowest gap.
pub fn needles(mut d: Draft) -> Crossing {
    for [along, aside] in
        [[20.0, -1.0], [28.0, 15.0], [33.0, -13.0], [42.0, 0.0], [46.0, -14.0], [52.0, 16.0], [57.0, -9.0]]
    {
        let height = d.random.range(4.0, 13.0);
        d.stack([along, aside, height], 2.2);
    }
    let safe = [d.air([20.0, 6.5, -0.5]), d.air([43.0, 8.0, -3.5])];
    let daring = [d.air([19.0, -7.0, -2.5]), d.ring([40.0, -6.8, -7.0])];
    d.over(&safe, &daring)
}

/// A wind across the gap, to aim up into or to dive under.
pub fn crosswind(mut d: Draft) -> Crossing {
    d.wind(&[[32.0, -22.0, 0.0], [32.0, 22.0, 0.0]], 20.0);
    let daring = [d.air([14.0, 0.0, -2.0]), d.ring([30.0, 0.0, -10.0])];
    let safe = [d.air([24.0, -6.0, -1.0])];
    d.over(&safe, &daring)
}

/// Two downdraughts to steer round, or a ring that carries the wing between them.
pub fn sinks(mut d: Draft) -> Crossing {
    d.downdraught([21.0, -2.5, 16.0]);
    d.downdraught([44.0, 13.5, 16.0]);
    let safe = [d.air([21.0, 6.5, -0.5]), d.air([44.0, 3.0, -3.5])];
    let daring = [d.air([18.0, 6.5, -2.0]), d.ring([32.0, 5.5, -7.0])];
    d.over(&safe, &daring)
}

/// Two rivers of wind, and a steer from the end of one to the start of the other.
pub fn relay(mut d: Draft) -> Crossing {
    let first = d.wind(&[[6.0, 0.0, 2.0], [18.0, 4.0, 5.0], [32.0, 6.0, 10.0]], 20.0);
    let second = d.wind(&[[52.0, -6.0, 11.0], [66.0, -5.0, 16.0], [80.0, 0.0, 20.0]], 20.0);
    let line = [first, second].concat();
    d.over(&line, &line)
}

/// A great bloom, from the top of whose throw the wing reaches a higher rim. A ring waits up there.
pub fn catapult(mut d: Draft) -> Crossing {
    let bloom = d.bloom([8.0, 0.0, -1.0], 1.45);
    let (safe, daring) = ([bloom, d.air([26.0, 0.0, 12.0])], [bloom, d.ring([28.0, 6.0, 11.0])]);
    d.over(&safe, &daring)
}

/// A glide between casters, or a dive under their embers to a ring.
pub fn barrage(mut d: Draft) -> Crossing {
    for spot in [[24.0, 10.0, -2.0], [42.0, -10.0, -5.0]] {
        d.stack(spot, 3.4);
        d.post(WardenKind::Caster, spot);
    }
    let daring = [d.air([16.0, 0.0, -3.0]), d.ring([33.0, 0.0, -11.0])];
    d.over(&[], &daring)
}

/// A river of wind that plunges under an arch and ends at an updraft, or a ring that leaves it early.
pub fn undertow(mut d: Draft) -> Crossing {
    d.arch([30.0, 0.0, 1.0], 10.0, 2.0, 2.0);
    let wind = d.wind(&[[7.0, 0.0, 1.0], [19.0, 0.0, -5.0], [31.0, 0.0, -8.0], [44.0, 0.0, -6.0]], 24.0);
    let safe = [wind.clone(), vec![d.updraft([58.0, -8.0, 13.0])]].concat();
    let daring = [wind, vec![d.ring([56.0, 6.0, -3.5])]].concat();
    d.over(&safe, &daring)
}
