// Screen-space ambient occlusion, from depth alone: how far the scene round a point rises above its surface.
// Red is the light that is left, and blue the depth, for the blur.

in vec2 vSpot;

out vec4 fragColor;

vec3 pointAt(vec2 spot) {
  vec2 size = vec2(textureSize(sceneDepth, 0));
  spot = (floor(spot * size) + 0.5) / size;
  return viewPoint(spot, depthAt(spot));
}

// The step along the surface to a neighbouring pixel, on the side that is less likely to be past an edge.
vec3 tangent(vec3 point, vec2 spot, vec2 pixel) {
  vec3 after = pointAt(spot + pixel) - point, before = point - pointAt(spot - pixel);
  return abs(after.z) < abs(before.z) ? after : before;
}

void main() {
  vec2 pixel = 1.0 / vec2(textureSize(sceneDepth, 0)), spot = vSpot - 0.25 * pixel;
  vec3 point = pointAt(spot);
  vec3 normal = normalize(cross(tangent(point, spot, vec2(0.0, pixel.y)), tangent(point, spot, vec2(pixel.x, 0.0))) + vec3(0.0, 0.0, -1e-12));
  float turn = interleaved(gl_FragCoord.xy), taps = 8.0 + 6.0 * effort, hidden = 0.0;
  float radius = min(0.9 + 0.035 * point.z, 0.22 * point.z);
  vec2 way = vec2(cos(6.2832 * turn), sin(6.2832 * turn)), reach = 0.5 * radius / (point.z * vec2(spreadX, spreadY));
  for (float i = 0.0; i < taps; i++) {
    vec2 other = spot + way * reach * (i + 0.3 + 0.7 * fract(5.0 * turn)) / taps;
    vec3 offset = pointAt(other) - point;
    float range = length(offset) + 1e-4;
    if (other == clamp(other, 0.0, 1.0)) hidden += max(dot(offset, normal) / range - 0.14, 0.0) * fade(1.7 * radius, 0.6 * radius, range);
    way = GOLDEN_TURN * way;
  }
  fragColor = vec4(max(1.0 - 4.6 * hidden / taps * fade(160.0, 60.0, point.z), 0.0), 0.0, point.z, 1.0);
}
