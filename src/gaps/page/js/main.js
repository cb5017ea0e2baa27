import { showError } from "./dialogs/dialog.js";
import { loadGames } from "./dialogs/rules-form.js";
import { earlyView } from "./host.js";
import { requestFromLink, trimAddress } from "./links.js";
import { mention } from "./play/remarks.js";
import { layTable } from "./play/screen.js";
import { keepInStep, openFirst, recoverUnsent, startFrom } from "./play/session.js";
import { loadSettings } from "./settings.js";
import { loadWords } from "./words.js";

const query = new URLSearchParams(location.search);
await Promise.all([loadWords(), loadGames()]);
await loadSettings(query.get("lang"));

const linked = requestFromLink(query);
const early = await earlyView(linked !== null);
if (early) {
  startFrom(early);
  layTable();
}
const recovered = await recoverUnsent();
const first = early ? {} : await openFirst(linked ?? { do: "open" });
const opened = first.error ? await openFirst({ do: "open" }) : first;
// Otherwise a reload would go back to the linked game from whichever came after it.
if (linked) trimAddress((name) => name === "lang");

if (!early) layTable();
keepInStep();
if (first.error) showError(first.error);
const note = opened.note ?? recovered;
if (note) mention(note);
