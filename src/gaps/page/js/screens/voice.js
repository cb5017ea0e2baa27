// Says what the banner shows: to a screen reader, and aloud to a player with real cards.
import { computed, effect, untracked } from "../../vendor/preact.js";
import { sayAloud, wakeVoice } from "../session/aloud.js";
import { hasRealCards } from "../session/commands.js";
import { speech } from "../session/speech.js";
import { announce } from "../state/announcements.js";
import { coach } from "../state/coach.js";
import { position } from "../state/game.js";
import { selection } from "../state/selection.js";
import { settings } from "../state/settings.js";

const wantsVoice = computed(() => settings.value.speak && position.value && hasRealCards());

/** The coach's moves are said, and so is the end of a round or of the game. */
const isWorthSaying = () =>
  coach.watching.value === "following" || position.value.status !== "playing";

export function speakBanner() {
  let lastSaid = "";
  addEventListener("click", () => wantsVoice.value && wakeVoice());
  effect(() => {
    if (!position.value || selection.look.value?.isHovered) return;
    const { words } = speech.value;
    if (words === lastSaid) return;
    lastSaid = words;
    if (!words) return;
    untracked(() => {
      announce(words);
      if (wantsVoice.value && isWorthSaying()) sayAloud(words);
    });
  });
}
