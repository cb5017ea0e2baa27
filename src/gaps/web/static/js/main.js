import { showError } from "./dialogs/dialog.js";
import { loadGames } from "./dialogs/rules-form.js";
import { requestFromLink } from "./links.js";
import { remark } from "./play/remarks.js";
import { keepInStep, send } from "./play/session.js";
import { layTable } from "./play/table.js";
import { loadSettings } from "./settings.js";
import { loadWords } from "./words.js";

const query = new URLSearchParams(location.search);
await Promise.all([loadWords(), loadGames()]);
await loadSettings(query.get("lang"));

const linked = requestFromLink(query);
const first = await send(linked ?? { do: "open" });
const opened = first.error ? await send({ do: "open" }) : first;
// Otherwise a reload would go back to the linked game from whichever came after it.
if (linked) history.replaceState(null, "", location.pathname);

layTable();
keepInStep();
if (first.error) showError(first.error);
if (opened.note) remark(opened.note);
