// Serves a folder on localhost under the strict policy that the hosted site must run under.
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

export const STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

// The one-file game is exempt from the policy.
function setHeaders(response, path) {
  if (!path.endsWith("ayo.html")) response.setHeader("Content-Security-Policy", STRICT_POLICY);
}

export const files = (folder) => sirv(folder, { dev: true, setHeaders });

export const serve = (folder = "dist") => listen(files(folder));

export async function listen(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
