// Just enough of the W3C WebDriver protocol for a smoke test.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";

const PATIENCE_MS = 120_000;

/** Asks until the answer is truthy, and returns it. */
export async function until(what, ask) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class Browser {
  #driver;
  #url;

  /** Runs `command`, which is a WebDriver server, and opens a session with it. */
  async start([program, ...args], capabilities) {
    const port = await freePort();
    // A process group of its own, so that `stop` ends the browser and any display with it.
    this.#driver = spawn(program, [...args, `--port=${port}`], { detached: true, stdio: "ignore" });
    this.#url = `http://127.0.0.1:${port}`;
    await until(`${program} to listen`, () => {
      if (this.#driver.exitCode !== null) throw new Error(`${program} ended at once`);
      return fetch(`${this.#url}/status`).then(
        ({ ok }) => ok,
        () => false,
      );
    });
    const alwaysMatch = { ...capabilities, timeouts: { script: PATIENCE_MS } };
    const { sessionId } = await this.#post("session", { capabilities: { alwaysMatch } });
    this.#url += `/session/${sessionId}`;
  }

  async stop() {
    await fetch(this.#url, { method: "DELETE", signal: AbortSignal.timeout(20_000) }).catch(
      () => {},
    );
    if (this.#driver?.pid && this.#driver.exitCode === null) process.kill(-this.#driver.pid);
  }

  async #post(path, body) {
    const headers = { "content-type": "application/json" };
    const response = await fetch(`${this.#url}/${path}`, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok)
      throw new Error(`WebDriver's ${path} failed: ${value.error}: ${value.message}`);
    return value;
  }

  visit(url) {
    return this.#post("url", { url });
  }

  reload() {
    return this.#post("refresh", {});
  }

  /** Sends what follows to the page's iframe of this index, or for null to the page. */
  enterFrame(id) {
    return this.#post("frame", { id });
  }

  /** Presses a key with Ctrl. */
  command(key) {
    const keys = ["\uE009", key];
    const actions = [
      ...keys.map((value) => ({ type: "keyDown", value })),
      ...keys.reverse().map((value) => ({ type: "keyUp", value })),
    ];
    return this.#post("actions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  /** Calls `act` in the page, and returns what it resolves to. */
  run(act, ...args) {
    return this.#post("execute/sync", { script: `return (${act})(...arguments)`, args });
  }

  /** Presses the mouse at the first point, moves it through the rest, and lets go. */
  drag(...points) {
    const [first, ...rest] = points.map(({ x, y }) => ({
      type: "pointerMove",
      x: Math.round(x),
      y: Math.round(y),
    }));
    const actions = [
      first,
      { type: "pointerDown", button: 0 },
      ...rest,
      { type: "pointerUp", button: 0 },
    ];
    return this.#post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }
}
