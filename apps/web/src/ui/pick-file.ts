/** Shows the browser's file picker. Nothing happens if it is closed. */
export function pickFile(onPick: (file: File) => void, accept: string = ""): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.onchange = (): void => {
    for (const file of input.files ?? []) onPick(file);
  };
  input.click();
}
