//! Reads MToon: VRM 1.0's extension, and the Unity shader settings of VRM 0.x.

use super::json::Json;
use super::material::{CUTOFF, Draft, Layout, Reference, reference};
use crate::avatar::import::{Result, assemble};
use crate::frame::look::{Blending, Lighting, MapKind, Tint, Toon};
use glam::{Affine2, DVec4, FloatExt, Mat2, Vec2, Vec4, vec3, vec4};
use std::f32::consts::TAU;

/// Each map's name in 1.0 and in 0.x. Plain glTF has those that 1.0 lacks, and 0.x has no like of the shift's.
const MAPS: [(MapKind, &str, &str); 8] = [
    (MapKind::Shade, "shadeMultiplyTexture", "_ShadeTexture"),
    (MapKind::ShadingShift, "shadingShiftTexture", ""),
    (MapKind::Normal, "", "_BumpMap"),
    (MapKind::Emission, "", "_EmissionMap"),
    (MapKind::Matcap, "matcapTexture", "_SphereAdd"),
    (MapKind::Rim, "rimMultiplyTexture", "_RimTexture"),
    (MapKind::OutlineWidth, "outlineWidthMultiplyTexture", "_OutlineWidthTexture"),
    (MapKind::ScrollMask, "uvAnimationMaskTexture", "_UvAnimMaskTexture"),
];
/// The widest outline, in metres or heights of the picture.
const WIDEST: f32 = 0.05;
/// What is taken from the order of a blended material that writes depth, as those are drawn first.
const DEPTH_FIRST: i8 = 32;

/// Applies a `VRMC_materials_mtoon`, if there is one.
pub fn read(source: &Json, draft: &mut Draft) {
    if !source.exists() {
        return;
    }
    let (look, number) = (&mut draft.material.look, |name: &str, default| source[name].float(default));
    let mode = source["outlineWidthMode"].text();
    (look.lighting, draft.is_vrm) = (Lighting::Toon, true);
    look.toon = Toon {
        shift: number("shadingShiftFactor", 0.0),
        shift_scale: source["shadingShiftTexture"]["scale"].float(1.0),
        toony: number("shadingToonyFactor", 0.9),
        equalization: number("giEqualizationFactor", 0.9),
        rim_power: number("parametricRimFresnelPowerFactor", 5.0),
        rim_lift: number("parametricRimLiftFactor", 0.0),
        rim_lighting: number("rimLightingMixFactor", 1.0),
        outline_width: number("outlineWidthFactor", 0.0).min(WIDEST) * f32::from(mode.ends_with("Coordinates")),
        is_outline_on_screen: mode == "screenCoordinates",
        outline_lighting: number("outlineLightingMixFactor", 1.0),
        scroll: ["ScrollX", "ScrollY", "Rotation"]
            .map(|way| number(&format!("uvAnimation{way}SpeedFactor"), 0.0))
            .into(),
    };
    for (tint, name, default) in [
        (Tint::Shade, "shadeColorFactor", 0.0),
        (Tint::Matcap, "matcapFactor", 1.0),
        (Tint::Rim, "parametricRimColorFactor", 0.0),
        (Tint::Outline, "outlineColorFactor", 0.0),
    ] {
        look.tints[tint as usize] = source[name].vector(Vec4::splat(default));
    }
    let blending = blending(source["transparentWithZWrite"].is_true(), number("renderQueueOffsetNumber", 0.0));
    look.blending = look.blending.and(Some(blending));
    draft.maps.extend(MAPS.map(|(kind, name, _)| (kind, reference(&source[name]))));
}

