// The surface patterns, kept sharp on a floor that is seen at a grazing angle.
//
// This is anisotropic filtering. WebGL's own takes seconds a frame where Mesa draws in software, and a
// browser that masks its GPU's name gives no way to tell.

#ifdef HDR
#define MOST_TAPS (4.0 + 2.0 * effort)
#else
#define MOST_TAPS 2.0
#endif

// Half grey leaves a colour as it is; alpha is gloss.
vec4 patternAt(vec3 spot) {
  vec2 size = vec2(textureSize(patterns, 0).xy), dx = dFdx(spot.xy) * size, dy = dFdy(spot.xy) * size;
  // The pixel's footprint is a streak of texels, with the taps spread along it. Each tap may undersample by up to 1.5
  // times.
  vec2 streak = dot(dx, dx) > dot(dy, dy) ? dx : dy;
  float reach = max(length(streak), 1.0), width = max(abs(dx.x * dy.y - dx.y * dy.x) / reach, 1.0);
  float ratio = clamp(reach / width, 1.0, 1.5 * MOST_TAPS), taps = min(round(ratio), MOST_TAPS);
  float level = log2(reach / ratio);
  vec4 sum = vec4(0.0);
  for (float i = 0.5; i < taps; i++) sum += textureLod(patterns, spot + vec3(streak / size * (i / taps - 0.5), 0.0), level);
  return sum / taps;
}
