// A surface of pure colour that can be seen through: a trail, a warning, a wind. Its opacity is
// where other meshes keep their glow.

in vec3 vPosition;
in vec4 vColor;
in vec4 vFog;

void main() {
  // It thins out before it can wash over the camera.
  float share = vColor.a * (1.0 - 0.35 * vFog.a) * smoothstep(1.0, 4.5, distance(vPosition, eye));
  fragColor = vec4(encoded(vColor.rgb * 1.1), 1.0) * share;
}
