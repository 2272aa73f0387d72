// A quad for each sprite: a billboard, or flat on the ground for a blob shadow.

in vec2 corner;
in vec4 place; // the middle, and the radius
in vec4 tint;  // sRGB, and the strength
in float kind; // as `SpriteKind`

out vec2 vCorner;
out vec4 vTint;
// These are constant over the quad, but not `flat`, which Direct3D has to emulate with a geometry shader.
out float vCovers;
out float vSmall;
out vec2 vBillow;
out vec2 vFlame; // 1 for a flame, and its phase
out float vSoftness; // metres over which it fades into a surface

void main() {
  bool isBillow = kind == 4.0, isPuff = kind == 1.0 || isBillow, isBlob = kind == 2.0, isBeacon = kind == 3.0, isFlame = kind == 5.0;
  vec3 middle = isBeacon ? place.xyz : popUp(place.xyz);
  vec3 offset = isBlob ? vec3(corner.x, 0.0, -corner.y) : rightward * corner.x + upward * corner.y;
  float range = distance(middle, eye);
  // Pull the quad toward the camera, so that a halo does not clip into the wall behind its lamp.
  float nearer = isBlob || isFlame ? 0.0 : min(0.7 * place.w / range, 0.5);
  gl_Position = toClip * vec4(mix(middle + offset * place.w, eye, nearer), 1.0);

  vCorner = corner;
  vFlame = vec2(isFlame, 7.0 * place.x + 3.0 * place.z);
  vSoftness = isBlob || isFlame ? 0.001 : 0.6 * place.w;
  vCovers = float(isPuff || isBlob);
  vSmall = isBlob ? 0.0 : fade(0.2, 0.12, place.w);
  // A billow's rotation follows its x, y and size. Not z: the player runs along z, which would spin it.
  vBillow = vec2(isBillow ? 1.0 - vSmall : 0.0, 1.7 * place.x + 1.1 * place.y + 6.0 * log(place.w));
  // A sprite fades before it can fill the picture.
  vTint = vec4(tint.rgb, tint.a * (isBlob ? 1.0 : smoothstep(1.5, 5.0, range / place.w)));
}
