//! Scenes that break character controllers, each with the right result.

use crate::build::*;
use glam::Vec3;

const ORIGIN: [f32; 3] = [0.0, SKIN, 0.0];

#[test]
fn seams_between_level_boxes_neither_drift_nor_snag() {
    let boxes = (0..30).map(|i| block([i as f32 - 0.5, -0.5, 0.0], [1.0, 1.0, 4.0])).collect();
    let run = play(boxes, ORIGIN, &[wait(60), walk(120, [12.0, 0.0])]);
    assert!(run[59].feet.abs_diff_eq(Vec3::from(ORIGIN), 1e-6));
    assert!(strides(&run[59..]).all(|stride| stride.abs_diff_eq(Vec3::X * 0.2, 1e-5)));
    assert!(always_grounded(&run) && run.iter().all(|moment| moment.passes == 1));
}

#[test]
fn a_long_slab_never_stalls_or_sinks() {
    for slab in [vec![block([250.0, -0.5, 0.0], [500.0, 1.0, 4.0])], strip([0.0, 0.0], [500.0, 0.0])] {
        let run = play(slab, [1.0, SKIN, 0.0], &[walk(2480, [12.0, 0.0])]);
        strides(&run).for_each(|stride| assert_near(stride.x, 0.2, 1e-4));
        run.iter().for_each(|moment| assert_near(moment.feet.y, SKIN, 1e-4));
        assert!(always_grounded(&run));
    }
}

#[test]
fn a_wall_of_many_triangles_is_as_smooth_as_one() {
    let panel = |i: u16| {
        let (x, y) = (f32::from(i / 6) * 0.25 - 1.0, f32::from(i % 6) * 0.4);
        quad([[x, y, -0.37], [x + 0.25, y, -0.37], [x + 0.25, y + 0.4, -0.37], [x, y + 0.4, -0.37]])
    };
    let run = play(on_floor((0..200).flat_map(panel)), ORIGIN, &[walk(60, [5.0, -1.0])]);
    assert!(end(&run).abs_diff_eq(Vec3::new(5.0, SKIN, 0.0), 1e-3), "{}", end(&run));
}

#[test]
fn corners_bring_it_to_rest() {
    for degrees in [10.0, 30.0, 60.0, 90.0, 120.0, 160.0] {
        let half = 8.0 * tan(degrees / 2.0);
        let walls = [wall([6.0, 0.0], [-2.0, half]), wall([6.0, 0.0], [-2.0, -half])].concat();
        let run = play(on_floor(walls), [0.0, SKIN, 0.05], &[walk(180, [6.0, 0.0])]);
        assert!(strides(&run[120..]).all(|stride| stride.length() < 1e-4), "{degrees} degrees");
        assert_near(end(&run).x, 6.0 - 0.37 / libm::sinf((degrees / 2.0_f32).to_radians()), 5e-3);
        assert!(always_grounded(&run) && run.iter().all(|moment| moment.passes <= 3));
    }
}

#[test]
fn a_narrowing_gap_leaves_it_grounded_and_free_to_jump() {
    let walls = [wall([0.0, 0.6], [8.0, 0.2]), wall([0.0, -0.6], [8.0, -0.2])].concat();
    let push = [6.0, 0.0];
    let run = play(on_floor(walls), ORIGIN, &[walk(120, push), hop(1, push), walk(60, push)]);
    assert!(always_grounded(&run[..120]));
    assert_near(peak(&run), SKIN + JUMP, 0.01);
    assert!(run.last().unwrap().grounded);
}

#[test]
fn standing_on_a_slope_does_not_creep() {
    for degrees in [10.0, 30.0, 45.0] {
        let slope = strip([-5.0, -5.0 * tan(degrees)], [5.0, 5.0 * tan(degrees)]);
        let run = play(slope, [0.0, 0.5, 0.0], &[wait(630)]);
        assert!(end(&run).abs_diff_eq(Vec3::Y * rest_gap(degrees), 1e-3), "{degrees} degrees");
        assert!(always_grounded(&run[30..]));
    }
}

#[test]
fn running_over_a_hill_keeps_the_ground_the_speed_and_the_heading() {
    for (degrees, velocity) in [(18.0, [9.0, 0.0]), (18.0, [9.0, 3.0]), (40.0, [20.0, -4.0])] {
        let top = [8.0, 6.0 * tan(degrees)];
        let hill = [strip([2.0, 0.0], top), strip(top, [14.0, 0.0])].concat();
        let run = play(on_floor(hill), ORIGIN, &[walk(120, velocity)]);
        assert!(always_grounded(&run) && peak(&run) > top[1] - 0.1, "{degrees} degrees");
        for stride in strides(&run) {
            assert_near(stride.x, velocity[0] / 60.0, 1e-4);
            assert_near(stride.z, velocity[1] / 60.0, 1e-4);
        }
        assert!(run.iter().all(|moment| moment.passes <= 3));
    }
}

