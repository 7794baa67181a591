// The address that a link to a page may give away.

/** A query or a fragment may hold a visitor's token, and so may the part before the host. */
function bare(address: string): string {
  return Object.assign(new URL(address), { username: "", password: "", search: "", hash: "" }).href;
}

/** Where `href` leads from `page`, taking on nothing of that page's own query. */
export function resolve(page: Document, href: string): string {
  try {
    return new URL(href, bare(page.baseURI)).href;
  } catch {
    return "";
  }
}

/** The page's canonical link if it has one, else its origin and path. It has no fragment. */
export function publicAddress(page: Document): string {
  const canonical = page.querySelector("link[rel~=canonical i]")?.getAttribute("href");
  return (canonical && resolve(page, canonical).split("#")[0]) || bare(page.URL);
}
