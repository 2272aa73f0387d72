in vec2 vRegrowth;

// Running water. `spot` is from bank (-1) to bank (1), and metres downstream. `pure` water has the
// colour of magic, and `froth` adds to its foam.
vec3 brook(vec2 spot, float upright, float pure, float froth) {
  float fall = fade(0.9, 0.5, upright);
  float flow = spot.y * mix(0.7, 0.12, fall) - time * mix(2.4, 1.8, fall);
  float streak = noise(vec2(spot.x * 4.0, flow)) + 0.55 * spot.x * spot.x * spot.x * spot.x + 0.2 * fall + froth;
  vec3 water = mix(vec3(0.03, 0.36, 0.52), vec3(0.14, 0.68, 0.66), max(abs(spot.x), 0.8 * fall));
  if (pure > 0.5) {
    // Pure water is seen close up, so it gets eddies, darker tones toward midstream, and caustics.
    vec2 eddy = vec2(spot.x * 7.0, flow * 5.0);
    // Fade the caustics out where they are finer than a pixel, or they would alias.
    float curl = noise(eddy), net = mix(abs(noise(eddy * 1.9 + curl * 1.5) - 0.5), 0.2, smoothstep(0.15, 0.4, fwidth(eddy.x)));
    streak += 0.3 * curl - 0.45 * net - 0.1;
    float tone = dot(smoothstep(0.0, 0.03, streak - vec3(0.16, 0.34, 0.54)), vec3(0.3, 0.35, 0.35));
    water = mix(vec3(0.005, 0.3, 0.44), vec3(0.1, 0.8, 0.66), tone) + 0.2 * fade(0.04, 0.02, net);
  }
  return mix(water, vec3(0.9, 0.97, 0.95), smoothstep(0.76, 0.8, streak));
}

vec3 customAlbedo(vec3 albedo) {
  // Fully emissive water belongs to the last spring, and flows without a regrowth wave.
  float pure = step(0.99, vColor.a);
  albedo = brook(vPattern.xy, vNormal.y, pure, pure * vColor.r);
  // A stream widens from a trickle as the wave arrives. Pure water has ragged edges instead.
  float frayed = 1.2 - 0.5 * noise(vPattern.xy * vec2(11.0, 5.0) - vec2(0.0, time * 9.0));
  if (abs(vPattern.x) >= mix(1.5 * vRegrowth.x, frayed, pure)) discard;
  // Apply the occluder cutout only to a fountain's jets, which are told from streams by their higher glow.
  if (vColor.a > 0.6 && isCutOut(vPosition)) discard;
  return albedo;
}

vec3 customColor(vec3 lit) {
  return lit;
}
