// What the wave of green does to the surfaces that it passes over.

const vec3 CREST = vec3(0.25, 1.0, 0.8);

// Dry ground turns to grass, and keeps its own light and dark.
vec3 grassed(vec3 albedo, vec3 position, float green) {
  float light = dot(albedo, vec3(0.3, 0.55, 0.15));
  vec3 grass = mix(vec3(0.13, 0.4, 0.11), vec3(0.36, 0.56, 0.1), smoothstep(0.25, 0.75, noise(position.xz * 0.06)));
  return mix(albedo, grass * (0.45 + 1.2 * light), green);
}

// Drifts and patches a few strides across, so that open ground is never one flat colour.
vec3 mottle(vec2 spot) {
  float patches = 0.7 * noise(spot * vec2(0.2, 0.3)) + 0.22 * noise(spot * 0.9) + 0.08 * noise(spot * 3.4);
  return mix(vec3(0.84, 0.8, 0.84), vec3(1.0), smoothstep(0.36, 0.375, patches)) + vec3(0.1, 0.14, 0.12) * smoothstep(0.63, 0.645, patches);
}

// Running water. `spot` is from bank (-1) to bank (1), and metres downstream. `pure` water has the
// colour of magic, and `froth` adds to its foam.
vec3 brook(vec2 spot, float upright, float pure, float froth) {
  float fall = fade(0.9, 0.5, upright);
  float flow = spot.y * mix(0.7, 0.12, fall) - time * mix(2.4, 1.8, fall);
  float streak = noise(vec2(spot.x * 4.0, flow)) + 0.55 * spot.x * spot.x * spot.x * spot.x + 0.2 * fall + froth;
  vec3 water = mix(vec3(0.03, 0.36, 0.52), vec3(0.14, 0.68, 0.66), max(abs(spot.x), 0.8 * fall));
  if (pure > 0.5) {
    // It is seen from close by, so it has eddies, tones that deepen toward midstream, and a net of light.
    vec2 eddy = vec2(spot.x * 7.0, flow * 5.0);
    // Where the net is finer than the pixels, it would only flicker.
    float curl = noise(eddy), net = mix(abs(noise(eddy * 1.9 + curl * 1.5) - 0.5), 0.2, smoothstep(0.15, 0.4, fwidth(eddy.x)));
    streak += 0.3 * curl - 0.45 * net - 0.1;
    float tone = dot(smoothstep(0.0, 0.03, streak - vec3(0.16, 0.34, 0.54)), vec3(0.3, 0.35, 0.35));
    water = mix(vec3(0.005, 0.3, 0.44), vec3(0.1, 0.8, 0.66), tone) + 0.2 * fade(0.04, 0.02, net);
  }
  return mix(water, vec3(0.9, 0.97, 0.95), smoothstep(0.76, 0.8, streak));
}
