// The doll's materials and extensions, as VRM 1.0 and 0.x each write them.

const [STRIPES, BUMPS, MATCAP] = [0, 1, 2];

/**
 * @typedef {object} Look
 * @property {number[]} color linear, with an alpha
 * @property {number[]} [shade] without one it is unlit
 * @property {number[]} [rim]
 * @property {number[]} [glow]
 * @property {number} [outline] metres
 * @property {number} [toony]
 * @property {Partial<Record<"base" | "normal" | "matcap" | "glow", number>>} [maps]
 */
/** @type {Record<string, Look>} */
export const MATERIALS = {
  skin: { color: [0.8, 0.55, 0.42, 1], shade: [0.6, 0.25, 0.22], outline: 0.003 },
  cloth: { color: [0.75, 0.75, 0.8, 1], shade: [0.25, 0.25, 0.5], outline: 0.004, toony: 0.4, maps: { normal: BUMPS } },
  hair: {
    color: [0.05, 0.3, 0.4, 1],
    shade: [0.03, 0.05, 0.25],
    rim: [0.2, 0.35, 0.3],
    outline: 0.004,
    maps: { matcap: MATCAP },
  },
  skirt: { color: [0.7, 0.1, 0.15, 1], shade: [0.25, 0.03, 0.15], maps: { base: STRIPES } },
  trim: { color: [0.7, 0.45, 0.05, 1], shade: [0.3, 0.1, 0.02], outline: 0.003 },
  badge: { color: [0.1, 0.1, 0.1, 1], shade: [0.05, 0.05, 0.05], glow: [0.1, 0.6, 0.2], maps: { glow: STRIPES } },
  face: { color: [0.05, 0.01, 0.04, 1] },
  glass: { color: [0.1, 0.4, 0.8, 0.35], shade: [0.1, 0.3, 0.6] },
};
const FEELS = {
  hair: { stiffness: 0.8, dragForce: 0.3, gravityPower: 0.1, hitRadius: 0.015 },
  skirt: { stiffness: 0.6, dragForce: 0.2, gravityPower: 0.05, hitRadius: 0.01 },
};
/** The node, offset, radius and, for a capsule, tail of each collider of each kind of chain. */
const COLLIDERS = {
  hair: [
    ["head", [0, 0.1, -0.01], 0.1],
    ["chest", [-0.1, 0.1, -0.02], 0.08, [0.1, 0.1, -0.02]],
  ],
  skirt: [
    ["leftUpperLeg", [0, 0, 0], 0.055, [0, -0.33, 0]],
    ["rightUpperLeg", [0, 0, 0], 0.055, [0, -0.33, 0]],
  ],
};
const HUMAN = /^(hips|spine|chest|neck|head|(left|right)(Shoulder|Eye|Hand|Foot|Toes|(Upper|Lower)(Arm|Leg)))$/;

/**
 * Completes a glTF that has the doll's nodes, meshes and images.
 * @param {any} json
 * @param {number} version
 * @param {Record<string, number[][]>} chains
 * @param {string[]} shapeKeys of the face
 */
export function complete(json, version, chains, shapeKeys) {
  const node = (/** @type {unknown} */ name) => json.nodes.findIndex((/** @type {any} */ it) => it.name === name);
  const bones = json.nodes.flatMap((/** @type {any} */ { name }, /** @type {number} */ i) =>
    HUMAN.test(name) ? [[name, i]] : [],
  );
  const looks = Object.entries(MATERIALS).map(([name, it]) => ({
    name,
    ...it,
    maps: json.images.length > 0 ? (it.maps ?? {}) : {},
  }));
  json.samplers = [{ magFilter: 9729, minFilter: 9987, wrapS: 33648, wrapT: 33071 }];
  json.textures = json.images.map((/** @type {unknown} */ _, /** @type {number} */ source) => ({ source, sampler: 0 }));
  json.materials = looks.map((look) => material(look, version));
  json.extensions = (version ? current : old)({ json, node, bones, looks, chains, shapeKeys });
  const more = version ? ["VRMC_materials_mtoon", "VRMC_node_constraint"] : [];
  json.extensionsUsed = [...Object.keys(json.extensions), "KHR_materials_unlit", "KHR_texture_transform", ...more];
}

/** @type {(look: Look & { name: string }, version: number) => object} */
function material({ name, color, shade, rim, glow, outline, toony, maps = {} }, version) {
  /** @type {(index?: number, more?: object) => object | undefined} */
  const map = (index, more) => (index === undefined ? undefined : { index, ...more });
  const tiled = { extensions: { KHR_texture_transform: { scale: [3, 1.5] } } };
  const toon = {
    specVersion: "1.0",
    shadeColorFactor: shade,
    shadeMultiplyTexture: map(maps.base, tiled),
    shadingToonyFactor: toony,
    shadingShiftFactor: -0.1,
    matcapTexture: map(maps.matcap),
    matcapFactor: [1, 1, 1],
    parametricRimColorFactor: rim,
    parametricRimFresnelPowerFactor: 3,
    rimLightingMixFactor: 0,
    outlineWidthMode: outline ? "worldCoordinates" : "none",
    outlineWidthFactor: outline,
    outlineColorFactor: [0.05, 0.02, 0.08],
    outlineLightingMixFactor: 0,
  };
  return {
    name,
    pbrMetallicRoughness: { baseColorFactor: color, baseColorTexture: map(maps.base, tiled) },
    normalTexture: map(maps.normal),
    emissiveFactor: glow,
    emissiveTexture: map(maps.glow),
    alphaMode: color[3] < 1 ? "BLEND" : "OPAQUE",
    doubleSided: name === "skirt",
    extensions: shade && version ? { VRMC_materials_mtoon: toon } : { KHR_materials_unlit: {} },
  };
}

