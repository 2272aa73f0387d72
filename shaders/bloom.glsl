// The wave of green that spreads from each freed spring.

// How green a point is, and how brightly the wave's crest shines there.
vec2 bloomAt(vec3 position) {
  float ragged = 9.0 * noise(position.xz * 0.07);
  vec2 bloom = vec2(0.0);
  for (int i = 0; i < MAX_BLOOMS; i++) {
    float behind = blooms[i].z - distance(position.xz, blooms[i].xy) - ragged * min(blooms[i].z / 40.0, 1.0);
    // A wave that has come to rest has a soft edge.
    float green = smoothstep(0.0, mix(45.0, 5.0, blooms[i].w), behind);
    bloom = max(bloom, vec2(green, blooms[i].w * smoothstep(-1.0, 2.0, behind) * fade(9.0, 2.0, behind) * step(0.1, blooms[i].z)));
  }
  return bloom;
}
