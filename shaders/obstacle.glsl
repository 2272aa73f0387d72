// Obstacles are dark against the far haze, and flare to their full colour while there is still
// time to act. Light, shadow and fog lose their hold, so one reads the same wherever it stands.

vec3 flare(vec3 albedo, vec3 lit, vec3 normal, float range) {
  vec3 dull = lit * vec3(0.42, 0.36, 0.5);
  vec3 vivid = mix(lit, albedo * (0.78 + 0.3 * normal.z + 0.3 * normal.y), 0.8);
  return mix(dull, vivid, fade(alertFar, alertNear, range));
}
