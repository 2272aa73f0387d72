// Occluder cutout: dithers away what is between the camera and its subject, or close to the camera.

bool isCutOut(vec3 position) {
  vec3 way = subject.xyz - eye;
  float range = length(way), along = dot(position - eye, way) / range, away = distance(position, eye);
  float aside = abs(dot(position - eye, rightward) - dot(way, rightward) * along / range);
  float above = position.y - subject.y;
  // Metres outside the cut, a trench that ends short of the subject. It widens upward, so no occluder's top floats.
  float outside = max(max(aside - 1.6 - 0.9 * max(above, 0.0), along - range + 0.9), -0.85 - above);
  float share = subject.w * fade(0.008 * away, 0.0, min(outside, away - 2.2));
  return share > dither(gl_FragCoord.xy);
}
