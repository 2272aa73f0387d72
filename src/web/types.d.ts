export interface Options {
  stage: string;
  seed: string;
  players?: number;
  params?: { lanes?: number };
}

export interface Player {
  position: [number, number, number];
  progress: number;
  deaths: number;
  score: number;
  lane: number;
  speed: number;
  grounded: boolean;
  sliding: boolean;
  drops: number;
  nearMisses: number;
  multiplier: number;
  multiplierLeft: number;
}

export interface Snapshot {
  stage: string;
  seed: string;
  tick: number;
  status: "playing" | "won" | "lost";
  players: Player[];
}

export interface GameEvent {
  type: string;
  tick: number;
  [detail: string]: unknown;
}

export interface Voice {
  source: "noise" | "sine" | "triangle";
  pitch: [number, number];
  gain: number;
  delay: number;
  attack: number;
  decay: number;
  pan: number;
}

export interface Cues {
  voices: Voice[];
  wind: number;
  enclosed: number;
  lesson: string | null;
  lessonIsDue: boolean;
  hurt: number;
  place: string;
}

export interface Stats {
  draws: number;
  triangles: number;
  meshes: number;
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
  warnings: string[];
  bones: { slot: string; label: string; isNeeded: boolean; node: number | null }[];
  nodes: { node: number; name: string }[];
  parts: { part: number; name: string; isShown: boolean }[];
}
