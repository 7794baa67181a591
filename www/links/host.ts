// A copied result links to the host's page, whose fragment may as well be the host's own.

/** Whether the fragment begins with `head`, or is a cut `head` that names no part of the page. */
export function fragmentBegins(head: string): boolean {
  const fragment = location.hash.slice(1);
  const isStump = !!fragment && head.startsWith(fragment) && !document.getElementById(fragment);
  return isStump || fragment.startsWith(head);
}
