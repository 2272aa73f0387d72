// A warm key with its cascaded shadows, a cool fill from the sky, and the key's bounce from the ground.

#ifdef HDR
uniform sampler2DShadow shadowMap; // the cascades side by side

// Percentage-closer filtering over a spiral of taps, with a normal offset against shadow acne.
float unshadowedIn(int cascade, vec3 position, vec3 normal, float radius) {
  vec3 spot = (toShadow[cascade] * vec4(position + normal * (0.8 + radius) * shadowTexelSize[cascade], 1.0)).xyz;
  spot = spot * vec3(0.25, 0.5, 0.5) + vec3(0.25 + 0.5 * float(cascade), 0.5, 0.4998);
  float lit = 0.0, taps = 5.0 + 5.0 * effort;
  vec2 way = vec2(1.0, 0.0), size = vec2(0.5, 1.0) * radius * shadowTexel;
  for (float i = 0.5; i < taps; i++) {
    lit += textureLod(shadowMap, spot + vec3(way * size * sqrt(i / taps), 0.0), 0.0);
    way = GOLDEN_TURN * way;
  }
  return lit / taps;
}

// 0 well inside a cascade, and 1 outside it.
float outside(int cascade, vec3 position) {
  vec3 spot = abs((toShadow[cascade] * vec4(position, 1.0)).xyz);
  return max(smoothstep(0.82, 0.98, max(spot.x, spot.y)), smoothstep(0.95, 1.0, spot.z));
}

float unshadowed(vec3 position, vec3 normal) {
  if (shadowTexel == 0.0) return 1.0;
  float pastNear = shadowTexelSize.x > 0.0 ? outside(0, position) : 1.0, pastFar = outside(1, position), lit = 1.0;
  if (pastNear > 0.0 && pastFar < 1.0) lit = max(unshadowedIn(1, position, normal, 1.2 + 0.5 * effort), pastFar);
  if (pastNear < 1.0) lit = mix(unshadowedIn(0, position, normal, 1.6 + 1.2 * effort), lit, pastNear);
  return lit;
}
#endif

// The diffuse term of the key light. It rises faster than Lambert's, so that a low sun still lights floors.
float facing(vec3 normal) {
  float cosine = max(dot(normal, towardKey), 0.0);
  return cosine * (2.0 - cosine);
}

vec3 fill(vec3 normal) {
  vec3 glowOfHorizon = (horizon + skyFill) * 0.125 * (1.0 - 0.4 * abs(normal.y));
  return mix(groundFill, skyFill, normal.y * 0.35 + 0.65) + glowOfHorizon + bounce * fade(0.7, -0.8, normal.y);
}

// The key light that reaches a point. The edge of a shadow is warmer than either side.
vec3 keyOn(vec3 position, vec3 normal) {
#ifdef HDR
  float lit = unshadowed(position, normal);
  #ifndef CHARACTER
  if (cloudShadow > 0.0) lit *= uncloudy(position);
  #endif
  return keyLight * lit * (1.0 + (1.0 - lit) * vec3(0.5, -0.1, -0.4));
#elif defined(CHARACTER)
  return keyLight;
#else
  return cloudShadow > 0.0 ? keyLight * uncloudy(position) : keyLight;
#endif
}

vec3 lightOn(vec3 position, vec3 normal) {
  float share = facing(normal);
  return fill(normal) + (share > 0.0 ? share * keyOn(position, normal) : vec3(0.0));
}
