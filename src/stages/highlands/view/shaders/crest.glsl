// The shining edge of the wave of green.

in vec2 vRegrowth;

vec3 crested(vec3 color) {
  return mix(color, vec3(0.35, 1.6, 1.25), 0.8 * vRegrowth.y);
}
