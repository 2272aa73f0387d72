// Shades a character that has only a base colour.

uniform float cutoff;

void main() {
  vec4 texel = texture(colors, vSurface.xy);
  if (isHidden() || texel.a < cutoff) discard;
  vec3 albedo = toLinear(texel.rgb * vColor.rgb), normal = normalize(gl_FrontFacing ? vNormal : -vNormal);
  vec3 color = glowing(wetFigure(litFigure(albedo, normal), normal), albedo, vColor.a);
  finish(foggedFigure(color), occludable * (1.0 - vFog.a));
}
