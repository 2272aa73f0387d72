// Inverted-hull outline: the back faces of a slightly larger copy of a character.

uniform vec3 outline;

void main() {
  finish(outline, 0.0);
}
