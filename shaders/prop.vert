// Transforms an instance of a rigid mesh, and sways its vertices in the wind.

uniform mat4 places[MAX_PLACES];
uniform float backdropHaze;

out vec3 vPosition;
out vec3 vUnbent;
out vec3 vNormal;
out vec4 vColor;
out vec3 vPattern;
out vec4 vFog;

vec3 wind(vec3 spot) {
  float gust = sin(time * 2.3 + spot.x * 0.9 + spot.z * 0.6) + 0.45 * sin(time * 6.1 + spot.x * 3.7);
  return vec3(0.5, 0.12, 0.8) * gust;
}

void main() {
  mat4 place = places[gl_InstanceID];
  vUnbent = (place * vec4(position, 1.0)).xyz + wind(position) * surface.w;
#ifdef CUSTOM
  vUnbent = customPosition(vUnbent);
#endif
#ifdef BACKDROP
  vPosition = vUnbent;
#else
  vPosition = popUp(vUnbent);
#endif

#ifdef SHADOW
  gl_Position = toShadow * vec4(vPosition, 1.0);
#else
  gl_Position = toClip * vec4(vPosition, 1.0);
  vNormal = normalize(mat3(place) * normal);
  vColor = vec4(toLinear(vec3(color.rgb) / 255.0), float(color.a) / 255.0);
  vPattern = surface.xyz;
  #ifdef BACKDROP
  // Mist at the foot of each backdrop layer separates it from the layer in front.
  vFog = haze(vPosition, backdropHaze, 0.75 * fade(0.07, -0.08, normalize(vPosition - eye).y));
  #else
  vFog = fog(vPosition, surface.z == VAPOUR ? mistTop : vUnbent.y);
  #endif
#endif
}
