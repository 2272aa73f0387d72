// A dummy, skinned as a .glb or bare as an OBJ, for the benchmark and the browser tests.

import { Glb } from "./glb.js";

const SIDES = 10;

/** Each bone's name, its parent's, and its place. @type {[string, string, number[]][]} */
const BONES = [
  ["Hips", "", [0, 0.95, 0]],
  ["Spine", "Hips", [0, 1.15, 0]],
  ["Head", "Spine", [0, 1.55, 0]],
  ["HeadTop_End", "Head", [0, 1.8, 0]],
  ...Object.entries({ Left: 1, Right: -1 }).flatMap(([side, x]) => [
    ...chain(side, "Spine", {
      Arm: [0.2 * x, 1.42, 0],
      ForeArm: [0.48 * x, 1.42, 0],
      Hand: [0.75 * x, 1.42, 0],
      Hand_End: [0.87 * x, 1.42, 0],
    }),
    ...chain(side, "Hips", {
      UpLeg: [0.1 * x, 0.92, 0],
      Leg: [0.1 * x, 0.5, 0],
      Foot: [0.1 * x, 0.06, 0],
      Toe_End: [0.1 * x, 0.06, 0.2],
    }),
  ]),
];

/** @type {(side: string, root: string, joints: Record<string, number[]>) => [string, string, number[]][]} */
function chain(side, root, joints) {
  const names = Object.keys(joints).map((name) => side + name);
  return Object.values(joints).map((place, i) => [names[i], names[i - 1] ?? root, place]);
}

/**
 * A tube along each bone.
 * @param {number} triangles the most that there may be
 */
function flesh(triangles) {
  const bands = Math.floor(triangles / (BONES.length - 1) / (2 * SIDES));
  /** @type {Record<string, number[]>} */
  const lists = { POSITION: [], NORMAL: [], TEXCOORD_0: [], JOINTS_0: [], WEIGHTS_0: [], indices: [] };
  for (const [, parent, to] of BONES.slice(1)) {
    const joint = BONES.findIndex(([name]) => name === parent);
    const from = BONES[joint][2];
    const spans = to.map((end, axis) => Math.abs(end - from[axis]));
    const along = spans.indexOf(Math.max(...spans));
    const first = lists.POSITION.length / 3;
    for (let i = 0; i < (bands + 1) * SIDES; i++) {
      const [share, angle] = [Math.floor(i / SIDES) / bands, (2 * Math.PI * i) / SIDES];
      const out = [0, 1, 2].map((axis) => [0, Math.cos(angle), Math.sin(angle)][(axis - along + 3) % 3]);
      lists.POSITION.push(...from.map((start, axis) => start + (to[axis] - start) * share + 0.06 * out[axis]));
      lists.NORMAL.push(...out);
      lists.TEXCOORD_0.push(0.5, 0.25);
      lists.JOINTS_0.push(joint, 0, 0, 0);
      lists.WEIGHTS_0.push(1, 0, 0, 0);
      const [a, b] = [first + i, first + i - (i % SIDES) + ((i + 1) % SIDES)];
      const quad = [a, b, b + SIDES, a, b + SIDES, a + SIDES];
      if (i < bands * SIDES) lists.indices.push(...(to[along] > from[along] ? quad : quad.reverse()));
    }
  }
  return lists;
}

/**
 * @param {object} [options]
 * @param {number} [options.triangles] the most that it may have
 * @param {string} [options.image] the URI of its texture
 * @param {string} [options.prefix] of every name in it
 * @param {RegExp} [options.lacks] the bones that lose their names and hang from nothing, so that they are not found
 * @param {boolean} [options.isClip] whether it has no mesh, and waves its left arm
 */
export function dummy({ triangles = 2000, image, prefix = "mixamorig:", lacks, isClip } = {}) {
  const { POSITION, NORMAL, TEXCOORD_0, JOINTS_0, WEIGHTS_0, indices } = flesh(triangles);
  const binds = BONES.flatMap(([, , [x, y, z]]) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -y, -z, 1]);
  const glb = new Glb();
  const attributes = {
    POSITION: glb.accessor(new Float32Array(POSITION), 3),
    NORMAL: glb.accessor(new Float32Array(NORMAL), 3),
    TEXCOORD_0: glb.accessor(new Float32Array(TEXCOORD_0), 2),
    JOINTS_0: glb.accessor(new Uint16Array(JOINTS_0), 4),
    WEIGHTS_0: glb.accessor(new Float32Array(WEIGHTS_0), 4),
  };
  const parents = BONES.map(([name, parent]) => (lacks?.test(name) ? -1 : BONES.findIndex(([own]) => own === parent)));
  const joints = BONES.map(([name, , place], joint) => ({
    name: prefix + (lacks?.test(name) ? `Loose${joint}` : name),
    translation: place.map((at, axis) => at - (BONES[parents[joint]]?.[2][axis] ?? 0)),
    children: parents.flatMap((parent, child) => (parent === joint ? [child] : [])),
  }));
  Object.assign(glb.json, {
    scenes: [{ nodes: [...parents.flatMap((parent, joint) => (parent < 0 ? [joint] : [])), joints.length] }],
    nodes: [...joints, { name: `${prefix}Body`, ...(!isClip && { mesh: 0, skin: 0 }) }],
    skins: [{ joints: joints.map((_, i) => i), inverseBindMatrices: glb.accessor(new Float32Array(binds), 16) }],
    meshes: [{ primitives: [{ attributes, indices: glb.accessor(new Uint32Array(indices), 1), material: 0 }] }],
    materials: [{ pbrMetallicRoughness: image ? { baseColorTexture: { index: 0 } } : {} }],
    ...(image && { textures: [{ source: 0 }], images: [{ uri: image }] }),
  });
  if (isClip) {
    const input = glb.accessor(Float32Array.of(0, 1), 1);
    const output = glb.accessor(Float32Array.of(0, 0, 0.6, 0.8, 0, 0, 0.8, 0.6), 4);
    const target = { node: BONES.findIndex(([name]) => name === "LeftArm"), path: "rotation" };
    glb.json.animations = [{ samplers: [{ input, output }], channels: [{ sampler: 0, target }] }];
  }
  return Buffer.from(glb.bytes());
}

/**
 * The same figure with no skeleton, as an OBJ whose one material is `skin` of `statue.mtl`.
 * @param {number} triangles the most that it may have
 */
export function statue(triangles) {
  const { POSITION, indices } = flesh(triangles);
  /** @type {(keyword: string, list: number[]) => string[]} */
  const lines = (keyword, list) =>
    Array.from({ length: list.length / 3 }, (_, i) => `${keyword} ${list.slice(3 * i, 3 * i + 3).join(" ")}`);
  const corners = indices.map((index) => index + 1);
  return Buffer.from(["mtllib statue.mtl", "usemtl skin", ...lines("v", POSITION), ...lines("f", corners)].join("\n"));
}
