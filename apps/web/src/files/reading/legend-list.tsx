import { type LegendEntry, type ReadOptions, type Role, rolesFor, withRole } from "@bearings/formats";
import { formatNumber } from "@bearings/messages";
import { legendText } from "@bearings/messages/legend";
import { openDialogText } from "@bearings/messages/open-dialog";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import type { Preview } from "../../worker/preview.ts";
import { colourOf } from "./preview-view.tsx";

export interface Correcting {
  readonly preview: Preview;
  readonly options: ReadOptions;
  readonly setOptions: (change: (options: ReadOptions) => ReadOptions) => void;
}

/** Entries are added to the page in batches of this size. */
const PAGE = 200;

function give({ preview, setOptions }: Correcting, entry: LegendEntry, role: Role, cost?: number): void {
  if (rolesFor(preview, entry).includes(role)) setOptions((options) => withRole(preview, options, entry, role, cost));
}

/** Makes an entry a wall, or no longer one. */
export function toggle(correcting: Correcting, entry: LegendEntry): void {
  const open = rolesFor(correcting.preview, entry).includes("unknown") ? "unknown" : "floor";
  give(correcting, entry, entry.role === "wall" ? open : "wall");
}

export function LegendList(correcting: Correcting): ReactNode {
  const { legend } = correcting.preview;
  const [limit, setLimit] = useState(PAGE);
  const kinds = [...new Set(legend.map(({ kind }) => kind))];
  return (
    <div className="legend-list">
      {kinds.map((kind) => {
        const entries = legend.filter((entry) => entry.kind === kind);
        return (
          <div key={kind}>
            <h4>{openDialogText.kinds({ kind })}</h4>
            <ul>
              {entries.slice(0, limit).map((entry, index) => (
                <Entry key={`${entry.name} ${index}`} entry={entry} correcting={correcting} />
              ))}
            </ul>
            {entries.length > limit && (
              <Button onClick={() => setLimit(limit + PAGE)}>
                {openDialogText.more({ count: entries.length - limit })}
              </Button>
            )}
          </div>
        );
      })}
    </div>
  );
}

function Entry({ entry, correcting }: { readonly entry: LegendEntry; readonly correcting: Correcting }): ReactNode {
  const { kind, count, role, cost } = entry;
  const roles = rolesFor(correcting.preview, entry);
  const isEmptyPlace =
    kind === "id" &&
    (entry.name === "empty" ||
      (entry.name === "0" &&
        !correcting.preview.legend.some((other) => other.kind === "id" && other.name === "empty")));
  const name =
    kind === "side"
      ? legendText.role({ role })
      : isEmptyPlace || entry.name === ""
        ? openDialogText.empty()
        : entry.name === " "
          ? openDialogText.space()
          : entry.name;
  const colour = kind !== "colour" ? colourOf(entry) : /^[\da-f]{6}$/.test(name) ? `#${name}` : name;
  const hasNoRole = role === "unknown" && roles.includes("unknown");
  const labelOf = (each: Role): string =>
    each === "unknown" && roles.includes(each) ? legendText.noRole() : legendText.role({ role: each });
  return (
    <li>
      <button
        type="button"
        className="legend-entry"
        disabled={!roles.includes("wall")}
        aria-pressed={role === "wall"}
        onClick={() => toggle(correcting, entry)}
      >
        <span className="legend-swatch" style={{ background: hasNoRole ? undefined : colour }} />
        <span className="legend-name">{name}</span>
        <span className="hint">{formatNumber(count)}</span>
      </button>
      {cost !== undefined && roles.includes("cost") && (
        <input
          type="number"
          step="any"
          min={0}
          aria-label={openDialogText.costOf({ name })}
          defaultValue={cost}
          onChange={({ target: { valueAsNumber } }) =>
            valueAsNumber > 0 && give(correcting, entry, "cost", valueAsNumber)
          }
        />
      )}
      <select
        aria-label={openDialogText.roleOf({ name })}
        value={role}
        disabled={roles.length === 0}
        onChange={({ target }) => give(correcting, entry, target.value as Role)}
      >
        {[...new Set([...roles, role])].map((each) => (
          <option key={each} value={each} disabled={!roles.includes(each)}>
            {labelOf(each)}
          </option>
        ))}
      </select>
    </li>
  );
}
