// Getting a picture from the player, and having it read. It is held only while its sheet is open.
/** @import {Cells, PictureReading} from "../types.js" */
import { useLayoutEffect } from "../../vendor/preact.js";
import { deliverPicture } from "../host.js";
import { withProgress } from "../session/requests.js";
import { fault } from "../state/sheets.js";
import { chooseFile } from "./files.js";

// These three are as in gaps/pictures.
const LONGEST_SIDE = 2048;
const MOST_BYTES = 100_000_000;
const MOST_PIXELS = 250_000_000;

/** @typedef {PictureReading & {canvas: HTMLCanvasElement}} Photo A picture, and what was read. */
/** @typedef {{cells?: Cells, dealt?: number[]}} Known What the game knows of the table. */

/** @param {File} file */
export const isPicture = (file) => file.type.startsWith("image/");

/**
 * The browser decodes it, and turns it the way up that its EXIF orientation says.
 * @param {File} file
 * @returns {Promise<HTMLCanvasElement | string>} Or the code of a fault.
 */
async function decode(file) {
  if (file.size > MOST_BYTES) return "picture-too-large";
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (!bitmap) return "picture-damaged";
  try {
    if (bitmap.width * bitmap.height > MOST_PIXELS) return "picture-too-large";
    const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
    const [width, height] = [bitmap.width, bitmap.height].map(
      (side) => Math.ceil(side * scale - 0.5) || 1,
    );
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = contextOf(canvas);
    Object.assign(context, { fillStyle: "white", imageSmoothingQuality: "high" });
    context.fillRect(0, 0, width, height);
    context.drawImage(bitmap, 0, 0, width, height);
    return canvas;
  } finally {
    bitmap.close();
  }
}

/** @param {HTMLCanvasElement} canvas */
export const contextOf = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/**
 * Reads a picture, with progress shown. A fault shows in the open sheet.
 * @param {File} file
 * @param {Known} [known]
 * @returns {Promise<Photo | null>}
 */
export async function readPicture(file, known = {}) {
  /** @type {HTMLCanvasElement | string} */
  let canvas = "";
  async function read() {
    canvas = await decode(file);
    if (typeof canvas === "string") return { error: { code: canvas } };
    const { width, height } = canvas;
    const pixels = contextOf(canvas).getImageData(0, 0, width, height).data;
    return deliverPicture(new Blob([JSON.stringify({ width, height, ...known }), "\n", pixels]));
  }
  const reply = await withProgress(read, { words: { code: "picture-reading" } });
  return reply?.reading && typeof canvas !== "string" ? { ...reply.reading, canvas } : null;
}

/**
 * While the component is shown, a picture can be pasted or dropped anywhere.
 * @param {(file: File) => unknown} onFile
 * @returns {() => void} Lets the player take a photo, or choose one.
 */
export function usePictureInput(onFile) {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    /** @param {Event} event @param {DataTransfer | null} data */
    function take(event, data) {
      const [file] = data?.files ?? [];
      if (!file) return;
      event.preventDefault();
      if (isPicture(file)) onFile(file);
      else fault.value = { code: "picture-damaged" };
    }
    addEventListener("paste", (event) => take(event, event.clipboardData), options);
    addEventListener("drop", (event) => take(event, event.dataTransfer), options);
    // A browser allows a drop only where this is prevented.
    addEventListener("dragover", (event) => event.preventDefault(), options);
    return () => listening.abort();
  });
  // Without `capture`, a phone offers both its camera and its pictures.
  return () => chooseFile(onFile, "image/*");
}
