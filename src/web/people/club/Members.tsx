import { t } from "@lingui/core/macro";
import { Ellipsis, KeyRound, LogOut, ShieldCheck, ShieldOff, UserX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import type { ClubMember } from "../../../protocol/club.js";
import { formatDate, locale } from "../../base/language/formats.js";
import { GAP } from "../../base/language/say.js";
import { paths } from "../../base/paths.js";
import { Button } from "../../base/ui/Button.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { Fold } from "../../base/ui/Fold.js";
import { Face } from "../../matches/play/Face.js";
import { LinkCard } from "../online/Invitation.js";
import { isOrganiser } from "../online/membership.js";
import { OwnFace } from "../online/OwnFace.js";
import { OwnPlace } from "../online/OwnPlace.js";
import { Removed } from "../online/Trouble.js";
import { Confirm, InnerPage } from "./parts.js";
import { type ClubProps, type DialogProps, useGranted } from "./useClub.js";
import { countMembers } from "./words.js";

/** A longer list has a field to search it. */
const LONG = 15;

const { compare } = new Intl.Collator(locale());

/** Everyone in the club, with the reader first. */
export function Members({ club }: ClubProps): ReactNode {
  const { membership, keys, ask, ensure } = club;
  const { page, id: own } = membership;
  const organising = isOrganiser(membership);
  const [sought, seek] = useState("");
  const [chosen, choose] = useState<number>();
  const [leaving, setLeaving] = useState(false);
  const members = page.members.filter(({ gone }) => !gone);
  const listed = members
    .filter(({ name }) => name.toLocaleLowerCase().includes(sought.trim().toLocaleLowerCase()))
    .sort((a, b) => Number(b.id === own) - Number(a.id === own) || compare(a.name, b.name));
  const removed = page.members.filter(({ gone }) => gone === "removed");
  const member = members.find(({ id }) => id === chosen);

  const leave = async (): Promise<{ ok: boolean }> => {
    const answer = await ensure("leaveClub", {}, "not-member");
    if (!answer.ok) return answer;
    keys.lose("left");
    navigate("/");
    return answer;
  };

  return (
    <InnerPage club={club} title={countMembers(members.length)}>
      {members.length > LONG && (
        <input
          className="input"
          type="search"
          aria-label={t`Find a member`}
          placeholder={t`Find a member`}
          value={sought}
          onInput={(event) => seek(event.currentTarget.value)}
        />
      )}
      <ul className="players">
        {listed.map(({ id, name, face, organiser }) => (
          <li key={id}>
            {id === own ? (
              <OwnFace name={name} face={face} onChange={(face) => ask("editMember", { face })} />
            ) : (
              <Face name={name} face={face} level={null} />
            )}
            <p className="who">
              <b>{name}</b>{" "}
              <small className="soft small">
                {[id === own && t`You`, organiser && t`Organiser`].filter(Boolean).join(" · ")}
              </small>
            </p>
            {organising && (
              <Button kind="icon" icon={Ellipsis} onClick={() => choose(id)}>{t`Options for ${name}`}</Button>
            )}
          </li>
        ))}
      </ul>
      {organising && removed.length > 0 && (
        <Fold label={t`Removed members`}>
          {removed.map(({ id, name }) => (
            <Removed key={id} name={name} onRestore={() => ask("restoreMember", { id })} />
          ))}
        </Fold>
      )}
      <div className="ruled menu">
        <OwnPlace at={club} />
        <Button icon={LogOut} onClick={() => setLeaving(true)}>{t`Leave the club`}</Button>
      </div>
      {organising && member && <MemberOptions club={club} member={member} onClose={() => choose(undefined)} />}
      {leaving && (
        <Confirm
          title={t`Leave the club?`}
          action={t`Leave the club`}
          onConfirm={leave}
          onClose={() => setLeaving(false)}
        >
          {t`Your results stay. If you join again, you start with no points.`}
        </Confirm>
      )}
    </InnerPage>
  );
}

function MemberOptions({ club, member, onClose }: DialogProps & { readonly member: ClubMember }): ReactNode {
  const { membership, ask } = club;
  const { id, name, organiser } = member;
  const [recovering, setRecovering] = useState(false);
  const close = ({ ok }: { readonly ok: boolean }): unknown => ok && onClose();
  return (
    <Dialog title={name} onClose={onClose}>
      {recovering ? (
        <LinkBack club={club} member={member} />
      ) : (
        <div className="menu">
          <Button
            icon={organiser ? ShieldOff : ShieldCheck}
            onClick={() => ask("setOrganiser", { id, organiser: !organiser }).then(close)}
          >
            {organiser ? t`Make an ordinary member` : t`Make an organiser`}
          </Button>
          {id !== membership.id && (
            <>
              <Button icon={KeyRound} onClick={() => setRecovering(true)}>{t`Lost phone: make a link back`}</Button>
              <Button icon={UserX} onClick={() => ask("removeMember", { id }).then(close)}>{t`Remove ${name}`}</Button>
            </>
          )}
        </div>
      )}
    </Dialog>
  );
}

function LinkBack({
  club: { code, ask },
  member: { id, name },
}: ClubProps & { readonly member: ClubMember }): ReactNode {
  const link = useGranted(ask, "recoverMember", { id });
  return (
    link && (
      <LinkCard label={t`Private link`} path={paths.privateLink({ venue: "club", code, token: link.token })}>
        <b>{t`Give this only to ${name}.`}</b>
        {GAP}
        <span className="soft small">{t`It moves their record to the device that opens it, and shuts out the old one. It works once, until ${{ date: formatDate(link.expires) }}.`}</span>
      </LinkCard>
    )
  );
}
