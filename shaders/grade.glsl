// From linear light to the screen: the tone map, the atmosphere's colour grade, and a dither of one 8-bit level.

vec3 graded(vec3 color) {
  // A shoulder leaves the palette alone. On each channel it would bleach a lamp, and on the brightest it would keep the
  // lamp's hue but look dull, so this is half of each.
  vec4 both = vec4(color, max(color.r, max(color.g, max(color.b, 1e-4)))), excess = max(both - 0.72, 0.0);
  vec4 mapped = min(both, 0.72) + excess / (1.0 + 3.3 * excess);
  color = mix(mapped.rgb, color * mapped.a / both.a, 0.55);
  color = pow(max(color, 0.0), vec3(1.0 / 2.2));
  color = mix(color, smoothstep(0.0, 1.0, color), contrast);
  color = mix(vec3(luminance(color)), color, saturation);
  return mix(lift, gain, color) + (dither(gl_FragCoord.xy) - 0.5) / 255.0;
}
