// The river's surface from above and from below, the wakes on it, and the shafts of light under it.
// It only reflects and foams; what lies under it tints itself, in wet.glsl.

in vec3 vPosition;
in vec3 vUnbent;
in vec3 vNormal;
in vec4 vColor;   // foam, metres of depth over 8, nearness to a bank, salt
in vec3 vPattern; // metres across, metres along, and the kind: 0 surface, 1 wake, 2 shaft
in vec4 vFog;

const vec3 FOAM = vec3(0.92, 0.95, 0.88);

float ripple(vec2 spot) {
  return noise(spot * vec2(0.55, 0.42) + vec2(0.0, time * 1.2)) + 0.45 * noise(spot * vec2(1.5, 1.35) + vec2(time * 0.4, time * 4.4));
}

// Foam coverage: streaks that run downstream, and merge as `amount` nears 1.
float foam(vec2 spot, float amount) {
  float lace = 0.6 * noise(spot * vec2(1.7, 0.5) + vec2(0.0, time * 2.1)) + 0.4 * noise(spot * vec2(4.6, 1.9) + vec2(0.0, time * 8.6));
  float edge = fwidth(lace) + 0.01, cover = lace + amount - 1.0;
  return 0.35 * smoothstep(-0.1 - edge, -0.1 + edge, cover) + 0.65 * smoothstep(-edge, edge, cover);
}

vec4 over(vec4 under, vec3 color, float share) {
  float cover = mix(under.a, 1.0, share);
  return vec4(mix(under.rgb * under.a, color, share) / max(cover, 1e-4), cover);
}

vec4 fromAbove(vec3 ray, vec3 normal, float height, vec4 body) {
  vec3 bounce = reflect(ray, normal);
  bounce.y = abs(bounce.y);
  // Near the banks, low reflection rays take the colour of the trees instead of the sky.
  float trees = smoothstep(0.0, 0.07, 0.42 * vColor.b * vColor.b + 0.05 * (height - 0.7) - bounce.y);
  vec3 mirrored = mix(sky(bounce), vec3(0.02, 0.09, 0.11), 0.85 * trees);
  float grazing = 1.0 - max(dot(-ray, normal), 0.0), square = grazing * grazing, range = distance(vPosition, eye);
  vec4 color = over(body, mirrored, 0.015 + 0.62 * square * square * square * square);
  float crest = smoothstep(0.0, 0.03, 0.035 - abs(height - 0.92)) * fade(45.0, 8.0, range);
  color = over(color, mix(horizon, FOAM, 0.5), 0.16 * crest);
  // The backs of the ripples catch the sky, and their wavelets break the sun into glints.
  float wavelet = noise(vPattern.xy * vec2(2.2, 3.4) + vec2(height, time * 3.0));
  color = over(color, mix(midSky, horizon, square), 0.3 * square * smoothstep(1.0, 1.03, height + 0.14 * wavelet));
  // Sun glints fade out near the camera, where one would be as large as the salmon.
  float glint = smoothstep(0.9945, 0.9965, dot(bounce, towardDisc) + 0.016 * (wavelet - 0.6) - 0.014 * fade(14.0, 5.0, range));
  return over(color, horizon * 1.5, (1.0 - trees) * glint);
}

// Where the river meets the sea: clouds of jade water that billow out into the blue, behind a line of foam.
vec4 estuary(vec2 spot, float swell) {
  vec2 drift = spot * 0.3 + vec2(0.0, time * 0.22);
  float roll = noise(drift), billow = abs(roll - 0.5) + 0.45 * abs(noise(drift * 2.7 + roll) - 0.5);
  float salt = vColor.a - 0.2 * billow + 0.04, edge = fwidth(salt);
  vec3 bands = smoothstep(-edge, edge, salt - vec3(0.3, 0.41, 0.5));
  vec3 sea = mix(vec3(0.004, 0.06, 0.2), vec3(0.01, 0.2, 0.38), smoothstep(-0.6, 1.0, swell));
  vec3 river = mix(vec3(0.03, 0.33, 0.38), vec3(0.16, 0.66, 0.54), 0.4 * bands.x + 0.45 * bands.y + 0.15 * swell);
  // A web of foam trails behind the river's front and the crest of each swell.
  float front = fade(0.43, 0.5, salt) * (1.0 - bands.z), crest = bands.z * smoothstep(0.55, 1.0, swell) * (0.45 + 0.5 * vColor.b);
  float web = abs(noise(spot * 2.3 + roll) + 0.5 * noise(spot * 5.1 + time * 0.5) - 0.75);
  float lace = smoothstep(0.0, 0.01 + fwidth(web), 0.3 * front * front + 0.16 * crest - 0.02 - web);
  return vec4(mix(mix(river, sea, bands.z), FOAM, lace), 0.85 * smoothstep(0.0, 0.35, vColor.a) * smoothstep(0.02, 0.25, vColor.g));
}

vec4 fromBelow(vec3 ray, float height) {
  // Snell's window: the sky shows overhead, and further out the surface reflects the depths.
  float window = smoothstep(0.2, 0.62, ray.y + 0.3 * (height - 0.7));
  vec3 color = mix(vec3(0.1, 0.5, 0.47), vec3(0.85, 0.95, 0.8), window) + 0.25 * smoothstep(0.88, 0.93, height);
  return vec4(color, 0.94 - 0.2 * window);
}

void main() {
  vec2 spot = vPattern.xy;
  if (vPattern.z > 1.5) {
    float across = sin(3.14159 * spot.x), shimmer = 0.55 + 0.45 * sin(time * 1.1 + vUnbent.x + vUnbent.z * 0.2);
    float share = 0.3 * submerged * across * across * spot.y * shimmer * smoothstep(1.5, 6.0, distance(vPosition, eye));
    fragColor = vec4(vec3(0.9, 1.0, 0.8) * share * (1.0 - vFog.a), 0.0);
    return;
  }
  vec4 color = vec4(FOAM, 0.0);
  float amount = vColor.r;
  if (vPattern.z < 0.5) {
    float height = ripple(spot);
    vec2 slope = (vec2(ripple(spot + vec2(0.3, 0.0)), ripple(spot + vec2(0.0, 0.3))) - height) * 0.36;
    vec3 ray = normalize(vPosition - eye);
    vec4 body = vec4(0.0);
    if (vColor.a > 0.0) {
      // Swells roll in from the sea, and lag by the shore.
      float phase = 0.9 * spot.y + 2.5 * vColor.b * vColor.b + 3.5 * noise(spot * 0.13) + 0.6 * height - 1.9 * time;
      slope.y += 0.1 * vColor.a * cos(phase);
      body = estuary(spot, sin(phase));
    }
    color = submerged > 0.5 ? fromBelow(ray, height) : fromAbove(ray, normalize(vNormal + vec3(slope.x, 0.0, -slope.y)), height, body);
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
