// Pop-up: the far world sinks, so that new tiles rise over the horizon instead of appearing. It may also swerve to the
// side, and slope. The shadow pass bends its casters the same way, so shadows stay on what they fall on.

float swerveAt(int knot) {
  return swerve[knot >> 2][knot & 3];
}

vec3 popUp(vec3 position) {
  // Distance to the side counts for less, so that what spans the way ahead does not droop.
  float excess = max(length((position.xz - eye.xz) * vec2(0.55, 1.0)) - bendStart, 0.0);
  float along = clamp((swerveFrom - position.z) / float(KNOT_SPACING), 0.0, float(KNOTS) - 1.001);
  float aside = mix(swerveAt(int(along)), swerveAt(int(along) + 1), fract(along));
  return position + vec3(aside, downhill * (position.z - eye.z) - bendStrength * excess * excess, 0.0);
}
