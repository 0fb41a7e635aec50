import { t } from "@lingui/core/macro";
import { Shield } from "lucide-react";
import type { ReactNode } from "react";
import { formatCode } from "../../protocol/code.js";
import { paths } from "../base/paths.js";
import { newsOf, preferred } from "../base/storage/place.js";
import { places } from "../base/storage/places.js";
import { Way } from "../base/ui/Way.js";

/** A row for each of this player's clubs, and nothing for someone who has none. */
export function Clubs(): ReactNode {
  const clubs = preferred(places.use()).filter(
    (place) => place.venue === "club" && (place.state === "held" || newsOf(place)),
  );
  if (clubs.length === 0) return null;
  return (
    <ul className="rows" aria-label={t`Your clubs`}>
      {clubs.map(({ code, title = formatCode(code), state }) => (
        <li key={code}>
          <Way
            icon={Shield}
            name={title}
            note={state === "held" ? t`Your club` : t`This device is no longer a member`}
            to={paths.club(code)}
          />
        </li>
      ))}
    </ul>
  );
}
