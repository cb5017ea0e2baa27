// What is wrong with the page as it is laid out now. Playwright evaluates this file.
() => {
  const root = document.querySelector("dialog[open]") ?? document.querySelector("#page");
  const faults = new Set();
  const box = (element) => element.getBoundingClientRect();
  const blame = (what, { tagName, id, className, textContent }) =>
    faults.add(`${what}: ${tagName} ${id} ${className} ${textContent.slice(0, 30)}`);
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  const spills = (inner, outer, mayScroll) =>
    inner.left < outer.left - 1 ||
    inner.right > outer.right + 1 ||
    (!mayScroll && (inner.top < outer.top - 3 || inner.bottom > outer.bottom + 3));
  const page = document.querySelector("#root");
  const inset = (side) => Number.parseFloat(getComputedStyle(page)[`padding${side}`]);
  const screen = {
    left: inset("Left"),
    top: inset("Top"),
    right: innerWidth - inset("Right"),
    bottom: innerHeight - inset("Bottom"),
  };
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  // At 200% zoom a CSS pixel is twice as large.
  const zoom = Math.min(innerWidth, innerHeight) < 300 ? 2 : 1;
  const isPlain = zoom === 1 && getComputedStyle(document.documentElement).fontSize === "16px";
  const scroller = (element) => element.closest(isPlain ? ".sheet, #move-list" : ".sheet, #move-list, #banner");

  const lines = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const parent = texts.currentNode.parentElement;
    if (!isShown(parent) || parent.closest("textarea, option, svg, .badge, .cut > p")) continue;
    if (zoom * Number.parseFloat(getComputedStyle(parent).fontSize) < 11.5) blame("small text", parent);
    const holder = parent.closest("button, label, .figures div, #banner, #header, .sheet") ?? root;
    for (const word of texts.currentNode.data.matchAll(/[\p{L}\d]+/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const [line, broken] = range.getClientRects();
      if (broken && zoom === 1) blame("broken word", parent);
      if (spills(line, box(holder), holder === scroller(parent))) blame("spills", parent);
      lines.push([line, parent]);
    }
  }

  const controls = [...root.querySelectorAll("button, input, select, textarea, summary")].filter(isShown);
  const others = [...lines, ...controls.map((control) => [box(control), control])];
  for (const control of controls) {
    const area = box(control);
    const { width, height } = box(control.closest("label") ?? control);
    const least = control.closest(".draft") ? 16 : control.closest(".days, #clock, .keypad") ? 28 : 43.5;
    if (zoom * Math.min(width, height) < least) blame("small control", control);
    const frame = scroller(control);
    if (spills(area, frame ? box(frame) : screen, Boolean(frame))) blame("out of sight", control);
    // What scrolls may pass under a dialog's head and foot, but not under its neighbours.
    const layer = (element) => element.closest(".body") ?? scroller(element);
    for (const [, other] of others.filter(([place]) => overlap(place, area)))
      if (layer(other) === layer(control) && !control.contains(other)) blame("covered", other);
  }

  for (const part of root.querySelectorAll(".sheet, #header, #banner, #toolbar, .board")) {
    if (!isShown(part)) continue;
    if (!part.matches(".board") && part.scrollWidth > part.clientWidth + 2) blame("too wide", part);
    if (spills(box(part), screen, false)) blame("out of sight", part);
  }
  const [board, cell] = [".board", ".cell"].map((name) => root.querySelector(`#table ${name}`));
  if (board && zoom * Math.min(box(cell).width, box(cell).height) < 21) blame("small cards", cell);
  for (const [line, parent] of board ? lines : [])
    if (!scroller(parent) && overlap(line, box(board))) blame("covered", parent);
  return [...faults];
};
