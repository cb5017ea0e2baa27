// Keeps the screen on in a game with real cards: hands that hold those cannot keep touching it.
import { computed, effect } from "../../vendor/preact.js";
import { device } from "../state/device.js";
import { game, position } from "../state/game.js";

const isWanted = computed(
  () => game.view.value?.has_real_cards && !position.value.isOver && !device.isHidden.value,
);

export function keepScreenAwake() {
  effect(() => {
    if (!isWanted.value) return undefined;
    const lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    return () => void lock?.then((held) => held?.release());
  });
}
