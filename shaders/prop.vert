// Transforms an instance of a rigid mesh, and sways its vertices in the wind, or on the waves.

uniform mat4 places[MAX_PLACES]; // each with its tint in the last row
uniform float backdropHaze;
uniform int cascade;

out vec3 vPosition;
out vec3 vUnbent;
out vec3 vNormal;
out vec4 vColor;
out vec4 vPattern;
out vec4 vFog;
#ifndef HDR
out vec3 vLamps;
#endif

void main() {
  mat4 place = places[gl_InstanceID];
  vUnbent = (place * vec4(position, 1.0)).xyz;
#ifndef WATER
  vUnbent += wind(position) * surface.w;
#elif defined(HDR)
  // Waves die down by the camera, which they must not cut in half.
  vUnbent += mat3(place) * normal * waves(surface.xy).x * surface.w * smoothstep(0.5, 3.0, distance(vUnbent, eye));
#endif
#ifdef CUSTOM
  vUnbent = customPosition(vUnbent);
#endif
#ifdef BACKDROP
  vPosition = vUnbent;
#else
  vPosition = popUp(vUnbent);
#endif

#ifdef SHADOW
  gl_Position = toShadow[cascade] * vec4(vPosition, 1.0);
#else
  gl_Position = toClip * vec4(vPosition, 1.0);
  vNormal = normalize(mat3(place) * normal);
  vColor = vec4(toLinear(vec3(color.rgb) / 255.0) * vec3(place[0].w, place[1].w, place[2].w), float(color.a) / 255.0);
  vPattern = surface;
  #ifdef BACKDROP
  // Mist at the foot of each backdrop layer separates it from the layer in front, and foul weather dims them all.
  float murk = 0.8 * smoothstep(0.55, 1.0, cloudCover);
  // What glows a kilometre off is sunlit snow, which an overcast sky puts out.
  vColor.a *= 1.0 - min(2.0 * murk, 1.0) * step(1000.0, distance(vPosition, eye));
  vFog = haze(vPosition, mix(backdropHaze, 1.0, murk * min(3.0 * backdropHaze, 1.0)), 0.75 * fade(0.07, -0.08, normalize(vPosition - eye).y));
  #else
  vFog = fog(vPosition, surface.z == VAPOUR ? mistTop : vUnbent.y);
  #endif
  #if !defined(HDR) && !defined(BACKDROP) && !defined(WATER) && !defined(TRANSLUCENT)
  vLamps = lampsOn(vUnbent, vNormal);
  #endif
#endif
}
