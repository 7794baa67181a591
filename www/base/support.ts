/** The newest things that the widget cannot do without. browsers.json names the oldest that have them. */
export const IS_SUPPORTED =
  !!globalThis.OffscreenCanvas &&
  !!globalThis.WebAssembly &&
  !!globalThis.document?.adoptedStyleSheets &&
  !!globalThis.CanvasRenderingContext2D?.prototype.roundRect &&
  CSS.supports("color", "color-mix(in srgb, red, red)") &&
  CSS.supports("selector(:has(a))");
