import { useSettings } from "../storage/settings.js";

/** A pentatonic scale, so that any run of cards makes a tune. */
const SCALE = [0, 2, 4, 7, 9];
const pitch = (step: number): number => 392 * 2 ** (Math.floor(step / SCALE.length) + SCALE[step % SCALE.length] / 12);

let audio: AudioContext | undefined;

/** Opening the audio device holds up the page, so a table does it while the cards are being dealt. */
export function tuneUp(): void {
  if (useSettings.getState().sound) audio ??= new AudioContext();
}

/** WebKit starts audio only just after a tap or a key, and stops it when the page is left. */
function wake(): void {
  if (audio?.state === "running") return;
  setTimeout(() => {
    tuneUp();
    void audio?.resume();
  });
}

/** Call once, at the start: the tap that opens a table must already wake the audio. */
export function startSoundOnInput(): void {
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, { capture: true });
}

function pluck(frequency: number, length: number, volume: number, delay = 0): void {
  if (!useSettings.getState().sound || !navigator.userActivation.hasBeenActive) return;
  // After the next paint, so as not to hold up the move.
  const play = (): void => {
    if (!audio) return;
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.004);
    level.gain.exponentialRampToValueAtTime(0.0001, start + length);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  };
  if (document.hidden) play();
  else requestAnimationFrame(() => setTimeout(play));
}

const tune =
  (...steps: number[]) =>
  (): void => {
    for (const [i, step] of steps.entries()) pluck(pitch(step), 0.6, 0.08, i * 0.11);
  };

export const sounds = {
  card: (): void => pluck(170, 0.07, 0.14),
  /** Each card of a run is a note higher. */
  run: (length: number): void => pluck(pitch(Math.min(length - 1, 12)), 0.28, 0.07),
  refusal: (): void => pluck(110, 0.16, 0.12),
  yourTurn: tune(3, 5),
  win: tune(0, 2, 3, 5, 7, 10),
};
