import { t } from "@lingui/core/macro";
import { Globe, Shield, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { formatCode } from "../../../protocol/code.js";
import { formatList } from "../../base/language/formats.js";
import { paths } from "../../base/paths.js";
import { type Place, placeKey, preferred, type VenueKind } from "../../base/storage/place.js";
import { places } from "../../base/storage/places.js";
import { Button } from "../../base/ui/Button.js";
import { useKept } from "../../base/ui/useKept.js";

const FEW = 5;
const ICONS = { room: Globe, contest: Trophy, club: Shield };

const labelOf = ({ code, title, players = [], closed, closes = Infinity }: Place): string =>
  [title ?? formatCode(code), formatList(players), (closed || closes < Date.now()) && t`Closed`]
    .filter(Boolean)
    .join(" · ");

/** Every table, contest and club where this device has a place, the latest first, even if it is closed or Home hides it. */
export function GoBack({ only }: { readonly only?: VenueKind }): ReactNode {
  const held = preferred(places.use()).filter(
    ({ state, venue, evening }) => state === "held" && !evening && venue === (only ?? venue),
  );
  const [all, showAll] = useKept("all places", false);
  if (held.length === 0) return null;
  return (
    <section className="ruled field">
      <h2>{t`Go back to`}</h2>
      <div className="menu">
        {held.slice(0, all ? undefined : FEW).map((place) => (
          <Button key={placeKey(place)} icon={ICONS[place.venue]} to={paths[place.venue](place.code)}>
            {labelOf(place)}
          </Button>
        ))}
        {!all && held.length > FEW && (
          <Button onClick={() => showAll(true)}>{t`Show all ${{ count: held.length }}`}</Button>
        )}
      </div>
    </section>
  );
}
