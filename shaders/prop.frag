// Shades a rigid mesh. The name of the program, such as CUT, chooses the look.

in vec3 vPosition;
in vec3 vUnbent;
in vec3 vNormal;
in vec4 vColor;
in vec4 vPattern;
in vec4 vFog;
#ifndef HDR
in vec3 vLamps;
#endif

// The sea of cloud: billows that are lit from the key's side, and paler as `heaped` rises.
vec3 vapour(vec3 position, vec3 normal, float heaped) {
  vec2 spot = (position.xz + 0.6 * position.y) * 0.0042 + 0.6 * cloudDrift();
  float billow = noises(spot).r;
#ifdef HDR
  vec2 aside = towardKey.xz * 0.012;
  float fine = noises(spot * 3.1).r, slope = 3.2 * (billow - noises(spot + aside).r) + 0.9 * (fine - noises(spot * 3.1 + aside).r);
  billow = mix(billow, fine, 0.22);
#else
  float slope = 0.0;
#endif
  // Far off, or under a low sun, their relief would only be noise.
  slope *= mix(0.35, 1.0, daylight) * fade(700.0, 100.0, distance(position, eye));
  float tone = 0.75 * billow + slope + 0.4 * heaped + 0.55 * dot(normal, towardKey) - 0.5;
  vec3 deep = mix(nearFog, midSky, 0.3) * vec3(0.74, 0.68, 0.84), pale = mix(horizon, vec3(1.0, 0.93, 0.86), 0.1 + 0.8 * daylight);
  return mix(deep, pale, 0.6 * smoothstep(-0.1, 0.9, tone) + 0.34 * smoothstep(0.36, 0.46, tone));
}

// Lights a surface, and returns as alpha the share of that light which is ambient.
vec4 lit(vec3 albedo, vec3 normal) {
#ifdef HDR
  float share = facing(normal), isLeaf = float(round(vPattern.z) == LEAVES);
  // Leaves pass light on to the side away from it.
  float through = isLeaf * (0.18 + 0.5 * smoothstep(0.2, 1.0, dot(normalize(vPosition - eye), towardKey)));
  vec3 key = share + through > 0.0 ? keyOn(vPosition + isLeaf * 0.6 * towardKey, vNormal) * (share + through) : vec3(0.0);
  vec3 ambient = fill(normal) + lampsOn(vUnbent, normal);
  return vec4(albedo * (ambient + key), 1.0 - 0.4 * luminance(key) / luminance(ambient + key + 1e-4));
#else
  return vec4(albedo * (lightOn(vPosition, normal) + vLamps), 1.0);
#endif
}

// Adds the sky's reflection and the highlight of its sun or moon.
vec3 glossy(vec3 color, vec3 normal, float gloss) {
  vec3 ray = normalize(vPosition - eye), mirrored = reflect(ray, normal);
  float grazing = 1.0 - abs(dot(ray, normal));
  color = mix(color, sky(mirrored), gloss * (0.25 + 0.75 * grazing * grazing));
#ifdef HDR
  color += 0.9 * sqrt(gloss) * horizon * pow(max(dot(mirrored, towardDisc), 0.0), 60.0) * fade(1.1, 0.5, cloudCover);
#endif
  return color;
}

void main() {
#ifdef SOLID
  if (abs(vPattern.z - VAPOUR) < 0.1) {
    finish(mix(vapour(vPosition, normalize(vNormal), vColor.r), vFog.rgb, vFog.a), 0.0);
    return;
  }
#endif
  vec3 normal = normalize(vNormal);
#ifdef BACKDROP
  vec3 albedo = vColor.rgb, color = albedo * (fill(normal) + 0.6 * keyLight * facing(normal));
  float ambient = 0.0;
#else
  #ifdef CUTOUT
  if (!gl_FrontFacing) normal = -normal;
  #endif
  vec4 pattern = patternAt(vPattern.xyz);
  vec3 albedo = vColor.rgb * pattern.rgb * pattern.rgb * 4.0;
  // The fractional part of the pattern index holds the depth under water, over 16.
  float depth = (vPattern.z - round(vPattern.z)) * 16.0 - 0.001, gloss = pattern.a, up = normal.y;
  #ifdef CUSTOM
  albedo = customAlbedo(albedo);
  #endif
  #ifdef HDR
  addRelief(vPattern.xyz, vUnbent + origin, length(fwidth(vUnbent)) * 0.5, normal, albedo);
  #endif
  #ifndef OBSTACLE
  float open = exposed(vUnbent) * step(depth, 0.0) * step(vColor.a, 0.65);
  float paved = step(PAVING.x - 0.5, vPattern.z) * step(vPattern.z, PAVING.y + 0.5), stone = paved * open * smoothstep(0.5, 0.9, up);
  vec2 ground = vUnbent.xz + origin.xz;
  float patches = 0.5;
  if (rain + snow > 0.0) patches = dot(noises(ground * 10.0 / WORLD_PERIOD).rg, vec2(0.3, 0.7));
  // The wind carves snow into long ridges, and scours the ground between them.
  if (snow > 0.0) patches += 0.55 * noises(ground * mat2(12, 5, -19, 46) / WORLD_PERIOD).r - 0.3;
  albedo = weathered(albedo, mix(up, normal.y, 0.3), patches, open, paved);
    #ifdef HDR
  // Stone has a sheen, and shines when it is wet. Puddles gather where it is level.
  float puddle = max(rain * stone * smoothstep(0.97, 0.99, up) * smoothstep(0.52, 0.56, patches - 0.5 * (pattern.g - 0.5)), step(0.9, gloss));
  if (puddle > 0.0) {
    vec2 tilt = 0.25 * rainRings(ground * 1.6) + 0.12 * (vec2(noise(ground * 3.0 + time), noise(ground * 5.0 - time)) - 0.5);
    normal = normalize(mix(normal, vec3(tilt.x, 1.0, tilt.y), puddle));
  }
  gloss = max(gloss, (0.05 + 0.12 * rain) * stone + 0.5 * puddle);
    #endif
  #endif
  vec4 shaded = lit(albedo, normal);
  vec3 color = shaded.rgb;
  float ambient = shaded.a;
  #ifdef CUSTOM
  color = customColor(color);
  #endif
  color = wet(color, vPosition, vNormal, depth, 0.0);
  if (gloss > 0.01) color = glossy(color, normal, gloss);
#endif

#ifdef CUTOUT
  if (isCutOut(vPosition)) discard;
#endif
#ifdef CUT
  if (isCut(vUnbent)) discard;
#endif
  color = glowing(color, albedo, vColor.a);
#ifdef OBSTACLE
  finish(mix(flare(albedo, color, vNormal, distance(vUnbent, eye)), vFog.rgb, 0.4 * vFog.a), 0.3);
#else
  // Lamps shine through fog.
  finish(mix(color, vFog.rgb, vFog.a * (1.0 - 0.6 * vColor.a)), ambient * (1.0 - vFog.a) * (1.0 - vColor.a));
#endif
}
