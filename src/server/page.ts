import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { FastifyInstance } from "fastify";
import { type Retention, SERVER_MARK } from "../protocol/page.js";
import type { Options } from "./server.js";

/** The folder of the built app. */
export const APP = fileURLToPath(new URL("../web", import.meta.url));

/** The app's page, for a site at `url`. Most chat apps show a link's picture only if its address is whole. */
export async function pageAt(url = "./"): Promise<string> {
  const page = await readFile(join(APP, "index.html"), "utf8");
  return page.replace('"./preview.jpg"', () => `"${url.replaceAll("&", "&amp;")}preview.jpg"`);
}

/** What the app is told of its server: that there is one, and what it keeps. */
export function addPage(app: FastifyInstance, options: Options): void {
  for (const path of ["/", "/index.html"]) {
    app.get(path, async (_, reply) => {
      const page = await pageAt(options.url);
      reply.type("text/html; charset=utf-8").header("cache-control", "no-cache");
      return page.replace("<title>", `<meta name="${SERVER_MARK}" content="yes" />\n    <title>`);
    });
  }
  app.get("/retention", (_, reply): Retention => {
    reply.header("cache-control", "no-cache");
    return {
      days: options.expireDays,
      syncDays: options.sync ? options.syncDays : null,
      inMemory: options.data === null && !options.databaseUrl,
      logsAddresses: options.logLevel === "info",
    };
  });
}
