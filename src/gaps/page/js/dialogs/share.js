/** @import {Message} from "../types.js" */
import { button, el } from "../dom.js";
import { linkTo } from "../links.js";
import { session } from "../play/session.js";
import { ask } from "../transport.js";
import { say, t } from "../words.js";
import { field } from "./controls.js";
import { showDialog, showError } from "./dialog.js";
import { download } from "./files.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} TextBox */

/** @type {Record<string, string>} */
const MEDALS = { "medal-gold": "🥇 ", "medal-silver": "🥈 ", "medal-bronze": "🥉 " };

/** @param {TextBox} source @param {HTMLElement} status */
async function copyFrom(source, status) {
  source.hidden = false;
  source.select();
  // The clipboard interface is missing on a home network's plain HTTP.
  const copied = await navigator.clipboard?.writeText(source.value).then(
    () => true,
    () => false,
  );
  status.textContent =
    copied || document.execCommand("copy") ? t("Copied.") : t("Copy the selected text.");
}

/** @param {ShareData} data @param {TextBox} source @param {HTMLElement} status */
async function sendOrCopy(data, source, status) {
  try {
    await navigator.share(data);
  } catch (error) {
    // Closing the phone's sheet is no failure.
    if (/** @type {Error} */ (error).name !== "AbortError") copyFrom(source, status);
  }
}

/** @param {Message[]} lines Without any, there is nothing to show. @param {string} link */
export function resultButton(lines, link) {
  if (!lines.length) return [];
  const text = [...lines.map((line) => (MEDALS[line.code] ?? "") + say(line)), link].join("\n");
  const label = t("Share the result");
  const attributes = { readonly: true, hidden: true, rows: 5, "aria-label": label };
  const box = el("textarea", { ...attributes, class: "result" }, text);
  const status = el("p", { class: "note", role: "status" });
  return [button(label, () => sendOrCopy({ text }, box, status)), box, status];
}

export async function showShare() {
  const { view } = session;
  const { record, error } = await ask({ do: "record", game: view.game });
  if (!record) return error && showError(error);
  const link = el("input", { readonly: true, name: "link", value: linkTo(view) });
  const text = el("textarea", { readonly: true, rows: 7, wrap: "off" }, record);
  const status = el("p", { class: "note", role: "status" });

  const copy = (/** @type {TextBox} */ source) => copyFrom(source, status);
  const send = () => sendOrCopy({ title: document.title, url: link.value }, link, status);
  showDialog("share", t("Share or save"), [
    ...resultButton(view.shared_result, link.value),
    field(t("A link to this deal and its rules"), link),
    el(
      "div",
      { class: "buttons" },
      "share" in navigator && button(t("Send the link"), send, { class: "primary" }),
      button(t("Copy the link"), () => copy(link)),
    ),
    field(t("The game so far, as a record"), text),
    el(
      "div",
      { class: "buttons" },
      button(t("Copy the record"), () => copy(text)),
      button(t("Save as a file"), () =>
        download(record, `gaps-${view.link.pick ?? view.seed}.txt`),
      ),
    ),
    status,
  ]);
}
