// Every water: the river from above and below, wakes, falls, brooks and the flood. `art/water.rs` makes its vertices.
// Without HDR it only reflects and foams, and what lies under it tints itself, in wet.glsl.

in vec3 vPosition;
in vec3 vUnbent;
in vec3 vNormal;
in vec4 vColor;   // foam, metres of depth over 8, nearness to a bank, salt
in vec4 vPattern; // metres across, metres upstream, the kind, and the waves' height
in vec4 vFog;

const float SURFACE = 0.0, WAKE = 1.0, SHAFT = 2.0, FALL = 3.0, BROOK = 4.0, POLISH = 5.0, CURRENT = 6.0;
const vec3 FOAM = vec3(0.95, 0.98, 0.94);

float ripple(vec2 spot) {
  return noise(spot * vec2(0.55, 0.42) + vec2(0.0, time * 1.2)) + 0.45 * noise(spot * vec2(1.5, 1.35) + vec2(time * 0.4, time * 4.4));
}

// Foam coverage: a lace of burst bubbles that is drawn out downstream, and closes up as `amount` nears 1.
float foam(vec2 spot, float amount) {
  vec3 broad = noises(spot * vec2(0.085, 0.034) + vec2(0.0, time * 0.09));
  float web = noises(spot * vec2(0.42, 0.2) + vec2(0.0, time * 0.66) + 0.3 * broad.rg).b;
  float lace = 0.52 * web + 0.16 * broad.b + 0.32 * broad.g + 0.66 * amount - 0.86, edge = 0.7 * fwidth(lace) + 0.004;
  // A thin film lies round the thick of it.
  return 0.22 * smoothstep(-edge, edge, lace + 0.09) * min(3.0 * amount, 1.0) + 0.78 * smoothstep(-edge, edge, lace);
}

vec4 over(vec4 under, vec3 color, float share) {
  float cover = mix(under.a, 1.0, share);
  return vec4(mix(under.rgb * under.a, color, share) / max(cover, 1e-4), cover);
}

// The sky that a ray mirrors. Near the banks, a low ray takes the colour of the trees instead.
vec3 mirroredSky(vec3 ray, float height) {
  float trees = smoothstep(0.0, 0.07, 0.42 * vColor.b * vColor.b + 0.05 * (height - 0.7) - ray.y);
  return mix(sky(ray), 0.5 * depths * nearFog + 0.1 * nearFog, 0.85 * trees);
}

vec4 fromAbove(vec3 ray, vec3 slope, float height, vec4 body, vec3 light) {
  vec3 normal = normalize(vNormal + slope), mirrored = reflect(ray, normal);
  mirrored.y = abs(mirrored.y);
  float grazing = 1.0 - abs(dot(ray, normal)), square = grazing * grazing, range = distance(vPosition, eye);
#ifdef HDR
  // The mirror is calmer than the surface, so that what it shows can be told.
  vec3 calm = reflect(ray, normalize(vNormal + 0.4 * slope));
  calm.y = max(abs(calm.y), 0.02);
  vec4 color = over(body, reflected(vPosition, calm, mirroredSky(mirrored, height)), 0.03 + (round(vPattern.z) == BROOK ? 0.3 : 0.82) * square * square * grazing);
#else
  vec4 color = over(body, mirroredSky(mirrored, height), 0.02 + 0.7 * square * square * square);
#endif
  // The backs of the ripples catch the sky, and their wavelets break the sun into glints.
  float wavelet = noise(vPattern.xy * vec2(2.2, 3.4) + vec2(height, time * 3.0));
  color = over(color, mix(midSky, horizon, square), 0.16 * square * smoothstep(1.0, 1.03, height + 0.14 * wavelet));
  // Sun glints fade out near the camera, where one would be as large as the salmon.
  float glint = smoothstep(0.9955, 0.9972, dot(mirrored, towardDisc) + 0.016 * (wavelet - 0.6) - 0.014 * fade(14.0, 5.0, range));
  return over(color, horizon * 2.6, glint * fade(0.9, 0.5, cloudCover) * smoothstep(0.8, 1.0, light.r));
}

