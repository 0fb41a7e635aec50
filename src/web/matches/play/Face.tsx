import { t } from "@lingui/core/macro";
import { memo, type ReactNode, useId } from "react";
import { sum } from "../../../cards/statistics.js";
import { COMPUTER_NAMES } from "../../../match/seats.js";
import type { Player } from "../../base/storage/formats.js";
import "./players.css";

const CAP = "M9 18a11 10.5 0 0 1 22 0h6q0 2.5-3 2.5H9z";
const FLAT_CAP = "M7.5 18c0-7 5-10.5 13-10.5S34 13 34 17.5q0 2-3 2H10q-2.5 0-2.5-1.5z";
const VISOR = "M9 15.5h22l5 4.5H8.5z";
const BOBBLE = "M9 19.5a11 11.5 0 0 1 8.5-11.2a3 3 0 1 1 5 0a11 11.5 0 0 1 8.5 11.2z";
const SUN_HAT = "M12 9h16l2 7l5 4.5H5l5-4.5z";

const BOB = "M7.5 32V21a12.5 13 0 0 1 25 0v11z";
const MOUSTACHE = "M20 27q-4-2-7 2q4 2 7 0q3 2 7 0q-3-4-7-2z";
const BEARD = "M9.5 25q4 5 10.5 2.5q6.5 2.5 10.5-2.5q-1 12-10.5 12t-10.5-12z";

const CROP = "M9.3 22c-1.5-9 4-12.5 10.7-12.5S32.2 13 30.7 22q-1.5-5-4.5-6q-6 2-13.5.5q-2.5 1.5-3.4 5.5z";
const FRINGE = "M9 23c-1-9 4-12.5 11-12.5S32 14 31 23q-6-2-9-7q-4 5-13 7z";
const LONG = "M7 39V21a13 12.5 0 0 1 26 0v18z";
const CURLS = "M20 5a15 14.5 0 1 0 .01 0z";
const BUN = "M20 4.5a4.5 4.5 0 1 0 .01 0z";
const BUNCHES = "M7.5 20a4.5 5.5 0 1 0 .01 0zM32.5 20a4.5 5.5 0 1 0 .01 0z";
const GLASSES = "M16 20.3a3.2 3.2 0 1 0 .01 0M24 20.3a3.2 3.2 0 1 0 .01 0M19.2 23h1.6";

interface Golfer {
  readonly sky: string;
  readonly skin: string;
  readonly hair: string;
  readonly cloth: string;
  readonly behind?: string;
  readonly top?: string;
  readonly chin?: string;
  readonly hat?: string;
  readonly glasses?: boolean;
}

/** One for each of the computers' names. Only computers wear hats. */
const COMPUTERS: readonly Golfer[] = [
  { sky: "#ffd9a0", skin: "#f3c39b", hair: "#a8481f", behind: BOB, hat: VISOR, cloth: "#ffffff" },
  { sky: "#bfe0f2", skin: "#e0a77c", hair: "#3a2a20", chin: MOUSTACHE, hat: FLAT_CAP, cloth: "#3d566e" },
  { sky: "#d3ecc1", skin: "#f6cfb0", hair: "#c96a25", chin: BEARD, hat: BOBBLE, cloth: "#b5452c" },
  { sky: "#f7c9c0", skin: "#96603c", hair: "#211510", hat: CAP, cloth: "#f6b93f" },
  { sky: "#ddd0f2", skin: "#ecbd94", hair: "#f4f1ea", chin: MOUSTACHE, hat: SUN_HAT, cloth: "#1b6a4b" },
  { sky: "#c4ece4", skin: "#c68a5c", hair: "#211510", behind: BOB, hat: CAP, cloth: "#d9532c" },
];

