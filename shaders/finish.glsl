// The final output: tone maps with a soft shoulder, gamma encodes, and dithers by one 8-bit level.

out vec4 fragColor;

vec3 encoded(vec3 color) {
  vec3 excess = max(color - 0.75, 0.0);
  color = min(color, 0.75) + excess / (1.0 + 3.2 * excess);
  float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
  return pow(max(color, 0.0), vec3(1.0 / 2.2)) + dither / 255.0;
}

void finish(vec3 color) {
  fragColor = vec4(encoded(color), 1.0);
}
