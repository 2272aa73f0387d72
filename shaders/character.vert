// Skins a mesh. Joints come in a texture, four texels each, as a rig may have more than uniforms hold.

uniform sampler2D joints;

in vec3 position;
in vec3 normal;
in uvec4 color;
in vec4 surface;
in uvec4 joint;
in vec4 weight;

out vec3 vPosition;
out vec3 vNormal;
out vec4 vColor;
out vec2 vUv;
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
  float flutter = sin(time * 17.0 - position.z * 9.0 + position.y * 8.0 + position.x * 6.0);
  vec3 unbent = (skin * vec4(position + vec3(0.2, 0.8, 0.6) * flutter * surface.w, 1.0)).xyz;
  vPosition = popUp(unbent);
#ifdef SHADOW
  gl_Position = toShadow * vec4(vPosition, 1.0);
#else
  gl_Position = toClip * vec4(vPosition, 1.0);
  vNormal = mat3(skin) * normal;
  vColor = vec4(color) / 255.0;
  vUv = surface.xy;
  vFog = fog(vPosition, unbent.y);
#endif
}
