// Goes from screen to screen inside the page, which is quick enough to do for every control.

/** Runs in the page, and gives it `probe`. Its clicks are a keyboard's, which nothing refuses. */
export function addProbe() {
  const frame = () => new Promise(requestAnimationFrame);
  const nameOf = (element) => element.ariaLabel ?? element.textContent;
  // Each upload adds a deck, with a number after its title.
  const labelOf = (element) => nameOf(element).replace(/\b(pets|other|My deck) \d+/, "$1");
  const all = (selector) =>
    [...document.querySelectorAll(`#mirror ${selector}`)].filter((e) => !e.closest("[inert]"));
  const find = (words) =>
    all(".control").find((e) => labelOf(e) === words) ??
    all(".control").find((e) => labelOf(e).includes(words));
  const until = async (look, what) => {
    for (let frames = 0; frames < 600; frames++) {
      if (look()) return look();
      await frame();
    }
    throw new Error(`never found: ${what}`);
  };

  // Pickers, downloads, printing and new windows are counted, and not shown.
  let departures = 0;
  window.open = () => void departures++;
  window.print = () => void departures++;
  HTMLInputElement.prototype.click = () => void departures++;
  HTMLAnchorElement.prototype.click = () => void departures++;

  // A deck's age changes by itself.
  const wordsOf = (element) =>
    element.matches(".leaf") ? element.textContent.replace(/just now|\d+ minutes? ago/, "") : "";
  const state = () => [
    `${departures} departures, focus on ${document.activeElement.outerHTML.slice(0, 99)}`,
    ...all("*").map((element) => element.cloneNode().outerHTML + wordsOf(element)),
  ];
  const settled = async (quietFrames) => {
    for (let [last, quiet] = ["", 0]; ; await frame()) {
      const now = state().join("\n");
      quiet = now === last && !/Saving…|Reading…|held-back/.test(now) ? quiet + 1 : 0;
      if (quiet === quietFrames) return state();
      last = now;
    }
  };
  const drop = (text, name) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  };
  const take = async (step) => {
    if (step.drop) {
      drop(step.drop, "other.txt");
      await until(() => state().join().includes(step.brings), step.brings);
    } else if (step.type) {
      const field = await until(() => all("textarea")[0] ?? all("input")[0], "a field");
      field.value = step.type;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    } else {
      (await until(() => find(step), step)).click();
    }
  };
  let uploads = 0;

  window.probe = {
    settled,
    /** Each control's label, and a key that it shares with itself on other screens. */
    async controls() {
      await settled(2);
      const [context] = [...all("[role=dialog]"), ...all("[role=status]")];
      return all(".control:not(input, textarea)").map((element) => {
        const label = labelOf(element);
        return { label, key: element.closest("[role=banner]") ? label : label + labelOf(context) };
      });
    },
    async reach(file, steps) {
      // Closing a dialog's inner page goes back to its first.
      for (const name of ["Close", "Close", "Cancel", "Dismiss", "Keep it", "Play"]) {
        const isGuess = name === "Close" && all("[role=dialog]").length === 0;
        const control = all(".control").find((element) => nameOf(element).startsWith(name));
        if (!isGuess) control?.click();
      }
      const title = `pets ${++uploads + 1000}`;
      drop(file, `${title}.txt`);
      await until(() => all("button").some((e) => nameOf(e).startsWith(title)), title);
      for (const step of steps) await take(step);
    },
    /** The middle of a control, once it is in view. */
    async aimAt(label) {
      const control = await until(() => all(".control").find((e) => labelOf(e) === label), label);
      control.scrollIntoView({ block: "nearest" });
      await frame();
      const box = control.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    },
  };
}
