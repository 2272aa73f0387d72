// Schedules the score's beats ahead on the audio clock, and fades from one arrangement to the next.

import { musicAnswer, musicBeat } from "../pkg/headwater.js";
import { sound } from "./voices.js";

/** @import { Arrangement, MusicState } from "../pkg/headwater.js" */
/** @typedef {{ music: AudioNode, ambience: AudioNode, effects: AudioNode }} Buses */

/** Seconds ahead to which beats are scheduled. Frames further apart than this may leave gaps. */
const AHEAD = 0.35;
/** Seconds that a cross-fade takes, and a fade to silence or back. */
const CROSS_FADE = 1;
const HUSH = 0.2;
/** Beats in a part of a piece, and the seconds out of hearing after which a piece goes back to the start of its part. */
const PART = 32;
const FORGOTTEN = 20;

export class Music {
  /**
   * A deck is kept for each arrangement, so each resumes where it stopped.
   * @type {Map<Arrangement, Deck>}
   */
  #decks = new Map();
  /** @type {Deck | undefined} */
  #current;
  #buses;

  /** @param {Buses} buses */
  constructor(buses) {
    this.#buses = buses;
  }

  /**
   * @param {MusicState | null} state null for silence
   * @param {number[]} links of chains of moves, which it answers
   * @param {number} now the earliest time on the audio clock at which anything may start
   */
  play(state, links, now) {
    const deck = state ? this.#deckFor(state) : undefined;
    if (deck !== this.#current) {
      const seconds = deck && this.#current ? CROSS_FADE : HUSH;
      for (const other of this.#decks.values()) other.fade(other === deck, now, seconds);
      this.#current = deck;
    }
    if (deck) for (const each of this.#decks.values()) each.schedule(now);
    for (const link of links) deck?.answer(link, now, this.#buses.effects);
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
  /** Of the latest beat. */
  #metre = { seconds: 1, steps: 1 };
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
    if (isIn && now > this.#until + FORGOTTEN) this.#beat -= this.#beat % PART;
    for (const { gain } of [this.#notes, this.#ambience]) gain.setTargetAtTime(Number(isIn), now, seconds / 4);
    this.#until = isIn ? Infinity : Math.min(this.#until, now + seconds);
  }

  /**
   * Plays a link's note on the next step of the beat.
   * @param {number} link
   * @param {number} now
   * @param {AudioNode} into
   */
  answer(link, now, into) {
    const { seconds, steps } = this.#metre;
    const back = Math.floor(((this.#next - now) * steps) / seconds);
    const voices = musicAnswer(this.state.arrangement, Math.max(this.#beat - Math.ceil(back / steps), 0), link);
    for (const voice of voices) sound(voice, this.#next - (back * seconds) / steps, into);
  }

  /** @param {number} now */
  schedule(now) {
    // After a stall the score carries on from where it was, and does not catch up.
    this.#next = Math.max(this.#next, now);
    while (this.#next < Math.min(now + AHEAD, this.#until)) {
      const { arrangement, pace, danger } = this.state;
      const { notes, ambience, ...metre } = musicBeat(arrangement, this.#beat++, pace, danger);
      for (const voice of notes) sound(voice, this.#next, this.#notes);
      for (const voice of ambience) sound(voice, this.#next, this.#ambience);
      [this.#metre, this.#next] = [metre, this.#next + metre.seconds];
    }
  }
}
