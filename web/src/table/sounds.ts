const TONES = {
  card: { hertz: 190, delay: 0.15, seconds: 0.07, volume: 0.12 },
  turn: { hertz: 660, delay: 0.3, seconds: 0.25, volume: 0.04 },
};
const GESTURES = ["pointerup", "click", "keydown"];

let audio: AudioContext | undefined;

/**
 * Lets sounds play, until the returned function is called. A browser locks audio until a tap or a key, and a
 * phone locks it again after a call, so every gesture is used.
 */
export function unlockSounds(): () => void {
  function unlock() {
    audio ??= new AudioContext();
    if (audio.state !== "running") void audio.resume();
  }
  unlock(); // the gesture may have come on an earlier page
  GESTURES.forEach((gesture) => addEventListener(gesture, unlock, true));
  return () => GESTURES.forEach((gesture) => removeEventListener(gesture, unlock, true));
}

/** Plays a sound now or never: locked audio would save them all up, and play them together. */
export function playSound(name: keyof typeof TONES): void {
  if (audio?.state !== "running") return;
  const { hertz, delay, seconds, volume } = TONES[name];
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
  const fade = new GainNode(audio);
  fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(fade).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}
