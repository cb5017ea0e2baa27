import { el } from "../dom.js";
import { MOST_FILE_MEGABYTES } from "../host.js";

/** @param {string} text @param {string} name */
export function download(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * A hidden input; click it to ask for a file. The bytes go as they are, since the table works out
 * their encoding.
 * @param {(base64: string) => unknown} onFile
 * @param {(fault: import("../types.js").Message) => unknown} onFault
 */
export function fileInput(onFile, onFault) {
  const input = el("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (!file) return;
    const about = { path: file.name, megabytes: MOST_FILE_MEGABYTES };
    const reader = new FileReader();
    reader.onload = () => onFile(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => onFault({ code: "cannot-read", ...about });
    if (file.size > MOST_FILE_MEGABYTES << 20) onFault({ code: "file-too-large", ...about });
    else reader.readAsDataURL(file);
    input.value = "";
  });
  return input;
}
