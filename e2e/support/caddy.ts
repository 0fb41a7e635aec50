import { spawn } from "node:child_process";
import { createHash, X509Certificate } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/**
 * Runs the project's Caddyfile, unchanged, in front of these servers. It listens only on loopback, and signs its own
 * certificate with an authority that is thrown away afterwards. Call `close` when done.
 */
export async function startCaddy(domain, servers) {
  const home = mkdtempSync(join(tmpdir(), "underpar-caddy-"));
  const config = join(home, "Caddyfile");
  const options = [
    "admin off",
    "default_bind 127.0.0.1",
    "auto_https disable_redirects",
    "local_certs",
    "skip_install_trust",
  ];
  writeFileSync(config, `{\n${options.join("\n")}\n}\nimport "${resolve("Caddyfile")}"\n`);
  const SERVERS = servers.map(({ port }) => `127.0.0.1:${port}`).join(" ");
  const child = spawn(process.env.CADDY ?? "caddy", ["run", "--config", config], {
    env: { PATH: process.env.PATH, HOME: home, XDG_DATA_HOME: home, DOMAIN: domain, SERVERS },
    stdio: ["ignore", "ignore", "pipe"],
  });
  let log = "";
  await new Promise((ready, fail) => {
    child.stderr.on("data", (text) => {
      log += text;
      if (log.includes("certificate obtained successfully") && log.includes("serving initial configuration")) ready();
    });
    child.on("error", fail).on("close", () => fail(new Error(`Caddy did not start: ${log}`)));
  });
  const issuer = new X509Certificate(readFileSync(join(home, "caddy/pki/authorities/local/intermediate.crt")));
  return {
    /** Names the authority's key, for a browser that is to trust it. */
    fingerprint: createHash("sha256")
      .update(issuer.publicKey.export({ type: "spki", format: "der" }))
      .digest("base64"),
    async close() {
      if (child.kill("SIGKILL")) await once(child, "close");
      rmSync(home, { recursive: true, force: true });
    },
  };
}
