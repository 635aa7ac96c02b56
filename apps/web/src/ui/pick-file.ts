/** Shows the browser's file picker. Nothing happens if it is closed. */
export function pickFile(onPick: (file: File) => void, accept: string = ""): void {
  pickFiles(([file]) => onPick(file), { accept, multiple: false });
}

export function pickFiles(onPick: (files: File[]) => void, limits: { accept?: string; multiple?: boolean } = {}): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true }, limits);
  input.onchange = (): void => {
    if (input.files?.length) onPick([...input.files]);
  };
  input.click();
}
