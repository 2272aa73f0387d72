// The module's names for things, which it makes from ids, so that they stand nowhere as words.

import { msg } from "./words.js";

/** The stages, and the journey, as a record or a replay names them. */
export const MODES = [msg("river"), msg("highlands"), msg("rooftops"), msg("tower"), msg("journey")];
export const MEDALS = [msg("bronze"), msg("silver"), msg("gold"), msg("spring")];
/** The wardrobe's bones, and the joints of its chart. */
export const BONES = [
  ...[msg("hips"), msg("spine"), msg("chest"), msg("neck"), msg("head")],
  ...[msg("left upper arm"), msg("left lower arm"), msg("left hand")],
  ...[msg("right upper arm"), msg("right lower arm"), msg("right hand")],
  ...[msg("left upper leg"), msg("left lower leg"), msg("left foot")],
  ...[msg("right upper leg"), msg("right lower leg"), msg("right foot")],
  ...[msg("upper arm"), msg("lower arm"), msg("hand"), msg("upper leg"), msg("lower leg"), msg("foot")],
];
