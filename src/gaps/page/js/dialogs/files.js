// Text in and out. An installed iOS app cannot download, so nothing relies on that alone.
import { el } from "../dom.js";
import { button } from "../screen/parts.js";
import { openSheet } from "../screen/sheets.js";
import { change } from "../state.js";
import { t } from "../words.js";
import { entry } from "./controls.js";

/** As MAX_IMPORT_BYTES in the table's protocol. */
const MOST_MEGABYTES = 256;
const DOWNLOAD_MILLISECONDS = 60000;

// It stays in the document: WebKit may collect any other while the player is still choosing.
const chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });
document.body.append(chooser);

/** @param {(base64: string) => unknown} onFile The table works out the encoding of its bytes. */
export function chooseFile(onFile) {
  // Otherwise choosing the same file again would be no change.
  chooser.value = "";
  chooser.onchange = () => {
    const [file] = chooser.files ?? [];
    if (!file) return;
    const about = { path: file.name, megabytes: MOST_MEGABYTES };
    const reader = new FileReader();
    reader.onload = () => onFile(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => change({ fault: { code: "cannot-read", ...about } });
    if (file.size > MOST_MEGABYTES << 20) change({ fault: { code: "file-too-large", ...about } });
    else reader.readAsDataURL(file);
  };
  chooser.click();
}

/** Ways to hand text on. Its status claims only what is known to have happened. */
export function outbox() {
  let [status, uncopied] = ["", ""];

  /** @param {string} text */
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      [status, uncopied] = [t("Copied."), ""];
    } catch {
      // There is no clipboard on a home network's plain HTTP.
      [status, uncopied] = [t("Select this text and copy it."), text];
    }
    change();
  }

  /** @param {ShareData} data @param {string} text */
  async function share(data, text) {
    try {
      await navigator.share(data);
    } catch (error) {
      // Closing the phone's sheet is no failure.
      if (/** @type {Error} */ (error).name !== "AbortError") await copy(text);
    }
  }

  /** @param {File} file */
  function download(file) {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
    status = t("Look for {name} in your downloads. If it is not there, use Copy.", {
      name: file.name,
    });
    change();
  }

  const onFocus = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => target.select();
  const drawStatus = () => [
    el("p", { role: "status" }, status),
    uncopied &&
      el("textarea", { readOnly: true, rows: 4, value: uncopied, "aria-label": status, onFocus }),
  ];
  return { copy, share, download, drawStatus };
}

/** @param {string} name @param {string} text @param {string} about */
export function showSaving(name, text, about) {
  const [file, { copy, share, download, drawStatus }] = [
    new File([text], name, { type: "text/plain" }),
    outbox(),
  ];
  const files = { files: [file] };
  openSheet("save", () => ({
    title: t("Save to a file"),
    body: [
      el("p", {}, about),
      navigator.canShare?.(files) &&
        button(t("Send or save"), () => share(files, text), {
          class: "primary",
          "data-key": "send",
        }),
      entry("download", { picture: "save", label: t("Download"), run: () => download(file) }),
      entry("copy", { picture: "copy", label: t("Copy"), run: () => copy(text) }),
      drawStatus(),
    ],
  }));
}
