// A raindrop, a snowflake or a leaf: an ellipse inside its triangle, lit as the ground is.

uniform vec4 tints[2]; // each is some way between these sRGB colours and opacities

in vec2 vCorner;
in vec2 vLook;

void main() {
  vec4 tint = mix(tints[0], tints[1], vLook.y);
  vec3 light = 0.25 + skyFill + 0.6 * keyLight;
  blend(toLinear(tint.rgb) * min(light, 1.1), tint.a * vLook.x * fade(1.0, 0.7, length(vCorner)));
}
