// Goes from screen to screen inside the page, which is quick enough to do for every control.

/** Runs in the page, and gives it `probe`. Its clicks are a keyboard's, which nothing refuses. */
export function addProbe() {
  const { requestAnimationFrame, setTimeout } = window;
  const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));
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

  // Whatever the page waits for is counted, so that "settled" doesn't depend on the machine's speed.
  let unfinished = 0;
  const countUntil = (promise) => {
    unfinished++;
    Promise.allSettled([promise]).then(() => unfinished--);
  };
  const watch = (owner, member, endOf = (promise) => promise) => {
    const original = owner[member];
    owner[member] = function (...details) {
      const result = original.apply(this, details);
      countUntil(endOf(result, ...details));
      return result;
    };
  };
  watch(window, "fetch");
  watch(Response.prototype, "arrayBuffer");
  watch(Blob.prototype, "arrayBuffer");
  watch(ReadableStreamDefaultReader.prototype, "read");
  watch(Clipboard.prototype, "write");
  watch(Clipboard.prototype, "writeText");
  watch(StorageManager.prototype, "persist");
  watch(StorageManager.prototype, "persisted");
  watch(IDBDatabase.prototype, "transaction", async (transaction) => {
    await new Promise((end) => (transaction.oncomplete = transaction.onabort = end));
  });
  watch(window, "requestAnimationFrame", frame);
  // A longer timer is a time limit, which nothing waits for.
  watch(window, "setTimeout", async (_timer, _action, delay = 0) => {
    if (delay <= 250) await new Promise((end) => setTimeout(end, delay));
  });

  // A tap's click comes some time after the finger has lifted.
  let newClicks = 0;
  addEventListener("click", (event) => (newClicks += event.isTrusted), { capture: true });

  // A deck's age changes by itself.
  const wordsOf = (element) =>
    element.matches(".leaf") ? element.textContent.replace(/just now|\d+ minutes? ago/, "") : "";
  const state = () => [
    `${departures} departures, focus on ${document.activeElement.outerHTML.slice(0, 99)}`,
    ...all("*").map((element) => element.cloneNode().outerHTML + wordsOf(element)),
  ];
  const settled = async () => {
    // Two frames, since one may pass before a scroll or a change of size is reported.
    for (let quiet = 0; quiet < 2; quiet = unfinished ? 0 : quiet + 1) await frame();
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
    /** All that the page shows, once it has done whatever the last tap set off. */
    async afterTap() {
      await until(() => newClicks, "the tap's click");
      newClicks = 0;
      await settled();
      return state();
    },
    /** Each control's label, and a key that it shares with itself on other screens. */
    async controls() {
      await settled();
      const [context] = [...all("[role=dialog]"), ...all("[role=status]")];
      return all(".control:not(input, textarea)").map((element) => {
        const label = labelOf(element);
        return { label, key: element.closest("[role=banner]") ? label : label + labelOf(context) };
      });
    },
    async reach(file, steps) {
      // Closing a dialog's inner page goes back to its first.
      for (const name of ["Close", "Close", "Cancel", "Dismiss", "Keep it", "Play"]) {
        all(".control")
          .find((element) => nameOf(element).startsWith(name))
          ?.click();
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
      await settled();
      const box = control.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    },
  };
}
