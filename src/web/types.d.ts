export interface Options {
  stage?: string;
  seed?: string;
  /** A trial's id, in place of the stage, the seed and the params. */
  trial?: string;
  /** How many droughts a journey is under, from 0 to 8. */
  drought?: number;
  players?: number;
  params?: { [name: string]: Param };
  easy?: boolean;
}

export interface Player {
  position: [number, number, number];
  progress: number;
  deaths: number;
  score: number;
  speed: number;
  drops: number;
}

export interface Swimmer extends Player {
  share: number;
  across: number;
  depth: number;
  medium: "water" | "air" | "land";
  stamina: number;
  breath: number;
  caughtBy: RiverCause | null;
  splits: number[];
  place: number;
  chain: number;
  slipstream: number;
  standings: Racer[];
}

export type RiverCause = "bear" | "old-bear" | "eagle" | "hook" | "seal" | "heron" | "pike" | "air";

/** A salmon in a race with the field. One of the field has a name, and any other a player's number. */
export interface Racer {
  name: string | null;
  player: number | null;
  share: number;
  caughtBy: RiverCause | null;
  time: number | null;
}

export interface Traveller extends Player {
  facing: [number, number, number];
  grounded: boolean;
  sliding: boolean;
  gliding: boolean;
  health: number;
  spells: number;
  felled: number;
  springs: number;
  checkpoint: number;
  caughtBy: "fall" | "warden" | null;
  struckBy: string | null;
  relics: number;
  landing: "good" | "perfect" | null;
  ordeal: { name: string; done: number; of: number; left: number } | null;
  splits: number[];
}

export interface Runner extends Player {
  lane: number;
  grounded: boolean;
  sliding: boolean;
  nearMisses: number;
  multiplier: number;
  multiplierLeft: number;
  chain: number;
  bestChain: number;
  district: string;
  riding: "wall-run" | "zip-line" | "bounce" | "vault" | null;
  flying: boolean;
  bubble: boolean;
  whirlpool: number;
  surge: number;
  lead: number | null;
  caughtBy: string | null;
}

export interface Climber extends Player {
  floor: number;
  track: "front" | "middle" | "back";
  health: number;
  spells: number;
  unseen: number;
  untouched: number;
  unlit: number;
  vaults: number;
  bonuses: { unseen: boolean; untouched: boolean; unlit: boolean; vault: boolean };
  takedowns: number;
  lit: boolean;
  sneaking: boolean;
  cover: "open" | "statue" | "beam" | "mist" | "nook";
  hidden: boolean;
  alarm: boolean;
  aboveWater: number;
  resting: boolean;
  caughtBy: "guard" | "water" | "gust" | null;
  foe: "sword" | "archer" | "brute" | "hound" | "sentry" | "lamplighter" | "knight" | "steward" | null;
  /** Only on the roof: the share of its health that the keeper has left. */
  keeper?: number;
}

export interface Snapshot {
  stage: string;
  seed: string;
  tick: number;
  status: "playing" | "won" | "lost";
  winner?: number;
  trial?: { id: string; splits: number[] };
  journey?: {
    splits: number[];
    time: number;
    scene: string | null;
    share: number;
    charms: string[];
    purse: number;
    offer: { charm: string; price: number }[] | null;
  };
  players: Player[];
}

export interface GameEvent {
  type: string;
  tick: number;
  player: number;
  [detail: string]: unknown;
}

export type Instrument = "pluck" | "harp" | "bell" | "tine" | "drum" | "flute" | "bow" | "horn" | "water";
export type Source = "noise" | "sine" | "triangle" | Instrument;
export type Space = "open" | "room" | "cave" | "hall";
export type Chime = "move" | "confirm" | "back" | "shutter";

export interface Voice {
  source: Source;
  pitch: [number, number];
  gain: number;
  delay: number;
  attack: number;
  hold: number;
  decay: number;
  pan: number;
  far?: number;
}

export type Arrangement = "dawn" | "noon" | "sunset" | "night" | "home" | "trial" | "chase" | "keeper" | "victory";

export interface MusicState {
  arrangement: Arrangement;
  pace: number;
  danger: number;
}

export interface Beat {
  notes: Voice[];
  ambience: Voice[];
  seconds: number;
  steps: number;
}

export interface Cues {
  voices: Voice[];
  captions: { text: string; pan: number }[];
  music: MusicState | null;
  links: number[];
  wind: number;
  water: number;
  rain: number;
  enclosed: number;
  space: Space;
  muffled: number;
  prompts: string[];
  lesson: string | null;
  lessonIsDue: boolean;
  hurt: number;
  rumble: [number, number];
  isPardoned: boolean;
  screenFade: number;
  pointers: { turn: number; isThreat: boolean }[];
  charms: string[];
  place: string;
}

export interface Stats {
  draws: number;
  triangles: number;
  meshes: number;
}

/** An entry of a stage's contents. Its `meet` event has the same name. */
export interface Content {
  name: string;
  kind: "piece" | "threat" | "move" | "pickup" | "place";
}

export interface Best {
  rules: number;
  score: number;
  metres: number;
  seed: string;
}

export interface ModelFile {
  name: string;
  bytes: Uint8Array;
}

export interface Report {
  id: string;
  name: string;
  triangles: number;
  textures: number;
  author: string;
  terms: string[];
  clips: string[];
  idle: string | null;
  victory: string | null;
  /** The right half of a figure that the game rigged, in hundredths of its height. A run is a height, a start and a width. */
  chart: {
    runs: [number, number, number][];
    joints: { slot: string; label: string; at: [number, number] }[];
    moves: Record<string, [number, number]>;
  } | null;
  warnings: string[];
  flaw: string | null;
  isCorrected: boolean;
  bones: { slot: string; label: string; isNeeded: boolean; node: number | null }[];
  nodes: { node: number; name: string }[];
  parts: { part: number; name: string; isShown: boolean; takesTexture: boolean }[];
}

