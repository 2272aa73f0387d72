// Shades a rigid mesh. The name of the program, such as CUT, chooses the look.

in vec3 vPosition;
in vec3 vUnbent;
in vec3 vNormal;
in vec4 vColor;
in vec3 vPattern;
in vec4 vFog;

// The cloud colour: four tones with curling edges, paler as `heaped` rises.
vec3 vapour(vec3 position, float heaped) {
  vec2 spot = position.xz * 0.03 + 3.0 * vec2(sin(time * 0.01), cos(time * 0.01));
  float roll = noise(spot), curl = abs(noise(spot * 3.1 + roll) - 0.5) + 0.4 * abs(noise(spot * 8.3) - 0.5);
  float tone = 0.55 * roll + 0.42 * curl + 0.62 * heaped, edge = 0.012 + 0.00022 * distance(position, eye);
  vec3 deep = mix(nearFog, midSky, 0.3), pale = mix(horizon, vec3(1.0), 0.1 + 0.8 * daylight);
  vec3 steps = smoothstep(-edge, edge, tone - vec3(0.36, 0.6, 0.86));
  return mix(deep, pale, dot(steps, vec3(0.25, 0.2, 0.2)) + 0.3 * tone);
}

void main() {
#ifdef SOLID
  if (abs(vPattern.z - VAPOUR) < 0.1) {
    finish(mix(vapour(vPosition, vColor.r), vFog.rgb, vFog.a));
    return;
  }
#endif
#ifdef BACKDROP
  vec3 albedo = vColor.rgb;
  vec3 color = albedo * (fill(vNormal) + 0.6 * keyLight * facing(vNormal));
#else
  vec4 pattern = patternAt(vPattern);
  vec3 albedo = vColor.rgb * pattern.rgb * pattern.rgb * 4.0;
  #ifdef CUSTOM
  albedo = customAlbedo(albedo);
  #endif
  #ifdef CUTOUT
  vec3 color = albedo * lightOn(vPosition, gl_FrontFacing ? vNormal : -vNormal);
  #else
  vec3 color = albedo * lightOn(vPosition, vNormal);
  #endif
  #ifdef CUSTOM
  color = customColor(color);
  #endif
  // The fractional part of the pattern index holds the depth under water, over 16.
  color = wet(color, vPosition, vNormal, (vPattern.z - round(vPattern.z)) * 16.0 - 0.001, 0.0);
  if (pattern.a > 0.01) {
    vec3 ray = normalize(vPosition - eye);
    float grazing = 1.0 - abs(dot(ray, vNormal));
    color = mix(color, sky(reflect(ray, vNormal)), pattern.a * (0.25 + 0.75 * grazing * grazing));
  }
#endif

#ifdef CUTOUT
  if (isCutOut(vPosition)) discard;
#endif
#ifdef CUT
  if (isCut(vUnbent)) discard;
#endif
  color = mix(color, albedo * 1.15, vColor.a);
#ifdef OBSTACLE
  finish(mix(flare(albedo, color, vNormal, distance(vUnbent, eye)), vFog.rgb, 0.4 * vFog.a));
#else
  // Lamps shine through fog.
  finish(mix(color, vFog.rgb, vFog.a * (1.0 - 0.6 * vColor.a)));
#endif
}
