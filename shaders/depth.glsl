// Reads the depth of the opaque scene.

#ifdef HDR
uniform sampler2D sceneDepth;

// Metres ahead of the eye, at a spot of the picture from 0 to 1 each way.
float depthAt(vec2 spot) {
  return NEAR * FAR / (FAR - textureLod(sceneDepth, spot, 0.0).r * (FAR - NEAR));
}

// The point at a spot of the picture and a depth, from the eye: rightward, upward and ahead.
vec3 viewPoint(vec2 spot, float depth) {
  return vec3((2.0 * spot - 1.0) * vec2(spreadX, spreadY), 1.0) * depth;
}

// Where a point of the world is in the picture, and its depth.
vec3 projected(vec3 point) {
  vec4 clip = toClip * vec4(point, 1.0);
  return vec3(0.5 + 0.5 * clip.xy / max(clip.w, NEAR), clip.w);
}
#endif
