// Skins a mesh. Joints come in a texture, four texels each, as the cape has more than uniforms may hold.

uniform sampler2D joints; // every actor's, row after row
uniform int firstJoint;
uniform int cascade;

out vec3 vPosition;
out vec3 vNormal;
out vec4 vColor;
out vec3 vSurface; // u, v, and the share that first person hides
out vec4 vFog;
#ifndef HDR
out vec3 vLamps;
#endif

vec4 column(ivec2 spot, int i) {
  return texelFetch(joints, ivec2(spot.x * 4 + i, spot.y), 0);
}

mat4 moved(uint index) {
  uint place = uint(firstJoint) + index;
  ivec2 spot = ivec2(place % uint(JOINTS_ACROSS), place / uint(JOINTS_ACROSS));
  return mat4(column(spot, 0), column(spot, 1), column(spot, 2), column(spot, 3));
}

void main() {
  mat4 skin = moved(joint.x) * weight.x + moved(joint.y) * weight.y
            + moved(joint.z) * weight.z + moved(joint.w) * weight.w;
#ifdef LOOK
  vec3 unbent = (skin * vec4(morphed(), 1.0)).xyz;
  unbent += normalize(mat3(skin) * normal) * hullOffset(unbent);
  vSecondUv = secondUv;
#else
  vec3 unbent = (skin * vec4(position, 1.0)).xyz;
#endif
#if defined(OUTLINE) || defined(SCREEN_DOOR)
  // Extrude in proportion to distance, so that the outline has a constant width on screen.
  unbent += normalize(mat3(skin) * normal) * distance(unbent, eye) * spreadY * 0.008;
#endif
  vPosition = popUp(unbent);
#ifdef SCREEN_DOOR
  // Bias the depth away from the camera, so that the character and its outline pass the depth test afterwards.
  vPosition += 0.05 * normalize(vPosition - eye);
#endif
#ifdef SHADOW
  gl_Position = toShadow[cascade] * vec4(vPosition, 1.0);
#else
  gl_Position = toClip * vec4(vPosition, 1.0);
  vNormal = mat3(skin) * normal;
  vColor = vec4(color) / 255.0;
  vSurface = surface.xyz;
  vFog = fog(vPosition, unbent.y);
  #if defined(CHARACTER) && !defined(HDR)
  vLamps = lampsOn(unbent, normalize(vNormal));
  #endif
#endif
}
