// A round sprite, with its alpha multiplied in: a halo has none, and so only adds light.
// A small puff is a crisp droplet, and a small halo a glint with four points, or under water a bubble.
// A strength over 1 hardens the edge.

in vec2 vCorner;
in vec4 vTint;
flat in int vCovers;
flat in float vSmall;

out vec4 fragColor;

void main() {
  float inside = max(1.0 - length(vCorner), 0.0);
  float glint = fade(1.05, 0.8, dot(pow(abs(vCorner), vec2(0.6)), vec2(1.0)));
  if (submerged > 0.5) glint = 0.7 * smoothstep(0.15, 0.25, inside) * (1.0 - 0.8 * smoothstep(0.3, 0.5, inside));
  float puff = smoothstep(0.2 * vSmall, 0.55 - 0.2 * vSmall, inside);
  float share = vTint.a * (vCovers == 1 ? puff : mix(inside * inside, max(glint, 0.5 * inside * inside), vSmall));
  fragColor = vec4(vTint.rgb, vCovers) * (vCovers == 1 ? min(share, 1.0) : share);
}
