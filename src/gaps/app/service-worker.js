// Keeps one whole version of the app for offline play. Each file is checked against its digest,
// so a version with a missing or wrong file is never installed.
import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

/** @type {any} The page's types have no service worker. */
const own = globalThis;
const COME_AGAIN = '<!doctype html><meta http-equiv="refresh" content="1"><body bgcolor="#0a2c21">';

// A browser lets no reload take an update, and a version that cannot start cannot offer one.
own.addEventListener("fetch", (/** @type {any} */ event) => {
  const isApp =
    event.request.url.replace(/(index\.html)?([?#].*)?$/, "") === own.registration.scope;
  if (!(isApp && own.registration.waiting)) return;
  own.registration.waiting.postMessage({ type: "SKIP_WAITING" });
  event.stopImmediatePropagation();
  event.respondWith(new Response(COME_AGAIN, { headers: { "content-type": "text/html" } }));
});

// Only this cache is ever touched: other apps may share the origin.
setCacheNameDetails({ prefix: "gaps" });
precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/./] });
clientsClaim();

addEventListener("message", (event) => {
  if (event.data?.type === "SKIP_WAITING") own.skipWaiting();
});
