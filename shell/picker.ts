// Files that the player chooses or drops. The core hears each one's name and size, and then asks
// for its bytes if it wants them.
import type { PickerServices, Send } from "./bridge";
import { part } from "./dom";
import { readyToDecode } from "./encodings";

export function pickerServices(send: Send): PickerServices {
  const picker = part("picker", HTMLInputElement);
  const app = part("app", HTMLElement);
  const offered = new Map<number, File>();
  let lastNumber = 0;

  const offer = (files: FileList | null | undefined): void => {
    const chosen = Array.from(files ?? [], (file) => {
      offered.set(++lastNumber, file);
      return { number: lastNumber, name: file.name, size: file.size };
    });
    send("filesChosen", chosen);
  };
  const holdsFiles = (event: DragEvent): boolean =>
    event.dataTransfer?.types.includes("Files") ?? false;

  picker.addEventListener("change", () => {
    offer(picker.files);
    // Or choosing the same file again would be no change.
    picker.value = "";
  });
  addEventListener("dragover", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    app.classList.add("dropping");
  });
  addEventListener("dragleave", () => app.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    app.classList.remove("dropping");
    offer(event.dataTransfer?.files);
  });

  return {
    pickFile: () => picker.click(),
    async readChosenFile(number) {
      const file = offered.get(number);
      offered.delete(number);
      if (!file) throw new Error("no such file was chosen");
      return readyToDecode(new Uint8Array(await file.arrayBuffer()));
    },
  };
}