// Where the river meets the sea: clouds of jade water that billow out into the blue, behind a line of foam.
vec4 estuary(vec2 spot, float swell, inout float froth) {
  float salt = vColor.a - 0.25 * noises(spot * 0.03 + vec2(0.0, time * 0.02)).r + 0.12, edge = fwidth(salt);
  vec3 bands = smoothstep(-edge, edge, salt - vec3(0.3, 0.41, 0.5));
  vec3 sea = mix(vec3(0.004, 0.06, 0.2), vec3(0.01, 0.2, 0.38), smoothstep(-0.6, 1.0, swell));
  vec3 river = mix(vec3(0.03, 0.33, 0.38), vec3(0.16, 0.66, 0.54), 0.4 * bands.x + 0.45 * bands.y + 0.15 * swell);
  froth = max(froth, 0.6 * fade(0.4, 0.5, salt) * (1.0 - bands.z) + bands.z * smoothstep(0.55, 1.0, swell) * (0.3 + 0.25 * vColor.b));
  return vec4(mix(river, sea, bands.z), 0.8 * smoothstep(0.0, 0.35, vColor.a) * smoothstep(0.02, 0.25, vColor.g));
}

vec4 fromBelow(vec3 ray, float height) {
  // Snell's window: the sky shows overhead, and further out the surface reflects the depths.
  float window = smoothstep(0.2, 0.62, ray.y + 0.3 * (height - 0.7));
  vec3 color = mix(vec3(0.1, 0.5, 0.47), vec3(0.85, 0.95, 0.8), window) + 0.25 * smoothstep(0.88, 0.93, height);
  return vec4(color, 0.94 - 0.2 * window);
}

// Falling water: ropes of white on a body that is too full of air to see through. It frays where there is less foam.
vec4 falling(vec2 spot, vec3 light) {
  float rope = 0.6 * noises(spot * vec2(0.3, 0.022) + vec2(0.0, time * 0.17)).r + 0.4 * noises(spot * vec2(0.55, 0.07) + vec2(0.3, time * 0.62)).g;
  float edge = fwidth(rope) + 0.01, froth = rope + 0.4 * vColor.r - 0.08;
  vec3 color = mix(mix(depths, shallows, 0.1 + 0.8 * rope), mix(shallows, FOAM, 0.35), smoothstep(-edge, edge, froth - 0.6));
  return vec4(mix(color, FOAM, smoothstep(-edge, edge, froth - 0.76)) * light * (0.7 + 0.4 * rope), 0.94 * smoothstep(-edge, edge, rope - 0.8 * vColor.b));
}

// A patch of water with a current of its own: bright under bowed arcs where it helps, dark under streaks where it hinders.
vec4 current(vec2 spot, vec3 light) {
  float run = spot.y + 8.0 * vColor.g * time;
  vec3 grain = noises(vec2(0.8 * spot.x, 0.05 * run));
  float rough = noise(vUnbent.xz * 0.7 + 0.4 * time), inside = fade(1.0, 0.72, vColor.b + 0.14 * (rough - 0.5));
  float arc = 0.5 + 0.5 * sin(1.9 * run + 2.4 * rough), mark = mix(grain.g + 0.17, 0.78 * arc + 0.3 * grain.r, vColor.r);
  float edge = fwidth(mark) + 0.01;
  vec3 body = mix(0.3 * depths + vec3(0.0, 0.004, 0.03), vec3(0.1, 0.85, 0.68), vColor.a);
  return over(vec4(body * light, 0.68 * inside), FOAM * (0.4 + 0.7 * light), 0.9 * inside * smoothstep(-edge, edge, mark - 0.82));
}

// The slope of the rings that spread from a splash. Their crests add to the `froth`.
vec2 splashRings(inout float froth) {
  vec2 slope = vec2(0.0);
  for (int i = 0; i < MAX_RINGS && rings[i].w > 0.0; i++) {
    vec2 away = vUnbent.xz - rings[i].xy;
    float behind = rings[i].z - length(away), strength = rings[i].w * smoothstep(-0.15, 0.1, behind) * fade(1.5, 0.0, behind);
    slope += away / (length(away) + 1e-3) * sin(11.0 * behind) * 0.5 * strength;
    froth = max(froth, strength * fade(0.45, 0.1, behind));
  }
  return slope;
}

