// What makes the page an app that can be installed, and a link that has a preview.

const NAME = "Goldtrail";
const DESCRIPTION = "Draw a dungeon or a rogue map, and watch its proven best path.";
/** The icon's own ground. */
const COLOUR = "#1c2433";

const MANIFEST = {
  name: NAME,
  description: DESCRIPTION,
  start_url: "./",
  display: "standalone",
  background_color: COLOUR,
  icons: [192, 512].flatMap((side) =>
    ["any", "maskable"].map((purpose) => ({
      src: `icon-${side}.png`,
      sizes: `${side}x${side}`,
      type: "image/png",
      purpose,
    })),
  ),
};

/** @returns {import("vite").Plugin} */
export function webApp() {
  // Some chat apps take only a full address, which the site's owner alone knows.
  const base = process.env.SITE_URL?.replace(/\/?$/, "/").replace(/^\/$/, "") ?? "";
  const preview = { title: NAME, description: DESCRIPTION, image: `${base}preview.png` };
  const meta = [
    ...Object.entries(preview).map(([name, content]) => ({ property: `og:${name}`, content })),
    { name: "twitter:card", content: "summary_large_image" },
  ];
  const links = [
    { rel: "manifest", href: "manifest.json" },
    { rel: "apple-touch-icon", href: "icon-192.png" },
  ];
  return {
    name: "web-app",
    apply: "build",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "manifest.json", source: JSON.stringify(MANIFEST) });
    },
    transformIndexHtml: () => [
      ...meta.map((attrs) => ({ tag: "meta", attrs, injectTo: /** @type {const} */ ("head") })),
      ...links.map((attrs) => ({ tag: "link", attrs, injectTo: /** @type {const} */ ("head") })),
    ],
  };
}
