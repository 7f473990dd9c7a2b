/** Quiet sounds, made on the spot so that there is nothing to download. */
import { afterPaint } from "../lib/dom.ts";

/** A pentatonic scale in semitones: a foundation climbs it from ace to king. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28];

let context: AudioContext | undefined;
let isOn = false;

export function setSound(on: boolean): void {
  isOn = on;
}

function sound(make: (context: AudioContext) => void): void {
  if (!isOn || navigator.userActivation?.hasBeenActive === false) return;
  // After the next paint: opening the audio device can take longer than a frame.
  afterPaint(() => {
    context ??= globalThis.AudioContext && new AudioContext();
    if (!context) return;
    // Safari has a state of its own, "interrupted", after a call or a locked screen.
    if (context.state !== "running") context.resume().catch(() => undefined);
    make(context);
  });
}

function fade(audio: AudioContext, volume: number, delay: number, seconds: number): GainNode {
  const node = new GainNode(audio, { gain: 0 });
  const start = audio.currentTime + delay;
  node.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.004);
  node.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  node.connect(audio.destination);
  return node;
}

function note(audio: AudioContext, semitones: number, delay: number, seconds: number): void {
  const tone = new OscillatorNode(audio, { frequency: 262 * 2 ** (semitones / 12) });
  tone.connect(fade(audio, 0.05, delay, seconds));
  tone.start(audio.currentTime + delay);
  tone.stop(audio.currentTime + delay + seconds);
}

function brush(audio: AudioContext, delay: number): void {
  const buffer = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const felt = new BiquadFilterNode(audio, { type: "bandpass", frequency: 1500, Q: 0.7 });
  noise.connect(felt).connect(fade(audio, 0.12, delay, 0.09));
  noise.start(audio.currentTime + delay);
}

export const sounds = {
  card: (): void => sound((audio) => brush(audio, 0.05)),
  home: (rank: number, delayMs = 0): void =>
    sound((audio) => note(audio, SCALE[rank - 1] ?? 0, 0.08 + delayMs / 1000, 0.45)),
  refusal: (): void => sound((audio) => note(audio, -8, 0, 0.16)),
  deal: (): void =>
    sound((audio) => {
      for (let card = 0; card < 8; card++) brush(audio, card * 0.055);
    }),
  /** Follows the win's own notes, even when there is no wreath to wait for. */
  fanfare: (delayMs: number): void =>
    sound((audio) => {
      const start = Math.max(0.8, delayMs / 1000);
      [19, 24, 28, 31, 36].forEach(
        (step, index) => void note(audio, step, start + index * 0.14, 1.8),
      );
    }),
  win: (): void =>
    sound((audio) => {
      [0, 7, 12, 16, 19, 24].forEach((step, index) => void note(audio, step, index * 0.11, 1.4));
    }),
};
