import which from "which";

/** A name for loopback that is not `localhost`, so that the page lacks what it would lack on a home network. */
export const LAN_HOST = "underpar.test";

const find = (name) => which.sync(name, { nothrow: true });
// The shell is the same engine without the browser around it, and needs far less of the processor.
const executablePath = process.env.CHROMIUM ?? find("chromium-headless-shell") ?? find("chromium");
if (!executablePath) throw new Error("Chromium was not found. Install Debian's chromium, or set CHROMIUM to its path.");

export const launchOptions = {
  executablePath,
  args: ["--disable-gpu", `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`],
};
