// A round sprite with premultiplied alpha. A halo has zero alpha, so it is additive. A small puff is a crisp droplet,
// and a small halo a glint with four points, or under water a bubble. A strength over 1 hardens the edge.

in vec2 vCorner;
in vec4 vTint;
in float vCovers;
in float vSmall;
in vec2 vBillow; // the blend toward a billow, and its rotation in radians

out vec4 fragColor;

// How far a point is inside a cluster of five circles, from 0 at the edge to 1.
float heap(vec2 point) {
  float inside = 0.0;
  for (float i = 0.0; i < 5.0; i++) {
    float radius = 0.7 - 0.07 * i, turn = vBillow.y + 2.45 * i;
    inside = max(inside, 1.0 - distance(point, (1.0 - radius) * vec2(cos(turn), sin(turn))) / radius);
  }
  return inside;
}

void main() {
  float inside = max(1.0 - length(vCorner), 0.0);
  float glint = fade(1.05, 0.8, dot(pow(abs(vCorner), vec2(0.6)), vec2(1.0)));
  if (submerged > 0.5) glint = 0.7 * smoothstep(0.15, 0.25, inside) * (1.0 - 0.8 * smoothstep(0.3, 0.5, inside));
  float puff = smoothstep(0.2 * vSmall, 0.55 - 0.2 * vSmall, inside);
  vec3 color = vTint.rgb;
  if (vBillow.x > 0.0) {
    // Thin mist keeps a soft edge.
    puff = mix(puff, smoothstep(0.0, mix(0.8, 0.3, min(2.5 * vTint.a, 1.0)), heap(vCorner)), vBillow.x);
    color *= mix(vec3(1.0), vec3(0.84, 0.84, 0.93), vBillow.x * fade(0.2, -0.6, vCorner.y));
  }
  bool covers = vCovers > 0.5;
  float share = vTint.a * (covers ? puff : mix(inside * inside, max(glint, 0.5 * inside * inside), vSmall));
  fragColor = vec4(color, covers) * (covers ? min(share, 1.0) : share);
}
