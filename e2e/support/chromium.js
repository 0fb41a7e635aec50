import which from "which";

/** A name for loopback that is not `localhost`, so that the page lacks what it would lack on a home network. */
export const LAN_HOST = "underpar.test";

const executablePath = process.env.CHROMIUM ?? which.sync("chromium", { nothrow: true });
if (!executablePath) throw new Error("Chromium was not found. Install Debian's chromium, or set CHROMIUM to its path.");

export const launchOptions = { executablePath, args: [`--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`] };
