//! The yard's lap, its restarts and its dummies.

use super::*;

#[test]
fn the_bot_laps_the_yard_with_every_preset() {
    for preset in Params::presets() {
        let (mut yard, mut stations) = (yard(&preset.params), vec![0]);
        while yard.practice.unwrap().laps < 3 {
            let word = bots::steady(&yard);
            step(&mut yard, word);
            stations.push(yard.practice.unwrap().station);
            assert!(yard.now() < 200 * SECOND, "{} is stuck at {}", preset.name, feet(&yard));
        }
        stations.dedup();
        assert_eq!(stations[..8], [0, 1, 2, 3, 4, 5, 6, 0], "{}", preset.name);
        if preset.params == json!({ "yard": true }) {
            assert!(yard.deaths == 0 && yard.collected as usize > 2 * yard.land().drops().count(), "drops come back");
        }
    }
}

#[test]
fn a_fall_or_a_retry_puts_the_hero_back_at_once_with_its_settings() {
    let params = json!({ "jump": { "speed": 12 }, "sword": { "aim": 30 } });
    for (away, word) in [(Vec3::new(120.0, -13.0, 0.0), IDLE), (Vec3::X * 8.0, IDLE.with(Button::Retry))] {
        let mut yard = yard(&params);
        place(&mut yard, COURT + away, Vec3::Z);
        assert!(step(&mut yard, word).contains(&Event::Restart));
        assert_eq!((feet(&yard), yard.deaths), (feet(&YARD), 1));
        assert_eq!(
            (yard.hero.body.movement, yard.combat.fighters[HERO].style),
            (read(&params).movement, read(&params).sword)
        );
    }
}

#[test]
fn dummies_never_strike_and_get_up_again() {
    let mut yard = yard(&json!({}));
    place(&mut yard, YARD.combat.fighters[1].feet + Vec3::Z * 2.0, Vec3::NEG_Z);
    for tick in 0..30 * SECOND {
        let events = step(&mut yard, if tick < 20 * SECOND { IDLE.tapping(Button::Strike, tick) } else { IDLE });
        assert!(!events.iter().any(|event| matches!(event, Event::WindUp { fighter, .. } if *fighter != HERO)));
    }
    assert!(yard.felled > 3 && yard.combat.fighters.iter().all(|own| own.is_up()));
    assert!(
        yard.combat
            .fighters
            .iter()
            .zip(&YARD.combat.fighters)
            .skip(1)
            .all(|(now, then)| now.feet.distance(then.feet) < 1.5)
    );
}
