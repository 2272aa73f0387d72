// The per-frame uniform block that all shaders share. `render/scene.rs` fills it, in this order. Colours are linear.

precision highp sampler2D;
precision highp sampler2DShadow;

layout(std140) uniform Scene {
  mat4 toClip;
  mat4 toShadow[2]; // the near cascade, and the far one
  vec3 eye;         float time;
  vec3 rightward;   float spreadX;
  vec3 upward;      float spreadY;
  vec3 forward;     float speedLines;
  vec3 zenith;      float bendStart;
  vec3 midSky;      float bendStrength;
  vec3 horizon;     float alertFar;
  vec3 keyLight;    float alertNear;
  vec3 towardKey;   float shadowTexel; // zero with no shadow map
  vec3 skyFill;     float mistTop;
  vec3 groundFill;  float mistBottom;
  vec3 nearFog;     float fogDistance;
  vec3 towardDisc;  float discRadius;
  vec3 bounce;      float cloudCover;
  vec3 shallows;    float submerged; // 1 while the eye is under water
  vec3 depths;      float daylight;  // 1 in broad day
  vec3 lift;        float contrast;
  vec3 gain;        float saturation;
  vec3 origin;      float windStrength;
  vec3 shelterMin;  float rain;
  vec3 shelterMax;  float snow;
  vec2 shadowTexelSize; // metres, in each cascade; the first is zero with no near cascade
  float bloomStrength;
  float shaftStrength;
  float effort;         // 0 on medium quality, 1 on high
  float cloudShadow;    // the share of the key light that a cloud takes
  float swerveFrom;     // the z of the first knot
  float heading;        // radians that the way ahead has turned under the sky
  float downhill;        // metres down for each metre ahead
  vec4 subject;         // what the camera must see, and 1 if there is such a thing
  vec4 rings[MAX_RINGS]; // on water: x, z, radius and strength
  vec4 materialParams[MATERIAL_PARAMS]; // whatever a stage's own materials take
  vec4 swerve[KNOTS / 4]; // metres to the right at each knot
};

// As `Pattern` numbers them.
const float EARTH = 1.0, VAPOUR = 2.0, STRATA = 3.0, LEAVES = 4.0;
// The first and the last that are roofs or paving.
const vec2 PAVING = vec2(5.0, 14.0);

float luminance(vec3 color) {
  return dot(color, vec3(0.25, 0.65, 0.1));
}

bool isWithin(vec3 point, vec3 low, vec3 high) {
  return all(greaterThan(point, low)) && all(lessThan(point, high));
}

// At an edge, multisampling takes a colour from outside its triangle, where it may be negative.
vec3 toLinear(vec3 color) {
  return pow(max(color, 0.0), vec3(2.2));
}

// From 0 at `from` to 1 at `to`. Unlike smoothstep, it is defined when `from` is the greater.
float fade(float from, float to, float value) {
  return smoothstep(0.0, 1.0, (value - from) / (to - from));
}

// An ordered dither for a pixel, from 0 to 1.
float dither(vec2 pixel) {
  return fract(dot(floor(pixel), vec2(0.7548777, 0.5698403)));
}

// From 0 to 1, in a pattern of 4 by 4 pixels, which `blur.frag` evens out.
float interleaved(vec2 pixel) {
  ivec2 cell = ivec2(pixel) & 3;
  return float((cell.x * 4 + cell.y * 7 + (cell.x >> 1)) & 15) / 16.0;
}

// Turns by the golden angle, from one tap of a spiral to the next.
const mat2 GOLDEN_TURN = mat2(-0.7374, 0.6755, -0.6755, -0.7374);

float scatter(vec2 cell) {
  uvec2 bits = uvec2(ivec2(cell)) * uvec2(0x9e3779b1u, 0x85ebca77u);
  uint mixed = bits.x ^ bits.y ^ 0x5bd1u;
  mixed = (mixed ^ (mixed >> 15)) * 0x2c1b3c6du;
  return float((mixed ^ (mixed >> 13)) & 0xffffu) / 65535.0;
}

float noise(vec2 point) {
  vec2 cell = floor(point), blend = smoothstep(0.0, 1.0, point - cell);
  return mix(mix(scatter(cell), scatter(cell + vec2(1, 0)), blend.x),
             mix(scatter(cell + vec2(0, 1)), scatter(cell + vec2(1, 1)), blend.x), blend.y);
}
