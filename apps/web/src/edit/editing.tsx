import { doorAt, keyAt, type MazeEditor, stairsAt } from "@bearings/core/internal/maze";
import { editorText } from "@bearings/messages/editor";
import type { ReactNode } from "react";
import { drawings } from "../state/drawings.ts";
import { IconButton } from "../ui/button.tsx";
import { Select } from "../ui/fields.tsx";
import { useKeys } from "../ui/use-keys.ts";

const COSTS = [2, 3, 5, 9];

export function useUndoKeys(): void {
  useKeys(({ key, ctrlKey, metaKey, shiftKey }) => {
    // The map takes Space while it has the focus. Elsewhere it must not press the button that was last clicked.
    if (key === " ") return true;
    if (!(ctrlKey || metaKey) || !/^[yz]$/i.test(key)) return false;
    drawings[key === "y" || shiftKey ? "redo" : "undo"]();
    return true;
  });
}

export function UndoButtons(): ReactNode {
  return (
    <>
      <IconButton icon="undo" label={editorText.undo()} isIdle={!drawings.canUndo} onClick={() => drawings.undo()} />
      <IconButton icon="redo" label={editorText.redo()} isIdle={!drawings.canRedo} onClick={() => drawings.redo()} />
    </>
  );
}

export function CostField(props: { readonly value: number; readonly onChange: (cost: number) => void }): ReactNode {
  const choices = COSTS.map((value) => ({ value, label: editorText.cost({ cost: value }) }));
  return <Select label={editorText.costOfEntering()} choices={choices} {...props} />;
}

export function describeTile(editor: MazeEditor, position: number): string {
  if (!editor.board.isFloor(position)) return editorText.onWall();
  const [key, door] = [keyAt(editor.board, position), doorAt(editor.board, position)];
  if (key !== undefined) return editorText.onKey({ letter: key.letter });
  if (door !== undefined) return editorText.onDoor({ letter: door.letter });
  if (stairsAt(editor.board, position) !== 0) return editorText.stairs();
  const end = editor.endAt(position);
  if (end === undefined) return editorText.onFloor({ cost: editor.board.costOf(position) });
  return end.kind === "start" ? editorText.onStart() : editorText.onGoal();
}
