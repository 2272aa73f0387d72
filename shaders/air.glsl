// The sky gradient, and distance fog that blends into it.

vec3 sky(vec3 direction) {
  // The horizon's glow reaches higher toward the sun or moon.
  float toward = max(dot(direction, towardDisc), 0.0);
  float height = direction.y * (1.25 - 0.45 * toward * toward * toward);
  vec3 color = mix(horizon, midSky, smoothstep(0.0, 0.26, height));
  // Mixed in gamma space. In linear space the bright pink would swamp the dark blue.
  color = mix(sqrt(color), sqrt(zenith), smoothstep(0.08, 0.74, height));
  color *= color;
  return mix(color, mix(nearFog, midSky, 0.45), fade(0.01, -0.14, direction.y));
}

// The fog's colour (rgb) and opacity (a) at a point: the distance fog's `share` combined with the height `mist`.
vec4 haze(vec3 position, float share, float mist) {
  share = 1.0 - (1.0 - share) * (1.0 - mist);
  vec3 ray = normalize(position - eye);
  // Thin fog scatters the sun or the moon forward.
  float toward = max(dot(ray, towardDisc), 0.0);
  vec3 near = mix(nearFog, horizon, 0.3 * shaftStrength * pow(max(toward, 0.0), 10.0));
  return vec4(mix(near, sky(ray), share * share), share);
}

// Distance and height fog. `height` is the point's y before the pop-up bend.
vec4 fog(vec3 position, float height) {
  float range = distance(position, eye), depth = range / fogDistance;
  float mist = 0.85 * fade(mistTop, mistBottom, height) * smoothstep(12.0, 70.0, range);
  return haze(position, 1.0 - exp(-depth * sqrt(depth)), mist);
}
