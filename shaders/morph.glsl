// What a look does to a vertex. An attribute that a mesh lacks reads as zero.

layout(location = 6) in vec2 secondUv;
layout(location = 7) in vec3 blink;
layout(location = 8) in vec3 wince;
layout(location = 9) in vec3 strain;
layout(location = 10) in vec3 smile;
layout(location = 11) in vec3 lookLeft;
layout(location = 12) in vec3 lookRight;
layout(location = 13) in vec3 lookUp;
layout(location = 14) in vec3 lookDown;

uniform sampler2D outlineMap;

out vec2 vSecondUv;

vec3 morphed() {
  return position + blink * expression(0) + wince * expression(1) + strain * expression(2) + smile * expression(3)
       + lookLeft * expression(4) + lookRight * expression(5) + lookUp * expression(6) + lookDown * expression(7);
}

// Metres by which the hull of an outline stands off the surface at a point.
float hullOffset(vec3 point) {
  if (layer != HULL) return 0.0;
  float width = outlineWidth * mix(1.0, dot(point - eye, forward) * spreadY, outlineOnScreen);
  if (!hasMap(OUTLINE_WIDTH)) return width;
  return width * textureLod(outlineMap, isSecond(OUTLINE_WIDTH) ? secondUv : surface.xy, 0.0).g;
}
