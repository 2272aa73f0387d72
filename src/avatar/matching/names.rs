//! Bones by their names, whatever the prefix, suffix, case or separator.

use super::{BoneMap, shape, trunk};
use crate::avatar::{Bone, Figure, RestPose, Side};
use crate::math::sort_by;

/// What a name may call a joint: the words that are sure, then those that can mean something else.
type Synonyms = [&'static [&'static str]; 2];

const ARM: [Synonyms; 3] = [
    [&["upperarm", "uparm", "armupper", "arm", "shldr", "bicep", "bicept", "biceps", "humerus"], &["shoulder"]],
    [&["lowerarm", "lowarm", "armlower", "forearm", "elbow", "ulna", "radius"], &[]],
    [&["hand"], &["wrist", "palm"]],
];
/// A plain "leg" is the shin to Mixamo, and the thigh to others.
const LEG: [Synonyms; 3] = [
    [&["upperleg", "upleg", "legupper", "thigh", "femur"], &["leg", "hip"]],
    [&["lowerleg", "lowleg", "leglower", "calf", "shin", "knee", "tibia"], &["leg"]],
    [&["foot"], &["ankle"]],
];
const HEAD: Synonyms = [&["head"], &[]];
const NECK: Synonyms = [&["neck"], &[]];
const HIPS: Synonyms = [&["hips", "pelvis"], &["hip"]];

/// Words that mark a helper, or a smaller part that is named after the one it hangs from.
const DECOYS: [&str; 24] = [
    "ik", "ctrl", "control", "pole", "target", "twist", "roll", "end", "top", "nub", "tip", "helper", "share", "slot",
    "socket", "attach", "thumb", "index", "middle", "ring", "pinky", "little", "finger", "toe",
];
/// The most nodes considered for one bone.
const SHORTLIST: usize = 8;

/// A name taken apart.
pub struct Name {
    /// The side that it gives.
    pub side: Option<Side>,
    /// In lower case, without the side and numbers.
    pub words: Vec<String>,
}

impl Name {
    /// Splits a name at separators and capitals, without any namespace.
    pub fn new(name: &str) -> Self {
        let letters: Vec<char> = name.rsplit([':', '|']).next().unwrap_or(name).chars().take(128).collect();
        let mut spaced = String::new();
        for (i, letter) in letters.iter().enumerate() {
            let follows_lower = i > 0 && letters[i - 1].is_lowercase();
            if letter.is_uppercase() && (follows_lower || letters.get(i + 1).is_some_and(|next| next.is_lowercase())) {
                spaced.push(' ');
            }
            spaced.push(if letter.is_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
        }
        let (mut side, mut words) = (None, Vec::new());
        for word in spaced.replace("left", " l ").replace("right", " r ").split_whitespace() {
            // A side may be run into its word, as in "lthigh".
            let joined = word
                .split_at_checked(1)
                .filter(|(letter, rest)| ["l", "r"].contains(letter) && vocabulary().any(|known| known == *rest));
            words.extend(joined.map(|(_, rest)| rest.to_owned()));
            match joined.map_or(word, |(letter, _)| letter) {
                "l" => side = Some(Side::Left),
                "r" => side = Some(Side::Right),
                _ => words.push(word.to_owned()),
            }
        }
        Self { side, words }
    }

    /// The longest run of its words that means any bone: "fore arm" rather than "arm".
    fn meaning(&self) -> Option<&'static str> {
        let runs: Vec<String> =
            [1, 2].into_iter().flat_map(|n| self.words.windows(n).map(<[String]>::concat)).collect();
        let is_decoy = self.words.iter().any(|word| DECOYS.contains(&word.as_str()));
        vocabulary().filter(|word| !is_decoy && runs.iter().any(|run| run == word)).max_by_key(|word| word.len())
    }
}

/// Every word that means a bone.
fn vocabulary() -> impl Iterator<Item = &'static str> {
    ARM.iter().chain(&LEG).chain([&HEAD, &NECK, &HIPS]).flatten().flat_map(|words| words.iter().copied())
}

/// The side that a name gives.
pub fn side_of(name: &str) -> Option<Side> {
    Name::new(name).side
}

