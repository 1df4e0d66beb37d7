// Quiet sounds and small vibrations, for a player who has switched them on. Nothing is downloaded:
// each sound is a few plucked notes.

/** Each note is its pitch in hertz, its start and its length in seconds. Pulses are milliseconds on and off. */
const CUES = {
  moved: { notes: [[196, 0, 0.07]], pulses: [8] },
  undone: { notes: [[147, 0, 0.07]], pulses: [8] },
  "turned-up": {
    notes: [
      [196, 0, 0.07],
      [392, 0.12, 0.1],
    ],
    pulses: [8, 100, 8],
  },
  "went-home": { notes: [[659, 0, 0.22]], pulses: [14] },
  won: { notes: [523, 659, 784, 1047].map((pitch, i) => [pitch, i * 0.13, 0.6]), pulses: [20, 80, 20, 80, 60] },
  refused: {
    notes: [
      [131, 0, 0.06],
      [123, 0.09, 0.08],
    ],
    pulses: [20, 50, 20],
  },
};
const LOUDNESS = 0.08;
/** When a turn has several events, the first of these that it has is heard. */
const BY_WEIGHT = /** @type {const} */ (["won", "turned-up", "went-home", "moved", "undone"]);

/** @param {import("./protocol").Event[]} events */
export const cueFor = (events) => BY_WEIGHT.find((cue) => events.some(({ kind }) => kind === cue));

export class Feedback {
  /** @type {AudioContext | undefined} */
  #audio;

  /** A phone lets a page start its sound only during a touch. */
  wake() {
    this.#audio ??= window.AudioContext && new AudioContext();
    if (this.#audio?.state !== "running") this.#audio?.resume().catch(() => {});
  }

  /** @param {keyof typeof CUES} cue @param {{sounds: boolean, haptics: boolean}} settings */
  give(cue, { sounds, haptics }) {
    const { notes, pulses } = CUES[cue];
    if (haptics && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pulses);
    const audio = this.#audio;
    if (!sounds || !audio) return;
    for (const [frequency, delay, length] of notes) {
      const start = audio.currentTime + delay;
      const note = new OscillatorNode(audio, { type: "triangle", frequency });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(LOUDNESS, start + 0.004);
      volume.gain.exponentialRampToValueAtTime(0.001, start + length);
      note.connect(volume).connect(audio.destination);
      note.start(start);
      note.stop(start + length);
    }
  }
}
