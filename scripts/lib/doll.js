// A VRM of either version with all that one can have: MToon, spring bones, colliders, constraints and a face.

import { CapsuleGeometry, CylinderGeometry, Matrix4, Quaternion, SphereGeometry, Vector3 } from "three";
import { mergeGeometries } from "three/examples/jsm/utils/BufferGeometryUtils.js";
import { complete, MATERIALS } from "./doll-vrm.js";
import { Glb } from "./glb.js";

/** @typedef {import("three").BufferGeometry} Geometry */
/** @typedef {{ name: string, parent: number, at: Vector3, turn: Quaternion }} Joint */

const PLEATS = 12;
const EYE = [0.045, 1.455, 0.108];
const MOUTH = [0, 1.395, 0.108];

/** The figure, facing +z. */
class Doll {
  /** @type {Joint[]} */
  joints = [];
  /** The nodes of each spring bone. @type {{ hair: number[][], skirt: number[][] }} */
  chains = { hair: [], skirt: [] };
  /** By material. @type {Record<string, Geometry[]>} */
  shapes = Object.fromEntries(Object.keys(MATERIALS).map((name) => [name, []]));

  /** @type {(name: string) => number} */
  node = (name) => this.joints.findIndex((joint) => joint.name === name);

  /** @type {(name: string, parent: string, at: number[], turn?: Quaternion) => number} */
  joint(name, parent, at, turn = new Quaternion()) {
    return this.joints.push({ name, parent: this.node(parent), at: new Vector3(...at), turn }) - 1;
  }

  /** @type {(material: string, shape: Geometry, jointOf: (vertex: number) => number) => void} */
  add(material, shape, jointOf) {
    const { count } = shape.attributes.position;
    shape.userData.joints = Array.from({ length: count }, (_, vertex) => [jointOf(vertex), 0, 0, 0]).flat();
    this.shapes[material].push(shape);
  }

  /** @type {(material: string, joint: string, at: number[], size: number[], detail?: number) => void} */
  ball(material, joint, [x, y, z], [wide, tall, deep], detail = 12) {
    this.add(material, new SphereGeometry(1, 2 * detail, detail).scale(wide, tall, deep).translate(x, y, z), () =>
      this.node(joint),
    );
  }

