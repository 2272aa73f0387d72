//! The keeper: what each phase calls for, and what does not beat it.

use crate::build::{MINUTE, SECOND, seed};
use headwater::modes::journey::sim::{Duellist, HERO, KEEPER, Phase, Rhythm, Summit, duellist};
use headwater::sim::combat::Attack;
use headwater::sim::{Button, Event, EventLog, Input};
use headwater::stages::tower::sim::events::cause;

/// Fights from a phase for up to three minutes. Returns the fight and what happened.
fn fight(phase: Phase, mut word: impl FnMut(&Summit) -> Input) -> (Summit, Vec<Event>) {
    let (mut summit, mut story) = (Summit::from(phase, seed(0)), Vec::new());
    while !summit.is_won() && summit.now() < 3 * MINUTE {
        let mut log = EventLog::default();
        summit.tick(word(&summit), &mut log);
        story.extend(log.read(&mut 0).map(|stamped| stamped.event));
    }
    (summit, story)
}

#[test]
fn the_bot_beats_it_without_a_death_and_meets_four_attacks_that_no_one_else_has() {
    let (summit, story) = fight(Phase::Blaze, duellist);
    assert!(summit.is_won() && !story.contains(&Event::Restart));
    let attacks = story
        .iter()
        .filter_map(|event| if let Event::WindUp { fighter: KEEPER, attack } = event { Some(*attack) } else { None });
    let (attacks, own): (Vec<_>, _) =
        (attacks.collect(), [Attack::Reap, Attack::Lance, Attack::Furrow, Attack::Kindle]);
    assert!(own.iter().all(|attack| attacks.contains(attack)) && attacks.iter().all(|attack| own.contains(attack)));
}

#[test]
fn each_phase_needs_its_tool_and_the_sword() {
    for (phase, tool) in [(Phase::Blaze, Button::Cast), (Phase::Hunt, Button::Cast), (Phase::Flood, Button::Jump)] {
        for button in [tool, Button::Strike] {
            let (summit, _) = fight(phase, |summit| duellist(summit).without(button));
            assert_eq!(
                summit.keeper_share(),
                Summit::from(phase, seed(0)).keeper_share(),
                "{phase:?} without {button:?}"
            );
        }
    }
    assert!(fight(Phase::Blaze, |summit| duellist(summit).without(Button::Duck)).1.contains(&Event::Restart));
}

#[test]
fn the_water_drowns_a_hero_who_only_dodges() {
    let (_, story) = fight(Phase::Flood, |summit| duellist(summit).without(Button::Jump));
    assert!(story.contains(&Event::Caught { by: cause::WATER }));
}

#[test]
fn every_fire_smoulders_for_six_tenths_of_a_second_first() {
    let mut flares = 0;
    fight(Phase::Blaze, |summit| {
        flares += summit.roof.flares.iter().inspect(|flare| assert!(flare.burns[0] >= 36)).count();
        duellist(summit)
    });
    assert!(flares > 1000);
}

#[test]
fn a_duellist_with_human_delays_takes_over_90_seconds_and_is_hurt() {
    let mut human = Duellist::new(seed(0));
    let (summit, story) = fight(Phase::Blaze, |summit| human.input(summit));
    assert!(summit.is_won() && summit.now() > 90 * SECOND);
    assert!(story.iter().any(|event| matches!(event, Event::Hit { fighter: HERO, .. })));
}

#[test]
fn no_loop_of_two_buttons_wins() {
    for buttons in headwater::sim::Loop::all() {
        assert!(!fight(Phase::Blaze, |summit| buttons.input(summit.now())).0.is_won(), "{buttons:?}");
    }
}

#[test]
fn no_blind_rhythm_wins() {
    for rhythm in (0..12).map(seed).map(Rhythm::of).chain([Rhythm::PLAIN]) {
        assert!(!fight(Phase::Blaze, |summit| rhythm.input(summit.now())).0.is_won(), "{rhythm:?}");
    }
}
