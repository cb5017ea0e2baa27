// What benchmarks/app.py does in the page. Times are in milliseconds since the navigation began.
{
  const find = (selector) => document.querySelector(selector);

  /** Resolves with what `look` finds, as soon as the page holds it. */
  const until = (look) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(check);
      function check() {
        const found = look();
        if (!found) return;
        observer.disconnect();
        resolve(found);
      }
      observer.observe(document, { subtree: true, childList: true, attributes: true });
      check();
    });

  const painted = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => port2.postMessage(null));
    });

  const answer = (isAwaited) =>
    new Promise((resolve) =>
      addEventListener("answered", ({ detail }) => isAwaited(detail) && resolve(performance.now())),
    );

  const settled = () => until(() => find("body[data-settled=true] #table .grid"));
  const cardsShown = () => until(() => find("#table .card")).then(painted);
  const firstAnswer = answer(() => true);

  // The lesson's move, if it shows one. A 2 might need a second click.
  const cardToPlay = () =>
    find(".cell.lit.live:not([data-card=''], [data-card^='2'])") ??
    find(".cell.live:not([data-card=''], [data-card^='2'])");

  async function click(cell) {
    const { card } = cell.dataset;
    await cell.click();
    if (cell.dataset.card === card) throw new Error(`${card} did not move: ${cell.className}`);
  }

  async function solversHint() {
    (await until(() => find("#toolbar [data-command=hint]"))).click();
    return answer(({ reply }) => reply.advice?.action && !reply.advice.improving);
  }

  globalThis.steps = {
    cardsShown,
    firstAnswer,
    settled,
    solversHint,
    textShown: () => until(() => document.body?.textContent).then(painted),

    async visit() {
      const cards = cardsShown();
      await click(await until(cardToPlay));
      const loaded = ["navigation", "resource"].flatMap((kind) =>
        performance.getEntriesByType(kind),
      );
      const bytes = loaded.reduce((sum, entry) => sum + entry.transferSize, 0);
      const move = await painted();
      const [hint, solver] = await Promise.all([
        answer(({ reply }) => reply.advice?.action),
        solversHint(),
      ]);
      return { cards: await cards, move, bytes, python: await firstAnswer, hint, solver };
    },

    async offlineCopy() {
      await navigator.serviceWorker.ready;
    },

    async download(names) {
      const began = performance.now();
      await Promise.all(names.map(async (name) => (await fetch(name)).arrayBuffer()));
      return performance.now() - began;
    },

    barePyodide: () =>
      new Promise((resolve, reject) => {
        const worker = new Worker("bare.js", { type: "module" });
        worker.onmessage = (event) => resolve(event.data);
        worker.onerror = reject;
      }),

    /** In place of all that the app has stored. */
    store: (texts) =>
      new Promise((resolve, reject) => {
        indexedDB.open("gaps-solitaire").onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction("texts", "readwrite");
          const store = transaction.objectStore("texts");
          store.clear();
          for (const [name, text] of Object.entries(JSON.parse(texts))) store.put(text, name);
          transaction.oncomplete = () => resolve();
          transaction.onabort = reject;
        };
      }),

    /** From the choice of a file until its reading is on the screen. */
    timePicture() {
      find("input[type=file]").addEventListener("change", async () => {
        const began = performance.now();
        await until(() => find("dialog .photo, dialog .fault"));
        globalThis.pictureTook = find("dialog .photo") ? (await painted()) - began : -1;
      });
    },

    /** Exports all games, or imports `text`. */
    async transfer(text) {
      await settled();
      const press = async (selector) => (await until(() => find(selector))).click();
      await press("#toolbar [data-command=menu]");
      await press("dialog [data-key=games]");
      await until(() => find("dialog [data-key=delete-all]"));
      const times = [performance.now()];
      let last;
      const ended = answer(({ request, reply }) => {
        if (["export", "import", "continue"].includes(request.do)) times.push(performance.now());
        last = reply;
        return reply.export || reply.imported || reply.error;
      });
      if (text) {
        await press("dialog [data-key=import]");
        const files = new DataTransfer();
        files.items.add(new File([text], "games.txt"));
        const input = Object.assign(find("input[type=file]"), { files: files.files });
        input.dispatchEvent(new Event("change"));
      } else await press("dialog [data-key=export]");
      await ended;
      if (last.error) throw new Error(last.error.code);
      const longest = Math.max(...times.slice(1).map((time, at) => time - times[at]));
      return { whole: times.at(-1) - times[0], longest, text: last.export?.text };
    },

    /** Every move is from the same position, which the coach has had a moment to return to. */
    async moveAndTakeBack() {
      await new Promise((resolve) => setTimeout(resolve, 200));
      const began = performance.now();
      await click(cardToPlay());
      const confirmed = await answer(({ request, reply }) => request.do === "play" && reply.view);
      await settled();
      find("#toolbar [data-command=undo]").click();
      await answer(({ request }) => request.do === "play");
      await settled();
      return confirmed - began;
    },
  };
}
