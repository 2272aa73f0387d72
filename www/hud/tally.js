// The figure that a game is ranked by, and its drops. A journey or a trial shows its time in every stage.

import { write } from "../page.js";
import { clock } from "./splits.js";

/** @param {import("../pkg/headwater.js").Snapshot} snapshot */
export function showTally({ journey, trial, tick, players: [{ score, drops }] }) {
  const [time, held] = [clock(journey?.time ?? tick), journey?.purse ?? drops];
  write("time", time);
  write("score", journey || trial ? time : score);
  for (const id of ["race-drops", "drops"]) write(id, held);
}
