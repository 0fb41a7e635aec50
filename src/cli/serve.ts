import { type Command, Option } from "commander";
import { quote } from "../cards/words.js";
import { EXPIRY_DAYS } from "../protocol/limits.js";
import { httpsHostOf } from "../server/push/endpoint.js";
import type { Options } from "../server/server.js";
import { colours } from "./shared/colours.js";
import { databaseUrlOption, dataOption, defaultFolder } from "./shared/data.js";
import { fail, numberOption, textOption, urlOption } from "./shared/options.js";
import { print } from "./shared/output.js";

interface Flags extends Omit<Options, "data"> {
  readonly data?: string;
  readonly inMemory?: boolean;
}

const megabytes = (flags: string, description: string, usual: number): Option =>
  numberOption(flags, description, 1, 1_000_000_000).default(usual);

/** Gives the host as a URL has it, which is how an endpoint's is compared with it. */
function pushHost(text: string, earlier: readonly string[] = []): string[] {
  const host = /^[^/?#\\]+:\d+$/.test(text) && httpsHostOf(`https://${text}`);
  return [...earlier, host || fail(`--push-host takes HOST:PORT, not ${quote(text)}.`)];
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve the app and its online tables")
    .addOption(numberOption("--port <number>", "the port; 0 picks a free one", 0, 65535).default(4653))
    .addOption(textOption("--host <address>", "the address to listen on; 0.0.0.0 lets phones in").default("127.0.0.1"))
    .addOption(urlOption())
    .addOption(dataOption())
    .addOption(databaseUrlOption())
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
      new Option(
        "--push-host <hosts...>",
        "send Web Push to each HOST:PORT, and not to the browsers' services",
      ).argParser(pushHost),
    )
    .option("--no-sync", "keep no copies for linked devices")
    .addOption(megabytes("--sync-player-mb <number>", "the most that one player's linked devices may keep", 50))
    .addOption(megabytes("--sync-address-mb <number>", "the most that one address may add to that in a day", 200))
    .addOption(megabytes("--sync-server-mb <number>", "the most that is kept for all linked devices", 2000))
    .addOption(numberOption("--sync-days <days>", "how long a player's unused copy is kept", 365, 36500).default(730))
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

async function serve({ data, inMemory, ...options }: Flags): Promise<void> {
  if (options.databaseUrl && data)
    console.error("warning: --data is not used, since the tables are kept in PostgreSQL.");
  const folder = options.databaseUrl || inMemory ? null : (data ?? (await defaultFolder()));
  const [{ launch }, { welcome }] = await Promise.all([import("../server/launch.js"), import("../server/welcome.js")]);
  const server = await launch({ ...options, data: folder });
  // The listeners stay, since a Ctrl-C under npm arrives twice.
  const stopped = new Promise((stop) => process.on("SIGTERM", stop).on("SIGINT", stop).on("SIGHUP", stop));
  await print(welcome(server.urls, options.host, (line) => colours.bgBlack(colours.whiteBright(line))));
  await stopped;
  await server.close();
}
