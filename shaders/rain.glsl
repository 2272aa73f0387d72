// What rain and snow do to a surface.

// 1 in the open, and 0 in the frame's shelter.
float exposed(vec3 position) {
  return isWithin(position, shelterMin, shelterMax) ? 0.0 : 1.0;
}

// The slope of the rings that raindrops make on water, in two grids of one drop a cell.
vec2 rainRings(vec2 spot) {
  vec2 slope = vec2(0.0);
  for (float grid = 0.0; grid < 2.0; grid++) {
    vec2 place = spot * (1.3 + 0.5 * grid) + 0.43 * grid, cell = floor(place);
    float luck = scatter(cell + 17.0 * grid), age = fract(1.1 * time + luck);
    vec2 away = place - cell - 0.35 - 0.3 * fract(luck * vec2(37.0, 91.0));
    float crest = (length(away) - 0.3 * age) / 0.05;
    slope += away / (length(away) + 1e-3) * crest * max(1.0 - crest * crest, 0.0) * (1.0 - age) * 2.6;
  }
  return slope * rain;
}

// Rain darkens a colour, and snow lies in drifts on what faces up. `patches` is noise from 0 to 1. Paving is swept.
vec3 weathered(vec3 albedo, float up, float patches, float open, float paved) {
  albedo *= mix(vec3(1.0), 0.5 + 0.5 * albedo, rain * open);
  float lying = snow + 0.6 * patches + up - 2.1 - 0.2 * paved;
  vec3 drift = mix(vec3(0.46, 0.56, 0.74), vec3(0.9, 0.94, 0.86), dot(smoothstep(0.0, 0.012, lying - vec3(0.03, 0.085, 0.15)), vec3(0.4, 0.35, 0.25)));
  return mix(albedo, drift, open * smoothstep(0.0, 0.015, lying));
}
