// What water shows of the opaque scene: the bed through it, and the banks mirrored in it.

#ifdef HDR
uniform sampler2D sceneColor;

// The point of the scene that shows at a spot of the picture.
vec3 sceneAt(vec2 spot) {
  return eye + mat3(rightward, upward, forward) * viewPoint(spot, depthAt(spot));
}

// The bed under a `point` of the surface, bent by its `slope`, and absorbed by the water above it, which is at least
// `least` metres deep, `murk` times as thick as a river, and lit by `light`.
vec3 refracted(vec3 point, vec3 slope, float least, float murk, vec3 light) {
  vec3 here = projected(point);
  float behind = min(depthAt(here.xy) - here.z, 2.0);
  vec2 spot = here.xy + vec2(dot(slope, rightward), dot(slope, forward)) * min(0.55 * (behind + least) / here.z, 0.2);
  // What stands in front of the water must not show in it.
  if (depthAt(spot) < here.z) spot = here.xy;
  vec3 bed = sceneAt(spot), color = textureLod(sceneColor, spot, 0.0).rgb;
  float depth = max(point.y - bed.y, 0.0) + least, path = murk * (0.55 * depth + 0.22 * (distance(point, bed) + least));
  color *= 1.0 + 1.1 * caustic(bed.xz * 3.4 + bed.y) * smoothstep(0.0, 0.3, depth) * exp(-0.3 * depth) * light * fade(40.0, 10.0, here.z);
  vec3 body = mix(shallows, depths, smoothstep(0.3, 3.2, depth)) * light;
  return mix(color * exp(-path * vec3(0.75, 0.1, 0.06)), body, 1.0 - exp(-0.5 * path));
}

// Screen-space reflection: marches the `ray` from a `point` in growing steps until it passes behind the scene, and
// then bisects. What it cannot find is `otherwise`.
vec3 reflected(vec3 point, vec3 ray, vec3 otherwise) {
  float steps = 10.0 + 8.0 * effort, growth = exp2(9.6 / steps), near = 0.0, far = 0.4;
  for (float i = 0.0; i < steps; i++) {
    vec3 spot = projected(point + ray * far);
    if (spot.z > depthAt(spot.xy)) break;
    near = far;
    far = i + 1.5 < steps ? far * growth : FAR;
  }
  for (int i = 0; i < 4 && far < FAR; i++) {
    float middle = 0.5 * (near + far);
    vec3 spot = projected(point + ray * middle);
    if (spot.z > depthAt(spot.xy)) far = middle;
    else near = middle;
  }
  vec3 spot = projected(point + ray * far);
  vec2 inset = min(spot.xy, 1.0 - spot.xy);
  // A ray that passes well behind something has not hit it.
  float isHit = fade(0.6, 0.3, (projected(point + ray * min(far, 300.0)).z - depthAt(spot.xy)) / (4.0 + far));
  return mix(otherwise, min(textureLod(sceneColor, spot.xy, 0.0).rgb, 2.0), isHit * smoothstep(0.0, 0.05, min(inset.y, 4.0 * inset.x + 0.05)));
}

// How nearly something breaks the surface at a `point` of it, from 0 to 1, if it is no more than `depth` metres under.
float contact(vec3 point, float depth) {
  vec3 way = sceneAt(projected(point).xy) - point;
  return fade(1.6, 0.0, length(way)) * fade(-depth, 0.0, way.y);
}
#endif
