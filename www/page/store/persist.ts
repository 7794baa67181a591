let hasAsked = false;

/** Asks the browser not to clear our storage. Firefox passes that on to the user, so it needs `mayPrompt`. */
export function askToPersist(mayPrompt = false): void {
  if (!mayPrompt && (hasAsked || navigator.userAgent.includes("Firefox/"))) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => {});
}
