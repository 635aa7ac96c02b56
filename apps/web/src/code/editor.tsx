import { autocompletion, type CompletionSource, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript, javascriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { Compartment, type Extension, type Text } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { type ReactNode, type SyntheticEvent, useEffectEvent, useLayoutEffect, useRef } from "react";
import { MEMBERS } from "./members.ts";

interface Props {
  readonly label: string;
  readonly text: string;
  readonly onChange: (text: string) => void;
  /** Called for Ctrl+Enter. */
  readonly onRun: () => void;
  /** The lines that made the current step. The first of them is kept in sight. */
  readonly lines: readonly number[];
  readonly errorLine: number | undefined;
}

const completeMember: CompletionSource = (context) => {
  const typed = context.matchBefore(/\bmaze\.\w*/);
  const options = MEMBERS.flatMap(({ forms }) => forms).map((form) => ({
    label: form.split("(")[0],
    detail: /\(.*/.exec(form)?.[0],
  }));
  return typed && { from: typed.from + "maze.".length, options, validFor: /^\w*$/ };
};

const EDITING: Extension = [
  ...[lineNumbers(), history(), indentOnInput(), bracketMatching(), closeBrackets(), autocompletion({ icons: false })],
  ...[javascript(), javascriptLanguage.data.of({ autocomplete: completeMember }), syntaxHighlighting(classHighlighter)],
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
  EditorView.lineWrapping,
];

function marksOn(text: Text, classes: ReadonlyMap<number, string>): Extension {
  const marks = [...classes]
    .filter(([line]) => line >= 1 && line <= text.lines)
    .map(([line, name]) => Decoration.line({ class: name }).range(text.line(line).from));
  return EditorView.decorations.of(Decoration.set(marks, true));
}

/** Scrolls the editor alone. CodeMirror's own way would also scroll the page, away from the maze. */
function bringIntoSight(editor: EditorView, line: number): void {
  const { doc } = editor.state;
  const { top, bottom } = editor.lineBlockAt(doc.line(Math.min(Math.max(line, 1), doc.lines)).from);
  const { scrollTop, clientHeight } = editor.scrollDOM;
  if (top < scrollTop || bottom > scrollTop + clientHeight) editor.scrollDOM.scrollTop = top - clientHeight / 2;
}

/** Stops the page's shortcuts, and its opening of pasted or dropped files, from acting on the editor's input. */
const keepFromPage = (event: SyntheticEvent): void => event.stopPropagation();

export function Editor({ label, text, onChange, onRun, lines, errorLine }: Props): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const made = useRef<{ editor: EditorView; changing: Compartment }>(null);
  const tell = useEffectEvent((typed: string) => typed === text || onChange(typed));
  const run = useEffectEvent(() => onRun());
  const create = useEffectEvent(() => {
    const changing = new Compartment();
    const runKey = { key: "Mod-Enter", run: (): boolean => run() === undefined };
    const listen = EditorView.updateListener.of(({ docChanged, state }) => docChanged && tell(state.doc.toString()));
    const extensions = [keymap.of([runKey]), EDITING, listen, changing.of([])];
    return { editor: new EditorView({ doc: text, extensions, parent: parent.current as HTMLElement }), changing };
  });

  useLayoutEffect(() => {
    made.current = create();
    return () => made.current?.editor.destroy();
  }, []);

  // Text from elsewhere, such as Start again or another tab, is one more change that Undo takes back.
  useLayoutEffect(() => {
    const editor = made.current?.editor;
    if (editor && editor.state.doc.toString() !== text)
      editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: text } });
  }, [text]);

  const listed = lines.join();
  useLayoutEffect(() => {
    if (made.current === null) return;
    const { editor, changing } = made.current;
    const current = listed === "" ? [] : listed.split(",").map(Number);
    const classes = new Map(current.map((line) => [line, "line-current"]));
    if (errorLine !== undefined) classes.set(errorLine, "line-error");
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    editor.dispatch({ effects: changing.reconfigure([attributes, marksOn(editor.state.doc, classes)]) });
    const first = current[0] ?? errorLine;
    if (first !== undefined) bringIntoSight(editor, first);
  }, [listed, errorLine, label]);

  // biome-ignore lint/a11y/noStaticElementInteractions: it only holds back events that the editor inside has had
  return <div ref={parent} className="editor" onKeyDown={keepFromPage} onPaste={keepFromPage} onDrop={keepFromPage} />;
}
