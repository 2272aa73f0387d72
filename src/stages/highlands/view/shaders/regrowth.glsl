// The wave of green that spreads from each freed spring.

const int WAVES = 3;

out vec2 vRegrowth;

// How green a point is, and how brightly the wave's crest shines there.
vec2 regrowthAt(vec3 position) {
  float ragged = 9.0 * noise(position.xz * 0.07);
  vec2 regrowth = vec2(0.0);
  for (int i = 0; i < WAVES; i++) {
    vec4 wave = materialParams[i]; // x, z, radius and crest
    float behind = wave.z - distance(position.xz, wave.xy) - ragged * min(wave.z / 40.0, 1.0);
    // A wave that has come to rest has a soft edge.
    float green = smoothstep(0.0, mix(45.0, 5.0, wave.w), behind);
    regrowth = max(regrowth, vec2(green, wave.w * smoothstep(-1.0, 2.0, behind) * fade(9.0, 2.0, behind) * step(0.1, wave.z)));
  }
  return regrowth;
}
