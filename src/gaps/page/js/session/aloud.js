// The device's own voice.
import { computed, signal } from "../../vendor/preact.js";
import { until } from "../lib/waiting.js";
import { aloud, language } from "../lib/words.js";

const synthesis = /** @type {SpeechSynthesis | undefined} */ (globalThis.speechSynthesis);
const voices = signal(/** @type {SpeechSynthesisVoice[]} */ ([]));
let isAwake = false;
let waiting = new AbortController();

/** The voice for the page's language, if the device has one. Call `listVoices` first. */
export const voice = computed(() =>
  voices.value.find(({ lang }) => lang.startsWith(language.value)),
);

/** Chrome lists none at first, and says when it has them. */
export function listVoices() {
  if (!synthesis) return;
  voices.value = synthesis.getVoices();
  synthesis.onvoiceschanged = listVoices;
}

/** Call it inside a tap: iOS stays silent until it has once been asked to speak there. */
export function wakeVoice() {
  if (isAwake || !synthesis) return;
  isAwake = true;
  listVoices();
  synthesis.speak(new SpeechSynthesisUtterance(""));
}

/** @param {string} words They take the place of any that are still being said. */
export async function sayAloud(words) {
  waiting.abort();
  waiting = new AbortController();
  listVoices();
  if (!(await until(() => voice.value, waiting.signal))) return;
  const utterance = new SpeechSynthesisUtterance(aloud(words));
  synthesis?.cancel();
  synthesis?.speak(Object.assign(utterance, { voice: voice.value, lang: voice.value?.lang }));
}
