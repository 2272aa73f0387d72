// Detail too fine for the mesh: it tilts a surface's normal, and fades out with distance.

#ifdef HDR
// The axes of a pattern on a surface, as `Builder` lays it.
mat2x3 patternAxes(vec3 normal) {
  vec3 across = abs(normal.y) > 0.999 ? vec3(1.0, 0.0, 0.0) : normalize(vec3(normal.z, 0.0, -normal.x));
  return mat2x3(across, cross(normal, across));
}

// Rock breaks into blocks along its beds. Each is a facet with a tilt and a shade of its own, and a crack round it.
// Returns the tilt and the shade.
vec3 blocks(vec2 spot, float seed) {
  float bed = floor(spot.y);
  spot.x = spot.x * (0.6 + 0.8 * scatter(vec2(bed, seed))) + 0.7 * (scatter(vec2(seed, bed)) - 0.5) * fract(spot.y) + 0.37 * bed;
  vec2 within = fract(spot), edge = min(within, 1.0 - within) * vec2(2.2, 1.0);
  vec3 luck = fract(scatter(floor(spot) + seed) * vec3(1.0, 37.0, 91.0)) - 0.5;
  float crack = fade(0.055, 0.02, min(edge.x, edge.y)), ledge = smoothstep(0.8, 0.82, within.y + 0.2 * luck.x * within.x);
  return vec3(luck.xy * vec2(1.2, 0.6) + vec2(0.0, 0.9 * ledge), (1.0 + 0.25 * luck.z - 0.5 * crack * step(-0.1, luck.y)) * mix(0.72, 1.0, smoothstep(0.0, 0.3, within.y)));
}

// Tilts the normal and shades the albedo of a point of a pattern, which is `pixel` metres across.
void addRelief(vec3 spot, vec3 position, float pixel, inout vec3 normal, inout vec3 albedo) {
  float kind = round(spot.z);
  vec2 tilt = vec2(0.0);
  if (kind == STRATA) {
    // Measured along the world, and not the facet, so that blocks carry on round a corner.
    vec2 face = vec2(position.x + position.z, position.y);
    vec2 warp = textureLod(patterns, vec3(face * vec2(0.02, 0.045), VAPOUR), 0.0).gb;
    face += vec2(2.6 * warp.y, 2.4 * warp.x + 0.5 * warp.y);
    vec3 large = blocks(face * vec2(0.3, 0.62), 3.0), small = blocks(face * vec2(1.1, 2.48), 8.0);
    vec2 shown = vec2(fade(0.35, 0.1, pixel), 0.55 * fade(0.06, 0.02, pixel));
    tilt = large.xy * shown.x + small.xy * shown.y;
    albedo *= mix(1.0, large.z, shown.x) * mix(1.0, small.z, shown.y);
  } else if (kind > 0.0 && pixel < 0.05) {
    // Bump mapping, with what is dark taken to be low.
    float level = max(log2(pixel * 100.0), 0.0) + 0.5, reach = exp2(level) / 256.0, here = textureLod(patterns, spot, level).g;
    tilt = here - vec2(textureLod(patterns, spot + vec3(reach, 0.0, 0.0), level).g, textureLod(patterns, spot + vec3(0.0, reach, 0.0), level).g);
    tilt *= 5.0 * fade(0.05, 0.015, pixel);
  }
  normal = normalize(normal + patternAxes(normal) * tilt);
}
#endif
