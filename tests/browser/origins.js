export const port = Number(process.env.PORT ?? 4173);

/** Where the site and /dist/goldtrail.js are served. */
export const origin = `http://127.0.0.1:${port}`;

/** The same files again, with CORS headers, as a CDN serves them. */
export const corsOrigin = `http://127.0.0.1:${port + 1}`;
