// Puts the picture on the canvas: the scene, less its occlusion, with shafts and bloom, graded.

uniform sampler2D sceneColor; // alpha is the share that occlusion may take
uniform sampler2D ambience;   // the light left by occlusion, and the shafts
uniform sampler2D bloom;
uniform float left; // the viewport's first column

in vec2 vSpot;

out vec4 fragColor;

void main() {
#ifdef FOCUS
  vec4 scene = defocused(sceneColor, vSpot);
#else
  vec4 scene = texelFetch(sceneColor, ivec2(gl_FragCoord.xy - vec2(left, 0.0)), 0);
#endif
  vec2 air = texture(ambience, vSpot).rg, corner = vSpot - 0.5;
  // A crease deepens its own colour toward the sky's, and never goes grey.
  vec3 crease = 0.3 * (scene.rgb + skyFill) / (luminance(scene.rgb + skyFill) + 0.02);
  vec3 color = scene.rgb * mix(vec3(1.0), min(crease, 0.6), (1.0 - air.r) * clamp(scene.a, 0.0, 1.0));
  color += horizon * shaftStrength * air.g + bloomStrength * texture(bloom, vSpot).rgb;
  // A slight vignette.
  color *= 1.0 - vec3(1.0, 1.0, 0.8) * 1.1 * dot(corner, corner) * dot(corner, corner);
  fragColor = vec4(graded(color), 1.0);
}
