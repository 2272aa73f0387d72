// What the journey adds to each stage's HUD, and its results.

import { element, fill, mark } from "../page.js";
import { msg, t } from "../words/words.js";
import { clock } from "./splits.js";

/** @import { Game, Records, Snapshot } from "../pkg/headwater.js" */

const STAGES = ["river", "highlands", "rooftops", "tower"];
/** The ticks of a stage's play between which its name and goal are up. */
const CHAPTER = [1, 220];
const VERDICTS = { gold: msg("Home, with gold"), silver: msg("Home, with silver"), bronze: msg("Home, with bronze") };

/** @param {Snapshot} snapshot */
export function showJourney({ journey, stage }) {
  mark(document.documentElement, "data-journey", journey ? (journey.scene ? "scene" : "play") : "");
  if (journey) fill("legs", Math.max(STAGES.indexOf(stage) + journey.share, journey.splits.length));
  const played = journey ? journey.time - (journey.splits.at(-1) ?? 0) : 0;
  element("chapter").classList.toggle("shown", played > CHAPTER[0] && played < CHAPTER[1]);
}

/**
 * @param {Records} records
 * @param {Game} game
 * @returns {import("../page.js").Results}
 */
export function journeyResults(records, game) {
  const { journey, players, stage, status } = game.snapshot();
  const [splits, medals] = [journey?.splits ?? [], records.medals(game)];
  const overall = medals.at(-1);
  return {
    ending:
      status === "lost"
        ? t("The last drop is spilt, in the {stage}", { stage })
        : t(overall ? VERDICTS[overall] : msg("Home")),
    headline: clock(journey?.time ?? 0),
    figures: {
      ...Object.fromEntries(splits.map((split, i) => [t(STAGES[i]), clock(split - (splits[i - 1] ?? 0))])),
      [t("restarts")]: players[0].deaths,
    },
    medals: medals.slice(0, STAGES.length),
    again: t("Set out again"),
  };
}
