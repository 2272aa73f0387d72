// three-vrm, as the oracle for what a VRM should do and look like. The test runner serves the project's folder.

const imports = {
  three: "/node_modules/three/build/three.module.js",
  "three/": "/node_modules/three/",
  "@pixiv/three-vrm": "/node_modules/@pixiv/three-vrm/lib/three-vrm.module.js",
};
document.head.append(
  Object.assign(document.createElement("script"), { type: "importmap", text: JSON.stringify({ imports }) }),
);

const SIDE = 64;
/** The colour of each of the doll's images, at a point from 0 to 1. */
const PAINTS = [
  (u, v) => (u < 0.5 !== v < 0.3 ? [1, 1, 1] : [0.3, 0.4, 0.9]),
  (u, v) => [0.5 + 0.3 * Math.sin(25 * u), 0.5 + 0.3 * Math.sin(19 * v), 0.9],
  (u, v) => Array(3).fill(0.7 * Math.max(0, 1 - 4 * Math.hypot(u - 0.35, v - 0.3))),
];

/** The RGBA of the image with this number. */
export function pixels(image) {
  const texel = (i) => [...PAINTS[image]((i % SIDE) / SIDE, Math.floor(i / SIDE) / SIDE), 1].map((it) => 255 * it);
  return Uint8Array.from(Array.from({ length: SIDE * SIDE }, (_, i) => texel(i)).flat());
}

async function png(image) {
  const canvas = new OffscreenCanvas(SIDE, SIDE);
  canvas.getContext("2d").putImageData(new ImageData(new Uint8ClampedArray(pixels(image)), SIDE), 0, 0);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/** The doll in a version of VRM, opened by three-vrm. */
export async function open(version) {
  const [THREE, { GLTFLoader }, { VRMLoaderPlugin }, { doll }] = await Promise.all(
    ["three", "three/examples/jsm/loaders/GLTFLoader.js", "@pixiv/three-vrm", "/scripts/lib/doll.js"].map(
      (it) => import(it),
    ),
  );
  const file = doll({ version, images: await Promise.all([0, 1, 2].map(png)) });
  const { vrm } = (await new GLTFLoader().register((parser) => new VRMLoaderPlugin(parser)).parseAsync(file.buffer, ""))
    .userData;
  vrm.scene.updateMatrixWorld();
  const upright = new THREE.Matrix4().makeRotationY(version ? Math.PI : 0);
  const rests = new Map();
  vrm.scene.traverse((node) => {
    rests.set(node.name, upright.clone().multiply(node.matrixWorld));
    node.frustumCulled = false;
  });
  // three-vrm takes a bone's length from where its child was before their parent moved, so it wavers. The
  // specification's is fixed, as it is once the child is brought up to date.
  for (const joint of vrm.springBoneManager.joints) {
    const update = joint.update.bind(joint);
    joint.update = (seconds) => {
      joint.child?.updateWorldMatrix(false, false, true);
      update(seconds);
    };
  }

  return {
    file,
    /** Gives a bone the game's skinning matrix. Parents come first. */
    pose(name, skin) {
      const bone = vrm.humanoid.getRawBoneNode(name);
      bone.parent.updateWorldMatrix(true, false);
      const world = new THREE.Matrix4().fromArray(skin).multiply(rests.get(name));
      world.premultiply(bone.parent.matrixWorld.clone().invert()).decompose(bone.position, bone.quaternion, bone.scale);
    },
    /** With no seconds, it puts the springs at rest. */
    step(seconds) {
      vrm.scene.updateMatrixWorld();
      vrm.nodeConstraintManager?.update();
      if (seconds > 0) vrm.springBoneManager.update(seconds);
      else vrm.springBoneManager.reset();
      vrm.scene.updateMatrixWorld();
    },
    /** The corners of a mesh's triangles, skinned. */
    corners(name) {
      const mesh = vrm.scene.getObjectByName(name);
      const corner = (index) => mesh.getVertexPosition(index, new THREE.Vector3()).toArray();
      return Float32Array.from([...mesh.geometry.index.array].flatMap(corner));
    },
    /** RGBA from the bottom row up. The lights are in the game's units. */
    picture([width, height, fov], eye, target, towardKey, [key, ambient], expression) {
      const renderer = new THREE.WebGLRenderer({ alpha: true, antialias: true });
      renderer.setSize(width, height);
      const camera = new THREE.PerspectiveCamera(fov, width / height);
      camera.position.fromArray(eye);
      camera.lookAt(...target);
      const sun = new THREE.DirectionalLight(0xffffff, Math.PI * key);
      sun.position.fromArray(towardKey);
      vrm.expressionManager.setValue(expression, 1);
      vrm.expressionManager.update();
      for (const material of vrm.materials) material.update?.(0);
      renderer.render(
        new THREE.Scene().add(vrm.scene, sun, new THREE.AmbientLight(0xffffff, Math.PI * ambient)),
        camera,
      );
      const [gl, bytes] = [renderer.getContext(), new Uint8Array(4 * width * height)];
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      return bytes;
    },
  };
}
