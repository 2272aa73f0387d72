// One step of the bloom, by dual filtering: it blurs as it halves the picture, and again as it doubles it.

uniform sampler2D source;
uniform float threshold; // the brightness below which nothing is kept; zero after the first step

in vec2 vSpot;

out vec4 fragColor;

vec3 tap(vec2 offset) {
  // The cap keeps one bright pixel from flickering.
  vec3 color = clamp(textureLod(source, vSpot + offset / vec2(textureSize(source, 0)), 0.0).rgb, 0.0, 6.0);
  float peak = max(color.r, max(color.g, color.b));
  return color * max(peak - threshold, 0.0) / (peak + 1e-4);
}

void main() {
  vec3 corners = tap(vec2(1.0, 1.0)) + tap(vec2(-1.0, 1.0)) + tap(vec2(1.0, -1.0)) + tap(vec2(-1.0, -1.0));
  // On the way up, alpha is the share of the finer level that this replaces.
  fragColor = vec4(0.2 * (corners + tap(vec2(0.0))), 0.62);
}