  /** A capsule from one joint to another. @type {(material: string, from: number, to: number, radius: number) => void} */
  limb(material, from, to, radius) {
    const [start, way] = [this.joints[from].at, this.joints[to].at.clone().sub(this.joints[from].at)];
    const shape = new CapsuleGeometry(radius, way.length(), 3, 8).translate(0, way.length() / 2, 0);
    shape.applyQuaternion(new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), way.normalize()));
    this.add(material, shape.translate(start.x, start.y, start.z), () => from);
  }

  /** Joints that hang from one another. @type {(parent: string, places: Record<string, number[]>) => number[]} */
  chain(parent, places) {
    const names = Object.keys(places);
    return names.map((name, i) => this.joint(name, names[i - 1] ?? parent, places[name]));
  }

  /** @type {(detail: number) => void} */
  body(detail) {
    const trunk = { hips: 0.88, spine: 0.98, chest: 1.12, neck: 1.3, head: 1.36 };
    const [hips, spine, chest, neck, head] = this.chain(
      "",
      Object.fromEntries(Object.entries(trunk).map(([it, y]) => [it, [0, y, 0]])),
    );
    this.limb("cloth", hips, spine, 0.085);
    this.limb("cloth", spine, chest, 0.09);
    this.ball("cloth", "chest", [0, 1.18, 0], [0.125, 0.11, 0.095]);
    this.limb("skin", neck, head, 0.03);
    this.ball("skin", "head", [0, 1.46, 0], [0.115, 0.125, 0.115], detail);
    this.ball("hair", "head", [0, 1.5, -0.025], [0.13, 0.125, 0.125]);
    this.ball("face", "head", MOUTH, [0.022, 0.005, 0.006]);
    this.ball("glass", "head", [0, 1.455, 0.115], [0.1, 0.032, 0.02]);
    this.ball("badge", "chest", [0, 1.2, 0.095], [0.035, 0.035, 0.015]);
    for (const [side, x] of Object.entries({ left: 1, right: -1 })) this.limbs(side, x);
  }

  /** @type {(side: string, x: number) => void} */
  limbs(side, x) {
    const sided = (/** @type {Record<string, number[]>} */ places) =>
      Object.fromEntries(Object.entries(places).map(([name, [out, y, z]]) => [side + name, [x * out, y, z]]));
    const across = (/** @type {number} */ out) => [out, 1.25, 0];
    const arm = this.chain(
      "chest",
      sided({ Shoulder: across(0.03), UpperArm: across(0.14), LowerArm: across(0.37), Hand: across(0.59) }),
    );
    const leg = this.chain(
      "hips",
      sided({ UpperLeg: [0.07, 0.83, 0], LowerLeg: [0.07, 0.47, 0], Foot: [0.07, 0.09, 0], Toes: [0.07, 0.035, 0.09] }),
    );
    this.limb("cloth", arm[0], arm[1], 0.04);
    for (const i of [1, 2]) this.limb("skin", arm[i], arm[i + 1], 0.03);
    for (const i of [0, 1]) this.limb("skin", leg[i], leg[i + 1], 0.05 - 0.01 * i);
    this.limb("hair", leg[2], leg[3], 0.035);
    this.ball("hair", `${side}Toes`, [x * 0.07, 0.03, 0.12], [0.035, 0.03, 0.05]);
    this.ball("skin", `${side}Hand`, [x * 0.63, 1.25, 0], [0.05, 0.02, 0.035]);
    // The three that constraints move.
    const askew = new Quaternion().setFromAxisAngle(new Vector3(0.6, 0, 0.8), 0.7);
    for (const [name, parent, out] of /** @type {const} */ ([
      ["Cuff", "LowerArm", 0.53],
      ["Sleeve", "Shoulder", 0.14],
      ["Bow", "UpperArm", 0.3],
    ])) {
      this.joint(side + name, side + parent, [x * out, 1.25, 0], name === "Bow" ? askew : undefined);
      this.ball("trim", side + name, [x * (out + 0.03), 1.26, 0], [0.05, 0.045, 0.04], 5);
    }
    this.joint(`${side}Eye`, "head", [x * EYE[0], EYE[1], 0.04]);
    this.ball("face", `${side}Eye`, [x * EYE[0], EYE[1], EYE[2]], [0.015, 0.022, 0.006]);
  }

  /** @type {(strands: number) => void} */
  hairAndSkirt(strands) {
    /** @type {(name: string, parent: string, count: number, place: (i: number) => number[]) => number[]} */
    const hang = (name, parent, count, place) =>
      this.chain(parent, Object.fromEntries(Array.from({ length: count }, (_, i) => [`${name}_${i}`, place(i)])));
    for (let strand = 0; strand < strands; strand++) {
      const angle = 1.5 + (3.28 * (strand + 0.5)) / strands;
      const chain = hang(`lock${strand}`, "head", 5, (i) => [
        (0.115 + 0.01 * i) * Math.sin(angle),
        1.5 - 0.085 * i,
        (0.115 + 0.01 * i) * Math.cos(angle) - 0.025,
      ]);
      for (let i = 0; i < 4; i++) this.limb("hair", chain[i], chain[i + 1], 0.03 - 0.005 * i);
      this.chains.hair.push(chain);
    }
    const skirt = new CylinderGeometry(0.11, 0.24, 0.36, PLEATS, 3, true).translate(0, 0.78, 0);
    const at = (/** @type {number} */ vertex) =>
      new Vector3().fromBufferAttribute(skirt.attributes.position, vertex).toArray();
    for (let pleat = 0; pleat < PLEATS; pleat++)
      this.chains.skirt.push(hang(`pleat${pleat}`, "hips", 4, (i) => at(pleat + i * (PLEATS + 1))));
    const row = (/** @type {number} */ vertex) => Math.min(Math.floor(vertex / (PLEATS + 1)), 2);
    this.add("skirt", skirt, (vertex) => this.chains.skirt[(vertex % (PLEATS + 1)) % PLEATS][row(vertex)]);
  }
}

