// The one wind, which moves leaves, grass and banners.

vec3 wind(vec3 spot) {
  float gust = sin(time * 2.3 + spot.x * 0.9 + spot.z * 0.6) + 0.45 * sin(time * 6.1 + spot.x * 3.7);
  return vec3(0.5, 0.12, 0.8) * gust * (0.6 + 0.4 * windStrength) + vec3(0.7, 0.0, 0.2) * (windStrength - 1.0);
}
