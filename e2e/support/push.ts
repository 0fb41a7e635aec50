import { execFileSync } from "node:child_process";
import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:https";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";

const { decrypt } = createRequire(createRequire(import.meta.url).resolve("web-push"))("http_ece");

const CERTIFICATE =
  "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=mock -addext subjectAltName=IP:127.0.0.1";

/** A push service on loopback. A server that is started with its `flags` and `env` sends to no other. It needs openssl. */
export async function startPushService() {
  const folder = mkdtempSync(join(tmpdir(), "underpar-push-"));
  execFileSync("openssl", CERTIFICATE.split(" "), { cwd: folder, stdio: "pipe" });
  const [key, cert] = ["key", "cert"].map((name) => readFileSync(join(folder, name)));
  const devices = [];
  const server = createServer({ key, cert }, async (request, response) => {
    const device = devices[Number(request.url.slice(1))];
    const body = await buffer(request);
    const [status, headers] = device.answers.shift() ?? [201];
    device.requests.push({ at: Date.now(), headers: request.headers });
    if (status === 201) device.messages.push(JSON.parse(decrypt(body, device.secrets)));
    response.writeHead(status, headers).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${server.address().port}`;

  return {
    flags: ["--push-host", host],
    env: { NODE_EXTRA_CA_CERTS: join(folder, "cert") },

    /** A browser with a `subscription`. The service gives `answers`, each `[status, headers]`, before it accepts any. */
    newDevice(...answers) {
      const [privateKey, auth] = [createECDH("prime256v1"), randomBytes(16).toString("base64url")];
      const keys = { p256dh: privateKey.generateKeys("base64url"), auth };
      const device = {
        subscription: { endpoint: `https://${host}/${devices.length}`, expirationTime: null, keys },
        secrets: { version: "aes128gcm", privateKey, authSecret: auth },
        answers,
        requests: [],
        messages: [],
      };
      devices.push(device);
      return device;
    },

    close() {
      server.close().closeAllConnections();
      rmSync(folder, { recursive: true });
    },
  };
}
