// A speed line fades toward both its ends.

in float vAlong;
in float vStrength;

void main() {
  blend(vec3(1.1, 1.0, 0.8), 0.6 * vStrength * fade(1.0, 0.6, vAlong));
}