#[test]
fn steep_slopes_cannot_be_walked_or_jumped_up() {
    for degrees in [47.0, 50.0, 60.0, 70.0, 80.0, 88.0] {
        let slope = || on_floor(strip([2.0, 0.0], [2.0 + 10.0 / tan(degrees), 10.0]));
        let walked = play(slope(), ORIGIN, &[walk(180, [6.0, 0.0])]);
        assert!(peak(&walked) < SKIN + 1e-3 && always_grounded(&walked), "{degrees} degrees");
        let jumped = play(slope(), ORIGIN, &[hop(600, [6.0, 0.0])]);
        assert_near(peak(&jumped), SKIN + JUMP, 0.01);
    }
}

#[test]
fn a_slope_just_past_the_limit_is_slid_down() {
    for degrees in [46.0, 50.0, 70.0] {
        let slope = strip([0.0, 0.0], [10.0 / tan(degrees), 10.0]);
        let run = play(on_floor(slope), [5.0 / tan(degrees), 5.0 + rest_gap(degrees), 0.0], &[wait(120)]);
        assert!(run[..20].iter().all(|moment| !moment.grounded), "{degrees} degrees");
        assert_near(end(&run).y, SKIN, 1e-3);
    }
}

#[test]
fn a_v_of_steep_faces_supports_a_jump() {
    let v = [strip([0.0, 0.0], [3.0, 3.0 * tan(60.0)]), strip([0.0, 0.0], [-3.0, 3.0 * tan(60.0)])];
    let steps = [wait(90), walk(30, [4.0, 0.0]), hop(1, [0.0, 0.0]), wait(30)];
    let run = play(v.concat(), [0.6, 3.0, 0.0], &steps);
    assert!(always_grounded(&run[60..120]));
    assert!(run[119].feet.abs_diff_eq(Vec3::Y * rest_gap(60.0), 1e-3));
    assert_near(peak(&run[120..]) - run[119].feet.y, JUMP, 0.01);
}

#[test]
fn going_downhill_against_a_bank_stays_grounded() {
    let hill = strip([-2.0, 2.0 * tan(20.0)], [20.0, -20.0 * tan(20.0)]);
    let bank = quad([[-2.0, -10.0, -4.5], [20.0, -10.0, -4.5], [20.0, 4.0, 3.5], [-2.0, 4.0, 3.5]]);
    let run = play([hill, bank].concat(), [0.0, rest_gap(20.0), 0.0], &[walk(90, [6.0, 3.0])]);
    assert!(always_grounded(&run));
    assert_near(end(&run).x, 9.0, 0.01);
}

#[test]
fn steps_and_stairs_are_walked_without_launch_or_haste() {
    for (rise, tread, count) in [(0.3, 3.0, 1), (0.35, 3.0, 1), (0.18, 0.28, 8), (0.3, 0.3, 6), (0.25, 0.5, 6)] {
        for speed in [0.5, 2.0, 5.0, 9.0] {
            let top = rise * count as f32;
            let stairs = (1..=count).map(|i| {
                let width = 2.0 + 2.0 * tread * (count - i) as f32;
                block([5.0, rise * i as f32 / 2.0, 0.0], [width, rise * i as f32, 4.0])
            });
            let run = play(on_floor(stairs), ORIGIN, &[walk((600.0 / speed) as u32, [speed, 0.0])]);
            let case = format!("{rise} by {tread} at {speed} m/s");
            assert!(always_grounded(&run), "{case}");
            assert!(strides(&run).all(|stride| stride.x <= speed / 60.0 + 1e-4), "{case}");
            assert!(end(&run).x > 9.7, "{case}: {}", end(&run));
            assert_near(peak(&run), top + SKIN, 1e-3);
            assert_near(end(&run).y, SKIN, 1e-3);
        }
    }
}

#[test]
fn a_step_made_of_triangles_is_a_step() {
    let step = [strip([2.0, 0.0], [2.0, 0.3]), strip([2.0, 0.3], [9.0, 0.3])].concat();
    let run = play(on_floor(step), ORIGIN, &[walk(120, [2.0, 0.0])]);
    assert!(end(&run).abs_diff_eq(Vec3::new(4.0, 0.3 + SKIN, 0.0), 1e-2) && always_grounded(&run));
}

#[test]
fn a_ledge_above_the_step_height_blocks() {
    for (height, speed) in [(0.4, 2.0), (0.4, 20.0), (0.5, 5.0), (0.5, 20.0)] {
        let ledge = block([4.0, height / 2.0, 0.0], [4.0, height, 4.0]);
        let run = play(on_floor([ledge]), ORIGIN, &[walk(120, [speed, 0.0])]);
        assert!(end(&run).abs_diff_eq(Vec3::new(1.63, SKIN, 0.0), 1e-3), "{height} m at {speed} m/s");
    }
}

