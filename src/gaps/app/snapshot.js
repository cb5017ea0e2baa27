// A copy of the interpreter's memory, just after it has imported Gaps. Starting from it is several
// times quicker. It is too large to download, so it is made here, and it is only ever a shortcut.

/** @param {string} folder The app's address: another copy on this origin has its own. */
const cacheName = (folder) => `gaps-snapshot ${new URL(folder).pathname}`;

/** @param {string} folder */
export async function keptSnapshot(folder) {
  try {
    return await (await caches.open(cacheName(folder))).match(`${folder}snapshot-${BUILD}`);
  } catch {
    return undefined;
  }
}

/**
 * @param {string} folder
 * @param {Uint8Array<ArrayBuffer> | null} snapshot It replaces any other. Null only removes that.
 */
export async function keepSnapshot(folder, snapshot) {
  try {
    await caches.delete(cacheName(folder));
    const cache = snapshot && (await caches.open(cacheName(folder)));
    await cache?.put(`${folder}snapshot-${BUILD}`, new Response(snapshot));
  } catch {}
}
