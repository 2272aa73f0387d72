// Underwater shading: caustics, and absorption toward the water's colour.

float caustic(vec2 spot) {
  spot += 0.7 * sin(spot.yx * 0.83 + time * 0.9);
  float web = sin(spot.x + sin(spot.y * 1.4 + time * 1.7)) + sin(spot.y + sin(spot.x * 1.2 - time * 1.3));
  return fade(0.42, 0.0, abs(web));
}

// `clarity` is the share of its own colour that a thing keeps however deep it is.
vec3 wet(vec3 color, vec3 position, vec3 normal, float depth, float clarity) {
  if (depth <= 0.0) return color;
#ifdef HDR
  // From above, the water does this itself, except to what is drawn after it.
  if (submerged + clarity == 0.0) return color;
#endif
  float sunlit = max(normal.y, 0.15) * smoothstep(0.0, 0.3, depth) * exp(-0.16 * depth);
  // With the camera submerged, tint the bed deep blue so that a salmon stands out against it.
  color *= mix(vec3(1.0), vec3(0.1, 0.36, 0.66), submerged * smoothstep(0.0, 1.4, depth));
  color *= 1.0 + (0.7 + 1.3 * submerged) * sunlit * caustic(position.xz * 4.4 + position.y);
  color *= exp(-min(depth, 3.0) * vec3(0.36, 0.03, 0.05 * submerged - 0.12) * (1.0 - clarity));
  // The view ray's length through water. Zero with the camera submerged, where the fog does this job.
  float path = (1.0 - submerged) * depth * (0.5 + 0.2 / max(normalize(eye - position).y, 0.14));
  // Vertical faces get a darker water colour. Otherwise a rock's submerged base would look like a pillar of glass.
  float upright = fade(0.75, 0.4, normal.y) * (1.0 - clarity);
  vec3 water = mix(shallows, depths, smoothstep(0.3, 3.4, depth * (1.0 + 4.0 * upright)));
  return mix(color, water * (1.0 - 0.3 * upright * fade(3.4, 0.5, depth)), (1.0 - clarity) * (1.0 - exp(-0.8 * path)));
}
