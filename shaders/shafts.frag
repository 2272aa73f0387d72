// Shafts of light: green is how much open sky lies between a pixel and the sun or the moon.

in vec2 vSpot;

out vec4 fragColor;

void main() {
  vec3 disc = projected(eye + towardDisc * 1000.0);
  float ahead = smoothstep(0.2, 0.6, dot(forward, towardDisc)), taps = 12.0 + 12.0 * effort, open = 0.0;
  float offset = interleaved(gl_FragCoord.xy);
  // Taps are kept to the bright sky round the disc, so that whatever crosses it casts a long ray.
  vec2 away = vSpot - disc.xy, scale = 2.0 * vec2(spreadX, spreadY);
  float angle = length(away * scale), glare = min(1.0, (0.16 + 1.5 * discRadius) / angle);
  for (float i = offset; i < taps && ahead > 0.0; i++) open += smoothstep(180.0, 420.0, depthAt(disc.xy + away * glare * i / taps));
  // Streaks, as the air is never even.
  vec2 way = away * scale / (angle + 1e-4);
  float streaks = 1.5 * smoothstep(0.35, 0.75, 0.6 * noise(way * 4.0 + 0.3 * sin(0.2 * time)) + 0.4 * noise(way * 9.0 - 0.4 * sin(0.13 * time)));
  float air = 1.0 - exp(-depthAt(vSpot) / 45.0);
  fragColor = vec4(0.0, ahead * open / taps * mix(0.45, streaks, smoothstep(0.04, 0.22, angle)) * air * exp(-2.4 * angle), 0.0, 0.0);
}
