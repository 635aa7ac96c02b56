import { pageText } from "@bearings/messages/page";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { pickFile } from "./pick-file.ts";

interface Props {
  readonly label: string;
  readonly isSet: boolean;
  readonly accept?: string;
  readonly onChange: (file: File | undefined) => void;
}

/** An optional file: one button chooses it, and then removes it. */
export function FileField({ label, isSet, accept, onChange }: Props): ReactNode {
  return (
    <div className="field">
      <span aria-hidden="true">{label}</span>
      <Button onClick={() => (isSet ? onChange(undefined) : pickFile(onChange, accept))}>
        {(isSet ? pageText.removeFile : pageText.addFile)({ what: label.toLowerCase() })}
      </Button>
    </div>
  );
}
