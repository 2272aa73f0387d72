// The shining edge of the wave of green.

in vec2 vRegrowth;

vec3 crested(vec3 color) {
  return mix(color, vec3(0.25, 1.0, 0.8), 0.8 * vRegrowth.y);
}
