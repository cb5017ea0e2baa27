import { settings } from "../settings.js";

/** @type {Record<string, number[]>} Pitches in hertz, played in turn. */
const TUNES = {
  move: [330],
  home: [523, 659],
  undo: [247],
  redeal: [262, 294, 330, 294, 262],
  won: [523, 659, 784, 1047],
};
const NOTE_SECONDS = 0.09;

/** @type {AudioContext | undefined} */
let audio;

/** @param {string} tune */
export function playSound(tune) {
  if (!settings.sound || !(tune in TUNES)) return;
  audio ??= new AudioContext();
  for (const [index, frequency] of TUNES[tune].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.05, start);
    volume.gain.exponentialRampToValueAtTime(0.0005, start + 2 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_SECONDS);
  }
}
