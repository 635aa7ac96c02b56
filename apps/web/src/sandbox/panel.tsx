import type { Maze, Tiling } from "@bearings/core";
import { boardOf } from "@bearings/core/internal/maze";
import { formatNumber } from "@bearings/messages";
import { sandboxText as text } from "@bearings/messages/sandbox";
import {
  allowsFreeMovement,
  CROWD_SIZES,
  hexagonsFor,
  largestTwoWayCrowd,
  obstacleToSandbox,
  SCENE_NAMES,
} from "@bearings/view-models/sandbox";
import { lazy, type ReactNode, useState } from "react";
import { Diagonals } from "../panels/solver-panel.tsx";
import type { Shown } from "../state/current.ts";
import { chooseRules } from "../state/drawings.ts";
import { Button } from "../ui/button.tsx";
import { Checkbox, Segmented, Select } from "../ui/fields.tsx";
import { OnDemand } from "../ui/on-demand.tsx";
import { changeSandbox, showScene, showTiling, useSettings } from "./state.ts";
import "./sandbox.css";

const ArmyDialog = lazy(() => import("./army/army-dialog.tsx"));
const CodeDialog = lazy(() => import("./code-dialog.tsx"));

const USUAL_VALUES = {
  size: [1, 2, 3, 4],
  turnCost: [0, 0.1, 1, 5],
  body: [0.2, 0.3, 0.4, 0.5, 0.7, 1],
  radius: [3, 5, 8, 12, 16, 30],
  units: CROWD_SIZES,
};

export default function SandboxPanel({ maze }: Shown): ReactNode {
  return (
    <>
      <section className="panel">
        <h2>{text.scenes()}</h2>
        <SceneButtons />
        <p className="hint">{text.ownLevel()}</p>
      </section>
      {obstacleToSandbox(maze) === undefined && <Settings maze={maze} />}
    </>
  );
}

export function SceneButtons(): ReactNode {
  const [isArmyShown, setArmyShown] = useState(false);
  return (
    <div className="scenes">
      {SCENE_NAMES.map((name) => (
        <Button key={name} onClick={() => showScene(name)}>
          {text[`${name}Scene`]()}
        </Button>
      ))}
      <Button onClick={() => setArmyShown(true)}>{text.armyScene()}</Button>
      <OnDemand>{isArmyShown && <ArmyDialog onClose={() => setArmyShown(false)} />}</OnDemand>
    </div>
  );
}

function Settings({ maze }: { readonly maze: Maze }): ReactNode {
  const settings = useSettings(maze);
  const [isCodeShown, setCodeShown] = useState(false);
  const { hasSquareTiles, tiling } = boardOf(maze);
  const { openedSize } = settings;
  const hexagons = hexagonsFor(maze);
  const mostTwoWay = largestTwoWayCrowd(maze, settings);
  const mostUnits = settings.isTwoWay ? mostTwoWay : Infinity;
  // A link may bring a value that is not among the usual ones.
  const field = (name: keyof typeof USUAL_VALUES): ReactNode => (
    <Select
      label={text[name]()}
      value={settings[name]}
      choices={[...new Set([...USUAL_VALUES[name], settings[name]])]
        .sort((a, b) => a - b)
        .map((value) =>
          name === "size"
            ? { value, label: `${value} × ${value}`, isDisabled: value < openedSize }
            : { value, label: formatNumber(value), isDisabled: name === "units" && value > mostUnits },
        )}
      onChange={(value) => (name === "size" ? chooseRules({ size: value }) : changeSandbox({ [name]: value }))}
    />
  );
  return (
    <section className="panel">
      <h2>{text.settings()}</h2>
      <Segmented<Tiling>
        label={text.tiles()}
        value={tiling}
        choices={[
          { value: "square", label: text.squares(), icon: "blocks" },
          {
            value: hexagons ?? "hex-odd-r",
            label: text.hexagons(),
            icon: "hex",
            isDisabled: hexagons === undefined || openedSize > 1,
          },
        ]}
        onChange={(next) => showTiling(maze, next)}
      />
      {hexagons === undefined && <p className="hint">{text.noHexagons()}</p>}
      {allowsFreeMovement(maze, settings) && (
        <Segmented
          label={text.movement()}
          value={settings.isFree}
          choices={[
            { value: false, label: text.tileSteps() },
            { value: true, label: text.freeMovement() },
          ]}
          onChange={(isFree) => changeSandbox({ isFree })}
        />
      )}
      {(!settings.isFree || settings.overlay !== "none") && <Diagonals maze={maze} />}
      <div className="sandbox-fields">
        {hasSquareTiles && field(settings.isFree ? "body" : "size")}
        {!settings.isFree && field("turnCost")}
        {field("radius")}
        {field("units")}
      </div>
      <Checkbox
        label={text.twoWay()}
        value={settings.isTwoWay}
        onChange={(isTwoWay) =>
          changeSandbox({ isTwoWay, units: Math.min(settings.units, isTwoWay ? mostTwoWay : Infinity) })
        }
      />
      {mostUnits < Math.max(...CROWD_SIZES) && <p className="hint">{text.roomBothWays({ units: mostUnits })}</p>}
      {openedSize > 1 && <p className="hint">{text.openedForSize({ size: openedSize })}</p>}
      {(settings.size > 1 || settings.turnCost > 0) && <p className="hint">{text.notForCrowd()}</p>}
      <Button icon="copy" onClick={() => setCodeShown(true)}>
        {text.copyAsCode()}
      </Button>
      <OnDemand>{isCodeShown && <CodeDialog {...{ maze, settings }} onClose={() => setCodeShown(false)} />}</OnDemand>
    </section>
  );
}
