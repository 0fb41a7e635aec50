// What Vite needs to build the app in several languages.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { transformAsync } from "@babel/core";
import { getCatalogs } from "@lingui/cli/api";
import { getConfig } from "@lingui/conf";
import { lingui } from "@lingui/vite-plugin";
import { normalizePath, type Plugin, type PluginOption } from "vite";

const source = (path: string): string => normalizePath(fileURLToPath(new URL(`../src/${path}`, import.meta.url)));

/** Turns Lingui's macros into look-ups in the catalogue. Vite's own Babel plugin needs Node 22. */
export const macros: Plugin = {
  name: "lingui-macros",
  enforce: "pre",
  config: () => ({
    resolve: {
      alias: {
        "#language/i18n": source("web/base/language/i18n.ts"),
        "#language/Trans": source("web/base/language/Trans.tsx"),
      },
    },
  }),
  transform: {
    filter: { id: /\/src\/.*\.tsx?$/, code: /@lingui\/\w+\/macro/ },
    handler: (code, filename) =>
      transformAsync(code, {
        filename,
        configFile: false,
        babelrc: false,
        sourceMaps: true,
        parserOpts: { plugins: filename.endsWith("x") ? ["typescript", "jsx"] : ["typescript"] },
        plugins: ["@lingui/babel-plugin-lingui-macro"],
      }),
  },
};

/**
 * The English catalogue is made from the source at each build, so it is never out of date. The server gets the
 * translations of its own sentences, for its push messages.
 */
const catalogues: Plugin = {
  name: "catalogues",
  async buildStart() {
    const config = getConfig();
    const [catalogue] = await getCatalogs(config);
    await catalogue.make({ locale: ["en"], clean: true, orderBy: config.orderBy });
    const { en, ...others } = await catalogue.readAll();
    const servers = Object.entries(en).filter(([, { origin }]) => origin.some(([file]) => file.includes("/server/")));
    const translations = Object.entries(others).map(([language, messages]) => [
      language,
      Object.fromEntries(servers.map(([id, { message }]) => [message, messages[id]?.translation || undefined])),
    ]);
    writeFileSync(source("../dist/server/translations.json"), JSON.stringify(Object.fromEntries(translations)));
  },
};

/** In the page, the games' own sentences, such as a refusal's `message`, are in the player's language. */
const playersWords: Plugin = {
  name: "players-words",
  enforce: "pre",
  resolveId: { filter: { id: /(^\.|\/cards)\/say\.js$/ }, handler: () => source("web/base/language/say.ts") },
};

/** The app starts once its catalogue has come. This has the browser fetch the app meanwhile. */
const preloadApp: Plugin = {
  name: "preload-app",
  transformIndexHtml(_, { bundle = {} }) {
    const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
    const start = chunks.find(({ moduleIds }) => moduleIds.includes(source("web/start.tsx")));
    const needed = chunks.filter((chunk) => chunk === start || start?.imports.includes(chunk.fileName));
    const link = (file: string, attrs: object) => ({
      tag: "link",
      attrs: { ...attrs, crossorigin: true, href: `./${file}` },
      injectTo: "head" as const,
    });
    return needed.flatMap(({ fileName, isEntry, viteMetadata }) =>
      isEntry
        ? []
        : [
            link(fileName, { rel: "modulepreload" }),
            ...[...(viteMetadata?.importedCss ?? [])].map((file) => link(file, { rel: "stylesheet" })),
          ],
    );
  },
};

export const languages = (): PluginOption => [
  catalogues,
  macros,
  playersWords,
  lingui({ failOnCompileError: true }),
  preloadApp,
];
