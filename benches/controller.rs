//! Times our walker against Rapier's character controller on a generated rooftop track, and then
//! the game's whole tick. Fails if ours is less than five times as fast.

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    let is_fast_enough = native::compare_controllers();
    [3, 7].into_iter().for_each(native::time_ticks);
    std::process::ExitCode::from(u8::from(!is_fast_enough))
}

#[cfg(not(target_arch = "wasm32"))]
mod native {
    use glam::Vec3;
    use headwater::game::{Game, Options};
    use headwater::math::Seed;
    use headwater::sim::motion::{Shape, Walker, World};
    use headwater::sim::{EventLog, Status, TICK, TICK_RATE};
    use headwater::stages::rooftops::sim::level::world_of;
    use headwater::stages::rooftops::sim::proof::Timings;
    use headwater::stages::rooftops::sim::{Params, Rooftops, bots, census};
    use rapier3d::control::{CharacterAutostep, CharacterLength, KinematicCharacterController};
    use rapier3d::prelude::{Capsule, ColliderBuilder, PhysicsWorld, Pose, Vector};
    use std::collections::BTreeMap;
    use std::hint::black_box;
    use std::time::Instant;

    const SEED: &str = "bench";
    /// Enough for about 600 solids.
    const ROWS: i32 = 130;
    const GRAVITY: f32 = 28.0;
    const LEAST_RATIO: f64 = 10.0;
    /// Everything is timed this often and the quickest is kept, which leaves out other programs.
    const ROUNDS: usize = 9;
    /// Metres within which the two controllers count as ending in the same place.
    const AGREEMENT: f32 = 0.05;

    /// One tick of a real run. Both controllers start each from the same place, so neither can
    /// drift onto easier ground.
    struct Step {
        walker: Walker,
        velocity: Vec3,
    }

    impl Step {
        /// The motion that our walker asks of the move.
        fn motion(&self) -> Vec3 {
            let rise = if self.walker.ground.supports() { 0.0 } else { self.walker.rise - 0.5 * GRAVITY * TICK };
            self.velocity.with_y(rise) * TICK
        }
    }

    /// Prints both times, and says whether ours is fast enough.
    pub fn compare_controllers() -> bool {
        let seed = Seed::from_text(SEED);
        let world =
            world_of(&census::generate(seed, Params::default(), ROWS + 2, &Timings::measure(&Params::default())), 0);
        let steps = record(seed, &world);
        let physics = mirror(&world);
        let (queries, controller) = (physics.query_pipeline(), rapier_controller(&steps[0].walker));

        let ours = |step: &Step| {
            let mut walker = step.walker.clone();
            let passes = walker.stride(&world, step.velocity, GRAVITY, TICK).passes;
            (walker.feet, passes)
        };
        let theirs = |step: &Step| {
            let Walker { collider, feet, .. } = step.walker;
            let capsule = Capsule::new_y(collider.height / 2.0 - collider.radius, collider.radius);
            let pose = Pose::from_translation(to_rapier(feet + Vec3::Y * collider.height / 2.0));
            let moved = controller.move_shape(TICK, &queries, &capsule, &pose, to_rapier(step.motion()), |_| {});
            feet + Vec3::from(moved.translation.to_array())
        };
        let (mut our_time, mut their_time) = (f64::INFINITY, f64::INFINITY);
        for _ in 0..ROUNDS {
            our_time = our_time.min(microseconds_each(&steps, ours));
            their_time = their_time.min(microseconds_each(&steps, theirs));
        }

        let percent = |count: usize| 100.0 * count as f64 / steps.len() as f64;
        let agreed = steps.iter().filter(|step| ours(step).0.distance(theirs(step)) < AGREEMENT).count();
        let ratio = their_time / our_time;
        println!("controller: {} moves over {} solids, steps and snapping on", steps.len(), world.solids().count());
        println!("  headwater  {our_time:6.2} µs a move");
        println!("  rapier3d   {their_time:6.2} µs a move");
        println!("  ratio      {ratio:6.1} (at least {LEAST_RATIO} is needed)");
        println!("  both end within {AGREEMENT} m of each other on {:.1}% of moves", percent(agreed));
        let mut histogram = BTreeMap::new();
        steps.iter().for_each(|step| *histogram.entry(ours(step).1).or_insert(0) += 1);
        for (passes, count) in histogram {
            println!("  passes {passes}: {count:5} ({:.2}%)", percent(count));
        }
        ratio >= LEAST_RATIO
    }

