// The river's surface from above and from below, the wakes on it, and the shafts of light under it.
// It only reflects and foams; what lies under it tints itself, in wet.glsl.

in vec3 vPosition;
in vec3 vUnbent;
in vec3 vNormal;
in vec4 vColor;   // foam, metres of depth over 8, nearness to a bank
in vec3 vPattern; // metres across, metres along, and which of the three it is
in vec4 vFog;

const vec3 FOAM = vec3(0.92, 0.95, 0.88);

float ripple(vec2 spot) {
  return noise(spot * vec2(0.55, 0.42) + vec2(0.0, time * 1.2)) + 0.45 * noise(spot * vec2(1.5, 1.35) + vec2(time * 0.4, time * 4.4));
}

// Streaks that run downstream, and close up as `amount` nears 1.
float foam(vec2 spot, float amount) {
  float lace = 0.6 * noise(spot * vec2(1.7, 0.5) + vec2(0.0, time * 2.1)) + 0.4 * noise(spot * vec2(4.6, 1.9) + vec2(0.0, time * 8.6));
  float edge = fwidth(lace) + 0.01, cover = lace + amount - 1.0;
  return 0.35 * smoothstep(-0.1 - edge, -0.1 + edge, cover) + 0.65 * smoothstep(-edge, edge, cover);
}

vec4 over(vec4 under, vec3 color, float share) {
  float cover = mix(under.a, 1.0, share);
  return vec4(mix(under.rgb * under.a, color, share) / max(cover, 1e-4), cover);
}

vec4 fromAbove(vec3 ray, vec3 normal, float height) {
  vec3 bounce = reflect(ray, normal);
  bounce.y = abs(bounce.y);
  // Low toward the banks it mirrors their trees rather than the sky.
  float trees = smoothstep(0.0, 0.07, 0.42 * vColor.b * vColor.b + 0.05 * (height - 0.7) - bounce.y);
  vec3 mirrored = mix(sky(bounce), vec3(0.02, 0.09, 0.11), 0.85 * trees);
  float grazing = 1.0 - max(dot(-ray, normal), 0.0), square = grazing * grazing;
  vec4 color = vec4(mirrored, 0.015 + 0.62 * square * square * square * square);
  float crest = smoothstep(0.0, 0.03, 0.035 - abs(height - 0.92)) * fade(45.0, 8.0, distance(vPosition, eye));
  color = over(color, mix(horizon, FOAM, 0.5), 0.16 * crest);
  // The backs of the ripples catch the sky, and their wavelets break the sun into glints.
  float wavelet = noise(vPattern.xy * vec2(2.2, 3.4) + vec2(height, time * 3.0));
  color = over(color, mix(midSky, horizon, square), 0.3 * square * smoothstep(1.0, 1.03, height + 0.14 * wavelet));
  float glint = smoothstep(0.9945, 0.9965, dot(bounce, towardDisc) + 0.016 * (wavelet - 0.6));
  return over(color, horizon * 1.5, (1.0 - trees) * glint);
}

vec4 fromBelow(vec3 ray, float height) {
  // The sky shows through a window overhead; further out the surface mirrors the depths.
  float window = smoothstep(0.2, 0.62, ray.y + 0.3 * (height - 0.7));
  vec3 color = mix(vec3(0.1, 0.5, 0.47), vec3(0.85, 0.95, 0.8), window) + 0.25 * smoothstep(0.88, 0.93, height);
  return vec4(color, 0.94 - 0.2 * window);
}

void main() {
  vec2 spot = vPattern.xy;
  if (vPattern.z > 1.5) {
    float across = sin(3.14159 * spot.x), shimmer = 0.55 + 0.45 * sin(time * 1.1 + vUnbent.x + vUnbent.z * 0.2);
    float share = 0.16 * submerged * across * across * spot.y * shimmer * smoothstep(1.5, 6.0, distance(vPosition, eye));
    fragColor = vec4(vec3(0.9, 1.0, 0.8) * share * (1.0 - vFog.a), 0.0);
    return;
  }
  vec4 color = vec4(FOAM, 0.0);
  float amount = vColor.r;
  if (vPattern.z < 0.5) {
    float height = ripple(spot);
    vec2 slope = (vec2(ripple(spot + vec2(0.3, 0.0)), ripple(spot + vec2(0.0, 0.3))) - height) * 0.36;
    vec3 ray = normalize(vPosition - eye);
    color = submerged > 0.5 ? fromBelow(ray, height) : fromAbove(ray, normalize(vNormal + vec3(slope.x, 0.0, -slope.y)), height);
    // Falling water is too full of air to see through.
    color = over(color, vec3(0.08, 0.45, 0.48), 0.85 * fade(0.95, 0.7, vNormal.y));
    amount = max(amount, 0.72 * fade(0.075, 0.0, vColor.g));
  }
  vec3 light = 0.55 + 0.5 * lightOn(vPosition, vec3(0.0, 1.0, 0.0));
  // Hollows in the foam take the water's colour.
  vec3 froth = mix(vec3(0.5, 0.8, 0.8), FOAM, smoothstep(0.3, 0.42, noise(spot * vec2(3.1, 0.9) + vec2(9.0, time * 5.0))));
  color = over(color, froth * min(light, 1.05), 0.92 * foam(spot, amount) * step(0.01, amount));
  float cover = mix(color.a, 1.0, submerged * vFog.a);
  fragColor = vec4(encoded(mix(color.rgb, vFog.rgb, vFog.a)), 1.0) * cover;
}