vec4 surface(vec2 spot, float kind, vec3 light, inout float froth) {
  float height = ripple(spot);
  vec2 tilt = (vec2(ripple(spot + vec2(0.3, 0.0)), ripple(spot + vec2(0.0, 0.3))) - height) * 0.36;
  vec3 ray = normalize(vPosition - eye);
  // The cut face of the flood is clearer than a surface, so that the floors behind it show.
  float murk = mix(0.4, 1.0, abs(vNormal.y));
  vec4 sea = vec4(0.0), body = vec4(mix(shallows, depths, min(3.0 * vColor.g, 1.0)) * light, 0.85 * float(kind == BROOK));
  if (vColor.a > 0.0) {
    // Swells roll in from the sea, and lag by the shore.
    float phase = 0.9 * spot.y + 2.5 * vColor.b * vColor.b + 3.5 * noise(spot * 0.13) + 0.6 * height - 1.9 * time;
    tilt.y += 0.1 * vColor.a * cos(phase);
    sea = estuary(spot, sin(phase), froth);
  }
#ifdef HDR
  vec3 wave = waves(spot) * vPattern.w;
  vec2 rung = splashRings(froth) + (rain > 0.0 ? 0.22 * rainRings(vUnbent.xz) * fade(30.0, 8.0, distance(vPosition, eye)) * exposed(vUnbent) : vec2(0.0));
  tilt = 0.7 * tilt - wave.yz;
  vec3 slope = vec3(tilt.x + rung.x, 0.0, rung.y - tilt.y);
  // The way upstream, from how the surface is mapped.
  vec3 upstream = dFdy(vUnbent) * dFdx(spot.x) - dFdx(vUnbent) * dFdy(spot.x);
  upstream *= sign(dFdx(spot.x) * dFdy(spot.y) - dFdy(spot.x) * dFdx(spot.y)) / (length(upstream) + 1e-9);
  if (submerged < 0.5) {
    body = vec4(refracted(vPosition, slope, kind == BROOK ? 8.0 * vColor.g : 0.3 * step(0.5, vNormal.y), murk, light), 1.0);
    // Foam gathers where the water meets anything, streams away from it, and breaks on the highest crests.
    if (kind == SURFACE) froth = max(froth, 0.95 * contact(vPosition, 0.34));
    for (float i = 1.0; i < 2.5 + effort && kind == SURFACE; i++) froth = max(froth, (0.72 - 0.1 * i) * contact(vPosition + upstream * 0.8 * i, 0.08));
    froth += 0.8 * max(wave.x, 0.0);
    // Light comes through a crest, and the face of a wave is dark.
    float swell = wave.x - 0.7 * wave.z;
    body.rgb *= 0.92 + 1.7 * swell - 0.16 * fade(-0.03, -0.045, swell);
    body.rgb += 0.2 * shallows * light * smoothstep(0.05, 0.065, swell);
  }
#else
  vec3 slope = vec3(tilt.x, 0.0, -tilt.y);
  if (kind == SURFACE) froth = max(froth, 1.05 * fade(0.075, 0.0, vColor.g));
#endif
  if (submerged > 0.5) return fromBelow(ray, height);
  // The water darkens round the subject, so that it stands out in tone and not only in hue.
  float shade = subject.w * float(kind == SURFACE) * fade(3.4, 0.6, distance(vUnbent, subject.xyz - vec3(0.0, 0.9, 0.0)));
  return over(fromAbove(ray, slope, height, over(body, sea.rgb * light, sea.a), light), 0.2 * depths, 0.72 * shade);
}

void main() {
  vec2 spot = vPattern.xy;
  float kind = round(vPattern.z), froth = vColor.r;
  if (kind == SHAFT) {
    float across = sin(3.14159 * spot.x), shimmer = 0.55 + 0.45 * sin(time * 1.1 + vUnbent.x + vUnbent.z * 0.2);
    add(vec3(0.9, 1.0, 0.8), 0.3 * submerged * across * across * spot.y * shimmer * smoothstep(1.5, 6.0, distance(vPosition, eye)) * (1.0 - vFog.a));
    return;
  }
#ifdef HDR
  if (kind == POLISH) {
    vec3 wavy = normalize(vec3(0.0, 1.0, 0.0) + 0.05 * (noises(spot * 0.2).grb - 0.5) * vec3(1.0, 0.0, 1.0));
    vec3 mirrored = reflected(vPosition, reflect(normalize(vPosition - eye), wavy), vec3(0.0));
    fragColor = vec4(0.42 * mirrored, 0.26) * smoothstep(0.1, 0.4, contact(vPosition, 0.2));
    return;
  }
#endif
  vec3 light = min(0.42 + 0.62 * lightOn(vPosition, vec3(0.0, 1.0, 0.0)), 1.1);
  vec4 color = vec4(FOAM, 0.0);
  if (kind == FALL) {
    color = falling(spot, light);
  } else if (kind == CURRENT) {
    color = current(spot, light);
  } else {
    if (kind != WAKE) color = surface(spot, kind, light, froth);
    color = over(color, FOAM * (0.35 + 0.68 * light), 0.96 * foam(spot, froth) * step(0.01, froth));
  }
#ifdef CUSTOM
  color.a *= customCover();
#endif
  color = vec4(mix(color.rgb, vFog.rgb, vFog.a), mix(color.a, 1.0, submerged * vFog.a * float(kind == SURFACE)));
#ifdef HDR
  fragColor = vec4(color.rgb, 1.0) * color.a;
#else
  blend(color.rgb, color.a);
#endif
}
