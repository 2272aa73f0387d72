// What stands between the camera and its subject, or close to the lens, thins away in a fine mesh.

bool yields(vec3 position) {
  vec3 way = subject.xyz - eye;
  float range = length(way), along = dot(position - eye, way) / range;
  float aside = distance(position, eye + way * along / range);
  float blocks = fade(2.0, 1.1, aside) * fade(range - 0.7, range - 1.5, along) * step(subject.y - 0.9, position.y);
  float share = subject.w * max(0.8 * blocks, fade(2.6, 1.4, distance(position, eye)));
  return share > fract(dot(floor(gl_FragCoord.xy), vec2(0.7548777, 0.5698403)));
}
