// A material's output. With HDR it is linear light for the passes that follow; without, it is graded here.

out vec4 fragColor;

// A lit colour with a share of it emissive. Only what is nearly all emissive is brighter than white, and so blooms.
vec3 glowing(vec3 lit, vec3 albedo, float glow) {
#ifdef HDR
  albedo *= 1.0 + 0.9 * smoothstep(0.7, 1.0, glow) * smoothstep(0.3, 0.8, max(albedo.r, max(albedo.g, albedo.b)));
#endif
  return mix(lit, albedo * 1.15, glow);
}

// An opaque colour, with the share of it that ambient occlusion may take.
void finish(vec3 color, float occludable) {
#ifdef HDR
  fragColor = vec4(color, occludable);
#else
  fragColor = vec4(graded(color), 1.0);
#endif
}

// A translucent colour. Opacities are given as they look on screen: in linear light, a dark veil needs more of it
// to look as thick, and a pale one less.
void blend(vec3 color, float opacity) {
#ifdef HDR
  float clear = max(1.0 - opacity, 0.0);
  fragColor = vec4(color, 1.0) * mix(1.0 - clear * clear, opacity * sqrt(max(opacity, 0.0)), min(2.0 * luminance(color), 1.0));
#else
  fragColor = vec4(graded(color), 1.0) * opacity;
#endif
}

// Light of an sRGB colour, added to what is behind.
void add(vec3 tint, float strength) {
#ifdef HDR
  fragColor = vec4(toLinear(tint) * strength * (0.5 + 1.6 * strength), 0.0);
#else
  fragColor = vec4(tint * strength, 0.0);
#endif
}
