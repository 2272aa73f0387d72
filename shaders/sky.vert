// One triangle over the whole picture, behind everything.

out vec3 vRay;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
  vRay = forward + rightward * corner.x * spreadX + upward * corner.y * spreadY;
  gl_Position = vec4(corner, 1.0, 1.0);
}
