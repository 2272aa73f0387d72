//! Time slicing: builds a model a step at a time, so that no frame has to wait for the whole.

use super::{Builder, Model};

/// How many more steps may be taken in this frame. Keep a step to about a thousand triangles.
pub struct Ration(usize);

impl Ration {
    /// One step, or all that are needed if they cannot wait, as after a cut.
    pub fn new(is_urgent: bool) -> Self {
        Self(if is_urgent { usize::MAX } else { 1 })
    }

    /// Uses a step up, if there is one.
    pub fn take(&mut self) -> bool {
        self.0.checked_sub(1).map(|left| self.0 = left).is_some()
    }
}

/// A model's recipe goes through all its steps each time, and this runs those whose turn has come.
pub struct Steps<'a> {
    builder: &'a mut Builder,
    ration: &'a mut Ration,
    /// How many steps have been run, and how many the recipe has named this time.
    done: usize,
    named: usize,
}

impl Steps<'_> {
    /// Runs every step of a `recipe` at once.
    pub fn all(builder: &mut Builder, recipe: impl FnOnce(&mut Steps)) {
        recipe(&mut Steps { builder, ration: &mut Ration::new(true), done: 0, named: 0 });
    }

    /// Names the next step.
    pub fn step(&mut self, build: impl FnOnce(&mut Builder)) {
        if self.is_due() {
            build(self.builder);
        }
    }

    fn is_due(&mut self) -> bool {
        let is_due = self.named == self.done && self.ration.take();
        (self.named, self.done) = (self.named + 1, self.done + usize::from(is_due));
        is_due
    }
}

/// A model that may not be finished yet. It comes out the same however its steps are spread.
#[derive(Default)]
pub struct Piecemeal {
    /// With the number of steps that are done.
    building: Option<Box<(Builder, usize)>>,
    model: Option<Model>,
}

impl Piecemeal {
    /// Takes as many steps of the `recipe` as the `ration` allows, and says whether the model is finished.
    ///
    /// Finishing is a step of its own, as the frame that first shows a model has to upload it.
    pub fn advance(&mut self, ration: &mut Ration, start: &dyn Fn() -> Builder, recipe: &dyn Fn(&mut Steps)) -> bool {
        if self.model.is_none() && ration.0 > 0 {
            let (builder, done) = &mut **self.building.get_or_insert_with(|| Box::new((start(), 0)));
            let mut steps = Steps { builder, ration, done: *done, named: 0 };
            recipe(&mut steps);
            let is_finished = steps.is_due();
            *done = steps.done;
            self.model = self.building.take_if(|_| is_finished).map(|building| building.0.finish());
        }
        self.model.is_some()
    }

    /// The model, once it is finished.
    pub fn model(&self) -> Option<&Model> {
        self.model.as_ref()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::Paint;
    use crate::math::Seed;
    use glam::Vec3;

    #[test]
    fn a_step_a_frame_gives_the_model_that_all_at_once_does() {
        let start = || Builder::new(Seed::from_text("test").stream("steps", 0), true);
        let recipe =
            |steps: &mut Steps| (0..3).for_each(|_| steps.step(|b| b.lump(Vec3::ZERO, Vec3::ONE, Paint::hex(0))));
        let [mut slow, mut quick] = [Piecemeal::default(), Piecemeal::default()];
        let finished = [0; 5].map(|_| slow.advance(&mut Ration::new(false), &start, &recipe));
        assert_eq!(finished, [false, false, false, true, true]);
        assert!(quick.advance(&mut Ration::new(true), &start, &recipe));
        assert_eq!(slow.model().unwrap().mesh.positions, quick.model().unwrap().mesh.positions);
    }
}