/// Applies an entry of 0.x's `materialProperties`, which the glTF material only approximates.
pub fn read_old(source: &Json, draft: &mut Draft) -> Result<()> {
    let Some(shader) = source["shader"].text().strip_prefix("VRM/") else { return Ok(()) };
    let (floats, vectors, material) = (&source["floatProperties"], &source["vectorProperties"], &mut draft.material);
    if vectors["_Color"].exists() {
        let color = DVec4::from(vectors["_Color"].numbers([1.0; 4])?).as_vec4();
        material.color = assemble::linear(color.truncate()).extend(color.w);
    }
    let mut layout = draft.base.map(|base| base.layout).unwrap_or_default();
    if vectors["_MainTex"].exists() {
        // Unity's v runs upward.
        let [x, y, width, height] = vectors["_MainTex"].numbers([0.0; 4])?.map(|value| value as f32);
        let scale = Mat2::from_diagonal(Vec2::new(width, height));
        layout = Layout { transform: Affine2::from_mat2_translation(scale, Vec2::new(x, 1.0 - y - height)), ..layout };
    }
    let map = |name: &str| Some(Reference { texture: source["textureProperties"][name].whole()?, layout });
    draft.base = map("_MainTex").or(draft.base.map(|base| Reference { layout, ..base }));

    let mode = floats["_BlendMode"].whole().filter(|_| shader == "MToon");
    if shader == "UnlitCutout" || mode.is_some_and(|mode| mode < 2) {
        (material.cutoff, material.look.blending) =
            (floats["_Cutoff"].float(CUTOFF) * f32::from(mode != Some(0)), None);
    } else if mode.is_some() || shader.starts_with("UnlitTransparent") {
        let writes_depth = mode == Some(3) || shader.ends_with("ZWrite");
        // Unity's queues for the two kinds end at 3000 and start at 2501.
        let queue = source["renderQueue"].float(3000.0) - if writes_depth { 2501.0 } else { 3000.0 };
        (material.cutoff, material.look.blending) = (CUTOFF, Some(blending(writes_depth, queue)));
    }
    if let Some(culling) = floats["_CullMode"].whole() {
        // 0 culls nothing and 1 the front.
        material.two_sided = culling < 2;
    }
    let look = &mut material.look;
    (draft.is_vrm, look.lighting) = (true, if shader == "MToon" { Lighting::Toon } else { Lighting::Unlit });
    if shader == "MToon" {
        let color = |name: &str, default| assemble::linear(vectors[name].vector(default).truncate()).extend(0.0);
        let (shade, black) = (color("_ShadeColor", vec4(0.97, 0.81, 0.86, 1.0)), Vec4::ZERO);
        let [emission, rim, outline] = ["_EmissionColor", "_RimColor", "_OutlineColor"].map(|name| color(name, black));
        look.tints = [Vec4::ZERO, shade, emission, Vec4::ONE, rim, outline];
        (look.toon, look.bumpiness) = (old_numbers(floats), floats["_BumpScale"].float(1.0));
        draft.maps = MAPS.map(|(kind, _, name)| (kind, map(name))).into();
    }
    Ok(())
}

fn old_numbers(floats: &Json) -> Toon {
    let number = |name: &str, default| floats[name].float(default);
    // 0.x gives the lower edge of the gradient, and 1.0 its middle.
    let toony = number("_ShadeToony", 0.9).lerp(1.0, 0.5 + 0.5 * number("_ShadeShift", 0.0));
    let mode = floats["_OutlineWidthMode"].whole().unwrap_or(0);
    Toon {
        shift: -number("_ShadeShift", 0.0) - (1.0 - toony),
        shift_scale: 0.0,
        toony,
        equalization: 1.0 - number("_IndirectLightIntensity", 0.1),
        rim_power: number("_RimFresnelPower", 1.0),
        rim_lift: number("_RimLift", 0.0),
        rim_lighting: number("_RimLightingMix", 0.0),
        outline_width: (0.01 * number("_OutlineWidth", 0.0)).min(WIDEST) * f32::from(mode > 0),
        is_outline_on_screen: mode == 2,
        outline_lighting: number("_OutlineColorMode", 0.0) * number("_OutlineLightingMix", 1.0),
        scroll: vec3(
            number("_UvAnimScrollX", 0.0),
            -number("_UvAnimScrollY", 0.0),
            TAU * number("_UvAnimRotation", 0.0),
        ),
    }
}

fn blending(writes_depth: bool, offset: f32) -> Blending {
    Blending { writes_depth, order: offset.clamp(-15.0, 15.0) as i8 - DEPTH_FIRST * i8::from(writes_depth) }
}
