// The wave of green that spreads from each freed spring.

// How green a point is, and how brightly the wave's crest shines there.
vec2 regrowthAt(vec3 position) {
  float ragged = 9.0 * noise(position.xz * 0.07);
  vec2 regrowth = vec2(0.0);
  for (int i = 0; i < MAX_REGROWTHS; i++) {
    float behind = regrowths[i].z - distance(position.xz, regrowths[i].xy) - ragged * min(regrowths[i].z / 40.0, 1.0);
    // A wave that has come to rest has a soft edge.
    float green = smoothstep(0.0, mix(45.0, 5.0, regrowths[i].w), behind);
    regrowth = max(regrowth, vec2(green, regrowths[i].w * smoothstep(-1.0, 2.0, behind) * fade(9.0, 2.0, behind) * step(0.1, regrowths[i].z)));
  }
  return regrowth;
}
