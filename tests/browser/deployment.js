// A host of a test's own for the site, under a base path, that can be updated and taken down.

import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildServiceWorker } from "../../scripts/lib/bundle.js";
import { serve } from "../../scripts/lib/server.js";
import { root } from "../../scripts/lib/shell.js";
import { emptyFolder } from "../install/scratch.js";

export class Deployment {
  #served = emptyFolder();
  #port = 0;
  #server;
  folder = join(this.#served, "any", "base");
  /** Set it to answer a request in the host's place, and then give true. */
  intercept;

  constructor() {
    cpSync(join(root, "site"), this.folder, { recursive: true });
  }

  get url() {
    return `http://127.0.0.1:${this.#port}/any/base/`;
  }

  /** Sends the Content-Security-Policy that the manual gives. */
  sendPolicy() {
    const manual = readFileSync(join(root, "docs", "hosting.md"), "utf8");
    const [, name, policy] = /^(Content-Security-Policy): (.*)$/m.exec(manual);
    this.intercept = (_, response) => void response.setHeader(name, policy);
  }

  async start() {
    const configurePreviewServer = ({ middlewares }) =>
      void middlewares.use(
        (request, response, next) => this.intercept?.(request, response) || next(),
      );
    const plugins = [{ name: "intercept", configurePreviewServer }];
    this.#server = await serve(this.#served, { port: this.#port, strictPort: true }, plugins);
    this.#port = this.#server.httpServer.address().port;
    return this;
  }

  async stop() {
    await this.#server?.close();
    this.#server = undefined;
  }

  /** Becomes another build, whose page has `data-build=next`, and whose assets all have new names. */
  async update() {
    const assets = join(this.folder, "assets");
    const next = (name) => name.replace(/.{4}(?=\.\w+$)/, "next");
    const names = readdirSync(assets);
    const rewrite = (file) => {
      const text = names.reduce(
        (it, name) => it.replaceAll(name, next(name)),
        readFileSync(file, "utf8"),
      );
      writeFileSync(file, text.replace(/^<html /m, "<html data-build=next "));
    };
    for (const name of names) {
      if (!name.endsWith(".wasm")) rewrite(join(assets, name));
      renameSync(join(assets, name), join(assets, next(name)));
    }
    rewrite(join(this.folder, "index.html"));
    rmSync(join(this.folder, "sw.js"));
    await buildServiceWorker(this.folder);
  }
}
