// How much the whole game is enlarged, for a large window and for the browser's font size. The core
// lays its screens out in pixels of this size, so none of them needs to know.

/** Past this window, the game grows and does not spread. */
const roomiest = { width: 1280, height: 720 };
/** The smallest windows that every screen fits. */
const upright = { width: 320, height: 500 };
const sideways = { width: 568, height: 320 };
/** Text is drawn afresh at each step. */
const steps = 32;
const greatestTextScale = 2;

export interface Scales {
  scale: number;
  /** What is left of the font's enlargement once the window has no room for more. */
  textScale: number;
}

/** `fontScale` is 1 for the usual font size. */
export function scalesFor(width: number, height: number, fontScale: number): Scales {
  const times = (size: typeof roomiest) => Math.min(width / size.width, height / size.height);
  const wanted = Math.max(1, fontScale) * Math.max(1, times(roomiest));
  // A phone's own zoom can leave less than the narrowest window, and then the layout must shrink.
  const least = Math.max(0.5, Math.min(1, width / upright.width));
  const room = Math.max(times(upright), times(sideways), least);
  const scale = Math.floor(Math.min(wanted, room) * steps) / steps;
  return { scale, textScale: wanted > room ? Math.min(wanted / scale, greatestTextScale) : 1 };
}
