// Shades a character. A second texture, the mask, says which parts to leave out, so that the head
// never blocks a first-person view. The shadow pass has no mask, so the shadow stays whole.

uniform sampler2D colors;
uniform sampler2D mask;
uniform vec3 lamplight;

in vec3 vPosition;
in vec3 vNormal;
in vec4 vColor;
in vec2 vUv;
in vec4 vFog;

void main() {
  vec3 albedo = toLinear(texture(colors, vUv).rgb * vColor.rgb);
  if (texture(mask, vUv).r < 0.5) discard;

  // A rim and some light of its own keep a figure from going dull in shade.
  vec3 normal = normalize(vNormal);
  float rim = pow(1.0 - abs(dot(normal, normalize(eye - vPosition))), 3.0);
  vec3 light = 0.8 * lightOn(vPosition, normal) + lamplight * (0.7 + 0.3 * normal.y) + 0.2;
  vec3 color = albedo * light + horizon * rim * 0.16;
  finish(mix(mix(color, albedo * 1.15, vColor.a), vFog.rgb, vFog.a));
}
