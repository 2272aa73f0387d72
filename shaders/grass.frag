// A blade of grass: dark at the root, and bright at the tip, most of all against the light.

in vec3 vPosition;
in vec3 vNormal;
in vec4 vColor;
in vec4 vFog;

void main() {
  float up = clamp(vColor.a, 0.0, 1.0), against = smoothstep(0.2, 1.0, dot(normalize(vPosition - eye), towardKey));
  vec3 albedo = vColor.rgb * mix(vec3(0.62, 0.68, 0.72), vec3(1.45, 1.35, 1.1), up);
  albedo *= 1.0 - 0.3 * rain;
  vec3 color = albedo * (fill(vNormal) + keyOn(vPosition, vNormal) * (facing(vNormal) + 0.7 * against * up));
  finish(mix(color, vFog.rgb, vFog.a), 0.25 * (1.0 - up));
}
