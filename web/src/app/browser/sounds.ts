import { settings } from '../settings';
import { afterPaint } from './afterPaint.svelte';

/** Each sound is a few notes, in hertz. */
const SOUNDS = {
  tap: [660],
  take: [523, 659, 784],
  rival: [440, 392],
  mistake: [196, 165],
  call: [880, 880],
  turn: [587, 880],
  deal: [330, 392],
  finish: [523, 659, 784, 1047],
};
const NOTE_SECONDS = 0.08;
const LOUDEST = 0.24;

let audio: AudioContext | undefined;

/** Opening the speaker is slow, so a table does it before the first pick. */
export function prepareSound(): void {
  if (settings.sound) audio ??= new AudioContext();
}

// Browsers start sound only inside a gesture, and iOS stops it again whenever the phone sleeps.
for (const gesture of ['pointerup', 'keydown']) {
  addEventListener(gesture, () => {
    prepareSound();
    if (settings.sound && audio?.state !== 'running') void audio?.resume();
  });
}

export type Sound = keyof typeof SOUNDS;

export function play(sound: Sound): void {
  afterPaint(() => playNow(sound));
}

function playNow(sound: Sound): void {
  if (!settings.sound || audio?.state !== 'running') return;
  for (const [index, frequency] of SOUNDS[sound].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 3 * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { frequency, type: 'triangle' });
    const fade = new GainNode(audio);
    fade.gain
      .setValueAtTime(LOUDEST * settings.volume ** 2, start)
      .exponentialRampToValueAtTime(0.0001, end);
    note.connect(fade).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}
