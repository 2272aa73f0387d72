// Speed lines: slivers that fly out from the middle of the picture, each at a new angle every time.
// They ignore depth, so they cover the world; the body is drawn after them, and covers them.

out float vAlong;
out float vStrength;

void main() {
  int line = gl_VertexID / 3, corner = gl_VertexID % 3;
  float age = time * 3.4 + scatter(vec2(line, 0)) * 7.0;
  vec2 life = vec2(line, floor(age) + 1.0);
  float angle = scatter(life) * 6.2831853, size = 0.5 + scatter(life + 99.0);
  vec2 outward = vec2(cos(angle), sin(angle)), across = vec2(-outward.y, outward.x * spreadX / spreadY);

  vAlong = corner == 0 ? 0.0 : 1.0;
  vStrength = speedLines * sin(fract(age) * 3.1415927);
  float radius = mix(0.78, 0.5, speedLines) + 0.55 * fract(age) + 0.42 * size * vAlong;
  float width = 0.0042 * size * vAlong * (corner == 1 ? -1.0 : 1.0);
  gl_Position = vec4(outward * radius + across * width, 0.0, 1.0);
}
