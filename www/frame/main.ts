// The script of embed.html, which is the widget for sites that allow an iframe but no script.
// The URL's fragment holds the element's attributes.

import { coloursIn, readFrameFragment } from "../links/frame.ts";

/** Not `src`: whoever writes the fragment should not make this origin fetch things. */
const ATTRIBUTES = [
  "code",
  "codes",
  "daily",
  "difficulty",
  "date",
  "generator",
  "par",
  "tutorial",
  "label",
  "path",
  "mode",
  "theme",
  "autoplay",
  "no-reveal",
  "storage-key",
  "time-limit",
  "lang",
  "dir",
];

/** About what a browser takes of the screen for itself, in pixels. */
const BROWSER_BARS = 100;

// A sandboxed frame has no origin, and so cannot load the light element's modules without CORS.
const script =
  origin === "null" ? { src: "goldtrail.js" } : { src: "light/goldtrail.js", type: "module" };
document.head.append(Object.assign(document.createElement("script"), script));

// Given no code at all, the element says that it is damaged.
const fields = readFrameFragment(location.hash.slice(1)) ?? { code: "" };
const widget = document.createElement("gold-trail");
for (const name of ATTRIBUTES) {
  const value = fields[name];
  if (value !== undefined) widget.setAttribute(name, value);
}
for (const [variable, colour] of coloursIn(fields)) widget.style.setProperty(variable, colour);

// A copied result links to the site that this frame is a part of.
widget.setAttribute("share-url", "./");

// The host's origin is unknown, and neither message holds anything private.
const tellHost = (message: object) => parent.postMessage(message, "*");

// A frame whose colour scheme differs from its host's is opaque, and would show behind round corners.
widget.style.setProperty("--goldtrail-radius", "0");

if ("auto-height" in fields) {
  // The frame's height follows the widget's, so the widget must not follow the frame's.
  widget.style.setProperty("--goldtrail-screen-height", `${screen.availHeight - BROWSER_BARS}px`);
  new ResizeObserver(() => {
    tellHost({
      type: "goldtrail-height",
      height: Math.ceil(widget.getBoundingClientRect().height),
    });
  }).observe(widget);
} else {
  widget.style.height = "100vh";
}

widget.addEventListener("goldtrail-finish", (event) => {
  tellHost({ type: "goldtrail-finish", detail: (event as CustomEvent).detail });
});
addEventListener("hashchange", () => location.reload());
document.body.style.margin = "0";
document.querySelector("main")?.append(widget);
