// Door culling: nothing is drawn inside a cut, which leaves a real opening in a whole wall.

uniform int cutCount;
uniform vec3 cutMin[MAX_CUTS];
uniform vec3 cutMax[MAX_CUTS];

bool isCut(vec3 position) {
  for (int i = 0; i < cutCount; i++) {
    if (isWithin(position, cutMin[i], cutMax[i])) return true;
  }
  return false;
}
