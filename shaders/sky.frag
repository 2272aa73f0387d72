// The sky, with its disc, its first stars, and long clouds in two tones.

in vec3 vRay;

vec3 withDisc(vec3 color, vec3 direction) {
  float away = distance(direction, towardDisc) / discRadius, edge = fwidth(away);
  vec3 face = mix(horizon * 1.25, vec3(1.15, 1.02, 0.74), fade(-1.0, 0.7, (direction.y - towardDisc.y) / discRadius));
  color += horizon * 0.3 * exp(-1.3 * max(away - 1.0, 0.0));
  return mix(color, face, fade(1.0 + edge, 1.0 - edge, away));
}

vec3 withStars(vec3 color, vec3 direction) {
  vec2 spot = direction.xz / (1.0 + direction.y) * 46.0, cell = floor(spot);
  float luck = scatter(cell);
  float away = distance(spot - cell, 0.2 + 0.6 * fract(luck * vec2(37.0, 91.0)));
  return color + fade(0.075, 0.0, away) * step(0.86, luck) * smoothstep(0.3, 0.55, direction.y) * (1.0 - daylight);
}

// Above zero in a cloud.
float cloudAt(vec3 direction) {
  vec2 spot = direction.xz / (max(direction.y, 0.0) + 0.2) * mix(vec2(0.6, 3.4), vec2(1.5), daylight) + vec2(3.0 * sin(time * 0.01), 7.0);
  float cover = 0.66 * noise(spot) + 0.24 * noise(spot * vec2(3.4, 2.6)) + 0.1 * noise(spot * vec2(11.0, 6.0));
  cover -= 0.3 * fade(2.2, 0.8, distance(direction, towardDisc) / discRadius);
  return cover - 0.56 - 0.3 * fade(0.12, 0.02, direction.y) - 0.3 * smoothstep(0.26, 0.7, direction.y);
}

vec3 withClouds(vec3 color, vec3 direction) {
  float cloud = cloudAt(direction), edge = fwidth(cloud) + 0.004;
  if (cloud < -edge || direction.y < 0.0) return color;
  // The low sun gilds whatever has no more cloud under it.
  float shaded = fade(-0.02, 0.03, cloudAt(direction * vec3(1.0, 0.94, 1.0)));
  vec3 lining = mix(horizon * 1.2, mix(horizon, midSky, 0.6), smoothstep(0.1, 0.42, direction.y));
  vec3 body = mix(midSky * 1.1, mix(midSky, nearFog, 0.65), smoothstep(0.08, 0.4, direction.y));
  vec3 tone = mix(mix(lining, body, shaded), mix(horizon, vec3(1.1), shaded), daylight);
  return mix(color, tone, (0.75 - 0.45 * daylight) * fade(-edge, edge, cloud));
}

void main() {
  vec3 direction = normalize(vRay);
  vec3 color = sky(direction);
  finish(submerged > 0.5 ? color : withClouds(withDisc(withStars(color, direction), direction), direction));
}
