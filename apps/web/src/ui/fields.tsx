import { type ChangeEvent, type ReactNode, useId, useReducer, useState } from "react";
import { Icon, type IconName } from "./icon.tsx";

export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  readonly icon?: IconName;
  readonly isDisabled?: boolean;
}

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  readonly hint?: ReactNode;
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  readonly choices: readonly Choice<Value>[];
}

function Field(props: { id: string; label: string; hint?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="field">
      <label htmlFor={props.id}>{props.label}</label>
      {props.children}
      {props.hint && <p className="hint">{props.hint}</p>}
    </div>
  );
}

/** The browser changes a control at once. This renders it again, which puts it back if the change was refused. */
function useChange<Value>(onChange: (value: Value) => void): (value: Value) => void {
  const [, renderAgain] = useReducer((count: number) => count + 1, 0);
  return (value) => {
    onChange(value);
    renderAgain();
  };
}

export function Select<Value>({ label, value, choices, onChange, hint }: ChoiceProps<Value>): ReactNode {
  const id = useId();
  const change = useChange(onChange);
  return (
    <Field id={id} label={label} hint={hint}>
      <select id={id} value={String(value)} onChange={({ target }) => change(choices[target.selectedIndex].value)}>
        {choices.map((choice) => (
          <option key={choice.label} value={String(choice.value)} disabled={choice.isDisabled}>
            {choice.label}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** Radio buttons, drawn as one control. */
export function Segmented<Value>({ label, value, choices, onChange }: ChoiceProps<Value>): ReactNode {
  const name = useId();
  const change = useChange(onChange);
  return (
    <div className="segmented" role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice.label}>
          <input
            type="radio"
            name={name}
            checked={choice.value === value}
            disabled={choice.isDisabled}
            onChange={() => change(choice.value)}
          />
          {choice.icon && <Icon name={choice.icon} />}
          <span>{choice.label}</span>
        </label>
      ))}
    </div>
  );
}

interface TextProps extends FieldProps<string> {
  readonly placeholder?: string;
  readonly isNumeric?: boolean;
  /** For text of several lines, in which Enter begins a new one. */
  readonly rows?: number;
}

/** Reports its text on Enter or on leaving, and never half-typed. */
export function TextField({ label, value, onChange, hint, placeholder, isNumeric, rows }: TextProps): ReactNode {
  const id = useId();
  const [draft, setDraft] = useState<string>();
  const commit = (): void => {
    if (draft !== undefined && draft !== value) onChange(draft);
    setDraft(undefined);
  };
  const shared = {
    ...{ id, placeholder, value: draft ?? value, onBlur: commit },
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => setDraft(target.value),
  };
  return (
    <Field id={id} label={label} hint={hint}>
      {rows === undefined ? (
        <input
          {...shared}
          type="text"
          inputMode={isNumeric ? "numeric" : undefined}
          autoComplete="off"
          spellCheck={false}
          onKeyDown={({ key }) => key === "Enter" && commit()}
        />
      ) : (
        <textarea {...shared} rows={rows} />
      )}
    </Field>
  );
}

export function Checkbox(props: FieldProps<boolean> & { readonly isDisabled?: boolean }): ReactNode {
  const change = useChange(props.onChange);
  return (
    <label className="checkbox">
      <input
        type="checkbox"
        checked={props.value}
        disabled={props.isDisabled}
        onChange={({ target }) => change(target.checked)}
      />
      <span>
        {props.label}
        {props.hint && <span className="hint">{props.hint}</span>}
      </span>
    </label>
  );
}
