import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { numberOption } from "./shared/options.js";
import { print } from "./shared/output.js";

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve the app")
    .addOption(numberOption("--port <number>", "the port; 0 picks a free one", 0, 65535).default(4653))
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .action(async ({ port, host }: { port: number; host: string }) => {
      const { default: fastify } = await import("fastify");
      const app = fastify();
      await app.register(import("@fastify/static"), { root: fileURLToPath(new URL("../web", import.meta.url)) });
      await app.listen({ port, host });
      await print(`Underpar is at http://${host}:${(app.server.address() as AddressInfo).port}`);
    });
}