/// What a name says of a bone once its prefix and suffix are gone, so that the copies of one bone
/// in several meshes' skeletons are equal.
pub fn bare_name(name: &str) -> Option<(Option<Side>, &'static str)> {
    let name = Name::new(name);
    Some((name.side, name.meaning()?))
}

struct Search<'a> {
    figure: &'a Figure,
    /// Each node whose name means a bone, with its side, that meaning, and its merit besides.
    named: Vec<(usize, Option<Side>, &'static str, f32)>,
}

/// The best map that the names allow; it may have gaps.
pub fn guess(figure: &Figure, rest: &RestPose) -> BoneMap {
    let mut merits = vec![0.0; figure.nodes.len()];
    figure.skins.iter().flatten().for_each(|(node, _)| merits[*node] = 1.0);
    figure.parts.iter().for_each(|part| merits[part.node] = -2.0);
    let heaviest = rest.load.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
    let read = |(node, name): (usize, Name)| {
        // A skinned mesh is often named after what it shows.
        let meaning = name.meaning().filter(|_| merits[node] >= 0.0 || rest.load[node] > 0.0)?;
        // Prefer the node that moves more surface: the first of a bone's segments, or the main skeleton's copy.
        let moves = if rest.load[node] > 0.0 { 3.0 + rest.load[node] / heaviest } else { 0.0 };
        Some((node, name.side, meaning, merits[node] + moves - 0.1 * name.words.len() as f32))
    };
    let named = figure.nodes.iter().map(|node| Name::new(&node.name)).enumerate().filter_map(read).collect();
    let search = Search { figure, named };

    let mut map = BoneMap::default();
    for side in Side::BOTH {
        map.set_limb(side.arm(), search.limb(&ARM, side));
        map.set_limb(side.leg(), search.limb(&LEG, side));
    }
    let all = |synonyms| search.shortlist(synonyms, None).into_iter().map(|(node, _)| node).collect::<Vec<_>>();
    // Rigify calls the head the last bone of the spine.
    map[Bone::Head] = all(&HEAD).first().copied().or_else(|| shape::head(figure, rest, &map));
    trunk::fill(&mut map, figure, &all(&HIPS), &all(&NECK));
    map
}

impl Search<'_> {
    /// The nodes that may be a joint, with their merits, best first.
    fn shortlist(&self, [sure, loose]: &Synonyms, side: Option<Side>) -> Vec<(usize, f32)> {
        let fits =
            self.named.iter().filter(|(_, own, word, _)| *own == side && (sure.contains(word) || loose.contains(word)));
        let mut list: Vec<_> =
            fits.map(|(node, _, word, merit)| (*node, merit + 2.0 * f32::from(sure.contains(word)))).collect();
        sort_by(&mut list, |a, b| b.1.total_cmp(&a.1));
        list.truncate(SHORTLIST);
        list
    }

    /// The three joints that fit best together. Hanging from one another counts for much, but a
    /// foot may hang from the root, and some rigs are flat.
    fn limb(&self, joints: &[Synonyms; 3], side: Side) -> [Option<usize>; 3] {
        let [uppers, lowers, mut ends] = joints.each_ref().map(|joint| self.shortlist(joint, Some(side)));
        // Several palms side by side are the roots of fingers.
        let palms = self.named.iter().filter(|(_, own, word, _)| *own == Some(side) && *word == "palm");
        let palms: Vec<usize> = palms.map(|(node, ..)| *node).collect();
        ends.retain(|(node, _)| palms.len() < 2 || !palms.contains(node));

        let link = |above: usize, below: usize| match self.figure {
            figure if figure.hangs_from(above, below) => f32::NEG_INFINITY,
            figure if figure.hangs_from(below, above) => 4.0,
            _ => 0.0,
        };
        let mut best = (f32::MIN, [uppers.first().map(|(node, _)| *node), None, None]);
        for (&(upper, a), &(lower, b)) in uppers.iter().flat_map(|upper| lowers.iter().map(move |lower| (upper, lower)))
        {
            let endings = ends.iter().map(|&(end, c)| (Some(end), c + link(lower, end))).chain([(None, 0.0)]);
            for (end, c) in endings {
                let merit = a + b + c + link(upper, lower);
                if merit > best.0 {
                    best = (merit, [Some(upper), Some(lower), end]);
                }
            }
        }
        best.1
    }
}
