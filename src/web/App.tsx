import { t } from "@lingui/core/macro";
import { Component, type ComponentType, lazy, type ReactNode, Suspense, useLayoutEffect } from "react";
import { Route, Router, Switch } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { GAME_NAMES } from "../games.js";
import { replay } from "../golf/rules.js";
import { type Dealt, isNumbered, isWhole, parseDealt, startOf } from "./base/storage/dealt.js";
import { Button } from "./base/ui/Button.js";
import { NoticeBar } from "./base/ui/NoticeBar.js";
import { Page, Problem } from "./base/ui/Page.js";
import { restoreScroll, useVisit } from "./base/ui/visits.js";
import { Home } from "./home/Home.js";

const loadGolf = () => import("./solitaire/hole/DealScreen.js");

// The first screen loads only what it shows. Golf comes at the first sign of a player, ahead of the tap that opens it.
// A failure here is met again, and shown, when the screen is opened.
for (const type of ["pointermove", "pointerdown", "keydown"]) {
  addEventListener(type, () => void Promise.allSettled([loadGolf()]), { once: true });
}

const DealScreen = lazy(loadGolf);
const RoundScreen = lazy(() => import("./solitaire/hole/RoundScreen.js"));
const Replay = lazy(() => import("./solitaire/hole/Replay.js"));
const BestLine = lazy(() => import("./solitaire/hole/Replay.js").then(({ BestLine }) => ({ default: BestLine })));
const DailyScreen = lazy(() => import("./solitaire/daily/DailyScreen.js"));
const Calendar = lazy(() => import("./solitaire/daily/Calendar.js"));
const Matches = lazy(() => import("./matches/play/Matches.js"));
// Socket.IO is loaded only by those who go online.
const Online = lazy(() => import("./people/online/Online.js"));
const Contest = lazy(() => import("./people/contest/Contest.js"));
const Club = lazy(() => import("./people/club/Club.js"));
const Join = lazy(() => import("./people/online/Join.js"));
const Devices = lazy(() => import("./people/devices/Devices.js"));
const Records = lazy(() => import("./home/records/Records.js"));
const Review = lazy(() => import("./solitaire/review/Review.js"));
const Practice = lazy(() => import("./solitaire/practice/Practice.js"));
const Pads = lazy(() => import("./matches/pad/Pads.js"));
const EnterDeal = lazy(() => import("./solitaire/enter/EnterDeal.js"));
const OpenChallenge = lazy(() => import("./solitaire/challenge/OpenChallenge.js"));
const Beside = lazy(() => import("./solitaire/challenge/Beside.js"));

/** A screen about one deal, and perhaps a line of play on it. A link that names neither rightly opens nothing. */
const onDeal =
  (Screen: ComponentType<Dealt & { moves: string }>) =>
  ({ moves = "", ...params }: { rules: string; deal: string; moves?: string }): ReactNode => {
    const dealt = parseDealt(params);
    if (!dealt.ok) return <Problem>{dealt.message}</Problem>;
    const line = replay(startOf(dealt.value), moves);
    if (!line.ok) return <Problem>{line.message}</Problem>;
    return <Screen {...dealt.value} moves={moves} />;
  };

const Round = (dealt: Dealt): ReactNode =>
  isNumbered(dealt) ? <RoundScreen {...dealt} /> : <Problem>{t`A link to a round needs a deal number.`}</Problem>;

const Correct = (dealt: Dealt): ReactNode => <EnterDeal wrong={isWhole(dealt) ? dealt : undefined} />;

const SecondTry = (dealt: Dealt): ReactNode => <DealScreen {...dealt} practice />;

export function App(): ReactNode {
  const visit = useVisit();
  // biome-ignore lint/correctness/useExhaustiveDependencies: each visit has its own place
  useLayoutEffect(restoreScroll, [visit]);
  return (
    <Router hook={useHashLocation}>
      <NoticeBar />
      <Recovery key={visit}>
        <Suspense>
          <Switch>
            <Route path="/" component={Home} />
            <Route path="/golf/:rules/:deal">{onDeal(DealScreen)}</Route>
            <Route path="/golf/:rules/:deal/practice">{onDeal(SecondTry)}</Route>
            <Route path="/golf/:rules/:deal/best">{onDeal(BestLine)}</Route>
            <Route path="/golf/:rules/:deal/replay/:moves">{onDeal(Replay)}</Route>
            <Route path="/golf/:rules/:deal/review/:moves">{onDeal(Review)}</Route>
            <Route path="/golf/:rules/:deal/beside/:moves">{onDeal(Beside)}</Route>
            <Route path="/practice">{() => <Practice />}</Route>
            <Route path="/enter">{() => <EnterDeal />}</Route>
            <Route path="/enter/:rules/:deal">{onDeal(Correct)}</Route>
            <Route path="/challenge/*?">{({ "*": text = "" }) => <OpenChallenge text={text} />}</Route>
            <Route path="/round/:rules/:deal">{onDeal(Round)}</Route>
            <Route path="/daily/:day">{({ day }) => <DailyScreen day={day} />}</Route>
            <Route path="/calendar">{() => <Calendar />}</Route>
            <Route path="/devices/:code?">{({ code }) => <Devices code={code} />}</Route>
            {GAME_NAMES.map((game) => (
              <Route key={game} path={`/${game}/*?`}>
                {() => <Matches game={game} />}
              </Route>
            ))}
            <Route path="/online/:game?">{({ game }) => <Online game={game} />}</Route>
            <Route path="/join">{() => <Join />}</Route>
            <Route path="/room/:code?/:part?/:token?">{(link) => <Online {...link} />}</Route>
            <Route path="/club/:code?/:part?/:detail?">{(link) => <Club {...link} />}</Route>
            <Route path="/contest/:code?/:part?/:token?">{(link) => <Contest {...link} />}</Route>
            <Route path="/records/:game/:preset">{(params) => <Records {...params} />}</Route>
            <Route path="/records/:preset?">{(params) => <Records {...params} />}</Route>
            <Route path="/pad/:id?">{({ id }) => <Pads id={id} />}</Route>
            <Route path="/golf/*?">
              <Problem>{t`A link to a Golf deal needs a variant and a deal number, like this: #/golf/easy/24`}</Problem>
            </Route>
            <Route>
              <Problem>{t`Underpar has no page at this address.`}</Problem>
            </Route>
          </Switch>
        </Suspense>
      </Recovery>
    </Router>
  );
}

/** Shown in place of a screen that has failed, or whose code could not be fetched. */
class Recovery extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <Page title={t`This screen did not load`}>
        <p role="alert">{t`Your games are safe. Check your connection, and try again.`}</p>
        <Button kind="primary" onClick={() => location.reload()}>{t`Reload`}</Button>
      </Page>
    );
  }
}
