import { Children, cloneElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { type Plugin, runnerImport } from "vite";

const MODULE = "virtual:courts";
const FIGURE_WIDTH = 164.8;
const INKS = { "#44F": "#24466e", "#FC4": "#f0c05a", red: "#c8372d" };

/** The upper half of a court's figure, without the card, indices and pips around it, in our inks. */
function portrait(deck, card: string): string {
  const svg = deck[card[1] + card[0].toLowerCase()]({});
  const figure = Children.toArray(svg.props.children).filter(
    ({ type, props }) => type === "defs" || props.width === FIGURE_WIDTH,
  );
  const cropped = cloneElement(svg, { viewBox: "-78 -134 156 176", width: 156, height: 176 }, figure);
  return renderToStaticMarkup(cropped)
    .replace(/"(#44F|#FC4|red)"/g, (_, ink) => `"${INKS[ink]}"`)
    .replace(/ d="[^"]*"/g, (path) => path.replace(/(\.\d\d)\d+/g, "$1"));
}

/** Gives the app the address of each court's picture. As images, they cost the page no script. */
export function courts(): Plugin {
  return {
    name: "courts",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      // The package has no entry that Node can load by itself.
      const { module: deck } = await runnerImport("@letele/playing-cards/dist/index.esm.js", {
        environments: { inline: { resolve: { noExternal: ["@letele/playing-cards"] } } },
      });
      const address = (card: string): string =>
        this.environment.mode === "build"
          ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name: `${card}.svg`, source: portrait(deck, card) })}`
          : JSON.stringify(`data:image/svg+xml,${encodeURIComponent(portrait(deck, card))}`);
      const cards = [..."JQK"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
      return `export default {${cards.map((card) => `${card}: ${address(card)}`)}};`;
    },
  };
}
