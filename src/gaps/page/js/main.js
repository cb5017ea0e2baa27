/** @import {News} from "./state.js" */
import { connect } from "./host.js";
import { commands, dialogs } from "./play/commands.js";
import { guardAgainstRepeats } from "./play/gestures.js";
import { listenToKeyboard } from "./play/keyboard.js";
import { followLesson } from "./play/planning.js";
import { playListeners, rejoin, start } from "./play/session.js";
import { drawScreen } from "./screen/screen.js";
import { listenToBack } from "./screen/sheets.js";
import { change, drawWith, state } from "./state.js";
import { addCatalogs, say, t } from "./words.js";

/** What chats and search engines add to an address names no game. */
const NOT_A_GAME = /^(lang|utm_.*|.*clid|igsh.*)$/;

/** @param {News} news */
function report({ catalogs, ...news }) {
  if (catalogs) addCatalogs(catalogs);
  const isBack = news.link === "ready" && state.link !== "ready";
  change(news);
  if (isBack) rejoin();
}

/** @param {string} title @param {string[]} paragraphs */
const showNotice = async (title, paragraphs) => (await dialogs()).showNotice(title, paragraphs);

const query = new URLSearchParams(location.search);
const link = [...query.keys()].some((name) => !NOT_A_GAME.test(name)) ? location.search : null;

change({ languageAsked: query.get("lang") });

guardAgainstRepeats();
listenToKeyboard();
listenToBack();
document.addEventListener("visibilitychange", () => change());
playListeners.push(followLesson);

const connection = await connect(report, {
  showGames: commands.games.run,
  showNotice,
  onPlayed: (listener) => playListeners.push(() => listener()),
});
addCatalogs(connection.catalogs);
drawWith(drawScreen);
const started = start(connection, link);
// Fetched now, so that a lost connection cannot keep a dialog from opening.
dialogs();
const fault = await started;
// Otherwise a reload would go back to the linked game from whichever came after it.
const kept = state.languageAsked ? `?${new URLSearchParams({ lang: state.languageAsked })}` : "";
if (link) history.replaceState(history.state, "", location.pathname + kept);
if (fault) showNotice(t("This link cannot be opened"), [say(fault)]);
