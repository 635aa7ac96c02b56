import { emitKeypressEvents, type Key as Keypress } from "node:readline";

/** A typed character, or a name such as `up`, `shift-up`, `space`, `enter`, `escape` or `ctrl-c`. */
export type Key = string;

/** Calls `onKey` once for each key, however the keys are grouped or split into reads. */
export function listenForKeys(input: NodeJS.ReadableStream, onKey: (key: Key) => void): void {
  emitKeypressEvents(input);
  input.on("keypress", (character: string | undefined, keypress: Keypress) => {
    // Node reads Escape and a key soon after it as that key with Alt, which nothing here is bound to.
    onKey(nameOf(character ?? keypress.sequence?.replace("\x1b", "") ?? "", keypress));
  });
}

function nameOf(character: string, { name = "", ctrl, shift }: Keypress): Key {
  if (/^[^\p{C}\s]$/u.test(character)) return character;
  if (name === "return") return "enter";
  return `${ctrl ? "ctrl-" : shift ? "shift-" : ""}${name}`;
}
