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
  vec3 towardEye = normalize(eye - vPosition);
  float rim = pow(1.0 - abs(dot(normal, towardEye)), 3.0);
  float own = 0.1 + 0.3 * max(dot(normal, normalize(towardEye + upward - 0.5 * rightward)), 0.0);
  vec3 light = 0.62 * lightOn(vPosition, normal) + 0.2 * keyLight * facing(normal) + own;
  light += lamplight * (0.7 + 0.3 * normal.y);
  vec3 color = albedo * light + horizon * rim * 0.16;
  finish(mix(mix(color, albedo * 1.15, vColor.a), vFog.rgb, vFog.a));
}
