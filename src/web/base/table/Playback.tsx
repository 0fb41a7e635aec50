import { t } from "@lingui/core/macro";
import { Pause, Play, SkipBack, StepBack, StepForward } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { pace } from "../storage/settings.js";
import { Button } from "../ui/Button.js";
import { useKept } from "../ui/useKept.js";
import { useKeys } from "./keys.js";

const STEP_TIME = 650;

/** Steps through a game of `length` moves. Gives how many have been played, and the controls. */
export function usePlayback(length: number): { step: number; seek: (step: number) => void; controls: ReactNode } {
  const [kept, setStep] = useKept("step", 0);
  const [wanted, setPlaying] = useKept("playing", true);
  const step = Math.min(kept, length);
  const playing = wanted && step < length;

  useEffect(() => {
    if (!playing) return;
    // An effect is cleaned up a frame late. By then the player may have jumped to another step.
    const advance = (): void => setStep((now) => (now === step ? step + 1 : now));
    const timer = setTimeout(advance, STEP_TIME * Math.max(pace(), 0.25) * (step === 0 ? 2 : 1));
    return () => clearTimeout(timer);
  }, [playing, step, setStep]);

  const seek = (to: number): void => {
    setPlaying(false);
    setStep(Math.max(0, Math.min(to, length)));
  };
  const toggle = (): void => {
    if (step === length) setStep(0);
    setPlaying(!playing);
  };
  useKeys({ arrowleft: () => seek(step - 1), arrowright: () => seek(step + 1), home: () => seek(0), p: toggle });

  const controls = (
    <>
      <Button kind="tool" icon={SkipBack} disabled={step === 0} onClick={() => seek(0)}>
        {t({ message: "Start", context: "the beginning of a replay" })}
      </Button>
      <Button kind="tool" icon={StepBack} disabled={step === 0} onClick={() => seek(step - 1)}>
        {t`Step back`}
      </Button>
      <Button kind="tool" icon={playing ? Pause : Play} onClick={toggle}>
        {playing ? t`Pause` : t({ message: "Play", context: "start a replay" })}
      </Button>
      <Button kind="tool" icon={StepForward} disabled={step === length} onClick={() => seek(step + 1)}>
        {t({ message: "Step", comment: "Shows the next move of a replay" })}
      </Button>
    </>
  );
  return { step, seek, controls };
}
