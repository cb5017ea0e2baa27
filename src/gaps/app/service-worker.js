// Keeps one whole version of the app for offline play. Each file is checked against its digest,
// so a version with a missing or wrong file is never installed.
import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

// Only this cache is ever touched: other apps may share the origin.
setCacheNameDetails({ prefix: "gaps" });
precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/./] });
clientsClaim();

addEventListener("message", (event) => {
  if (event.data?.type === "SKIP_WAITING") Reflect.get(globalThis, "skipWaiting")();
});
