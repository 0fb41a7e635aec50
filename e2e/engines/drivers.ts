// Playwright can drive neither Debian's Firefox nor its WebKit, so each engine has its own driver. All three give
// the same few commands: `goto`, `evaluate`, `click`, `press`, `resize`, `screenshot` and `close`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import which from "which";
import { launchOptions } from "../support/chromium.js";
import { freePort } from "../support/ports.js";

function program(setting, name, debian = name) {
  const path = process.env[setting] ?? which.sync(name, { nothrow: true });
  if (!path) throw new Error(`${name} was not found. Install Debian's ${debian}, or set ${setting} to its path.`);
  return path;
}

/** What Playwright and Puppeteer spell alike. */
export const commands = (page) => ({
  goto: (url) => page.goto(url),
  evaluate: (script, argument) => page.evaluate(script, argument),
  click: (x, y) => page.mouse.click(x, y),
  press: (key) => page.keyboard.press(key),
  screenshot: async () => Buffer.from(await page.screenshot()),
});

async function Chromium() {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage();
  return { ...commands(page), close: () => browser.close(), resize: (size) => page.setViewportSize(size) };
}

async function Firefox() {
  const executablePath = program("FIREFOX", "firefox-esr");
  // As on a phone, a scroll bar takes no room.
  const extraPrefsFirefox = { "ui.useOverlayScrollbars": 1 };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox, timeout: 120_000 });
  // In the first tab, the address bar would have the keyboard.
  const page = await browser.newPage();
  return { ...commands(page), close: () => browser.close(), resize: (size) => page.setViewport(size) };
}

/** The codes that WebDriver gives to keys with no character. */
const KEYS = { Enter: "\uE007", Escape: "\uE00C", Home: "\uE011" };

/** WebKitGTK's own browser on a virtual display, by the WebDriver protocol. */
async function WebKit({ zoom = 1 } = {}) {
  const home = mkdtempSync(join(tmpdir(), "underpar-webkit-"));
  // Its toolbar would keep the window wider than a phone.
  mkdirSync(join(home, "gtk-3.0"));
  writeFileSync(join(home, "gtk-3.0/gtk.css"), "* { min-width: 0; margin: 0; padding: 0; border: 0; }");

  const port = await freePort();
  const driver = program("WEBKIT_DRIVER", "WebKitWebDriver", "webkit2gtk-driver");
  const display = spawn("xvfb-run", ["-a", "-s", "-screen 0 2000x1400x24", driver, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    // WebKit zooms the page by the desktop's text scale.
    env: {
      ...process.env,
      HOME: home,
      XDG_CONFIG_HOME: home,
      GDK_DPI_SCALE: String(zoom),
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
    },
  });
  const stop = () => process.kill(-display.pid);
  process.on("exit", stop);

  let base = `http://127.0.0.1:${port}`;
  async function send(path, body, method = body ? "POST" : "GET") {
    const { value } = await (await fetch(base + path, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }
  await expect(() => send("/status")).toPass({ timeout: 60_000 });
  base += `/session/${(await send("/session", { capabilities: {} })).sessionId}`;

  const evaluate = (script, argument = null) =>
    send("/execute/sync", { script: `return (${script})(...arguments)`, args: [argument] });
  const act = (type, ...actions) => send("/actions", { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => send("/url", { url }),
    evaluate,
    click: (x, y) =>
      act(
        "pointer",
        { type: "pointerMove", x: Math.round(x * zoom), y: Math.round(y * zoom) },
        ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
      ),
    press: (key) => act("key", ...["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }))),
    screenshot: async () => Buffer.from(await send("/screenshot"), "base64"),
    resize: ({ width, height }) =>
      expect(async () => {
        const outer = await send("/window/rect");
        const inner = await evaluate(() => ({ width: innerWidth, height: innerHeight }));
        await send("/window/rect", {
          width: Math.round(outer.width + (width - inner.width) * zoom),
          height: Math.round(outer.height + (height - inner.height) * zoom),
        });
        expect(await evaluate(() => [innerWidth, innerHeight])).toEqual([width, height]);
      }).toPass({ timeout: 30_000 }),
    async close() {
      await send("", undefined, "DELETE");
      process.off("exit", stop);
      stop();
      await once(display, "exit");
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

export const ENGINES = { Chromium, Firefox, WebKit };
