const TONES = {
  card: { hertz: 190, delay: 0.15, seconds: 0.07, volume: 0.12 },
  turn: { hertz: 660, delay: 0.3, seconds: 0.25, volume: 0.04 },
};

let audio: AudioContext | undefined;

export function playSound(name: keyof typeof TONES): void {
  const { hertz, delay, seconds, volume } = TONES[name];
  audio ??= new AudioContext();
  void audio.resume();
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
  const fade = new GainNode(audio);
  fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(fade).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}
