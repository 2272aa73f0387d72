// An imported material. `render/looks.rs` fills it, in this order.

uniform vec4 look[14];

#define baseTint look[0]
#define shadeTint look[1].rgb
#define emissionTint look[2].rgb
#define matcapTint look[3].rgb
#define rimTint look[4].rgb
#define outlineTint look[5].rgb
#define shadingShift look[6].x
#define shiftScale look[6].y
#define toony look[6].z
#define equalization look[6].w
#define rimPower look[7].x
#define rimLift look[7].y
#define rimLighting look[7].z
#define bumpiness look[7].w
#define outlineWidth look[8].x
#define outlineOnScreen look[8].y
#define outlineLighting look[8].z
#define layer int(look[8].w)
#define scroll look[9].xyz
#define lighting int(look[9].w)
#define uvScale look[10].xy
#define uvOffset look[10].zw
#define alphas look[11].xy
#define hasMap(kind) ((int(look[11].z) >> kind & 1) == 1)
#define isSecond(kind) ((int(look[11].w) >> kind & 1) == 1)
#define expression(i) look[12 + i / 4][i % 4]

// As `Layer`, `Lighting` and `MapKind` number them.
const int HULL = 1, BLENDED = 2;
const int UNLIT = 1, TOON = 2;
const int SHADE = 0, SHIFT = 1, NORMAL = 2, EMISSION = 3, MATCAP = 4, RIM = 5, OUTLINE_WIDTH = 6, SCROLL_MASK = 7;
