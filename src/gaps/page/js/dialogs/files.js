// Text in and out. An installed iOS app cannot download, so nothing relies on that alone.
import { useState } from "../../vendor/preact.js";
import { html } from "../lib/html.js";
import { t } from "../lib/words.js";
import { Button } from "../parts/buttons.js";
import { Sheet } from "../parts/sheet.js";
import { fault } from "../state/sheets.js";
import { Entry } from "./controls.js";

/** As MAX_IMPORT_BYTES in the protocol. */
const MOST_MEGABYTES = 256;
const DOWNLOAD_MILLISECONDS = 60000;

// It stays in the document: WebKit may collect any other while the player is still choosing.
const chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });
document.body.append(chooser);

/** @param {(file: File) => unknown} onFile @param {string} [accept] The kinds of file to offer. */
export function chooseFile(onFile, accept = "") {
  // Otherwise choosing the same file again would be no change.
  chooser.value = "";
  chooser.accept = accept;
  chooser.onchange = () => chooser.files?.length && onFile(chooser.files[0]);
  chooser.click();
}

/** @param {File} file @param {(base64: string) => unknown} onRead The service works out its encoding. */
export function readFile(file, onRead) {
  /** @param {string} code */
  function refuse(code) {
    fault.value = { code, path: file.name, megabytes: MOST_MEGABYTES };
  }
  const reader = new FileReader();
  reader.onload = () => onRead(String(reader.result).split("base64,")[1] ?? "");
  reader.onerror = () => refuse("cannot-read");
  if (file.size > MOST_MEGABYTES << 20) refuse("file-too-large");
  else reader.readAsDataURL(file);
}

/** Ways to hand a text on, and a status that claims only what is known to have happened. */
export function useOutbox() {
  const [{ words, uncopied }, setStatus] = useState({ words: "", uncopied: "" });

  /** @param {string} text */
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      setStatus({ words: t("Copied."), uncopied: "" });
    } catch {
      // There is no clipboard on a home network's plain HTTP.
      setStatus({ words: t("Select this text and copy it."), uncopied: text });
    }
  }

  /** @param {ShareData} data @param {string} text It is copied if the device cannot share. */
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
    const where = t("Look for {name} in your downloads. If it is not there, use Copy.", {
      name: file.name,
    });
    setStatus({ words: where, uncopied: "" });
  }

  const select = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => target.select();
  /** @param {Element | null} element With large text, it may lie below the screen. */
  const keepInView = (element) => void (words && element?.scrollIntoView({ block: "nearest" }));
  const status = html`
    <p role="status" ref=${keepInView}>${words}</p>
    ${
      uncopied &&
      html`<textarea readonly rows="4" value=${uncopied} aria-label=${words} onFocus=${select} />`
    }
  `;
  return { copy, share, download, status };
}

/** @param {{name: string, text: string, about: string}} props */
export function SaveFile({ name, text, about }) {
  const { copy, share, download, status } = useOutbox();
  const [file] = useState(() => new File([text], name, { type: "text/plain" }));
  const send = () => share({ files: [file] }, text);
  return html`
    <${Sheet} title=${t("Save to a file")}>
      <p>${about}</p>
      ${
        navigator.canShare?.({ files: [file] }) &&
        html`<${Button} run=${send} class="primary" data-key="send">${t("Send or save")}<//>`
      }
      <${Entry} name="download" icon="save" label=${t("Download")} run=${() => download(file)} />
      <${Entry} name="copy" icon="copy" label=${t("Copy")} run=${() => copy(text)} />
      ${status}
    <//>
  `;
}
