// Says what the banner shows: to a screen reader, and aloud to a player with real cards.
import { effect, untracked } from "../../vendor/preact.js";
import { aloud, language } from "../lib/words.js";
import { followedMove, speech } from "../session/speech.js";
import { announce } from "../state/announcements.js";
import { position } from "../state/game.js";
import { selection } from "../state/selection.js";
import { settings } from "../state/settings.js";

/** @param {string} words */
function sayAloud(words) {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const voice = voices.find(({ lang }) => lang.startsWith(language.value));
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(aloud(words));
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang }));
}

export function speakBanner() {
  let lastSaid = "";
  effect(() => {
    if (!position.value || selection.look.value?.isHovered) return;
    const { words } = speech.value;
    if (words === lastSaid) return;
    lastSaid = words;
    if (!words) return;
    untracked(() => {
      announce(words);
      if (followedMove.value && settings.value.speak) sayAloud(words);
    });
  });
}
