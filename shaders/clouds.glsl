// The layer of cloud, which the sky shows and the ground takes shadows from.

uniform sampler2DArray patterns;

// Noise that repeats every unit: billows, smooth patches, and the distance to the middle of a bubble.
vec3 noises(vec2 spot) {
  return texture(patterns, vec3(spot, VAPOUR)).rgb;
}

// It goes round a wide circle, so that it does not jump when time wraps.
vec2 cloudDrift() {
  float turn = 0.01 * time * ceil(windStrength);
  return 0.3 * vec2(sin(turn), cos(turn));
}

// Above zero inside a cloud.
float cloudAt(vec2 spot) {
#ifdef HDR
  vec2 broad = textureLod(patterns, vec3(spot, VAPOUR), 0.0).rg;
  float fine = textureLod(patterns, vec3(spot * 3.0 + 0.3, VAPOUR), 0.0).r;
  return 0.36 * broad.x + 0.48 * broad.y + 0.16 * fine - 0.75 + 0.42 * cloudCover;
#else
  return dot(textureLod(patterns, vec3(spot, VAPOUR), 0.0).rg, vec2(0.36, 0.48)) - 0.66 + 0.42 * cloudCover;
#endif
}

// The share of the key light that gets past the clouds.
float uncloudy(vec3 position) {
  vec2 spot = (position.xz + origin.xz - towardKey.xz * position.y) / WORLD_PERIOD + 2.0 * cloudDrift();
  return 1.0 - cloudShadow * smoothstep(0.0, 0.02, cloudAt(spot));
}