    /// The bot's run over the track: its changes of lane, ramps, jumps, slides and falls.
    fn record(seed: Seed, world: &World) -> Vec<Step> {
        let (mut run, mut events) = (Rooftops::new(seed, Params::default()), EventLog::default());
        let mut steps = Vec::new();
        while run.row() < ROWS && !run.runner().crashed() {
            let before = run.runner().walker().clone();
            let mut walker =
                Walker::new(before.collider, before.gait, before.feet.with_z(-run.progress() as f32), world);
            if !before.ground.supports() {
                walker.jump(before.rise, world);
            }
            run.tick(bots::steady(&run), &mut events);
            steps.push(Step { walker, velocity: run.runner().last_step().with_y(0.0) / TICK });
        }
        steps
    }

    /// The same solids in Rapier.
    fn mirror(world: &World) -> PhysicsWorld {
        let mut physics = PhysicsWorld::new();
        for solid in world.solids() {
            let (center, half) = (solid.shape.bounds().center(), solid.shape.bounds().size() / 2.0);
            let collider = match solid.shape {
                Shape::Box(_) => ColliderBuilder::cuboid(half.x, half.y, half.z),
                Shape::Capsule { axis, radius } => ColliderBuilder::capsule_y(axis.length / 2.0, radius),
                Shape::Triangle(triangle) => {
                    let [a, b, c] = triangle.corners().map(|corner| to_rapier(corner - center));
                    ColliderBuilder::triangle(a, b, c)
                }
            };
            physics.insert_collider(collider.translation(to_rapier(center)), None);
        }
        // A step fills the broad phase.
        physics.step();
        physics
    }

    /// Rapier's controller with the walker's skin, step height and slope limit.
    fn rapier_controller(walker: &Walker) -> KinematicCharacterController {
        let (step, slope) = (CharacterLength::Absolute(walker.gait.step_height), libm::acosf(walker.gait.floor_y));
        let min_width = CharacterLength::Absolute(0.1);
        KinematicCharacterController {
            offset: CharacterLength::Absolute(walker.collider.skin),
            autostep: Some(CharacterAutostep { max_height: step, min_width, include_dynamic_bodies: false }),
            snap_to_ground: Some(step),
            max_slope_climb_angle: slope,
            min_slope_slide_angle: slope,
            ..Default::default()
        }
    }

    /// Rapier uses another version of glam.
    fn to_rapier(v: Vec3) -> Vector {
        Vector::new(v.x, v.y, v.z)
    }

    fn microseconds_each<T>(steps: &[Step], play: impl Fn(&Step) -> T) -> f64 {
        timed(|| steps.iter().for_each(|step| drop(black_box(play(black_box(step)))))) / steps.len() as f64
    }

    /// The microseconds that `work` takes.
    fn timed(work: impl FnOnce()) -> f64 {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64() * 1e6
    }

    /// Prints what a tick costs over five minutes of the bot's play, without the bot's own time.
    pub fn time_ticks(lanes: usize) {
        let options = Options::rooftops_with(SEED, Params::with_lanes(lanes));
        let mut game = Game::new(options.clone());
        let mut words = Vec::new();
        while words.len() < 5 * 60 * TICK_RATE as usize && game.status() == Status::Playing {
            let word = game.bot_input(0).unwrap_or_default();
            game.tick(&[word]);
            words.push(word);
        }
        let (mut start, mut ticks) = (f64::INFINITY, vec![f64::INFINITY; words.len()]);
        for _ in 0..ROUNDS {
            start = start.min(timed(|| game = Game::new(options.clone())));
            for (word, quickest) in words.iter().zip(&mut ticks) {
                *quickest = quickest.min(timed(|| game.tick(&[*word])));
            }
        }
        ticks.sort_by(f64::total_cmp);
        let mean = ticks.iter().sum::<f64>() / ticks.len() as f64;
        let (rare, worst) = (ticks[ticks.len() * 999 / 1000], ticks[ticks.len() - 1]);
        println!("tick, {lanes} lanes: mean {mean:.1} µs, 99.9th percentile {rare:.0} µs, worst {worst:.0} µs");
        println!("new game, {lanes} lanes: {:.2} ms", start / 1e3);
    }
}
