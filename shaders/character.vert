// Skins a mesh. Joints come in a texture, four texels each, as the cape has more than uniforms may hold.

uniform sampler2D joints;

out vec3 vPosition;
out vec3 vNormal;
out vec4 vColor;
out vec3 vSurface; // u, v, and the share that first person hides
out vec4 vFog;

vec4 column(uint index, int i) {
  return texelFetch(joints, ivec2(int(index) * 4 + i, 0), 0);
}

mat4 moved(uint index) {
  return mat4(column(index, 0), column(index, 1), column(index, 2), column(index, 3));
}

void main() {
  mat4 skin = moved(joint.x) * weight.x + moved(joint.y) * weight.y
            + moved(joint.z) * weight.z + moved(joint.w) * weight.w;
  vec3 unbent = (skin * vec4(position, 1.0)).xyz;
  #ifdef OUTLINE
  // As wide in the picture at any distance.
  unbent += normalize(mat3(skin) * normal) * distance(unbent, eye) * spreadY * 0.0055;
#endif
  vPosition = popUp(unbent);
#ifdef SHADOW
  gl_Position = toShadow * vec4(vPosition, 1.0);
#else
  gl_Position = toClip * vec4(vPosition, 1.0);
  vNormal = mat3(skin) * normal;
  vColor = vec4(color) / 255.0;
  vSurface = surface.xyz;
  vFog = fog(vPosition, unbent.y);
#endif
}
