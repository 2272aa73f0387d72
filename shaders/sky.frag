// The sky, with its disc, its first stars, long clouds in two tones, and the cumulus of noon.

in vec3 vRay;

vec3 withDisc(vec3 color, vec3 direction) {
  float away = distance(direction, towardDisc) / discRadius, edge = fwidth(away);
  vec3 face = mix(horizon * 1.25, vec3(1.15, 1.02, 0.74), fade(-1.0, 0.7, (direction.y - towardDisc.y) / discRadius));
  // A disc on the side opposite the key light is the moon, and gets dark patches.
  if (away < 1.1 && dot(towardDisc, towardKey) < -0.3) {
    vec2 spot = (direction.xy - towardDisc.xy) / discRadius;
    float seas = 0.7 * noise(spot * 2.3 + 5.0) + 0.3 * noise(spot * 6.0);
    face = mix(face, midSky, 0.3 * smoothstep(0.5, 0.53, seas) + 0.14 * smoothstep(0.64, 0.67, seas));
  }
  color += horizon * 0.3 * exp(-1.3 * max(away - 1.0, 0.0));
  return mix(color, face, fade(1.0 + edge, 1.0 - edge, away));
}

vec3 withStars(vec3 color, vec3 direction) {
  vec2 spot = direction.xz / (1.0 + direction.y) * 46.0, cell = floor(spot);
  float luck = scatter(cell);
  float away = distance(spot - cell, 0.2 + 0.6 * fract(luck * vec2(37.0, 91.0)));
  return color + fade(0.075, 0.0, away) * step(0.86, luck) * smoothstep(0.3, 0.55, direction.y) * (1.0 - daylight);
}

// Cloud density in a direction: above zero inside a cloud.
float cloudAt(vec3 direction) {
  vec2 spot = direction.xz / (max(direction.y, 0.0) + 0.2) * mix(vec2(0.6, 3.4), vec2(1.5), daylight) + vec2(3.0 * sin(time * 0.01), 7.0);
  float cover = 0.66 * noise(spot) + 0.24 * noise(spot * vec2(3.4, 2.6)) + 0.1 * noise(spot * vec2(11.0, 6.0));
  cover -= 0.3 * fade(2.2, 0.8, distance(direction, towardDisc) / discRadius);
  return cover - 0.56 - 0.3 * fade(0.12, 0.02, direction.y) - 0.3 * smoothstep(0.26, 0.7, direction.y);
}

vec3 withClouds(vec3 color, vec3 direction) {
  float cloud = cloudAt(direction), edge = fwidth(cloud) + 0.004;
  if (cloud < -edge || direction.y < 0.0) return color;
  // Light the undersides: a point is lit by the low sun if there is no cloud just below it.
  float shaded = fade(-0.02, 0.03, cloudAt(direction * vec3(1.0, 0.94, 1.0)));
  vec3 lining = mix(horizon * 1.2, mix(horizon, midSky, 0.6), smoothstep(0.1, 0.42, direction.y));
  vec3 body = mix(midSky * 1.1, mix(midSky, nearFog, 0.65), smoothstep(0.08, 0.4, direction.y));
  vec3 tone = mix(mix(lining, body, shaded), mix(horizon, vec3(1.1), shaded), daylight);
  return mix(color, tone, (0.75 - 0.45 * daylight) * fade(-edge, edge, cloud));
}

// The height of the cumulus at an azimuth, in 96ths of a turn. It is lowest straight ahead, behind the tower.
float towering(float around) {
  float angle = around * 0.0654498;
  return (2.3 + 1.6 * sin(6.0 * angle + 4.0) + 0.6 * sin(13.0 * angle)) * (1.0 - 0.6 * fade(7.0, 1.0, abs(around)));
}

// Adds three rows of cumulus at the horizon, each white at its top and shading to blue behind the next row.
vec3 withCumulus(vec3 color, vec3 direction) {
  vec2 spot = vec2(atan(direction.x, -direction.z), direction.y) / 0.0654498;
  float edge = fwidth(spot.y);
  if (daylight < 0.5 || spot.y > 5.7 || spot.y < 0.0) return color;
  vec3 shade = mix(color, mix(nearFog, horizon, 0.35), 0.75);
  for (float row = 0.0; row < 3.0; row++) {
    float share = 1.0 - 0.26 * row, inside = share * towering(spot.x) - spot.y;
    for (float cell = floor(spot.x) - 1.0; cell < spot.x + 1.0; cell++) {
      float luck = scatter(vec2(mod(cell, 96.0), row)), middle = cell + 0.2 + 0.6 * fract(7.0 * luck);
      inside = max(inside, 0.45 + 0.6 * luck - distance(spot, vec2(middle, share * towering(middle))));
    }
    vec3 tone = mix(vec3(1.05), shade, smoothstep(-0.2, 1.4, inside));
    color = mix(color, tone, smoothstep(0.0, edge, inside) * smoothstep(0.0, 2.0, spot.y));
  }
  return color;
}

void main() {
  vec3 direction = normalize(vRay);
  vec3 color = sky(direction);
  if (submerged < 0.5) color = withCumulus(withClouds(withDisc(withStars(color, direction), direction), direction), direction);
  finish(color);
}
