//! Bones by the skeleton's shape alone.
//!
//! In every rig the two arms are mirrored branches from one node, as are the two legs. So are
//! pigtails, wings and the sides of a skirt, so each likely pairing is offered to the check.

use super::names::side_of;
use super::{BoneMap, check, trunk};
use crate::avatar::{Bone, Figure, RestPose, Side};
use crate::math::{Extremes, sort_by};
use glam::Vec3;

/// The most branches of one node that are compared, and the most mirrored pairs that are tried.
const MOST_BRANCHES: usize = 24;
const MOST_PAIRS: usize = 8;
/// The most nodes followed down a branch.
const LONGEST_CHAIN: usize = 16;

/// Two mirrored limbs.
struct Pair {
    fork: usize,
    limbs: [[Option<usize>; 3]; 2],
    /// From the first limb to the second.
    across: Vec3,
    load: f32,
}

/// Maps that may be the humanoid, likeliest first. Stiff limbs are of one bone each.
pub fn guesses(figure: &Figure, rest: &RestPose, are_stiff: bool) -> Vec<BoneMap> {
    let mut pairs = mirrored_pairs(figure, rest, are_stiff);
    sort_by(&mut pairs, |a, b| b.load.total_cmp(&a.load));
    pairs.truncate(MOST_PAIRS);
    let mut choices: Vec<(&Pair, &Pair)> =
        pairs.iter().flat_map(|legs| pairs.iter().map(move |arms| (legs, arms))).collect();
    // One pair that hangs from the other's limb is fingers or toes.
    let carries = |a: &Pair, b: &Pair| a.limbs.iter().flatten().flatten().any(|&node| figure.hangs_from(b.fork, node));
    choices.retain(|(legs, arms)| legs.limbs != arms.limbs && !carries(legs, arms) && !carries(arms, legs));
    // The hierarchy is rooted at the hips, so reject legs that hang from the arms' fork.
    let is_upside_down = |legs: &Pair, arms: &Pair| legs.fork != arms.fork && figure.hangs_from(legs.fork, arms.fork);
    choices.retain(|(legs, arms)| !is_upside_down(legs, arms) && legs.across.dot(arms.across).abs() > 0.8);
    sort_by(&mut choices, |a, b| (b.0.load * b.1.load).total_cmp(&(a.0.load * a.1.load)));
    choices.into_iter().map(|(legs, arms)| assemble(figure, rest, legs, arms)).collect()
}

fn assemble(figure: &Figure, rest: &RestPose, legs: &Pair, arms: &Pair) -> BoneMap {
    let mut map = BoneMap::default();
    for (i, side) in Side::BOTH.into_iter().enumerate() {
        map.set_limb(side.leg(), legs.limbs[i]);
        map.set_limb(side.arm(), arms.limbs[if legs.across.dot(arms.across) > 0.0 { i } else { 1 - i }]);
    }
    map[Bone::Head] = head(figure, rest, &map);
    trunk::fill(&mut map, figure, &[], &[]);

    let named = map[Bone::LeftUpperLeg].and_then(|node| side_of(&figure.nodes[node].name));
    let faces_back = check(&map, rest).is_ok_and(|heading| match check::toes_ahead(&map, rest, &heading) {
        toes if toes.abs() > 0.005 => toes < 0.0,
        // With no feet to go by: glTF's figures face +z.
        _ => (heading.righting() * Vec3::Z).z > 0.0,
    });
    if named.map_or(faces_back, |side| side == Side::Right) {
        map.swap_sides();
    }
    map
}

/// The node that carries most of what is above the shoulders, past any bones of the neck.
pub fn head(figure: &Figure, rest: &RestPose, map: &BoneMap) -> Option<usize> {
    let roots = [Bone::LeftUpperArm, Bone::RightUpperArm, Bone::LeftUpperLeg, Bone::RightUpperLeg];
    let limbs: Vec<usize> = roots.iter().map(|bone| map[*bone]).collect::<Option<_>>()?;
    let [shoulders, hips] = [0, 2].map(|i| rest.places[limbs[i]].midpoint(rest.places[limbs[i + 1]]));
    let up = (shoulders - hips).normalize_or_zero();
    let across = (rest.places[limbs[1]] - rest.places[limbs[0]]).normalize_or_zero();
    let yoke = figure.lineage(limbs[0]).find(|&above| figure.hangs_from(limbs[1], above))?;
    let is_above = |node: &usize| {
        let carries_limb = limbs.iter().any(|&limb| figure.hangs_from(limb, *node));
        !carries_limb && rest.middle_of(*node).is_some_and(|middle| (middle - shoulders).dot(up) > 0.0)
    };
    let branches = figure.lineage(yoke).take(2).flat_map(|node| heaviest(rest, node));
    let mut head = branches.filter(is_above).most_by(|node| rest.load[*node])?;
    // The first bone above the shoulders is seldom the head, so the threshold for moving past it is lower.
    for least_share in [0.2, 0.55, 0.55] {
        let Some(&next) = heaviest(rest, head).first() else { break };
        let step = (rest.places[next] - rest.places[head]).normalize_or_zero();
        // A bone that moves nothing by itself is not the head, wherever the next one lies.
        let is_onward = rest.flesh[head].area == 0.0 || (step.dot(up) > 0.6 && step.dot(across).abs() < 0.25);
        if rest.load[next] < least_share * rest.load[head] || !is_onward {
            break;
        }
        head = next;
    }
    Some(head)
}

