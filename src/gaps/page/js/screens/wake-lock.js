// Keeps the screen on in a game with real cards: hands that hold those cannot keep touching it.
import { computed, effect } from "../../vendor/preact.js";
import { device } from "../state/device.js";
import { game, position, shownHistory } from "../state/game.js";

const isWanted = computed(
  () =>
    game.view.value?.has_real_cards &&
    !(position.value.isOver || shownHistory.value.isPaused || device.isHidden.value),
);

export function keepScreenAwake() {
  effect(() => {
    if (!isWanted.value) return undefined;
    const request = () => navigator.wakeLock?.request("screen").catch(() => undefined);
    let lock = request();
    // WebKit grants it only soon after a tap, and any system may take it back.
    async function renew() {
      const asked = lock;
      const held = await asked;
      if (asked === lock && isWanted.peek() && (!held || held.released)) lock = request();
    }
    addEventListener("click", renew);
    return () => {
      removeEventListener("click", renew);
      lock?.then((held) => held?.release());
    };
  });
}
