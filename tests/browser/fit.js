// Whether the board, the main button and the result are on the screen together.

export const SCREENS = [
  [320, 480],
  [480, 320],
  [375, 553],
  [568, 260],
  [390, 720],
  [667, 375],
  [740, 340],
  [844, 390],
  [1024, 500],
  [1366, 620],
  [1920, 1080],
];

/** Runs in the page: what is wrong with the layout in `view`, which is a window. */
export function layoutFaults(view = window) {
  const widget = view.document.querySelector("gold-trail");
  const selector = (part) =>
    part === "main button" ? "[part~=primary], [part=controls] > *" : `[part~=${part}]`;
  const box = (part) => widget.shadowRoot.querySelector(selector(part)).getBoundingClientRect();
  const faults = ["board", "main button", "result"].filter((part) => {
    const { top, left, bottom, right } = box(part);
    return Math.min(top, left) < -1 || bottom > view.innerHeight + 1 || right > view.innerWidth + 1;
  });
  const { grid, map } = widget.puzzle;
  const last = widget.cellRect((grid ?? map).length - 1, 0);
  if (last.bottom > box("board").bottom + 1) faults.push("the last row");
  if (box("board").height < 150) faults.push(`a board of ${box("board").height} px`);
  if (view.document.documentElement.scrollWidth > view.innerWidth)
    faults.push("sideways scrolling");
  return faults;
}
