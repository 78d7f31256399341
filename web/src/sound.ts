import { settings } from "./settings";

interface Tone {
  hertz: number;
  volume: number;
  seconds: number;
  delay?: number;
}

const chime = (...notes: number[]): Tone[] =>
  notes.map((hertz, index) => ({ hertz, volume: 0.06, seconds: 0.7, delay: 0.12 * (index + 1) }));

/** Each sound is a few sine tones that die away, so there is nothing to download. */
const SOUNDS = {
  // Partials that are not harmonics, and last only milliseconds, are heard as stone on wood.
  stone: [
    { hertz: 230, volume: 0.14, seconds: 0.09 },
    { hertz: 910, volume: 0.12, seconds: 0.05 },
    { hertz: 1730, volume: 0.09, seconds: 0.035 },
    { hertz: 3190, volume: 0.06, seconds: 0.018 },
  ],
  refused: [{ hertz: 165, volume: 0.16, seconds: 0.2 }],
  won: chime(523, 659, 784),
  called: chime(659, 880),
  ended: chime(440, 349),
} satisfies Record<string, Tone[]>;

let audio: AudioContext | undefined;

export function playSound(name: keyof typeof SOUNDS): void {
  // Browsers hold back sounds made before the first gesture, and would play them all at once.
  if (!settings.peek().sound || navigator.userActivation?.hasBeenActive === false) return;
  // Opening the audio device can be slow, and must not hold up the stone.
  requestAnimationFrame(() => setTimeout(() => SOUNDS[name].forEach(playTone)));
}

function playTone({ hertz, volume, seconds, delay = 0 }: Tone): void {
  audio ??= new AudioContext();
  if (audio.state === "suspended") void audio.resume();
  const start = audio.currentTime + delay;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.002);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  const oscillator = new OscillatorNode(audio, { frequency: hertz });
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}
