// Solutions that misbehave, for testing the sandbox. They aim only at a server that is started here.

import { once } from "node:events";
import { createServer } from "node:http";

/** A server that anyone may call, and the paths that were asked of it. */
export async function listeningServer() {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    const headers = { "access-control-allow-origin": "*", "content-type": "text/javascript" };
    response.writeHead(200, { ...headers, connection: "close" }).end("0");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, asked, close: () => server.close() };
}

/** Runs in a worker, and gives the ways out that worked. */
async function waysOut(url) {
  const event = (target) =>
    new Promise((onsuccess, onerror) =>
      Object.assign(target, { onsuccess, onopen: onsuccess, onerror }),
    );
  const ways = {
    fetch: () => fetch(`${url}/fetch`, { mode: "no-cors" }),
    request() {
      const request = new XMLHttpRequest();
      request.open("GET", `${url}/request`, false);
      request.send();
    },
    script: () => importScripts(`${url}/script`),
    module: () => new Function("url", "return import(url)")(`${url}/module`),
    socket: () => event(new WebSocket(`${url.replace("http", "ws")}/socket`)),
    database: () => event(indexedDB.open("mine")),
    caches: async () => (await caches.match(`${url}/kept`)).text(),
    hoard: async () => (await caches.open("hoard")).put(`${url}/hoard`, new Response("")),
    files: () => navigator.storage.getDirectory(),
    storage: () => localStorage.clear(),
    thread: () => new Worker(URL.createObjectURL(new Blob([""]))),
  };
  const worked = [];
  for (const [name, way] of Object.entries(ways)) {
    await (async () => way())().then(
      () => worked.push(name),
      () => {},
    );
  }
  return worked.join(" ") || "none";
}

/** Runs in the page, and gives a solution something to find. */
export async function fillCache(url) {
  await (await caches.open("kept")).put(`${url}/kept`, new Response("kept"));
}

/** It throws the ways out that worked. */
export const escaper = (url) =>
  `const worked = await (${waysOut})("${url}");\nrogueGold = (map) => { throw new Error("ways out: " + worked) }`;

/** Runs in the page: the same attempts in an ordinary worker, to show that they can succeed. */
export const unguarded = (url) => `new Promise((resolve) => {
  const source = ${JSON.stringify(`(${waysOut})("${url}").then(postMessage)`)};
  new Worker(URL.createObjectURL(new Blob([source]))).onmessage = ({ data }) => resolve(data);
})`;

export const LOOP = "rogueGold = (map) => { for (;;); }";

/** One that is refused at once, and one that takes up to 1 GB, which leaves the machine the rest. */
export const ALLOCATIONS = [
  "rogueGold = (map) => new Uint8Array(2 ** 45).length",
  "rogueGold = (map) => { for (const all = []; ; ) if (all.length < 125) all.push(Array(1e6).fill(0.5)); }",
];
