// The spring's own water, which shines. Its spot is from bank (-1) to bank (1), and metres downstream; its red is foam.
vec3 customAlbedo(vec3 albedo) {
  vec2 spot = vPattern.xy;
  if (abs(spot.x) >= 1.2 - 0.5 * noise(spot * vec2(11.0, 5.0) - vec2(0.0, time * 9.0))) discard;
  float flow = spot.y * 0.7 - time * 2.4;
  vec2 eddy = vec2(spot.x * 7.0, flow * 5.0);
  // Fade the caustics out where they are finer than a pixel, or they would alias.
  float curl = noise(eddy), net = mix(abs(noise(eddy * 1.9 + curl * 1.5) - 0.5), 0.2, smoothstep(0.15, 0.4, fwidth(eddy.x)));
  float streak = noise(vec2(spot.x * 4.0, flow)) + 0.55 * spot.x * spot.x * spot.x * spot.x + vColor.r + 0.3 * curl - 0.45 * net - 0.1;
  float tone = dot(smoothstep(0.0, 0.03, streak - vec3(0.16, 0.34, 0.54)), vec3(0.3, 0.35, 0.35));
  vec3 water = mix(vec3(0.005, 0.3, 0.44), vec3(0.1, 0.8, 0.66), tone) + 0.2 * fade(0.04, 0.02, net);
  return mix(water, vec3(0.9, 0.97, 0.95), smoothstep(0.76, 0.8, streak));
}

vec3 customColor(vec3 lit) {
  return lit;
}
