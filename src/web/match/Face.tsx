import { memo, type ReactNode } from "react";
import { COMPUTER_NAMES } from "../../hangten/bots/names.js";
import type { Player } from "../storage/formats.js";

const CAP = "M9 18a11 10.5 0 0 1 22 0h6q0 2.5-3 2.5H9z";
const FLAT_CAP = "M7.5 18c0-7 5-10.5 13-10.5S34 13 34 17.5q0 2-3 2H10q-2.5 0-2.5-1.5z";
const VISOR = "M9 15.5h22l5 4.5H8.5z";
const BOBBLE = "M9 19.5a11 11.5 0 0 1 8.5-11.2a3 3 0 1 1 5 0a11 11.5 0 0 1 8.5 11.2z";
const SUN_HAT = "M12 9h16l2 7l5 4.5H5l5-4.5z";

const BOB = "M7.5 32V21a12.5 13 0 0 1 25 0v11z";
const MOUSTACHE = "M20 27q-4-2-7 2q4 2 7 0q3 2 7 0q-3-4-7-2z";
const BEARD = "M9.5 25q4 5 10.5 2.5q6.5 2.5 10.5-2.5q-1 12-10.5 12t-10.5-12z";

/** One golfer for each of the computers' names. */
const GOLFERS = [
  { sky: "#ffd9a0", skin: "#f3c39b", hair: "#a8481f", behind: BOB, hat: VISOR, cloth: "#ffffff" },
  { sky: "#bfe0f2", skin: "#e0a77c", hair: "#3a2a20", front: MOUSTACHE, hat: FLAT_CAP, cloth: "#3d566e" },
  { sky: "#d3ecc1", skin: "#f6cfb0", hair: "#c96a25", front: BEARD, hat: BOBBLE, cloth: "#b5452c" },
  { sky: "#f7c9c0", skin: "#96603c", hair: "#211510", hat: CAP, cloth: "#f6b93f" },
  { sky: "#ddd0f2", skin: "#ecbd94", hair: "#f4f1ea", front: MOUSTACHE, hat: SUN_HAT, cloth: "#1b6a4b" },
  { sky: "#c4ece4", skin: "#c68a5c", hair: "#211510", behind: BOB, hat: CAP, cloth: "#d9532c" },
];

/** A computer's portrait, or a person's initial. */
export const Face = memo(function Face({ name, level }: Player): ReactNode {
  if (!level) {
    return (
      <span className="face" aria-hidden="true">
        {[...name][0]?.toUpperCase()}
      </span>
    );
  }
  const listed = (COMPUTER_NAMES as readonly string[]).indexOf(name);
  const { sky, skin, hair, behind, front, hat, cloth } = GOLFERS[listed < 0 ? name.length % GOLFERS.length : listed];
  return (
    <svg className="face" viewBox="2 3 36 36" aria-hidden="true">
      <path fill={sky} d="M0 0h40v40H0z" />
      <path fill={hair} d={behind} />
      <ellipse fill={cloth} cx="20" cy="42" rx="13" ry="8" />
      <circle fill={skin} cx="20" cy="23" r="10.5" />
      <path fill={hair} d={front} />
      <path fill={cloth} d={hat} />
      <path fill="none" stroke="#2b1a10" strokeLinecap="round" strokeWidth="2.4" d="M16 23.3v.4M24 23.3v.4" />
      <path
        fill="none"
        stroke="#5a2414"
        strokeLinecap="round"
        strokeWidth="1.3"
        d={`M17 ${front ? 30.6 : 28}q3 2.4 6 0`}
      />
    </svg>
  );
});
