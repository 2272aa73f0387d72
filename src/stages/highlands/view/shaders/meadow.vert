// In the drought there are only tufts of straw. The wave flattens them as it passes, and green grass springs up.
void customBlade(vec3 root, float luck, inout float height, inout vec3 color) {
  vRegrowth = regrowthAt(root);
  float tufted = smoothstep(0.36, 0.56, 0.68 * noise(root.xz * 0.13) + 0.32 * noise(root.xz * 1.3) + 0.2 * (0.5 - luck));
  vec3 green = mix(vec3(0.13, 0.4, 0.11), vec3(0.36, 0.56, 0.1), smoothstep(0.25, 0.75, noise(root.xz * 0.06)));
  // One blade in fifty is a flower, in drifts of one colour.
  vec3 flower = mix(vec3(1.0, 0.3, 0.55), vec3(1.0, 0.95, 0.8), step(0.5, noise(root.xz * 0.09 + 7.0)));
  green = fract(luck * 53.0) < 0.04 * noise(root.xz * 0.2) ? flower : green * (0.45 + 1.2 * luminance(color));
  color = mix(color, vec3(0.85, 0.6, 0.2), 0.5);
  height *= mix(1.0 * tufted, 1.15, vRegrowth.x) * (1.0 + 0.9 * vRegrowth.y);
  color = mix(mix(color, green, vRegrowth.x), vec3(0.4, 1.9, 1.5), 0.8 * vRegrowth.y);
}
