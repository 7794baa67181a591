// Serves the build to the browser tests, on the two origins of origins.js.

import { serve } from "../../scripts/lib/server.js";
import { port } from "./origins.js";
import { servedFolder } from "./served.js";

const folder = servedFolder();
await serve(folder, { port: port + 1, strictPort: true, cors: true });
await serve(folder, { port, strictPort: true });
