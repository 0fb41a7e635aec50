import which from "which";

/** A name for loopback that is not `localhost`, so that the page lacks what it would lack on a home network. */
export const LAN_HOST = "underpar.test";

const find = (name) => which.sync(name, { nothrow: true });
const executablePath = process.env.CHROMIUM ?? find("chromium");
if (!executablePath) throw new Error("Chromium was not found. Install Debian's chromium, or set CHROMIUM to its path.");

/** Only the whole browser can say whether an app can be installed. */
export const wholeBrowser = {
  executablePath,
  args: ["--disable-gpu", `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`],
};

/** The shell is the same engine without the browser around it, and needs far less of the processor. */
export const launchOptions = {
  ...wholeBrowser,
  executablePath: process.env.CHROMIUM ?? find("chromium-headless-shell") ?? executablePath,
};
