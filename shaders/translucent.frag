// An unlit translucent surface: a trail, a warning, a wind. Opacity is the vertex alpha, which other meshes use for
// glow.

in vec3 vPosition;
in vec4 vColor;
in vec4 vFog;

void main() {
  // Fade out near the camera, so that the surface never fills the screen.
  float share = vColor.a * (1.0 - 0.35 * vFog.a) * smoothstep(1.0, 4.5, distance(vPosition, eye));
  blend(vColor.rgb * 1.1, share);
}
