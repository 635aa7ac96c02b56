import { editorText } from "@bearings/messages/editor";
import { sandboxText as text } from "@bearings/messages/sandbox";
import { type CrowdPlayer, type SandboxSettings, TOOLS, type Tool } from "@bearings/view-models/sandbox";
import type { ReactNode } from "react";
import { CostField, UndoButtons } from "../edit/editing.tsx";
import { useChanges } from "../state/store.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Checkbox, Segmented } from "../ui/fields.tsx";
import type { IconName } from "../ui/icon.tsx";
import { changeSandbox, releases, tools } from "./state.ts";

const nameOf = (tool: Tool): string =>
  tool === "door" || tool === "oneWay" || tool === "link" ? text[tool]() : editorText[tool]();

const iconOf = (tool: Tool): IconName => (tool === "oneWay" ? "arrow" : tool);

export function ToolBar(): ReactNode {
  return (
    <div className="tools">
      <Segmented
        label={editorText.tool()}
        value={tools.tool}
        choices={TOOLS.map((value) => ({ value, label: nameOf(value), icon: iconOf(value) }))}
        onChange={(tool) => tools.choose({ tool })}
      />
      {tools.tool === "terrain" && <CostField value={tools.cost} onChange={(cost) => tools.choose({ cost })} />}
      {tools.tool === "link" && (
        <Checkbox
          label={text.oneWayLink()}
          value={tools.isLinkOneWay}
          onChange={(isLinkOneWay) => tools.choose({ isLinkOneWay })}
        />
      )}
      <div className="row">
        <UndoButtons />
      </div>
    </div>
  );
}

interface CrowdProps {
  readonly player: CrowdPlayer;
  readonly settings: SandboxSettings;
}

export function CrowdBar({ player, settings }: CrowdProps): ReactNode {
  useChanges(player);
  const { isReleased, units, doors } = settings;
  const isWalking = isReleased && !player.isPaused;
  return (
    <div className="crowd-bar">
      <div className="row">
        <Button
          isPrimary
          icon={isWalking ? "pause" : "play"}
          onClick={() => (isReleased ? player.togglePause() : changeSandbox({ isReleased: true }))}
        >
          {isWalking ? text.pause() : isReleased ? text.walkOn() : text.release({ units })}
        </Button>
        {isReleased && (
          <>
            <IconButton icon="again" label={text.again()} onClick={() => releases.set(releases.value + 1)} />
            <IconButton icon="bin" label={text.clear()} onClick={() => changeSandbox({ isReleased: false })} />
          </>
        )}
        {doors.length > 0 && (
          <Button onClick={() => tools.swingAllDoors()}>
            {tools.isAnyDoorOpen ? text.shutDoors() : text.openDoors()}
          </Button>
        )}
      </div>
      <span className="crowd-count">
        {player.to && text.counts({ ...player.to.counts, units: player.to.positions.length })}
      </span>
    </div>
  );
}
