// Grass. An instance is a triangle of ground, and each three vertices are a blade somewhere on it.

in vec4 cornerA; // each corner, with the grass's density there from 0 to 1
in vec4 cornerB;
in vec4 cornerC;
in vec4 sward; // the blades' sRGB colour, and how many grow here when it is seen from close by

uniform float fullReach; // metres within which every blade is drawn
uniform float lastReach; // and past which none is

out vec3 vPosition;
out vec3 vNormal;
out vec4 vColor; // alpha is the share of the way up the blade
out vec4 vFog;

void main() {
  int blade = gl_VertexID / 3, corner = gl_VertexID % 3;
  // A low-discrepancy sequence, so that however many blades are drawn, they are evenly spread.
  vec2 share = fract(scatter(cornerA.xz * 7.0 + cornerB.zx * 13.0) + float(blade) * vec2(0.7548777, 0.5698403));
  vec3 luck = fract(scatter(share * 4096.0) * vec3(1.0, 37.0, 91.0));
  share = fract(share + 0.06 * luck.yz);
  if (share.x + share.y > 1.0) share = 1.0 - share;
  vec4 root = cornerA + (cornerB - cornerA) * share.x + (cornerC - cornerA) * share.y;

  // Further off there are fewer blades, and each is wider. One shrinks away before it is left out.
  float range = distance(root.xyz, eye), kept = min(fullReach * fullReach / (range * range), 1.0);
  float size = smoothstep(1.0, 1.4, sward.w * kept / (float(blade) + 0.5)) * fade(lastReach, 0.75 * lastReach, range);
  float clump = noise(root.xz * 0.9), height = (0.2 + 0.3 * clump * clump + 0.14 * luck.x) * smoothstep(0.0, 0.3, root.w - 0.7 * luck.y);
  vec3 color = toLinear(sward.rgb) * (0.8 + 0.4 * clump) * mix(vec3(1.0), vec3(1.25, 1.12, 0.7), luck.z * luck.z);
#ifdef CUSTOM
  customBlade(root.xyz, luck.y, height, color);
#endif
  // Only the tallest stand out of snow.
  height *= size * (1.0 - snow * fade(0.8, 0.55, clump));

  // Gusts roll across the field, and the subject treads a hollow in it.
  float gust = noise(root.xz * 0.14 - time * vec2(0.9, 0.25) * ceil(windStrength));
  vec2 away = root.xz - subject.xz, turn = vec2(cos(40.0 * luck.x), sin(40.0 * luck.x));
  float trodden = subject.w * fade(1.15, 0.2, length(away)) * fade(2.4, 1.6, abs(subject.y - root.y));
  vec2 lean = 0.35 * turn + 0.1 * wind(root.xyz).xz + vec2(0.85, 0.25) * gust * gust * windStrength + 1.5 * trodden * away / (length(away) + 0.01);
  vec3 tip = normalize(vec3(lean.x, 1.0, lean.y)) * height;
  // A blade is turned mostly toward the camera, so that none is seen edge on.
  vec3 across = normalize(rightward + 0.6 * vec3(turn.y, 0.0, turn.x)) * min(0.036 * inversesqrt(kept), 0.3 * height);
  vec3 unbent = root.xyz + (corner == 2 ? tip : across * float(2 * corner - 1) - vec3(0.0, 0.03, 0.0));

  vPosition = popUp(unbent);
  gl_Position = toClip * vec4(vPosition, 1.0);
  vec3 ground = normalize(cross(cornerB.xyz - cornerA.xyz, cornerC.xyz - cornerA.xyz));
  vNormal = normalize(ground * sign(ground.y) + 0.3 * vec3(turn.x, 0.0, turn.y));
  vColor = vec4(color * (1.0 + 0.5 * smoothstep(0.55, 0.9, gust) * float(corner == 2)), corner == 2);
  vFog = fog(vPosition, unbent.y);
}
