
// A mesh's attributes, where every program finds them. Only an actor has joints and weights.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in uvec4 color;
layout(location = 3) in vec4 surface; // u, v, pattern, sway
layout(location = 4) in uvec4 joint;
layout(location = 5) in vec4 weight;
