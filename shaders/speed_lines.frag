// A speed line fades toward both its ends.

in float vAlong;
in float vStrength;

out vec4 fragColor;

void main() {
  fragColor = vec4(1.0, 0.96, 0.88, 1.0) * 0.6 * vStrength * fade(1.0, 0.6, vAlong);
}
