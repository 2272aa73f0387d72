vec3 customPosition(vec3 position) {
  // Stone stays bare.
  vRegrowth = regrowthAt(position) * step(surface.z, EARTH);
  return position;
}
