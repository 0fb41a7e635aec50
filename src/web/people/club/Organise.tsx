import { t } from "@lingui/core/macro";
import { CalendarSync, ClipboardList, Flag, Moon, Pencil, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Redirect } from "wouter";
import { navigate } from "wouter/use-hash-location";
import { parseTitle } from "../../../protocol/name.js";
import { paths } from "../../base/paths.js";
import { Button } from "../../base/ui/Button.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { Toggle } from "../../base/ui/fields.js";
import { useKept } from "../../base/ui/useKept.js";
import { isOrganiser } from "../online/membership.js";
import { TextForm } from "../online/TextForm.js";
import { NewEvening } from "./EveningTools.js";
import { Confirm, InnerPage, Section, TITLE_INPUT } from "./parts.js";
import type { ClubProps } from "./useClub.js";
import { WeeklyDialog } from "./Weekly.js";

/** The organisers' tools, but for those that belong beside a member, a result or an evening. */
export function Organise({ club }: ClubProps): ReactNode {
  const { code, membership, keys, ask } = club;
  const { title, open, evening, weekly, season } = membership.page;
  const [dialog, setDialog] = useKept<"evening" | "weekly" | "title" | "delete" | null>("dialog", null);
  /** The season that was asked about, so that two organisers do not end one each. */
  const [ending, setEnding] = useKept<number | null>("ending", null);
  const close = (): void => setDialog(null);
  if (!isOrganiser(membership)) return <Redirect to={paths.club(code)} replace />;

  const remove = async (): Promise<{ ok: boolean }> => {
    const answer = await ask("deleteClub", {});
    if (!answer.ok) return answer;
    keys.loseAll();
    navigate("/");
    return answer;
  };

  const end = async (season: number): Promise<{ ok: boolean }> => {
    const answer = await ask("endSeason", { season });
    if (!answer.ok) return answer;
    setEnding(null);
    navigate(paths.club(code, "season"));
    return answer;
  };

  return (
    <InnerPage club={club} title={t`Organise the club`}>
      <div className="menu">
        {evening && !evening.ended ? (
          <Button icon={Moon} to={paths.club(code, "evening")}>{t`Go to the evening`}</Button>
        ) : (
          <Button icon={Moon} onClick={() => setDialog("evening")}>{t`Hold an evening`}</Button>
        )}
        <Button icon={CalendarSync} onClick={() => setDialog("weekly")}>
          {weekly ? t`Change the weekly contest` : t`Set up a weekly contest`}
        </Button>
        <Button icon={ClipboardList} to={paths.club(code, "pad")}>{t`Add a result from a score pad`}</Button>
        <Button icon={Flag} onClick={() => setEnding(season.number)}>{t`End the season`}</Button>
      </div>
      <Section title={`${t`The club`} · ${title}`}>
        <Toggle label={t`Take new members`} on={open} onChange={(open) => ask("configureClub", { open })} />
        <div className="menu">
          <Button icon={Pencil} onClick={() => setDialog("title")}>{t`Rename the club`}</Button>
          <Button icon={Trash2} onClick={() => setDialog("delete")}>{t`Delete the club`}</Button>
        </div>
      </Section>
      <p className="soft small">{t`To make an organiser, remove someone or help with a lost phone, open the list of members.`}</p>
      {dialog === "evening" && <NewEvening club={club} onClose={close} />}
      {dialog === "weekly" && <WeeklyDialog club={club} onClose={close} />}
      {dialog === "title" && (
        <Dialog title={t`Rename the club`} onClose={close}>
          <TextForm
            label={t`Title`}
            action={t`Save`}
            input={(field) => <input {...TITLE_INPUT} {...field} defaultValue={title} />}
            parse={parseTitle}
            primary
            onSubmit={async (title) => (await ask("configureClub", { title })).ok && close()}
          />
        </Dialog>
      )}
      {ending !== null && (
        <Confirm
          title={t`End season ${{ number: ending }}?`}
          action={t`End the season`}
          onConfirm={() => end(ending)}
          onClose={() => setEnding(null)}
        >{t`Its winners and results are kept, and can no longer be changed. Everyone starts the next season with no points.`}</Confirm>
      )}
      {dialog === "delete" && (
        <Confirm title={t`Delete the club?`} action={t`Delete the club`} onConfirm={remove} onClose={close}>
          {t`Every member loses the club, with all its seasons and results. You cannot undo this.`}
        </Confirm>
      )}
    </InnerPage>
  );
}
