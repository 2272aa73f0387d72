in vec2 vRegrowth;

// A stream widens from a trickle as the wave arrives. Its vertices' blue is their nearness to a bank.
float customCover() {
  return step(vColor.b, 1.5 * vRegrowth.x - 0.01);
}
