// Pop-up: the far world sinks, so that new tiles rise over the horizon instead of appearing.
// The shadow pass bends its casters the same way, so shadows stay on what they fall on.

vec3 popUp(vec3 position) {
  float excess = max(distance(position.xz, eye.xz) - bendStart, 0.0);
  return position - vec3(0.0, bendStrength * excess * excess, 0.0);
}
