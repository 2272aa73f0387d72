// The point lights that reach what is being drawn.

// Each has its place and inverse squared reach, its colour, and the corners of the box that it stays in.
uniform mat4 lights[MAX_LIGHTS];
uniform int lightCount;

// Wrap lighting stands in for bounce from the walls. A floor gets more, as it is seen at a grazing angle.
vec3 lampsOn(vec3 position, vec3 normal) {
  vec3 sum = vec3(0.0);
  for (int i = 0; i < lightCount; i++) {
    vec3 way = lights[i][0].xyz - position, inset = min(position - lights[i][2].xyz, lights[i][3].xyz - position);
    float square = dot(way, way) + 1e-4, left = max(1.0 - square * lights[i][0].w, 0.0);
    float facing = max(0.35 + 0.65 * dot(normal, way) * inversesqrt(square), 0.1);
    sum += lights[i][1].rgb * left * left * left * facing * step(0.0, min(inset.x, min(inset.y, inset.z)));
  }
  return sum * (1.0 + 0.4 * max(normal.y, 0.0));
}