/** @param {any} parts */
function current({ json, node, bones, chains, shapeKeys }) {
  for (const side of ["left", "right"]) {
    const constraints = {
      Cuff: { roll: { source: node(`${side}Hand`), rollAxis: "X", weight: 0.7 } },
      Sleeve: { aim: { source: node(`${side}LowerArm`), aimAxis: side === "left" ? "PositiveX" : "NegativeX" } },
      Bow: { rotation: { source: node(`${side}LowerArm`), weight: 0.5 } },
    };
    for (const [name, constraint] of Object.entries(constraints))
      json.nodes[node(side + name)].extensions = { VRMC_node_constraint: { specVersion: "1.0", constraint } };
  }
  const binds = (/** @type {number} */ index) => ({ morphTargetBinds: [{ node: node("face"), index, weight: 1 }] });
  const shape = (/** @type {unknown[]} */ [, offset, radius, tail]) => ({
    [tail ? "capsule" : "sphere"]: { offset, radius, tail },
  });
  return {
    VRMC_vrm: {
      specVersion: "1.0",
      meta: {
        name: "Doll",
        authors: ["Headwater"],
        avatarPermission: "everyone",
        licenseUrl: "https://vrm.dev/licenses/1.0/",
      },
      humanoid: {
        humanBones: Object.fromEntries(bones.map((/** @type {unknown[]} */ [name, node]) => [name, { node }])),
      },
      expressions: {
        preset: Object.fromEntries(
          shapeKeys.map((/** @type {string} */ name, /** @type {number} */ i) => [name, binds(i)]),
        ),
      },
    },
    VRMC_springBone: {
      specVersion: "1.0",
      colliders: Object.values(COLLIDERS).flatMap((group) =>
        group.map((it) => ({ node: node(it[0]), shape: shape(it) })),
      ),
      colliderGroups: [{ colliders: [0, 1] }, { colliders: [2, 3] }],
      springs: Object.entries(FEELS).flatMap(([kind, feel], group) =>
        chains[kind].map((/** @type {number[]} */ chain, /** @type {number} */ i) => ({
          joints: chain.map((node) => ({ node, ...feel })),
          colliderGroups: [group],
          center: kind === "hair" && i % 2 ? node("hips") : undefined,
        })),
      ),
    },
  };
}

/** @param {any} parts */
function old({ json, node, bones, looks, chains, shapeKeys }) {
  const gamma = (/** @type {number[]} */ [r, g, b, a = 1] = [0, 0, 0]) => [
    ...[r, g, b].map((it) => it ** (1 / 2.2)),
    a,
  ];
  const properties = (
    /** @type {Look & { name: string }} */ { name, color, shade, rim, glow, outline = 0, toony = 0.9, maps = {} },
  ) => ({
    name,
    shader: shade ? "VRM/MToon" : "VRM_USE_GLTFSHADER",
    renderQueue: color[3] < 1 ? 3000 : 2000,
    keywordMap: { _ALPHABLEND_ON: color[3] < 1 },
    floatProperties: {
      _BlendMode: color[3] < 1 ? 2 : 0,
      _ZWrite: Number(color[3] === 1),
      _CullMode: name === "skirt" ? 0 : 2,
      _ShadeToony: toony,
      _ShadeShift: -0.2,
      _RimFresnelPower: 3,
      _OutlineWidthMode: Number(outline > 0),
      _OutlineWidth: 100 * outline,
    },
    vectorProperties: {
      _Color: gamma(color),
      _ShadeColor: gamma(shade),
      _RimColor: gamma(rim),
      _EmissionColor: gamma(glow),
      _OutlineColor: gamma([0.05, 0.02, 0.08]),
      _MainTex: [0, 0, 3, 1.5],
    },
    textureProperties: {
      _MainTex: maps.base,
      _ShadeTexture: maps.base,
      _BumpMap: maps.normal,
      _SphereAdd: maps.matcap,
      _EmissionMap: maps.glow,
    },
  });
  // Capsules become their two ends, in Unity's axes.
  const spheres = (/** @type {any[]} */ [name, offset, radius, tail]) => ({
    node: node(name),
    colliders: [offset, tail ?? offset].map(([x, y, z]) => ({ offset: { x: -x, y, z }, radius })),
  });
  const [presets, mesh] = [{ happy: "joy", sad: "sorrow" }, json.nodes[node("face")].mesh];
  const group = (/** @type {"happy"} */ name, /** @type {number} */ index) => ({
    name,
    presetName: presets[name] ?? name,
    binds: [{ mesh, index, weight: 100 }],
  });
  const VRM = {
    meta: { title: "Old doll", author: "Headwater", allowedUserName: "Everyone", licenseName: "CC_BY" },
    humanoid: { humanBones: bones.map((/** @type {unknown[]} */ [bone, node]) => ({ bone, node })) },
    blendShapeMaster: { blendShapeGroups: shapeKeys.map(group) },
    materialProperties: looks.map(properties),
    secondaryAnimation: {
      colliderGroups: Object.values(COLLIDERS).flatMap((group) => group.map(spheres)),
      boneGroups: Object.entries(FEELS).map(([kind, { stiffness, ...feel }], group) => ({
        ...feel,
        stiffiness: stiffness,
        gravityDir: { x: 0, y: -1, z: 0 },
        center: -1,
        bones: chains[kind].map((/** @type {number[]} */ [root]) => root),
        colliderGroups: [2 * group, 2 * group + 1],
      })),
    },
  };
  return { VRM };
}
