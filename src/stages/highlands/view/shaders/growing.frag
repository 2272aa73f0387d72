vec3 customAlbedo(vec3 albedo) {
  if (noise(vUnbent.xz * 2.0 + vUnbent.y) >= 1.5 * vRegrowth.x || isCutOut(vPosition)) discard;
  return albedo;
}

vec3 customColor(vec3 lit) {
  return crested(lit);
}
