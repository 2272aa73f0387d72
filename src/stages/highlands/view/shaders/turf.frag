// Dry ground turns to grass, and keeps its own light and dark.
vec3 grassed(vec3 albedo, vec3 position, float green) {
  float light = dot(albedo, vec3(0.3, 0.55, 0.15));
  vec3 grass = mix(vec3(0.13, 0.4, 0.11), vec3(0.36, 0.56, 0.1), smoothstep(0.25, 0.75, noise(position.xz * 0.06)));
  return mix(albedo, grass * (0.45 + 1.2 * light), green);
}

// Drifts and patches a few strides across, so that open ground is never one flat colour.
vec3 mottle(vec2 spot) {
  float patches = 0.7 * noise(spot * vec2(0.2, 0.3)) + 0.22 * noise(spot * 0.9) + 0.08 * noise(spot * 3.4);
  return mix(vec3(0.84, 0.8, 0.84), vec3(1.0), smoothstep(0.36, 0.375, patches)) + vec3(0.1, 0.14, 0.12) * smoothstep(0.63, 0.645, patches);
}

vec3 customAlbedo(vec3 albedo) {
  albedo = grassed(mix(albedo, vColor.rgb, vRegrowth.x), vPosition, vRegrowth.x);
  return vPattern.z < EARTH + 0.5 ? albedo * mottle(vPosition.xz) : albedo;
}

vec3 customColor(vec3 lit) {
  return crested(lit);
}