/** How each shape key moves a vertex of the face, given its offset from its feature's middle. */
const SHAPE_KEYS = {
  blink: (/** @type {number[]} */ [, y], /** @type {boolean} */ isEye) => [0, isEye ? -0.9 * y : 0, 0],
  happy: (/** @type {number[]} */ [x, y], /** @type {boolean} */ isEye) => [
    isEye ? 0 : 0.4 * x,
    isEye ? -0.8 * y - 40 * x * x : 30 * x * x + y,
    0,
  ],
  sad: (/** @type {number[]} */ [x, y], /** @type {boolean} */ isEye) => [0, isEye ? -0.6 * y : -30 * x * x, 0],
  angry: (/** @type {number[]} */ [, y], /** @type {boolean} */ isEye) => [0, isEye ? -0.45 * y : 1.5 * y, 0],
};

/**
 * @param {object} [options]
 * @param {0 | 1} [options.version]
 * @param {number} [options.strands] of hair, each of four spring joints. The skirt has 36.
 * @param {number} [options.detail] of the head, which has about four times its square in triangles
 * @param {Uint8Array[]} [options.images] PNG files: stripes, a normal map and a matcap
 */
export function doll({ version = 1, strands = 10, detail = 14, images = [] } = {}) {
  const [figure, glb] = [new Doll(), new Glb()];
  figure.body(detail);
  figure.hairAndSkirt(strands);
  // 0.x faces the other way.
  const space = new Matrix4().makeRotationY(version ? 0 : Math.PI);
  const worlds = figure.joints.map(({ at, turn }) =>
    new Matrix4().compose(at.clone().applyMatrix4(space), turn, new Vector3(1, 1, 1)),
  );
  const nodes = figure.joints.map(({ name, parent }, node) => {
    const local = (worlds[parent]?.clone().invert() ?? new Matrix4()).multiply(worlds[node]);
    const children = figure.joints.flatMap((joint, child) => (joint.parent === node ? [child] : []));
    return {
      name,
      translation: new Vector3().setFromMatrixPosition(local).toArray(),
      rotation: new Quaternion().setFromRotationMatrix(local).toArray(),
      children,
    };
  });
  const meshes = Object.entries(figure.shapes).map(([name, shapes], material) => {
    const whole = mergeGeometries(shapes);
    const targets =
      name === "face"
        ? Object.values(SHAPE_KEYS).map((key) => ({ POSITION: glb.accessor(offsets(whole, key, version), 3) }))
        : undefined;
    const { position, normal, uv } = whole.applyMatrix4(space).attributes;
    const attributes = {
      POSITION: glb.accessor(position.array, 3),
      NORMAL: glb.accessor(normal.array, 3),
      TEXCOORD_0: glb.accessor(uv.array, 2),
      JOINTS_0: glb.accessor(Uint16Array.from(shapes.flatMap((shape) => shape.userData.joints)), 4),
      WEIGHTS_0: glb.accessor(
        new Float32Array(4 * position.count).map((_, i) => Number(i % 4 === 0)),
        4,
      ),
    };
    return {
      name,
      primitives: [{ attributes, indices: glb.accessor(Uint32Array.from(whole.index.array), 1), material, targets }],
    };
  });
  const binds = Float32Array.from(worlds.flatMap((world) => world.clone().invert().elements));
  Object.assign(glb.json, {
    scenes: [{ nodes: [0, ...meshes.map((_, i) => nodes.length + i)] }],
    nodes: [...nodes, ...meshes.map(({ name }, mesh) => ({ name, mesh, skin: 0 }))],
    skins: [{ joints: nodes.map((_, i) => i), inverseBindMatrices: glb.accessor(binds, 16) }],
    meshes,
    images: images.map((image) => ({ bufferView: glb.view(image), mimeType: "image/png" })),
  });
  complete(glb.json, version, figure.chains, Object.keys(SHAPE_KEYS));
  return glb.bytes();
}

/** @type {(face: Geometry, key: (offset: number[], isEye: boolean) => number[], version: number) => Float32Array} */
function offsets(face, key, version) {
  const { array, count } = face.attributes.position;
  const moved = (/** @type {number} */ vertex) => {
    const [x, y] = array.subarray(3 * vertex);
    const isEye = y > MOUTH[1] + 0.02;
    const [across, up, ahead] = key(isEye ? [x - Math.sign(x) * EYE[0], y - EYE[1]] : [x, y - MOUTH[1]], isEye);
    return version ? [across, up, ahead] : [-across, up, -ahead];
  };
  return Float32Array.from(Array.from({ length: count }, (_, vertex) => moved(vertex)).flat());
}
