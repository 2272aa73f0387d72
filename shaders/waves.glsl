// Waves that run down the flow, with sharp crests and wide troughs.

// The height, from about -1 to 1, and its slopes, at so many metres across the flow and up it.
vec3 waves(vec2 spot) {
  vec3 sum = vec3(-0.75, 0.0, 0.0);
  spot += 0.8 * sin(spot.yx * vec2(0.21, 0.43));
  const vec4 TRAINS[3] = vec4[](vec4(0.18, 1.05, 2.6, 0.9), vec4(-0.9, 1.45, 3.3, 0.5), vec4(1.5, 1.9, 4.1, 0.3));
  for (int i = 0; i < 3; i++) {
    float phase = dot(TRAINS[i].xy, spot) + TRAINS[i].z * time, height = TRAINS[i].w * exp(sin(phase) - 1.0);
    sum += height * vec3(1.0, cos(phase) * TRAINS[i].xy);
  }
  return sum;
}
