vec3 customPosition(vec3 position) {
  vRegrowth = regrowthAt(position);
  return position - vec3(0.0, 1.0 - vRegrowth.x, 0.0);
}
