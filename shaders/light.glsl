// A warm key with its shadow, and a cool fill from the sky and the ground.

uniform sampler2DShadow shadowMap;

float unshadowed(vec3 position, vec3 normal) {
  if (shadowTexel == 0.0) return 1.0;
  // Normal offset bias, against shadow acne.
  vec3 spot = (toShadow * vec4(position + normal * 170.0 * shadowTexel, 1.0)).xyz;
  float outside = smoothstep(0.88, 1.0, max(abs(spot.x), abs(spot.y)));
  if (outside == 1.0) return 1.0;
  spot = spot * 0.5 + vec3(0.5, 0.5, 0.5 - 0.5 * shadowTexel);
  vec3 a = vec3(0.75, 0.3, 0.0) * shadowTexel, b = vec3(-a.y, a.x, 0.0);
  float lit = textureLod(shadowMap, spot + a, 0.0) + textureLod(shadowMap, spot - a, 0.0)
            + textureLod(shadowMap, spot + b, 0.0) + textureLod(shadowMap, spot - b, 0.0);
  return max(lit * 0.25, outside);
}

// The diffuse term of the key light. It rises faster than Lambert's, so that a low sun still lights floors.
float facing(vec3 normal) {
  float cosine = max(dot(normal, towardKey), 0.0);
  return cosine * (2.0 - cosine);
}

vec3 fill(vec3 normal) {
  vec3 glowOfHorizon = (horizon + skyFill) * 0.125 * (1.0 - 0.4 * abs(normal.y));
  return mix(groundFill, skyFill, normal.y * 0.35 + 0.65) + glowOfHorizon;
}

// Cloud shadows, which give noon some contrast: 1 in the open, 0.5 under a cloud.
float uncloudy(vec3 position) {
  vec2 spot = (position.xz - towardKey.xz * position.y) * 0.016 + vec2(4.0 * sin(time * 0.01), 4.0 * cos(time * 0.01));
  return 1.0 - 0.5 * smoothstep(0.6, 0.67, 0.8 * noise(spot) + 0.2 * noise(spot * 3.7));
}

vec3 lightOn(vec3 position, vec3 normal) {
  float key = facing(normal);
  if (key > 0.0) key *= unshadowed(position, normal);
  #ifndef CHARACTER
  if (daylight > 0.5) key *= uncloudy(position);
#endif
  return fill(normal) + keyLight * key;
}
