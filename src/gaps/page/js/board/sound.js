// The table's sounds, made from a few tones.
import { settings } from "../state/settings.js";

/** @typedef {keyof typeof TUNES} Tune */

/** The seconds between tones, and their pitches in hertz. */
const TUNES = {
  move: { pause: 0.05, pitches: [196] },
  undo: { pause: 0.05, pitches: [147] },
  home: { pause: 0.07, pitches: [523, 784] },
  row: { pause: 0.08, pitches: [523, 659, 784, 1047] },
  deal: { pause: 0.045, pitches: [196, 220, 196, 247, 220, 262, 247, 294, 262, 330] },
  won: { pause: 0.13, pitches: [523, 659, 784, 1047, 784, 1047, 1319] },
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {Tune} tune */
export function playSound(tune) {
  if (!settings.value.sound) return;
  audio ??= new AudioContext();
  // iOS leaves it "interrupted" after the app was hidden.
  if (audio.state !== "running") audio.resume();
  const { pause, pitches } = TUNES[tune];
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * pause;
    const end = start + pause * 3;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.09, start);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
