//! Expressions by the names that shape keys usually have: VRoid's, ARKit's, MMD's and plain English.

use crate::avatar::matching::Name;
use crate::frame::look::Expression;

/// For each expression, the ways to make it, the best first. A way lists how the names of its keys end.
#[rustfmt::skip]
const RECIPES: [(Expression, &[&[&str]]); 4] = [
    (Expression::Blink, &[&["blink"], &["eyeclose"], &["eyeclosed"], &["eyesclose"], &["eyesclosed"], &["まばたき"]]),
    (Expression::Wince, &[
        &["wince"], &["pain"], &["hurt"], &["allsorrow"], &["sorrow"], &["sad"], &["困る"],
        &["eyesquint", "browinnerup", "mouthstretch"], &["frown"],
    ]),
    (Expression::Strain, &[&["allangry"], &["angry"], &["anger"], &["怒り"], &["browdown", "browsdown", "mouthpress"]]),
    (Expression::Smile, &[&["alljoy"], &["mouthsmile", "cheeksquint"], &["smile"], &["happy"], &["joy"], &["笑い"], &["にこり"]]),
];
/// The most keys of one mesh that are looked at.
pub const MAX_KEYS: usize = 512;

/// The keys that make each expression, as indices into their `names`.
pub fn expressions<'a>(names: impl Iterator<Item = &'a str>) -> Vec<(Expression, usize)> {
    let names: Vec<_> = names.take(MAX_KEYS).map(Name::new).map(|name| (name.words.concat(), name.side)).collect();
    // A key for both sides, or else one for each.
    let keys = |ending: &&str| {
        let find = |side| names.iter().position(|(name, own)| *own == side && name.ends_with(ending));
        let sided = || crate::avatar::Side::BOTH.into_iter().filter_map(|side| find(Some(side))).collect();
        find(None).map_or_else(sided, |both| vec![both])
    };
    let mut found = Vec::new();
    for (expression, ways) in RECIPES {
        let mut ways = ways.iter().map(|way| way.iter().flat_map(keys).collect::<Vec<_>>());
        found.extend(ways.find(|keys| !keys.is_empty()).into_iter().flatten().map(|key| (expression, key)));
    }
    found
}
