// A round sprite, with its alpha multiplied in: a halo has none, and so only adds light.

in vec2 vCorner;
in vec4 vTint;
flat in int vCovers;

out vec4 fragColor;

void main() {
  float inside = max(1.0 - length(vCorner), 0.0);
  float share = vTint.a * (vCovers == 1 ? smoothstep(0.0, 0.55, inside) : inside * inside);
  fragColor = vec4(vTint.rgb, vCovers) * share;
}
