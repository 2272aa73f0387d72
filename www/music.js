// Schedules the score's beats ahead on the audio clock, and fades from one arrangement to the next.

import { musicBeat } from "./pkg/headwater.js";

/** @import { Arrangement, MusicState, Voice } from "./pkg/headwater.js" */
/** @typedef {(voice: Voice, start: number, into: AudioNode) => void} Sounder */
/** @typedef {{ music: AudioNode, ambience: AudioNode }} Buses */

/** Seconds ahead to which beats are scheduled. Frames further apart than this may leave gaps. */
const AHEAD = 0.35;
/** Seconds that a cross-fade takes, and a fade to silence or back. */
const CROSS_FADE = 1.5;
const HUSH = 0.2;

export class Music {
  /**
   * A deck is kept for each arrangement, so there are never more than four and each resumes where it stopped.
   * @type {Map<Arrangement, Deck>}
   */
  #decks = new Map();
  /** @type {Deck | undefined} */
  #current;
  #buses;
  #sound;

  /**
   * @param {Buses} buses
   * @param {Sounder} sound
   */
  constructor(buses, sound) {
    this.#buses = buses;
    this.#sound = sound;
  }

  /**
   * @param {MusicState | null} state null for silence
   * @param {number} now the earliest time on the audio clock at which anything may start
   */
  play(state, now) {
    const deck = state ? this.#deckFor(state) : undefined;
    if (deck !== this.#current) {
      const seconds = deck && this.#current ? CROSS_FADE : HUSH;
      for (const other of this.#decks.values()) other.fade(other === deck, now, seconds);
      this.#current = deck;
    }
    if (deck) for (const each of this.#decks.values()) each.schedule(now, this.#sound);
  }

  /** @param {MusicState} state */
  #deckFor(state) {
    const deck = this.#decks.get(state.arrangement) ?? new Deck(this.#buses, state);
    deck.state = state;
    this.#decks.set(state.arrangement, deck);
    return deck;
  }
}

/** One arrangement, its place in the score, and its faders. */
class Deck {
  #beat = 0;
  /** Times on the audio clock: of the next beat, and at which it has faded out. */
  #next = 0;
  #until = 0;
  #notes;
  #ambience;

  /**
   * @param {Buses} buses
   * @param {MusicState} state
   */
  constructor({ music, ambience }, state) {
    this.state = state;
    this.#notes = new GainNode(music.context, { gain: 0 });
    this.#notes.connect(music);
    this.#ambience = new GainNode(music.context, { gain: 0 });
    this.#ambience.connect(ambience);
  }

  /**
   * @param {boolean} isIn
   * @param {number} now
   * @param {number} seconds
   */
  fade(isIn, now, seconds) {
    for (const { gain } of [this.#notes, this.#ambience]) gain.setTargetAtTime(Number(isIn), now, seconds / 4);
    this.#until = isIn ? Infinity : Math.min(this.#until, now + seconds);
  }

  /**
   * @param {number} now
   * @param {Sounder} sound
   */
  schedule(now, sound) {
    // After a stall the score carries on from where it was, and does not catch up.
    this.#next = Math.max(this.#next, now);
    while (this.#next < Math.min(now + AHEAD, this.#until)) {
      const { arrangement, pace, danger } = this.state;
      const { notes, ambience, seconds } = musicBeat(arrangement, this.#beat++, pace, danger);
      for (const voice of notes) sound(voice, this.#next, this.#notes);
      for (const voice of ambience) sound(voice, this.#next, this.#ambience);
      this.#next += seconds;
    }
  }
}
