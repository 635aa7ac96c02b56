import { playText } from "@bearings/messages/play";
import type { ReactNode } from "react";

function Head(): ReactNode {
  return (
    <>
      <circle className="fur" cx="-17" cy="-17" r="9" />
      <circle className="fur" cx="17" cy="-17" r="9" />
      <circle className="pale" cx="-17" cy="-17" r="4.5" />
      <circle className="pale" cx="17" cy="-17" r="4.5" />
      <ellipse className="fur" rx="23" ry="21" />
      <ellipse className="pale" cy="8" rx="10.5" ry="8.5" />
      <circle className="dark" cx="-9" cy="-4" r="2.7" />
      <circle className="dark" cx="9" cy="-4" r="2.7" />
      <ellipse className="dark" cy="4.5" rx="3.8" ry="2.7" />
      <path className="smile" d="M-4.5 10q4.5 4.5 9 0" />
    </>
  );
}

export function BearFace(): ReactNode {
  return (
    <svg className="bear" viewBox="-27 -28 54 54" aria-hidden="true">
      <Head />
    </svg>
  );
}

/** Moves the origin to a joint. The style sheet rotates the group of this name around it, with everything attached. */
function Joint({ name, x, y, children }: { name: string; x: number; y: number; children: ReactNode }): ReactNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      <g className={`joint ${name}`}>{children}</g>
    </g>
  );
}

/** An arm and a leg. The other side is this one mirrored, half a beat behind. */
function Limbs({ side }: { side: "left" | "right" }): ReactNode {
  return (
    <g className={side} transform={side === "left" ? "scale(-1 1)" : undefined}>
      <Joint name="hip" x={10} y={2}>
        <path className="limb leg" d="M0 0v14" />
        <Joint name="knee" x={0} y={14}>
          <path className="limb leg" d="M0 0v13h4" />
        </Joint>
      </Joint>
      <Joint name="shoulder" x={15} y={-27}>
        <path className="limb" d="M0 0v15" />
        <Joint name="elbow" x={0} y={15}>
          <path className="limb" d="M0 0v13" />
          <circle className="pale" cy="13" r="3" />
        </Joint>
      </Joint>
    </g>
  );
}

export function DancingBear(): ReactNode {
  return (
    <svg className="bear dancing" viewBox="-62 -92 124 134" role="img" aria-label={playText.bearDances()}>
      <Joint name="waist" x={0} y={0}>
        <Limbs side="left" />
        <Limbs side="right" />
        <ellipse className="fur" cy="-13" rx="21" ry="25" />
        <ellipse className="pale" cy="-10" rx="12" ry="15" />
        <Joint name="neck" x={0} y={-36}>
          <g transform="translate(0 -16)">
            <Head />
          </g>
        </Joint>
      </Joint>
    </svg>
  );
}
