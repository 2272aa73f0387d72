//! How a bot fights.

use crate::math::{Extremes, across, right_of};
use crate::sim::combat::Danger;
use crate::sim::{Button, Input};
use crate::stages::highlands::sim::land::MesaKind;
use crate::stages::highlands::sim::{HERO, Highlands};

/// Metres within which it strikes.
const STRIKE_WITHIN: f32 = 3.6;
/// Metres beyond which it would rather cast.
const CAST_BEYOND: f32 = 6.0;
/// How far from a mesa's centre the bot will fight, as a share of the way to the rim.
const SAFE_SHARE: f32 = 0.8;

/// The soonest blow or ember that is coming the hero's way.
pub fn danger(highlands: &Highlands) -> Option<Danger> {
    highlands.combat.danger(HERO, highlands.hero.body.velocity)
}

/// A roll across the danger's line and away from the cliff, once it is time.
pub fn dodge(highlands: &Highlands, danger: Danger) -> Option<Input> {
    let (own, mesa) = (&highlands.combat.fighters[HERO], &highlands.land().legs[highlands.leg].mesa);
    let aside = right_of(across(danger.from, own.feet).normalize_or(own.facing));
    let ways = [aside, -aside, across(own.feet, mesa.centre).normalize_or(aside)];
    let way = ways.into_iter().find(|way| mesa.share_out(own.feet + *way * 6.5) < SAFE_SHARE).unwrap_or(ways[2]);
    // Away from a spring it only passes the wardens, so it rolls forward.
    let way = if mesa.kind == MesaKind::Spring { way } else { own.facing };
    let is_due = danger.is_due() && highlands.hero.body.walker.ground.supports();
    is_due.then(|| Input::toward(way).tapping(Button::Duck, highlands.now()))
}

/// The input that approaches and attacks the nearest of a spring's wardens, if any is standing.
pub fn attack(highlands: &Highlands, uses_magic: bool) -> Option<Input> {
    let (combat, leg) = (&highlands.combat, &highlands.land().legs[highlands.leg]);
    let (own, watch) = (&combat.fighters[HERO], highlands.watch().filter(|_| leg.mesa.kind == MesaKind::Spring)?);
    let standing = watch.wardens.iter().map(|warden| &combat.fighters[warden.fighter]);
    let standing = standing.filter(|warden| warden.is_up() && warden.feet.y > leg.mesa.centre.y - 1.0);
    let target = standing.least_by(|warden| warden.feet.distance(own.feet))?;
    let (toward, distance) = across(own.feet, target.feet).normalize_and_length();
    let is_in_sight = highlands.world().ray(own.chest(), toward, distance).is_none();
    let word = Input::toward(toward);
    Some(if is_in_sight && distance < STRIKE_WITHIN {
        word.tapping(Button::Strike, highlands.now())
    } else if is_in_sight && uses_magic && distance > CAST_BEYOND && highlands.hero.hands.can_cast() {
        word.tapping(Button::Cast, highlands.now())
    } else {
        Input::toward(leg.steer_round(own.feet, own.build.body.radius, toward))
    })
}
