// The one way to the browser's storage, which may be blocked or full.

export interface Entry {
  key: string;
  raw: string;
}

function area(name: "localStorage" | "sessionStorage") {
  function quietly<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(globalThis[name]);
    } catch {
      return undefined;
    }
  }
  return {
    isBlocked: () => quietly((it) => it.getItem("")) === undefined,
    get: (key: string) => quietly((it) => it.getItem(key)) ?? undefined,
    /** Throws if it is refused. */
    set: (key: string, value: string) => globalThis[name].setItem(key, value),
    /** For what may be lost. */
    offer: (key: string, value: string) => quietly((it) => it.setItem(key, value)),
    remove: (key: string) => quietly((it) => it.removeItem(key)),
    entries: (prefix: string): Entry[] =>
      quietly((it) =>
        Object.keys(it)
          .filter((key) => key.startsWith(prefix))
          .map((key) => ({ key, raw: it.getItem(key) ?? "" })),
      ) ?? [],
  };
}

export const local = area("localStorage");

/** It belongs to one tab, and survives its reloads. */
export const session = area("sessionStorage");
