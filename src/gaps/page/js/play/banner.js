// The line under the table: what is going on, and the buttons that suit it.
/** @import {Message} from "../types.js" */
import { button, byId, el, fill, update } from "../dom.js";
import { settings } from "../settings.js";
import { connection } from "../transport.js";
import { say, t } from "../words.js";
import { showsAllTags, showsVerdicts } from "./aids.js";
import { clock } from "./clock.js";
import { coach, setWatching } from "./coach.js";
import { commands } from "./commands.js";
import { endLesson, lesson } from "./lesson.js";
import { situation } from "./narration.js";
import { announce, remarks } from "./remarks.js";
import { session } from "./session.js";

/** @typedef {{name: string, label: string, run: () => void}} Offer */

// The tips are for a game's first moves, and outlast the lesson's four.
const MOVES_WITH_TIPS = 8;
const uprightPhone = matchMedia("(hover: none) and (orientation: portrait) and (max-width: 600px)");

const [text, offered] = [el("p"), el("div", { class: "buttons" })];
const bar = el("progress", { hidden: true, "aria-hidden": "true" });
/** @type {Set<string>} */
const dismissed = new Set();

/** @param {string} name @returns {Offer} */
const offer = (name) => ({ name, label: commands[name].label(), run: commands[name].run });

const isCoachPlaying = () => coach.watching === "playing" && !clock.paused;

/** @param {string} kind @returns {Offer[]} */
function offers(kind) {
  if (coach.watching !== "off") {
    return [
      { ...offer("watch"), label: isCoachPlaying() ? t("Pause") : t("Go on") },
      { ...offer("step"), label: t("Step") },
      { name: "takeOver", label: t("Take over"), run: () => setWatching("off") },
    ];
  }
  const [own, coachs] = [session.ahead ? [] : session.view.offers, coach.outlook?.offers ?? []];
  const names = coach.outlook?.judgement
    ? (own.length && own) || coachs
    : [...own, ...(settings.show_outlook ? coachs : [])];
  const held = names.map((name) => offer(name === "play_on" ? "playOn" : name));
  const skip = { name: "skip", label: t("Skip the lesson"), run: endLesson };
  return kind === "lesson" ? [...held, skip] : held;
}

/** @returns {[string, Message[]]} The banner's kind, and what it says. */
function content() {
  const [kind, messages] = lastingContent();
  const givesWay = !remarks.passing.length || (remarks.hasPassed && messages.length);
  return givesWay ? [kind, messages] : ["remark", remarks.passing];
}

/** @returns {[string, Message[]]} */
function lastingContent() {
  const [teaching, news] = [lesson(), situation()];
  if (remarks.current.length) return ["remark", remarks.current];
  if (coach.watching !== "off")
    return [
      "news",
      [isCoachPlaying() ? (coach.says ?? { code: "coach-watching" }) : { code: "coach-paused" }],
    ];
  if (coach.outlook?.judgement) return ["news", [coach.outlook.judgement]];
  if (teaching)
    return [
      "lesson",
      [{ code: "lesson-step", step: teaching.step, steps: teaching.steps }, teaching.words],
    ];
  if (news.length) return ["news", news];
  if (settings.show_outlook && coach.outlook?.answer === "no")
    return ["news", [coach.outlook.words]];
  if (settings.show_safe_moves && coach.analysis?.verdict === "lost")
    return ["news", [{ code: "outlook-no" }]];
  return ["quiet", []];
}

/** @returns {Message[]} What a phone's player might not find out alone. */
function tips() {
  if (showsVerdicts()) return [{ code: "safe-legend" }];
  if (session.view.moves + session.ahead >= MOVES_WITH_TIPS) return [];
  return [
    ...(showsAllTags() ? [{ code: "tip-tags" }] : []),
    ...(uprightPhone.matches ? [{ code: "tip-sideways" }] : []),
  ];
}

/** Long words get smaller type, so that the cards stay put. If that fails, the banner grows. */
function fitWords() {
  const banner = byId("banner");
  const room = Number.parseFloat(getComputedStyle(banner).minHeight);
  for (const size of ["large", "medium", "small", "smallest"]) {
    banner.dataset.size = size;
    if (banner.offsetHeight <= room) return;
  }
}

export function buildBanner() {
  fill(byId("banner"), text, bar, offered);
  addEventListener("resize", refit);
}

function refit() {
  drawBanner();
  fitWords();
}

/** @param {Message[]} messages A plan's moves stand apart, and each stays on one line. */
export function sayInBanner(messages) {
  const parts = messages.map((each) =>
    each.code === "step-move" ? `\u2002${say(each).replaceAll(" ", "\u00a0")}` : say(each),
  );
  return parts.join(" ");
}

export function drawBanner() {
  const { aside } = connection;
  const [kind, messages] = session.view.game ? content() : ["waiting", []];
  const words = kind === "quiet" ? tips().map(say).join("\n\n") : sayInBanner(messages);
  const offering = kind === "waiting" ? [] : offers(kind);
  const shown = aside && (aside.isUrgent || !(words || offering.length)) ? aside : null;
  if (bar.hidden !== (shown?.progress === undefined)) bar.hidden = !bar.hidden;
  if (shown?.progress) bar.value = shown.progress;
  if (!shown) showInBanner(kind, words, offering);
  else {
    if (text.textContent !== say(shown.words)) announce(say(shown.words));
    showInBanner("aside", say(shown.words), shown.buttons?.() ?? []);
  }
}

/** @param {string} kind @param {string} words @param {Offer[]} current */
export function showInBanner(kind, words, current) {
  const key = JSON.stringify(current);
  update(byId("banner"), "data-kind", kind);
  if (text.textContent === words && offered.dataset.key === key) return;
  text.textContent = words;
  // Rebuilding the same buttons would swallow a click that is under way.
  if (offered.dataset.key !== key) drawOffers(current);
  offered.dataset.key = key;
  fitWords();
}

/** @param {Offer[]} current */
function drawOffers(current) {
  const hadFocus = offered.contains(document.activeElement);
  const buttons = current.map(({ name, label, run }, index) =>
    button(label, run, {
      "data-command": name,
      class: index === 0 && name !== "skip" && "primary",
    }),
  );
  fill(offered, ...buttons);
  if (hadFocus && coach.watching !== "off") buttons[0].focus();
}

export function drawNotices() {
  const away = t("Gaps is not answering. Start it again, and the game will go on by itself.");
  const notices = connection.online || connection.aside ? connection.notices.map(say) : [away];
  const dismiss = (/** @type {string} */ notice) => () => {
    dismissed.add(notice);
    drawNotices();
  };
  fill(
    byId("notices"),
    ...notices
      .filter((notice) => !dismissed.has(notice))
      .map((notice) =>
        el("p", {}, notice, connection.online && button(t("Close"), dismiss(notice))),
      ),
  );
}
