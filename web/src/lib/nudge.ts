import { chime } from "./settings.svelte";

let audio: AudioContext | undefined;

// A phone lets a page make sounds only once it has been touched.
addEventListener("click", () => void (audio ??= new AudioContext()).resume());

/** Tell a player who has looked away that it is their move. */
export function nudge(): void {
  if (!audio) return;
  navigator.vibrate?.([90, 60, 90]);
  if (!chime.on) return;
  const tone = new OscillatorNode(audio, { frequency: 880 });
  const fade = new GainNode(audio, { gain: 0.08 });
  fade.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 0.5);
  tone.connect(fade).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.5);
}
