// What the shading of all characters shares. A second texture, the mask, says which parts to leave out, so that the
// head never blocks a first-person view; a model without one brings its head's weights instead. The shadow pass has no
// mask, so the shadow stays whole.

uniform sampler2D colors;
uniform sampler2D mask;
uniform bool isMasked;
uniform vec3 lamplight;
uniform float waterLevel;
uniform float occludable;

in vec3 vPosition;
in vec3 vNormal;
in vec4 vColor;
in vec3 vSurface;
in vec4 vFog;
#ifndef HDR
in vec3 vLamps;
#endif

bool isHidden() {
  float kept = texture(mask, vSurface.xy).r - vSurface.z;
  // First person also discards the middle of the screen and the strip above it, whatever the skin weights are.
  vec3 way = vPosition - eye;
  vec2 spot = vec2(dot(way, rightward), dot(way, upward)) / dot(way, forward);
  kept -= step(length(vec2(spot.x, min(spot.y, 0.0))), 0.2 + 0.04 * scatter(gl_FragCoord.xy));
  return isMasked && kept < 0.5;
}

vec3 lampsOnFigure(vec3 normal) {
#ifdef HDR
  return lamplight * (0.7 + 0.3 * normal.y) + 0.4 * lampsOn(vPosition, normal);
#else
  return lamplight * (0.7 + 0.3 * normal.y) + 0.4 * vLamps;
#endif
}

// A rim light and a camera-side fill keep a character bright in shadow.
vec3 litFigure(vec3 albedo, vec3 normal) {
  vec3 towardEye = normalize(eye - vPosition);
  float rim = pow(max(1.0 - abs(dot(normal, towardEye)), 0.0), 3.0);
  float own = 0.1 + 0.3 * max(dot(normal, normalize(towardEye + upward - 0.5 * rightward)), 0.0);
  vec3 light = 0.62 * lightOn(vPosition, normal) + 0.2 * keyLight * facing(normal) + own + lampsOnFigure(normal);
  return albedo * light + (0.16 * horizon + 0.3 * keyLight * smoothstep(-0.3, 0.6, dot(normal, towardKey)) * albedo) * rim;
}

vec3 wetFigure(vec3 color, vec3 normal) {
  return wet(color, vPosition, normal, waterLevel - vPosition.y, 0.6);
}

// Fog has less hold on a figure, which may be a threat.
vec3 foggedFigure(vec3 color) {
  return mix(color, vFog.rgb, 0.7 * vFog.a);
}
