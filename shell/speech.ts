// Reads aloud, by a voice on the device. Any other would send the words to a server.
import { unlessBlocked } from "./storage/surroundings";

const synthesis = unlessBlocked(() => speechSynthesis);

/** Apple's systems list joke voices first, and may call every voice the default. */
const plainVoices = /^(Samantha|Daniel|Karen|Moira|Tessa|Rishi)\b/;

/** A voice would say their names. */
const emoji = /[\p{Extended_Pictographic}\p{Regional_Indicator}]|\u200d|\ufe0f/gu;

function bestVoice(): SpeechSynthesisVoice | undefined {
  const merit = (voice: SpeechSynthesisVoice): number =>
    4 * Number(voice.lang.replace("_", "-") === navigator.language) +
    2 * Number(plainVoices.test(voice.name)) +
    Number(voice.default);
  return synthesis
    ?.getVoices()
    .filter((voice) => voice.localService && /^en([-_]|$)/i.test(voice.lang))
    .sort((one, other) => merit(other) - merit(one))[0];
}

export const canSpeak = (): boolean => bestVoice() !== undefined;

/** Browsers list their voices some time after they are first asked for them. */
export function watchVoices(changed: () => void): void {
  if (synthesis) synthesis.onvoiceschanged = changed;
}

/** Cuts short whatever was being said. */
export function speak(text: string): void {
  synthesis?.cancel();
  const voice = bestVoice();
  if (!voice || !text) return;
  const utterance = new SpeechSynthesisUtterance(text.replace(emoji, ""));
  synthesis?.speak(Object.assign(utterance, { voice, lang: voice.lang }));
}
