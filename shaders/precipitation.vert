// Rain, snow or leaves: a triangle each, which falls through a box ahead of the camera and wraps round in it.

uniform vec4 fall;  // metres a second downward, and along the wind; metres of flutter; turns a second
uniform vec4 shape; // metres wide and long, the box's size, and 1 for a streak along its way

out vec2 vCorner;
out vec2 vLook; // its opacity, and a random number

void main() {
  int corner = gl_VertexID % 3;
  float index = float(gl_VertexID / 3), box = shape.z;
  vec4 luck = vec4(scatter(vec2(index, 1)), scatter(vec2(index, 2)), scatter(vec2(index, 3)), scatter(vec2(index, 4)));
  vec3 velocity = vec3(fall.y * windStrength, -fall.x, 0.3 * fall.y * windStrength) * (0.75 + 0.5 * luck.w);
  vec3 place = luck.xyz * box + velocity * time + fall.z * sin(time * vec3(1.3, 1.7, 0.9) + 40.0 * luck.zxy) - origin;
  vec3 middle = eye + forward * 0.45 * box, offset = mod(place - middle, box) - 0.5 * box;
  place = middle + offset;

  float range = distance(place, eye), angle = 6.28 * (luck.x + fall.w * time * (luck.w - 0.5));
  vCorner = vec2(corner == 2 ? 0.0 : float(2 * corner - 1) * 1.73, corner == 2 ? 2.0 : -1.0);
  vec3 along = shape.w > 0.5 ? -normalize(velocity) : rightward * cos(angle) + upward * sin(angle);
  vec3 across = normalize(cross(along, place - eye)) * (fall.w > 0.0 ? sin(3.0 * angle) : 1.0);
  // None is thinner than a pixel, or near enough to hide anything.
  float width = max(shape.x, 0.0018 * range * spreadY);
  float opacity = fade(0.5, 0.4, length(offset) / box) * smoothstep(1.2, 3.0, range) * (1.0 - 0.85 * shape.w * (1.0 - shape.x / width));
  if (isWithin(place, shelterMin, shelterMax)) opacity = 0.0;
  vLook = vec2(opacity, luck.y);
  gl_Position = toClip * vec4(place + (across * width * vCorner.x + along * shape.y * vCorner.y) * step(0.01, opacity), 1.0);
}
