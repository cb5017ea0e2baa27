// Changing a setting: it shows at once, and goes to the service through the journal.
/** @import {Settings} from "../types.js" */
import { remark } from "../state/selection.js";
import { languageInAddress, settings } from "../state/settings.js";
import { keep, ownName, unsavedSettings } from "./journal.js";
import { showSettings } from "./requests.js";
import { submit } from "./sync.js";

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  if (changes.language) {
    languageInAddress.value = null;
    remark.value = "";
  }
  showSettings({ ...settings.value, ...changes });
  const name = ownName("settings");
  keep(name, { do: "settings", changes: { ...unsavedSettings(), ...changes } });
  submit(name);
}
