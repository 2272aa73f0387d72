// Pop-up: the far world sinks, so that new tiles rise over the horizon instead of appearing.
// The shadow pass bends its casters the same way, so shadows stay on what they fall on.

vec3 popUp(vec3 position) {
  // Distance to the side counts for less, so that what spans the way ahead does not droop.
  float excess = max(length((position.xz - eye.xz) * vec2(0.55, 1.0)) - bendStart, 0.0);
  return position - vec3(0.0, bendStrength * excess * excess, 0.0);
}