#[test]
fn a_ceiling_ends_the_upward_speed() {
    let ceiling = block([0.0, 2.7, 0.0], [10.0, 1.0, 10.0]);
    let run = play(on_floor([ceiling]), ORIGIN, &[hop(1, [0.0, 0.0]), wait(30)]);
    let touch = run.iter().position(|moment| moment.feet.y > 0.379).unwrap();
    assert_near(peak(&run), 2.2 - 1.8 - SKIN, 1e-3);
    assert!(run[touch + 1].feet.y < run[touch].feet.y);
}

#[test]
fn a_moving_slab_carries_it_at_the_skin() {
    for velocity in [[0.0, 2.0, 0.0], [0.0, -2.0, 0.0], [0.0, -30.0, 0.0], [3.0, 0.0, -1.0], [2.0, 4.0, 0.0]] {
        let slab = moving(block([0.0, -0.25, 0.0], [2.0, 0.5, 2.0]), velocity);
        let run = play(vec![slab], ORIGIN, &[wait(120)]);
        for (tick, moment) in run.iter().enumerate() {
            let expected = Vec3::from(ORIGIN) + Vec3::from(velocity) * (tick + 1) as f32 / 60.0;
            assert!(moment.grounded && moment.feet.abs_diff_eq(expected, 1e-3), "{velocity:?}");
        }
    }
}

#[test]
fn a_jump_leaves_a_slab_that_descends_or_rises() {
    for speed in [-3.0, 10.0] {
        let slab = moving(block([0.0, -0.25, 0.0], [2.0, 0.5, 2.0]), [0.0, speed, 0.0]);
        let run = play(vec![slab], ORIGIN, &[wait(30), hop(1, [0.0, 0.0]), wait(20)]);
        assert!(run[30..].iter().all(|moment| !moment.grounded));
        assert!(peak(&run[30..]) > run[29].feet.y + JUMP - 0.01);
    }
}

#[test]
fn a_moving_wall_pushes_it_along() {
    for (speed, thickness) in [(2.0, 1.0), (60.0, 0.01)] {
        let pusher = moving(block([-1.0, 1.5, 0.0], [thickness, 3.0, 4.0]), [speed, 0.0, 0.0]);
        let run = play(on_floor([pusher]), ORIGIN, &[wait(30)]);
        assert_near(end(&run).x, -1.0 + speed / 2.0 + thickness / 2.0 + 0.37, 1e-3);
        assert!(always_grounded(&run));
    }
}

#[test]
fn a_thin_wall_stops_any_speed() {
    for thin in [vec![block([5.005, 2.0, 0.0], [0.01, 4.0, 10.0])], wall([5.0, -5.0], [5.0, 5.0])] {
        let run = play(on_floor(thin), ORIGIN, &[walk(30, [200.0, 0.0])]);
        assert!(run.iter().all(|moment| moment.feet.x < 4.64));
        assert_near(end(&run).x, 4.63, 1e-3);
    }
}

#[test]
fn a_start_inside_a_box_is_pushed_out() {
    for (size, x) in [(2.0, 0.0), (2.0, 0.9), (2.0, 1.2), (12.0, 0.5)] {
        let run = play(on_floor([block([0.0, size / 2.0, 0.0], [size; 3])]), [x, SKIN, 0.0], &[wait(30)]);
        let feet = end(&run);
        let beside = feet.x.abs().max(feet.z.abs()) >= size / 2.0 + 0.35;
        assert!((beside && feet.y > 0.0) || feet.y >= size, "{feet}");
        assert!(!run.last().unwrap().crushed);
    }
    let sunk = play(vec![floor()], [0.0, -0.6, 0.0], &[wait(5)]);
    assert_near(end(&sunk).y, SKIN, 1e-3);
}

#[test]
fn tiny_moves_and_triangles_with_no_area_give_finite_numbers() {
    let point = serde_json::json!({ "triangle": [[0, 1, 0], [0, 1, 0], [0, 1, 0]] });
    let line = serde_json::json!({ "triangle": [[2, 1, -3], [2, 1, 0], [2, 1, 3]] });
    let steps = [wait(5), walk(5, [1e-30, 0.0]), walk(5, [1e-6, -1e-7]), walk(60, [5.0, 0.0])];
    let run = play(on_floor([point, line]), ORIGIN, &steps);
    assert!(run.iter().all(|moment| moment.feet.is_finite()));
    assert_near(end(&run).x, 1.63, 1e-3);
}

#[test]
fn with_no_room_it_keeps_its_place_and_reports_the_crush() {
    let press = vec![moving(block([0.0, 3.0, 0.0], [10.0, 2.0, 10.0]), [0.0, -1.0, 0.0])];
    let jaw = |side: f32| moving(block([side * 1.7, 2.0, 0.0], [2.0, 4.0, 10.0]), [-side, 0.0, 0.0]);
    for crusher in [press, vec![jaw(1.0), jaw(-1.0)]] {
        let run = play(on_floor(crusher), ORIGIN, &[wait(60)]);
        let first = run.iter().position(|moment| moment.crushed).unwrap();
        assert!(first > 10);
        assert!(run[first..].iter().all(|moment| moment.crushed && moment.feet == run[first - 1].feet));
    }
}