/// The branches of a node that move anything, heaviest first.
fn heaviest(rest: &RestPose, node: usize) -> Vec<usize> {
    let mut branches: Vec<usize> =
        rest.children[node].iter().copied().filter(|&child| rest.load[child] > 0.0).collect();
    sort_by(&mut branches, |a, b| rest.load[*b].total_cmp(&rest.load[*a]));
    branches.truncate(MOST_BRANCHES);
    branches
}

fn mirrored_pairs(figure: &Figure, rest: &RestPose, are_stiff: bool) -> Vec<Pair> {
    // The length of the longest line of bones below each node, and the child that it goes through.
    let mut longest: Vec<(f32, Option<usize>)> = vec![(0.0, None); rest.places.len()];
    for &node in rest.order.iter().rev() {
        let through = |&child: &usize| (rest.places[node].distance(rest.places[child]) + longest[child].0, Some(child));
        longest[node] = heaviest(rest, node).iter().map(through).most_by(|(length, _)| *length).unwrap_or_default();
    }
    let mut is_joint = vec![false; rest.places.len()];
    figure.skins.iter().flatten().for_each(|(node, _)| is_joint[*node] = true);
    let limb_from = |branch: usize| {
        if are_stiff {
            return Some((branch, [Some(stiff_limb_in(rest, branch, &is_joint)?), None, None]));
        }
        let chain: Vec<usize> =
            std::iter::successors(Some(branch), |&node| longest[node].1).take(LONGEST_CHAIN).collect();
        Some((branch, limb_in(rest, &chain)?))
    };

    let mut pairs = Vec::new();
    for fork in 0..rest.places.len() {
        let limbs: Vec<_> = heaviest(rest, fork).into_iter().filter_map(limb_from).collect();
        for (i, &(first, a)) in limbs.iter().enumerate() {
            for &(second, b) in &limbs[i + 1..] {
                if let Some(across) = mirror_between(rest, [a, b]) {
                    pairs.push(Pair { fork, limbs: [a, b], across, load: rest.load[first].min(rest.load[second]) });
                }
            }
        }
    }
    pairs
}

/// The way from one limb to the other, if each is the other's mirror image.
fn mirror_between(rest: &RestPose, limbs: [[Option<usize>; 3]; 2]) -> Option<Vec3> {
    let place = |node: Option<usize>| Some(rest.places[node?]);
    let [[a, elbow], [b, other_elbow]] =
        limbs.map(|[upper, lower, _]| [place(upper), place(lower).or_else(|| rest.middle_of(upper?))]);
    let (a, b, elbow, other_elbow) = (a?, b?, elbow?, other_elbow?);
    let across = (b - a).try_normalize()?;
    (b + (elbow - a).reflect(across)).distance(other_elbow).lt(&(0.3 * a.distance(elbow))).then_some(across)
}

/// The one bone that moves a branch, past any collar bone. A hand, whose fingers move much of it, is none.
fn stiff_limb_in(rest: &RestPose, branch: usize, is_joint: &[bool]) -> Option<usize> {
    if !is_joint[branch] {
        return Some(branch);
    }
    let chain = std::iter::successors(Some(branch), |&node| heaviest(rest, node).first().copied());
    let is_limb = |&node: &usize| rest.flesh[node].area > 0.6 * rest.load[branch] && heaviest(rest, node).len() < 3;
    chain.take(3).find(is_limb)
}

/// The joints of a limb in a chain that may also have a collar bone, twist bones, fingers or toes.
/// Its upper and lower parts are the two longest in a row, and are about equal.
fn limb_in(rest: &RestPose, chain: &[usize]) -> Option<[Option<usize>; 3]> {
    let mut points: Vec<Vec3> = chain.iter().map(|&node| rest.places[node]).collect();
    // With no hand or foot bone, the limb ends where its surface does.
    let last = *chain.last()?;
    points.push(rest.places[last].lerp(rest.middle_of(last)?, 2.0));
    let points = &points;
    let next_joints = |from: usize| {
        let is_twist = move |to: usize| {
            points[from + 1].distance(points[from].midpoint(points[to])) < 0.04 * points[from].distance(points[to])
        };
        (from + 1..points.len()).take(2).filter(move |&to| to == from + 1 || (to < chain.len() && is_twist(to)))
    };
    let triples =
        (0..chain.len()).flat_map(|i| next_joints(i).flat_map(move |j| next_joints(j).map(move |k| [i, j, k])));
    let merit = |&[i, j, k]: &[usize; 3]| {
        let (upper, lower) = (points[i].distance(points[j]), points[j].distance(points[k]));
        let evenness = (upper.min(lower) / upper.max(lower)).sqrt();
        let straightness = 0.75 + 0.25 * (points[j] - points[i]).dot(points[k] - points[j]) / (upper * lower);
        // What comes before a limb, a collar bone or half a pelvis, is shorter than its upper part.
        let lead_in = (0.8 * upper / points[0].distance(points[i])).min(1.0);
        let ending = match chain.get(k).map(|&end| heaviest(rest, end).len()) {
            None => 0.5,
            Some(0..3) => 1.0,
            Some(_fingers) => 2.0,
        };
        upper.min(lower) * evenness * straightness * lead_in * ending
    };
    let best = triples.filter(|triple| merit(triple) > 0.0).most_by(merit)?;
    Some(best.map(|i| chain.get(i).copied()))
}
