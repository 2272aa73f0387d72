vec3 customPosition(vec3 position) {
  vRegrowth = regrowthAt(position);
  return position;
}
