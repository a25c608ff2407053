import type { ComponentChildren } from "preact";

interface Props<Value> {
  name: string;
  legend: string;
  options: [value: Value, label: string][];
  chosen: Value;
  onChoose: (value: Value) => void;
  children?: ComponentChildren;
}

/** Offers a choice of one among a few options, side by side. */
export function SegmentedControl<Value extends string>({
  name,
  legend,
  options,
  chosen,
  onChoose,
  children,
}: Props<Value>) {
  return (
    <fieldset class="segments">
      <legend>{legend}</legend>
      {options.map(([value, label]) => (
        <label key={value}>
          <input type="radio" name={name} checked={value === chosen} onChange={() => onChoose(value)} />
          {label}
        </label>
      ))}
      {children}
    </fieldset>
  );
}
