// What a table or a contest shows of the club that it belongs to.
import { t } from "@lingui/core/macro";
import { Shield } from "lucide-react";
import { type ComponentProps, type ReactNode, useEffect, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import type { Membership } from "../../../protocol/club.js";
import { paths } from "../../base/paths.js";
import { Button } from "../../base/ui/Button.js";
import type { Page } from "../../base/ui/Page.js";
import { Countdown } from "./Countdown.js";
import type { Attendance } from "./usePlace.js";

/** Long enough to read the scorecard. */
const RESULT_TIME = 20_000;

/** For a member, a page's arrow leads to the club. */
export const backToClub = (membership?: Pick<Membership, "club">): ComponentProps<typeof Page>["back"] =>
  membership && { to: paths.club(membership.club), name: t`Back to the club` };

/** What a table of the evening's present round is called, as on the big screen. */
export function eveningTitle({ code, membership }: Attendance): string | undefined {
  const index = membership?.page.evening?.tables.findIndex(({ room }) => room === code) ?? -1;
  return index < 0 ? undefined : tableName(index);
}

export const tableName = (index: number): string => t`Table ${{ number: index + 1 }}`;

/** The way to the club, for a member. */
export function ToClub({ membership }: { readonly membership?: Membership }): ReactNode {
  return (
    membership && (
      <Button icon={Shield} to={paths.club(membership.club)}>{t`Go to ${{ club: membership.page.title }}`}</Button>
    )
  );
}

/** After a match of an evening, the page goes back by itself. */
export function BackToEvening({ club }: { readonly club: string }): ReactNode {
  const [until] = useState(() => Date.now() + RESULT_TIME);
  const path = paths.club(club, "evening");
  useEffect(() => {
    const timer = setTimeout(() => navigate(path), until - Date.now());
    return () => clearTimeout(timer);
  }, [path, until]);
  return (
    <>
      <p className="awaited">
        <Countdown until={until}>{t({ message: "Going back in", comment: "A countdown follows" })}</Countdown>
      </p>
      <Button kind="primary" to={path}>{t`Back to the evening`}</Button>
    </>
  );
}
