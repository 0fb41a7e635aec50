import { type Command, Option } from "commander";
import envPaths from "env-paths";
import { EXPIRY_DAYS } from "../protocol/limits.js";
import type { Urls } from "../server/addresses.js";
import type { Options } from "../server/server.js";
import { fail, numberOption } from "./shared/options.js";
import { print } from "./shared/output.js";

const postgresUrl = (url: string): string =>
  /^postgres(ql)?:\/\//.test(url) ? url : fail("--database-url takes a URL that begins with postgres://.");

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve the app and its online tables")
    .addOption(numberOption("--port <number>", "the port; 0 picks a free one", 0, 65535).default(4653))
    .option("--host <address>", "the address to listen on; 0.0.0.0 lets phones in", "127.0.0.1")
    .option("--data <folder>", "where tables are kept", envPaths("underpar", { suffix: "" }).data)
    .addOption(
      new Option("--database-url <url>", "keep tables in PostgreSQL, shared with other servers")
        .env("UNDERPAR_DATABASE_URL")
        .argParser(postgresUrl),
    )
    .addOption(new Option("--in-memory", "keep nothing: tables end with the server").conflicts(["data", "databaseUrl"]))
    .addOption(numberOption("--expire-days <days>", "how long an idle table is kept", 1, 36500).default(EXPIRY_DAYS))
    .addOption(
      numberOption(
        "--rate-limit <number>",
        "requests a second for each connection; 0 turns all rate limits off",
        0,
        1_000_000,
      ).default(50),
    )
    .addOption(numberOption("--pace <ms>", "the least time that a computer's move takes", 0, 10_000).default(600))
    .addOption(
      new Option("--trust-proxy <addresses...>", "proxies whose X-Forwarded-For is believed").default([], "none"),
    )
    .addOption(
      new Option("--log-level <level>", "the least that is logged, as JSON on standard error")
        .choices(["info", "warn", "error", "silent"])
        .default("warn"),
    )
    .action(serve);
}

async function serve(options: Options): Promise<void> {
  const { startServer } = await import("../server/server.js");
  const server = await startServer(options);
  const stop = async (): Promise<void> => {
    // A second signal ends the process at once.
    process.off("SIGTERM", stop).off("SIGINT", stop);
    await server.close();
    process.exit(0);
  };
  process.on("SIGTERM", stop).on("SIGINT", stop);
  await print(await welcome(server.urls));
}

async function welcome({ local, network }: Urls): Promise<string> {
  const here = `Underpar is at ${local}`;
  if (network.length === 0) {
    return `${here}\nTo play from a phone on this Wi-Fi, start it with --host 0.0.0.0 (npm start -- --host 0.0.0.0).`;
  }
  const { renderUnicodeCompact } = await import("uqr");
  const code = renderUnicodeCompact(network[0], { border: 2 });
  return `${here}\nFrom a phone on the same network, open ${network.join(" or ")}\n\n${code}`;
}
