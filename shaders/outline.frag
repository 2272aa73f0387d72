// The inside of a slightly larger copy of a character, which shows only round its edge.

uniform vec3 outline;

void main() {
  finish(outline);
}