/** What the wardrobe can show off. */
export type Feature = "cape" | "wing" | "blade" | "marking" | "idle" | "victory" | "parts" | "joints";

export interface SavedModel {
  id: string;
  name: string;
  added: number;
  files: ModelFile[];
}

export interface Settings {
  master: number;
  music: number;
  effects: number;
  ambience: number;
  /** Degrees added to the field of view, from -15 to 25. */
  fov: number;
  sensitivity: number;
  invertX: boolean;
  invertY: boolean;
  rumble: boolean;
  quality: "auto" | "low" | "medium" | "high";
  speed: number;
  easy: boolean;
  motion: "system" | "reduced" | "full";
  captions: boolean;
  /** For each of the two players, the actions that were rebound. */
  keys: Record<string, string[]>[];
  pad: Record<string, number[]>;
  thirdPerson: boolean;
  /** A goal's `reward`, empty for the first cape, or `none`. */
  cape: string;
  /** A cape's `reward`, `gold` for the first, or empty for the cape that is worn. */
  wing: string;
  blade: string;
  marking: string;
  trail: string;
  /** The stages whose lessons are over. */
  /** Empty for the browser's. */
  language: string;
  learnt: string[];
}

export interface Listed {
  title: string;
  options: Options;
  trial: string | null;
  drought: number;
  hasReplay: boolean;
  mode: string;
  seed: string;
  result: string;
  assisted: boolean;
  isOtherRules: boolean;
  code: string;
  medal: "gold" | "silver" | "bronze" | null;
}

export interface SavedJourney {
  /** What continues it. */
  options: Options;
  /** The stage that it goes on with. */
  stage: string;
  /** Its ticks of play so far. */
  time: number;
  /** Whether any of it was slowed or in the easier mode. */
  assisted: boolean;
  /** The code that it is played against. */
  challenge: string | null;
}

export type FileKind = "save" | "preset" | "replay" | "model";

export interface Challenge {
  title: string;
  options: Options;
  mode: string;
  seed: string;
  result: string;
  assisted: boolean;
  isOtherRules: boolean;
}

export interface Goal {
  id: string;
  name: string;
  task: string;
  isDone: boolean;
  kind: "cape" | "marking";
  reward: string;
  rewardName: string;
  color: string;
}

/** A setting's value, or a group of them. docs/settings.md lists each stage's. */
export type Param = number | boolean | string | string[] | number[] | number[][] | undefined | { [name: string]: Param };

export interface Setting {
  name: string;
  label: string;
  kind: "number" | "whole" | "flag" | "choice" | "numbers" | "names" | "curve" | "group";
  unit: string;
  help: string;
  allowed: string;
  /** Whether the other settings leave it without effect. */
  isIdle: boolean;
  value: Param;
  range?: [number, number];
  choices?: (string | boolean)[];
  settings?: Setting[];
}

export interface Sheet {
  name: string;
  options: Options & { stage: string; seed: string };
  settings: Setting[];
  corrections: { setting: string; why: string }[];
  isStandard: boolean;
  canUndo: boolean;
  canRedo: boolean;
}

export interface Plot {
  title: string;
  units: [string, string];
  isToScale: boolean;
  /** Inks, each with what it means. */
  key?: [string, string][];
  traces: { style: "line" | "area" | "dots"; ink: string; points: [number, number][] }[];
}

export interface Notes {
  facts: string[];
  overlays: { name: string; isOn: boolean; key: [string, string][] }[];
  plots: Plot[];
}

export interface Trial {
  id: string;
  stage: string;
  name: string;
  idea: string;
  /** The most ticks for bronze, silver, gold and the spring's medal. */
  medals: [number, number, number, number];
}

export interface Charm {
  id: string;
  name: string;
  does: string;
  stages: string[];
}

export interface Mission {
  stage: string;
  task: string;
  count: number;
  times: number;
  /** A game in which there is sure to be a chance of it. */
  options: Options;
}

export interface Valley {
  /** Medals and missions together. */
  growth: number;
  /** Each stage's share of its own, from 0 to 1. */
  greens: number[];
  /** With the medals that each has given, and those that it still takes to open it. */
  trials: (Trial & { won: number; lacking: number })[];
  missions: Mission[];
  missionsDone: number;
  gift: { name: string; lacking: number } | null;
}

export interface Reward {
  kind: "cape" | "wing" | "marking" | "blade" | "trail" | "hero";
  id: string;
  name: string;
  isWon: boolean;
}

export interface Page {
  stage: string;
  model: string;
  name: string;
  lore: string;
  isMet: boolean;
}

export interface Daily {
  stage: string;
  target: string;
  charm: string;
  /** The name of its charm and what that does, and then the same of its drought. */
  rules: Rule[];
}

export interface Day {
  seed: string;
  result: string;
  isOnTarget: boolean;
}

/** A charm, or a drought. */
export interface Rule {
  charm?: string;
  name: string;
  does: string;
}

export interface Debrief {
  comparison: string | null;
  /** The names of those that have a page in the almanac, and how many more there are. */
  firsts: string[];
  otherFirsts: number;
  next: { text: string; options: Options } | null;
  /** Null unless the game is the daily. */
  isOnTarget: boolean | null;
}

export interface ReplayNotes {
  /** That it starts in. */
  stage: string;
  options: Options;
  /** In ticks. */
  length: number;
  isOtherRules: boolean;
  title: string;
  /** What it claims. */
  result: string | null;
}
