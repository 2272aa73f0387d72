// One triangle over the whole picture, behind everything.

out vec3 vRay;
out vec2 vSpot; // from 0 to 1 each way

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
  vRay = forward + rightward * corner.x * spreadX + upward * corner.y * spreadY;
  vSpot = 0.5 + 0.5 * corner;
  gl_Position = vec4(corner, 1.0, 1.0);
}
