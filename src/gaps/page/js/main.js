// Starts the page: wires its parts together, connects to the service, and opens the first game.
import { render } from "../vendor/preact.js";
import { listenToKeyboard } from "./board/keyboard.js";
import { guardAgainstRepeats } from "./board/presses.js";
import { connect } from "./host.js";
import { find, html } from "./lib/html.js";
import { addCatalogs } from "./lib/words.js";
import { listenToBack, loadDialogs } from "./screens/dialog.js";
import { keepDocumentInLine } from "./screens/document.js";
import { Page } from "./screens/page.js";
import { speakBanner } from "./screens/voice.js";
import { keepScreenAwake } from "./screens/wake-lock.js";
import { startClock } from "./session/clock.js";
import { followCoach } from "./session/coaching.js";
import { examineAfterRounds } from "./session/examining.js";
import { advanceLesson } from "./session/first-lesson.js";
import { onStep } from "./session/playing.js";
import { dismissNews } from "./session/speech.js";
import { openFirstGame } from "./session/startup.js";
import { rememberStudy, reopenStudy } from "./session/study.js";
import { keepInSync } from "./session/sync.js";
import { languageInAddress } from "./state/settings.js";

/** These keys in an address name no game. Chats and search engines add all but the first. */
const NOT_A_GAME = /^(lang|utm_.*|.*clid|igsh.*)$/;

const query = new URLSearchParams(location.search);
const link = [...query.keys()].some((name) => !NOT_A_GAME.test(name)) ? location.search : null;
languageInAddress.value = query.get("lang");

guardAgainstRepeats();
listenToKeyboard();
listenToBack();
onStep(advanceLesson);
onStep(dismissNews);

const startup = await connect({ onStep });
addCatalogs(startup.catalogs);
// A lost server must not keep a dialog from opening. The app shows its cards first.
if (!startup.builtIn) await loadDialogs();
keepDocumentInLine();
speakBanner();
keepScreenAwake();
followCoach();
examineAfterRounds();
startClock();
keepInSync();
const opening = openFirstGame(startup, link);
render(html`<${Page} />`, /** @type {HTMLElement} */ (find("#root")));
if (startup.builtIn) loadDialogs();
await opening;

// Otherwise a reload would go back to the linked game from whichever came after it.
const lang = languageInAddress.value;
const kept = lang ? `?${new URLSearchParams({ lang })}` : "";
if (link) history.replaceState(history.state, "", location.pathname + kept);
else await reopenStudy();
rememberStudy();
