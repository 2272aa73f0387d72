// The sky, with its disc, its first stars and its clouds.

in vec3 vRay;

// A level direction as the clouds and the stars have it, which stay put while the route turns.
vec2 underSky(vec2 way) {
  return mat2(cos(heading), sin(heading), -sin(heading), cos(heading)) * way;
}

vec3 withDisc(vec3 color, vec3 direction) {
  float away = distance(direction, towardDisc) / discRadius, edge = fwidth(away);
  vec3 face = mix(horizon * 1.25, vec3(1.15, 1.02, 0.74), fade(-1.0, 0.7, (direction.y - towardDisc.y) / discRadius));
  // A disc that is away from the key light is the moon, and gets dark patches.
  if (away < 1.1 && dot(towardDisc, towardKey) < 0.0) {
    vec2 spot = (direction.xy - towardDisc.xy) / discRadius;
    float seas = 0.7 * noise(spot * 2.3 + 5.0) + 0.3 * noise(spot * 6.0);
    face = mix(face, midSky, 0.3 * smoothstep(0.5, 0.53, seas) + 0.14 * smoothstep(0.64, 0.67, seas));
  }
  // The sun is far brighter than white, and blooms. Thick cloud hides either.
  if (dot(towardDisc, towardKey) > 0.3) face *= 2.0;
  float clear = fade(0.95, 0.6, cloudCover);
  color += horizon * 0.3 * exp(-1.3 * max(away - 1.0, 0.0)) * (0.4 + 0.6 * clear);
  return mix(color, face, clear * fade(1.0 + edge, 1.0 - edge, away));
}

vec3 withStars(vec3 color, vec3 direction) {
  vec2 spot = underSky(direction.xz) / (1.0 + direction.y) * 46.0, cell = floor(spot);
  float luck = scatter(cell);
  float away = distance(spot - cell, 0.2 + 0.6 * fract(luck * vec2(37.0, 91.0)));
  return color + fade(0.075, 0.0, away) * step(0.86, luck) * smoothstep(0.3, 0.55, direction.y) * (1.0 - daylight);
}

// Marches up through the layer of cloud. Each slice is narrower than the one below, so that a cloud is a heap on a
// flat base, and is lit by its height and by whether the cloud thins toward the light.
vec3 withClouds(vec3 color, vec3 direction) {
  if (direction.y < 0.0) return color;
#ifdef HDR
  float slices = 10.0 + 8.0 * effort, offset = 0.5;
#else
  const float slices = 1.0, offset = 0.45;
#endif
  vec2 way = underSky(direction.xz) / (direction.y + 0.2) * 0.15, toLight = underSky(normalize(mix(towardDisc.xz, towardKey.xz, daylight))) * 0.014;
  // Fair-weather clouds keep clear of the disc.
  float thinning = 0.3 * fade(3.0, 0.8, distance(direction, towardDisc) / discRadius) * fade(0.8, 0.5, cloudCover);
  float near = pow(max(dot(direction, towardDisc), 0.0), 12.0), thickness = mix(0.09, 0.17, daylight), clear = 1.0;
  vec3 lit = mix(horizon * (1.15 + 0.7 * near), mix(horizon, vec3(1.12, 1.08, 1.0), 0.85), daylight);
  vec3 shade = mix(mix(midSky, nearFog, 0.55), mix(color, nearFog, 0.7) * vec3(0.95, 0.9, 0.92), daylight), sum = vec3(0.0);
  lit = mix(lit, shade * 1.35, smoothstep(0.6, 1.0, cloudCover));
  for (float i = 0.0; i < slices && clear > 0.02; i++) {
    float up = (i + offset) / slices;
    vec2 spot = way * (1.0 + thickness * up) + cloudDrift();
    float here = cloudAt(spot), inside = here - thinning - 0.2 * up * up - 0.02 * fade(0.15, 0.0, up);
#ifndef HDR
    // The fine octave, which frays the edge, is read once and left out of the lighting.
    inside += 0.2 * (textureLod(patterns, vec3(spot * 3.0 + 0.3, VAPOUR), 0.0).r - 0.56);
#endif
    if (inside <= 0.0) continue;
    float light = 0.1 + 9.0 * (here - cloudAt(spot + toLight)) + mix(0.25, 1.5 * up, daylight) + 0.4 * fade(0.05, 0.0, inside);
    float share = clear * smoothstep(0.0, 0.014, inside);
    sum += share * mix(shade * (1.0 - 1.1 * inside), lit, 0.25 * smoothstep(-0.2, 1.1, light) + dot(smoothstep(0.0, 0.06, light - vec2(0.25, 0.68)), vec2(0.375)));
    clear -= share;
  }
  return mix(color, sum + color * clear, 0.94 * smoothstep(0.0, 0.14, direction.y));
}

void main() {
  vec3 direction = normalize(vRay);
  vec3 color = sky(direction);
  if (submerged < 0.5) color = withClouds(withDisc(withStars(color, direction), direction), direction);
  finish(color, 0.0);
}
