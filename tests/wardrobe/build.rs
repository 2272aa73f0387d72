//! Rigs as various tools make them, with a block of flesh round each bone.

use glam::{Mat4, Quat, Vec3, vec3};
use headwater::art::heroes::HEROES;
use headwater::avatar::figure::{Material, Node, Part};
use headwater::avatar::{Bone, Character, Figure, Side};

/// Names for the trunk, then collar bone to hand, then thigh to toes, with `?` for the side.
pub struct Style {
    pub names: [&'static str; 13],
    pub sides: [&'static str; 2],
    /// What a twist bone adds to its limb's name, and whether the limb's next joint hangs from it.
    pub twist: Option<(&'static str, bool)>,
    /// Whether thighs hang from the spine, and collar bones from the neck.
    pub is_biped: bool,
}

const fn style(names: [&'static str; 13], sides: [&'static str; 2]) -> Style {
    Style { names, sides, twist: None, is_biped: false }
}

#[rustfmt::skip]
pub const STYLES: [Style; 10] = [
    style(["Root", "Waist", "Chest", "Neck", "Head", "Clavicle.?", "Humerus.?", "Ulna.?", "Hand.?", "Femur.?", "Tibia.?", "Foot.?", "Toe.?"], ["L", "R"]),
    style(["hips", "spine01", "spine03", "neck", "head", "?shoulder", "?bicep", "?forearm", "?hand", "?thigh", "?shin", "?foot", "?toe"], ["L", "R"]),
    style(["Hips", "Spine", "Spine2", "Neck", "Head", "?Shoulder", "?Arm", "?ForeArm", "?Hand", "?UpLeg", "?Leg", "?Foot", "?ToeBase"], ["Left", "Right"]),
    Style { twist: Some(("_twist_01", false)), ..style(["pelvis", "spine_01", "spine_03", "neck_01", "head", "clavicle_?", "upperarm_?", "lowerarm_?", "hand_?", "thigh_?", "calf_?", "foot_?", "ball_?"], ["l", "r"]) },
    style(["J_Bip_C_Hips", "J_Bip_C_Spine", "J_Bip_C_Chest", "J_Bip_C_Neck", "J_Bip_C_Head", "J_Bip_?_Shoulder", "J_Bip_?_UpperArm", "J_Bip_?_LowerArm", "J_Bip_?_Hand", "J_Bip_?_UpperLeg", "J_Bip_?_LowerLeg", "J_Bip_?_Foot", "J_Bip_?_ToeBase"], ["L", "R"]),
    Style { twist: Some((".001", true)), ..style(["DEF-spine", "DEF-spine.001", "DEF-spine.003", "DEF-spine.004", "DEF-spine.006", "DEF-shoulder.?", "DEF-upper_arm.?", "DEF-forearm.?", "DEF-hand.?", "DEF-thigh.?", "DEF-shin.?", "DEF-foot.?", "DEF-toe.?"], ["L", "R"]) },
    Style { is_biped: true, ..style(["Bip001 Pelvis", "Bip001 Spine", "Bip001 Spine1", "Bip001 Neck", "Bip001 Head", "Bip001 ? Clavicle", "Bip001 ? UpperArm", "Bip001 ? Forearm", "Bip001 ? Hand", "Bip001 ? Thigh", "Bip001 ? Calf", "Bip001 ? Foot", "Bip001 ? Toe0"], ["L", "R"]) },
    Style { twist: Some(("Twist", true)), ..style(["hip", "abdomenLower", "chestUpper", "neckLower", "head", "?Collar", "?ShldrBend", "?ForearmBend", "?Hand", "?ThighBend", "?Shin", "?Foot", "?Toe"], ["l", "r"]) },
    style(["HIPS", "SPINE", "CHEST", "NECK", "HEAD", "? COLLAR", "? SHOULDER", "? ELBOW", "? WRIST", "? LEG", "? KNEE", "? ANKLE", "? TOES"], ["LEFT", "RIGHT"]),
    style(["腰", "上半身", "上半身2", "首", "頭", "?肩", "?腕", "?ひじ", "?手首", "?足", "?ひざ", "?足首", "?つま先"], ["左", "右"]),
];
pub const MIXAMO: &Style = &STYLES[2];

/// A figure of one skin and one part, and the right answer for it.
pub struct Rig {
    pub figure: Figure,
    pub nodes: [usize; Bone::COUNT],
}

impl Rig {
    /// Only the node that holds the mesh.
    pub fn empty() -> Self {
        let parts = vec![Part { skin: Some(0), ..Part::default() }];
        let figure =
            Figure { skins: vec![Vec::new()], parts, materials: vec![Material::default()], ..Figure::default() };
        let mut rig = Self { figure, nodes: [0; Bone::COUNT] };
        rig.joint("mesh", None, Vec3::ZERO, None);
        rig
    }

    /// A person with fingers, pigtails, a tail and IK handles, whose arms are lowered by `degrees`.
    pub fn new(style: &Style, degrees: f32) -> Self {
        let mut rig = Self::empty();
        let mut above = rig.joint("root", None, Vec3::ZERO, None);
        let root = above;
        for (i, [y, top, girth]) in
            [[0.98, 1.1, 0.14], [1.1, 1.28, 0.13], [1.28, 1.48, 0.14], [1.5, 1.58, 0.04], [1.58, 1.8, 0.1]]
                .into_iter()
                .enumerate()
        {
            above = rig.joint(style.names[i], Some(above), Vec3::Y * y, Some((Vec3::Y * top, girth)));
            rig.nodes[i] = above;
        }
        rig.joint("HeadTop_End", Some(above), Vec3::Y * 1.8, None);
        rig.chain("tail", rig.nodes[0], vec3(0.0, 0.95, 0.15), vec3(0.0, -0.15, 0.1), 0.02);
        for side in Side::BOTH {
            rig.chain("hair", above, side.of(vec3(0.12, 1.75, 0.08)), side.of(vec3(0.03, -0.25, 0.0)), 0.04);
            rig.limbs(style, side, degrees);
            let handle = style.names[11].replace('?', style.sides[side as usize]) + "IK";
            rig.joint(&handle, Some(root), side.of(vec3(0.1, 0.09, 0.0)), None);
        }
        rig
    }

    fn limbs(&mut self, style: &Style, side: Side, degrees: f32) {
        let name = |i: usize| style.names[i].replace('?', style.sides[side as usize]);
        let lowered = |along: f32, z| {
            side.of(vec3(0.18, 1.44, z) + Quat::from_rotation_z(-degrees.to_radians()) * Vec3::X * along)
        };
        let [yoke, crotch] = if style.is_biped { [3, 1] } else { [2, 0] }.map(|i| self.nodes[i]);
        let collar = self.joint(&name(5), Some(yoke), side.of(vec3(0.04, 1.44, 0.0)), Some((lowered(0.0, 0.0), 0.05)));
        let arm = [0.0, 0.28, 0.54, 0.62].map(|along| lowered(along, 0.0));
        let leg = [[0.93, 0.0], [0.51, -0.01], [0.09, 0.0], [0.04, -0.12]].map(|[y, z]| side.of(vec3(0.1, y, z)));
        for (mut above, bones, first, points) in [(collar, side.arm(), 6, arm), (crotch, side.leg(), 9, leg)] {
            for i in 0..3 {
                above = self.joint(&name(first + i), Some(above), points[i], Some((points[i + 1], 0.04)));
                self.nodes[bones[i] as usize] = above;
                if let Some((suffix, is_in_line)) = style.twist.filter(|_| i < 2) {
                    let twist = self.joint(
                        &(name(first + i) + suffix),
                        Some(above),
                        points[i].midpoint(points[i + 1]),
                        Some((points[i + 1], 0.04)),
                    );
                    above = if is_in_line { twist } else { above };
                }
            }
        }
        self.joint(&name(12), Some(self.nodes[side.leg()[2] as usize]), leg[3], Some((leg[3] - Vec3::Z * 0.07, 0.04)));
        for (finger, from, z) in
            [("Thumb", 0.56, -0.05), ("Index", 0.62, -0.03), ("Middle", 0.62, 0.0), ("Pinky", 0.61, 0.03)]
        {
            let step = lowered(0.03, 0.0) - lowered(0.0, 0.0);
            self.chain(&(name(8) + finger), self.nodes[side.arm()[2] as usize], lowered(from, z), step, 0.008);
        }
    }

    pub fn chain(&mut self, name: &str, mut above: usize, from: Vec3, step: Vec3, girth: f32) {
        for i in 0..3u8 {
            let at = from + step * f32::from(i);
            above = self.joint(&format!("{name}{i}"), Some(above), at, Some((at + step, girth)));
        }
    }

    /// Adds a joint, whose own axes point anywhere, with flesh that reaches to a point.
    pub fn joint(&mut self, name: &str, parent: Option<usize>, at: Vec3, flesh: Option<(Vec3, f32)>) -> usize {
        let node = self.figure.nodes.len();
        let world = Mat4::from_rotation_translation(Quat::from_scaled_axis(vec3(1.0, 2.0, 0.5) * node as f32), at);
        self.figure.nodes.push(Node { name: name.to_owned(), parent, world });
        self.figure.skins[0].push((node, world.inverse()));
        if let Some((to, girth)) = flesh {
            let (part, (u, v)) = (&mut self.figure.parts[0], (to - at).normalize().any_orthonormal_pair());
            let first = part.positions.len() as u32;
            part.positions.extend([u, v, -u, -v].into_iter().flat_map(|out| [at + out * girth, to + out * girth]));
            part.weights.extend([[(node as u16, 1.0), (0, 0.0), (0, 0.0), (0, 0.0)]; 8]);
            part.indices
                .extend((0..4).flat_map(|side| [0, 2, 3, 0, 3, 1].map(|corner| first + (2 * side + corner) % 8)));
        }
        node
    }

    /// The same rig, modelled in another space.
    pub fn within(mut self, space: Mat4) -> Self {
        self.figure.nodes.iter_mut().for_each(|node| node.world = space * node.world);
        self
    }

    pub fn renamed(mut self, rename: impl Fn(usize, &str) -> String) -> Self {
        self.figure.nodes.iter_mut().enumerate().for_each(|(i, node)| node.name = rename(i, &node.name));
        self
    }

    /// Saves it with a bone, and all that hangs from it, turned.
    pub fn posed(mut self, bone: Bone, turn: Quat) -> Self {
        let (node, before) = (self.nodes[bone as usize], self.figure.clone());
        let pivot = before.nodes[node].world.w_axis.truncate();
        for (_, moved) in self.figure.nodes.iter_mut().enumerate().filter(|(i, _)| before.hangs_from(*i, node)) {
            moved.world = Mat4::from_rotation_translation(turn, pivot - turn * pivot) * moved.world;
        }
        self
    }

    pub fn character(&self) -> Character {
        Character::new(self.figure.clone()).unwrap_or_else(|flaw| panic!("{}: {flaw}", self.figure.nodes[2].name))
    }
}

/// The built-in heroes, a rig made in code, and the real files that are at hand.
pub fn everyone() -> Vec<(String, Character)> {
    let heroes = HEROES.iter().map(|hero| (hero.id.to_owned(), (hero.figure)()));
    let real = std::env::var_os("HEADWATER_RIGS").map_or_else(Vec::new, |_| crate::files::real_files());
    let real = real.into_iter().filter(|(entry, _)| entry["accept"] == true);
    let figures = heroes
        .chain([("rig".to_owned(), Rig::new(MIXAMO, 45.0).figure)])
        .chain(real.map(|(entry, figure)| (entry["file"].to_string(), figure)));
    figures.map(|(name, figure)| (name, Character::new(figure).unwrap())).collect()
}
