// Shades an imported material in the game's light: lit, unlit or MToon, with its maps.

uniform sampler2D shadeMap, shiftMap, normalMap, emissionMap, matcapMap, rimMap, scrollMap;

in vec2 vSecondUv;

// The share of the key that a toon surface takes, and the light that it has whatever the sky.
const float TOON_KEY = 0.7, TOON_AMBIENT = 0.2;
// Metres toward the key at which its shadow is looked up, so that scenery shades a face and its own hair does not.
const float SHADOW_REACH = 0.35;

// The first and the second texture coordinates.
vec2 uvs[2];

// Coordinates as an expression and MToon's animation move them. Files count v downward.
vec2 movedUv(vec2 uv) {
  float seconds = time * (hasMap(SCROLL_MASK) ? texture(scrollMap, uv).b : 1.0), turn = scroll.z * seconds;
  vec2 own = mat2(cos(turn), -sin(turn), sin(turn), cos(turn)) * vec2(uv.x - 0.5, 0.5 - uv.y);
  own = (own + 0.5 + scroll.xy * seconds) * uvScale + uvOffset;
  return vec2(own.x, 1.0 - own.y);
}

vec3 texelOf(sampler2D map, int kind) {
  return hasMap(kind) ? texture(map, isSecond(kind) ? uvs[1] : uvs[0]).rgb : vec3(1.0);
}

// Normal mapping, in a tangent frame from screen-space derivatives.
vec3 bumped(vec3 normal) {
  if (!hasMap(NORMAL)) return normal;
  vec2 uv = isSecond(NORMAL) ? uvs[1] : uvs[0];
  vec3 offset = vPosition - eye;
  mat2x3 across = mat2x3(cross(dFdy(offset), normal), cross(normal, dFdx(offset)));
  vec3 tangent = across * vec2(dFdx(uv.x), dFdy(uv.x)), bitangent = across * vec2(dFdx(uv.y), dFdy(uv.y));
  float size = inversesqrt(max(max(dot(tangent, tangent), dot(bitangent, bitangent)), 1e-30));
  vec3 slope = texelOf(normalMap, NORMAL) * 2.0 - 1.0;
  return normalize((tangent * slope.x + bitangent * slope.y) * size * bumpiness + normal * max(slope.z, 0.01));
}

vec3 rimOf(vec3 normal) {
  vec3 towardEye = normalize(eye - vPosition);
  vec3 rim = rimTint * pow(max(min(1.0 - dot(normal, towardEye) + rimLift, 1.0), 0.0), max(rimPower, 1e-3));
  if (hasMap(MATCAP)) {
    vec3 right = normalize(cross(upward, towardEye));
    vec2 uv = 0.5 + 0.495 * vec2(dot(right, normal), dot(cross(towardEye, right), normal));
    rim += matcapTint * toLinear(texture(matcapMap, uv).rgb);
  }
  return rim * toLinear(texelOf(rimMap, RIM));
}

vec3 flatFigure(vec3 albedo, vec3 normal) {
  float lit = 1.0;
#ifdef HDR
  lit = unshadowed(vPosition + SHADOW_REACH * towardKey, towardKey);
#endif
  vec3 evenFill = 0.5 * (fill(vec3(0.0, 1.0, 0.0)) + fill(vec3(0.0, -1.0, 0.0)));
  vec3 sky = 0.62 * mix(fill(normal), evenFill, lighting == TOON ? equalization : 1.0);
  // Most of the sky's light counts with the key, or it would wash out the shade colour.
  vec3 key = TOON_KEY * keyLight * (0.5 + 0.5 * lit) + 0.7 * sky, ambient = TOON_AMBIENT + 0.3 * sky + lampsOnFigure(-forward);
  // Half of the light's hue is left out of an unlit surface, whose colours were painted to be seen as they are.
  if (lighting == UNLIT) return albedo * min(mix(key + ambient, vec3(luminance(key + ambient)), 0.5), 1.1);

  float cosine = dot(normal, towardKey) + shadingShift + (hasMap(SHIFT) ? shiftScale * texelOf(shiftMap, SHIFT).r : 0.0);
  float shading = lit * clamp((cosine + 1.0 - toony) / max(2.0 - 2.0 * toony, 1e-4), 0.0, 1.0);
  vec3 shade = shadeTint * toLinear(texelOf(shadeMap, SHADE));
  return mix(shade, albedo, shading) * key + albedo * ambient + rimOf(normal) * mix(vec3(1.0), key + ambient, rimLighting);
}

void main() {
  uvs = vec2[](movedUv(vSurface.xy), movedUv(vSecondUv));
  vec4 texel = texture(colors, uvs[0]);
  vec3 albedo = baseTint.rgb * toLinear(texel.rgb * vColor.rgb);
  vec3 normal = bumped(normalize(gl_FrontFacing ? vNormal : -vNormal));
  vec3 color = lighting >= UNLIT ? flatFigure(albedo, normal) : litFigure(albedo, normal);
  color += emissionTint * toLinear(texelOf(emissionMap, EMISSION));
  if (layer == HULL) color = outlineTint * mix(vec3(1.0), color, outlineLighting);

  float alpha = baseTint.a * texel.a;
  if (isHidden() || alpha < alphas.x || alpha >= alphas.y) discard;
  color = foggedFigure(wetFigure(color, normal));
  // Ambient occlusion would smudge flat colour.
  if (layer == BLENDED) blend(color, alpha);
  else finish(color, lighting >= UNLIT ? 0.0 : occludable * (1.0 - vFog.a));
}
