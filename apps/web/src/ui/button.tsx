import type { ReactNode } from "react";
import { Icon, type IconName } from "./icon.tsx";

interface Common {
  readonly onClick: () => void;
  readonly isPrimary?: boolean;
  /** Whether the button has nothing to do just now. Unlike a disabled button, it keeps the keyboard's focus. */
  readonly isIdle?: boolean;
}

const attributes = ({ onClick, isPrimary, isIdle }: Common, className: string) =>
  ({
    className: isPrimary ? `${className} primary` : className,
    "aria-disabled": isIdle || undefined,
    onClick: isIdle ? undefined : () => onClick(),
  }) as const;

export function Button(props: Common & { readonly icon?: IconName; readonly children: ReactNode }): ReactNode {
  return (
    <button type="button" {...attributes(props, "button")}>
      {props.icon && <Icon name={props.icon} />}
      <span>{props.children}</span>
    </button>
  );
}

export function IconButton(props: Common & { readonly icon: IconName; readonly label: string }): ReactNode {
  return (
    <button type="button" {...attributes(props, "button icon-button")} aria-label={props.label} title={props.label}>
      <Icon name={props.icon} />
    </button>
  );
}
