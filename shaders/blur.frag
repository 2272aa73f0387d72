// A bilateral blur of 4 by 4 pixels, which evens out the occlusion and the shafts without crossing an edge.

uniform sampler2D source;

out vec4 fragColor;

void main() {
  ivec2 here = ivec2(gl_FragCoord.xy), last = textureSize(source, 0) - 1;
  float depth = texelFetch(source, here, 0).b;
  vec3 sum = vec3(0.0);
  for (int i = 0; i < 16; i++) {
    vec3 tap = texelFetch(source, clamp(here + ivec2(i & 3, i >> 2) - 2, ivec2(0), last), 0).rgb;
    sum += vec3(tap.rg, 1.0) * (fade(0.12, 0.02, abs(tap.b - depth) / depth) + 1e-3);
  }
  fragColor = vec4(sum.xy / sum.z, 0.0, 1.0);
}
