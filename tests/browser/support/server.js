// Serves a folder on localhost under the strict policy that the hosted site must run under.
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

export const STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

export async function serve(folder = "dist") {
  const setHeaders = (response) => response.setHeader("Content-Security-Policy", STRICT_POLICY);
  const server = createServer(sirv(folder, { dev: true, setHeaders })).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
