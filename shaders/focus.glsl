// Depth of field, gathered over a disc whose taps follow the golden angle.

uniform vec2 focus; // metres to what is sharp, and the blur of the far distance

const int TAPS = 48;
// The radius of the widest blur, as a share of the picture's height.
const float WIDEST = 0.022;

// The circle of confusion, as a share of the widest. A slab as deep as a figure is all sharp.
float confusion(float depth) {
  return focus.y * min(max(abs(depth - focus.x) - 0.6, 0.0) / depth, 1.0);
}

// The nearest depth round a spot. An anti-aliased edge has its colour a pixel beyond its depth, and would leave a halo.
float nearestDepth(vec2 spot, vec2 pixel) {
  vec2 other = vec2(pixel.x, -pixel.y);
  return min(min(depthAt(spot + pixel), depthAt(spot - pixel)), min(depthAt(spot + other), depthAt(spot - other)));
}

// The scene as the lens sees it at a spot. Its alpha falls with the blur, as occlusion would put the edges back.
vec4 defocused(sampler2D scene, vec2 spot) {
  float depth = depthAt(spot), own = confusion(depth), weight = 1.0;
  vec2 pixel = 1.0 / vec2(textureSize(scene, 0));
  vec4 sum = textureLod(scene, spot, 0.0);
  for (int i = 0; i < TAPS; i++) {
    float reach = focus.y * sqrt((float(i) + 0.5) / float(TAPS)), angle = 2.39996 * float(i);
    vec2 tap = spot + WIDEST * reach * vec2(cos(angle) * spreadY / spreadX, sin(angle));
    float tapDepth = nearestDepth(tap, pixel), spread = confusion(tapDepth);
    // What is behind may not bleed over a sharp edge.
    if (tapDepth > depth) spread = min(spread, 2.0 * own);
    float share = smoothstep(reach - 0.08 * focus.y, reach + 1e-3, spread);
    sum += share * textureLod(scene, tap, 0.0);
    weight += share;
  }
  return sum / weight * vec4(1.0, 1.0, 1.0, max(1.0 - 4.0 * own, 0.0));
}
