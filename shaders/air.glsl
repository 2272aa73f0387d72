// The sky, and the fog that melts into it.

vec3 sky(vec3 direction) {
  // The glow stands higher round the disc.
  float toward = max(dot(direction, towardDisc), 0.0);
  float height = direction.y * (1.25 - 0.45 * toward * toward * toward);
  vec3 color = mix(horizon, midSky, smoothstep(0.0, 0.26, height));
  // Mixed as the eye sees it, or the bright pink would swamp the dark blue.
  color = mix(sqrt(color), sqrt(zenith), smoothstep(0.08, 0.74, height));
  color *= color;
  return mix(color, mix(nearFog, midSky, 0.45), fade(0.01, -0.14, direction.y));
}

// The fog's colour and share in front of a point, given the share that distance accounts for.
vec4 haze(vec3 position, float share, float mist) {
  share = 1.0 - (1.0 - share) * (1.0 - mist);
  return vec4(mix(nearFog, sky(normalize(position - eye)), share * share), share);
}

// `height` is the point's own, before any bend.
vec4 fog(vec3 position, float height) {
  float range = distance(position, eye), depth = range / fogDistance;
  float mist = 0.85 * fade(mistTop, mistBottom, height) * smoothstep(0.0, 40.0, range);
  return haze(position, 1.0 - exp(-depth * sqrt(depth)), mist);
}
