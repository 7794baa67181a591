/** Says whether that worked. Only a secure origin has a clipboard, and a frame needs leave to use it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