/** A person's `face` is an index of these, so their order is kept for good. */
const PEOPLE: readonly (Golfer & { readonly name: string })[] = [
  { name: t`Short brown hair`, sky: "#ffe08a", skin: "#eab98f", hair: "#5b3a22", top: CROP, cloth: "#23609c" },
  {
    name: t`Long black hair`,
    sky: "#f9c5d5",
    skin: "#d9a273",
    hair: "#1d1512",
    behind: LONG,
    top: FRINGE,
    cloth: "#7b3fb0",
  },
  { name: t`Black curls`, sky: "#b9e6a5", skin: "#8a5533", hair: "#1d1512", behind: CURLS, cloth: "#d9532c" },
  {
    name: t`Red pigtails`,
    sky: "#b5dcf7",
    skin: "#f8d3b6",
    hair: "#cf5a1e",
    behind: BUNCHES,
    top: FRINGE,
    cloth: "#1b6a4b",
  },
  { name: t`Black beard`, sky: "#ffc79b", skin: "#b97c4e", hair: "#241813", top: CROP, chin: BEARD, cloth: "#007a8a" },
  {
    name: t`Grey bun`,
    sky: "#cdbdf0",
    skin: "#f0c6a4",
    hair: "#f1efe9",
    behind: BUN,
    top: FRINGE,
    glasses: true,
    cloth: "#c22a72",
  },
  { name: t`Short blond hair`, sky: "#8fd6cf", skin: "#f8d3b6", hair: "#e2b13c", top: CROP, cloth: "#b5452c" },
  { name: t`Black bun`, sky: "#ffd166", skin: "#96603c", hair: "#1d1512", behind: BUN, top: FRINGE, cloth: "#23609c" },
  { name: t`Glasses`, sky: "#f6b1a0", skin: "#eec49a", hair: "#1d1512", top: CROP, glasses: true, cloth: "#3d566e" },
  {
    name: t`Long blond hair`,
    sky: "#a9c4f5",
    skin: "#f6cfb0",
    hair: "#e8bf55",
    behind: LONG,
    top: FRINGE,
    cloth: "#c22a72",
  },
  {
    name: t`Grey moustache`,
    sky: "#d7e69a",
    skin: "#a66c44",
    hair: "#e9e6df",
    top: CROP,
    chin: MOUSTACHE,
    cloth: "#7b3fb0",
  },
  { name: t`Brown bob`, sky: "#f3b6e4", skin: "#e0a77c", hair: "#6b3d1e", behind: BOB, top: FRINGE, cloth: "#007a8a" },
];

export const PROGRAM = t({
  message: "Program",
  comment: "Marks a player that is a computer program which someone wrote",
});

const hash = (name: string): number => sum([...name].map((letter) => letter.codePointAt(0) as number));

/** The face that a person picked, or else one that goes with their name. */
export const faceOf = ({ name, face }: Pick<Player, "name" | "face">): number => (face ?? hash(name)) % PEOPLE.length;

/** Someone's program at an online table. No person can pick this face. */
function Robot(): ReactNode {
  return (
    <svg className="face" viewBox="2 3 36 36" role="img">
      <title>{PROGRAM}</title>
      <path fill="#24303c" d="M0 0h40v40H0z" />
      <path fill="#8fa3b5" d="M19 9h2v6h-2zM6.5 20h27v6h-27zM11 35h18v5H11z" />
      <circle fill="#f6b93f" cx="20" cy="8.5" r="2.5" />
      <rect fill="#dbe5ee" x="9" y="13.5" width="22" height="19" rx="4" />
      <path fill="#24303c" d="M13 19h5v5h-5zM22 19h5v5h-5zM15 27h10v2H15z" />
    </svg>
  );
}

export const Face = memo(function Face(player: Player): ReactNode {
  if (player.program) return <Robot />;
  const listed = (COMPUTER_NAMES as readonly string[]).indexOf(player.name);
  const { sky, skin, hair, behind, top, chin, hat, glasses, cloth } = player.level
    ? COMPUTERS[(listed < 0 ? hash(player.name) : listed) % COMPUTERS.length]
    : PEOPLE[faceOf(player)];
  return (
    <svg className="face" viewBox="2 3 36 36" aria-hidden="true">
      <path fill={sky} d="M0 0h40v40H0z" />
      <path fill={hair} d={behind} />
      <ellipse fill={cloth} cx="20" cy="42" rx="13" ry="8" />
      <circle fill={skin} cx="20" cy="23" r="10.5" />
      <path fill={hair} d={top} />
      <path fill={hair} d={chin} />
      <path fill={cloth} d={hat} />
      {glasses && <path fill="none" stroke="#2b1a10" d={GLASSES} />}
      <path fill="none" stroke="#2b1a10" strokeLinecap="round" strokeWidth="2.4" d="M16 23.3v.4M24 23.3v.4" />
      <path
        fill="none"
        stroke="#5a2414"
        strokeLinecap="round"
        strokeWidth="1.3"
        d={`M17 ${chin ? 30.6 : 28}q3 2.4 6 0`}
      />
    </svg>
  );
});

export function FacePicker({
  value,
  onChange,
}: {
  readonly value?: number;
  readonly onChange: (face: number) => void;
}): ReactNode {
  const group = useId();
  return (
    <fieldset>
      <legend className="label">{t`Face`}</legend>
      <div className="faces">
        {PEOPLE.map(({ name }, face) => (
          <label key={name}>
            <Face name="" level={null} face={face} />
            <input
              type="radio"
              name={group}
              aria-label={name}
              checked={face === value}
              onChange={() => onChange(face)}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
