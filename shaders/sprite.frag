// A round sprite with premultiplied alpha. A halo has zero alpha, so it is additive. A small puff is a crisp droplet,
// and a small halo a glint with four points, or under water a bubble. A strength over 1 hardens the edge.

in vec2 vCorner;
in vec4 vTint;
in float vCovers;
in float vSmall;
in vec2 vBillow; // the blend toward a billow, and its rotation in radians
in vec2 vFlame;
in float vSoftness;

// A tongue of fire that licks upward, with a pale heart.
void flame() {
  float up = 0.5 + 0.5 * vCorner.y, lick = sin(5.0 * up - 9.0 * time + vFlame.y) + 0.5 * sin(9.0 * up - 14.3 * time + 2.0 * vFlame.y);
  float inside = 1.25 * sqrt(up) * (0.92 + 0.06 * sin(11.0 * time + vFlame.y) - up) - abs(vCorner.x - 0.13 * lick * up);
  vec3 color = mix(toLinear(vTint.rgb), vec3(1.3, 1.05, 0.5), smoothstep(0.14, 0.22, inside));
  blend(glowing(color, color, 1.0), min(vTint.a, 1.0) * smoothstep(0.0, 0.05, inside));
}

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
  if (vFlame.x > 0.5) {
    flame();
    return;
  }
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
#ifdef HDR
  // Soft particles: a sprite fades where it would cut into a surface.
  share *= clamp((depthAt(gl_FragCoord.xy / vec2(textureSize(sceneDepth, 0))) - 1.0 / gl_FragCoord.w) / vSoftness + step(vSoftness, 0.002), 0.0, 1.0);
#endif
  if (covers) blend(toLinear(color), min(share, 1.0));
  else add(color, share);
}
