import { BearingsError } from "@bearings/core";
import { printable } from "@bearings/core/internal/errors";
import { menuText } from "@bearings/messages/menu";
import { wordError } from "@bearings/messages/refusals";
import { screenText } from "@bearings/messages/screens";
import type { Room } from "@bearings/render-ascii";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { clip, columnsOf } from "../../terminal/columns.ts";
import type { Key } from "../../terminal/keys.ts";
import { centre, drawPage, inkBlock, type Notice } from "../layout.tsx";
import { type Binding, closeBinding, type Host, present, type Screen } from "../screen.ts";

export interface Item {
  readonly label: string;
  readonly value?: string;
  /** Shown while the item is selected. */
  readonly notice?: Notice;
  /** May throw a BearingsError, whose message is then shown. */
  readonly open?: () => void;
  readonly remove?: () => void;
  /** Makes the item a setting that the left and right keys change, by -1 or 1. */
  readonly turn?: (change: number) => void;
  /** Makes the item a text field. A character that the field does not accept still works as a key. */
  readonly field?: { text: string; readonly takes?: RegExp };
}

export interface List {
  readonly title: string;
  /** Lines above the items, where there is room. */
  readonly banner?: readonly string[];
  readonly empty?: string;
  /** The word for leaving it. Default: back. */
  readonly closing?: string;
  /** Called again after any item has been acted on. */
  items(): readonly Item[];
}

const MOST_COLUMNS = 76;
const LEAST_COLUMNS = 46;
const MOST_LABEL_COLUMNS = 32;
const MOST_TYPED = 24;
const DELETE_KEYS: readonly Key[] = ["x", "delete"];

/** A menu: choices, settings and fields, one a line. */
export class ListScreen implements Screen {
  private readonly host: Host;
  private readonly list: List;
  private loaded: readonly Item[] | undefined = undefined;
  private selected = 0;
  private problem: string | undefined = undefined;
  private isAboutToDelete = false;

  constructor(host: Host, list: List) {
    this.host = host;
    this.list = list;
  }

  bindings(): Binding[] {
    const { open, turn, remove } = this.item ?? {};
    const down = ["down", "j", "s", "tab"];
    const select = (key: Key): void => {
      const { length } = this.items;
      this.selected = (this.selected + (down.includes(key) ? 1 : length - 1)) % Math.max(length, 1);
    };
    const right = ["right", "l", "d", "enter", "space"];
    const optional = present(
      open && {
        keys: ["enter", "space"],
        name: screenText.enter(),
        brief: menuText.open(),
        help: menuText.open(),
        act: () => this.attempt(open),
      },
      turn && {
        keys: [...right, "left", "h", "a"],
        name: screenText.leftRight(),
        brief: menuText.change(),
        help: menuText.changeHelp(),
        act: (key) => this.attempt(() => turn(right.includes(key) ? 1 : -1)),
      },
      remove && {
        keys: DELETE_KEYS,
        name: "x",
        brief: menuText.delete(),
        help: menuText.deleteHelp(),
        act: () => this.confirm(remove),
      },
    );
    const close = closeBinding(() => this.host.close(), this.list.closing ?? screenText.back());
    return [
      {
        keys: [...down, "up", "k", "w", "shift-tab"],
        name: screenText.upDown(),
        brief: menuText.choose(),
        help: menuText.choose(),
        act: select,
      },
      ...optional,
      this.item?.field && !this.item.field.takes ? { ...close, name: "esc" } : close,
    ];
  }

  capture(key: Key): boolean {
    this.problem = undefined;
    this.isAboutToDelete &&= DELETE_KEYS.includes(key);
    const field = this.item?.field;
    if (field === undefined) return false;
    const typed = key === "space" ? " " : key;
    if (key === "backspace") field.text = [...field.text].slice(0, -1).join("");
    else if ([...typed].length !== 1 || field.takes?.test(typed) === false) return false;
    else if (columnsOf(field.text) < MOST_TYPED) field.text += typed;
    return true;
  }

  draw(room: Room): string[] {
    const { problem } = this;
    const notice = problem === undefined ? this.item?.notice : { text: problem, isProblem: true };
    const body = (inner: Room): readonly string[] => {
      const columns = Math.min(inner.columns, MOST_COLUMNS);
      return centre(inkBlock(this.lines({ columns, rows: inner.rows }), columns), inner).lines;
    };
    return drawPage({ title: this.list.title, notice, bindings: this.bindings(), body }, room);
  }

  private get items(): readonly Item[] {
    this.loaded ??= this.list.items();
    this.selected = Math.max(Math.min(this.selected, this.loaded.length - 1), 0);
    return this.loaded;
  }

  private get item(): Item | undefined {
    const { items } = this;
    return items[this.selected];
  }

  private confirm(remove: () => void): void {
    if (this.isAboutToDelete) this.attempt(remove);
    else this.problem = menuText.confirmDelete();
    this.isAboutToDelete = !this.isAboutToDelete;
  }

  private attempt(act: () => void): void {
    try {
      act();
    } catch (error) {
      if (!(error instanceof BearingsError)) throw error;
      this.problem = wordError(error);
    }
    this.loaded = undefined;
  }

  private lines({ columns, rows }: Room): ReactElement {
    const { items, selected } = this;
    const { banner = [], empty } = this.list;
    const first = Math.max(Math.min(selected - (rows >> 1), items.length - rows), 0);
    const shown = items.slice(first, first + rows);
    const labelColumns = Math.min(Math.max(...shown.map(({ label }) => columnsOf(label)), 0), MOST_LABEL_COLUMNS) + 4;
    const width = Math.max(LEAST_COLUMNS, ...shown.map(({ value = "" }) => labelColumns + 1 + columnsOf(value)));
    const line = ({ label, value = "", turn, field }: Item, index: number): ReactElement => {
      const isSelected = first + index === selected;
      const typed = field && (field.text || isSelected ? `${field.text}${isSelected ? "_" : ""}` : value);
      return (
        <Box key={first + index} height={1} overflow="hidden">
          <Box width={labelColumns} flexShrink={0}>
            <Text
              bold={isSelected}
              inverse={isSelected}
            >{`${isSelected ? ">" : " "} ${clip(printable(label), MOST_LABEL_COLUMNS)} `}</Text>
          </Box>
          <Text> {printable(typed ?? (turn ? `< ${value} >` : value))}</Text>
        </Box>
      );
    };
    return (
      <Box flexDirection="column" alignItems="center" rowGap={1}>
        {banner.length > 0 && banner[0].length <= columns && banner.length + items.length < rows && (
          <Text bold color="yellow">
            {banner.join("\n")}
          </Text>
        )}
        <Box flexDirection="column" width={Math.min(columns, width)}>
          {items.length === 0 ? <Text>{empty}</Text> : shown.map(line)}
        </Box>
      </Box>
    );
  }
}
