// What stands between the camera and its subject, or close to the lens, is cut away, with a thin fringe.

bool yields(vec3 position) {
  vec3 way = subject.xyz - eye;
  float range = length(way), along = dot(position - eye, way) / range, away = distance(position, eye);
  float aside = distance(position, eye + way * along / range);
  // Metres outside the tunnel, which stops short of the subject and spares the ground under it.
  float outside = max(max(aside - 1.55, along - range + 0.9), subject.y - 0.9 - position.y);
  float share = subject.w * fade(0.008 * away, 0.0, min(outside, away - 2.2));
  return share > fract(dot(floor(gl_FragCoord.xy), vec2(0.7548777, 0.5698403)));
}
