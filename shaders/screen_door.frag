// Screen-door transparency for whatever hides the hero. Where the hero is behind the scenery, this sets the
// depth of three pixels in four back to behind the hero, who is then drawn there as usual.

uniform float lowest; // the height below which grass and ground may hide it

in vec3 vPosition;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  if (vPosition.y < lowest || ((pixel.x + 2 * pixel.y) & 3) == 0) discard;
}
