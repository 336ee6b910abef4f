import type { Field } from "../core";
import { alertId } from "../page/Alert";
import type { Draft } from "../state/draft";
import { gpuLack } from "../state/gpu";

export interface ControlProps {
  draft: Draft;
  field: Field;
  invalid: boolean;
}

const keyboards: Record<string, "numeric" | "decimal"> = { int: "numeric", float: "decimal" };

/** The control for a number, a text or a choice. It shows a bad value as it was given, so that it can be mended. */
export function ValueControl({ draft, field, invalid }: ControlProps) {
  const id = `field-${field.name}`;
  const typed = draft.request.value.values[field.name] ?? field.default;
  const shared = {
    id,
    name: field.name,
    "aria-invalid": invalid,
    "aria-describedby": invalid ? `${alertId} ${id}-help` : `${id}-help`,
  };

  const lack = field.name === "device" ? gpuLack.value : "";
  const offered = (value: string) => field.offers?.some((offer) => offer.value === value);
  const selected = offered(typed) ? typed : field.value;

  return (
    <div class={!field.offers && field.type in keyboards ? "field narrow" : "field"}>
      <label for={id}>
        {field.label} {field.unit && <span class="unit">{field.unit}</span>}
      </label>
      {field.offers ? (
        <select
          {...shared}
          value={selected}
          disabled={!!lack && selected === "cpu"}
          onChange={(event) => draft.edit(field, event.currentTarget.value)}
        >
          {!offered(selected) && <option value={selected}>{selected}</option>}
          {field.offers.map(({ value, label }) => (
            <option key={value} value={value} disabled={!!lack && value === "gpu"}>
              {label}
            </option>
          ))}
        </select>
      ) : (
        <input
          {...shared}
          type="text"
          inputMode={keyboards[field.type]}
          autocomplete="off"
          value={typed}
          onInput={(event) => draft.edit(field, event.currentTarget.value, true)}
        />
      )}
      <p id={`${id}-help`} class="help">
        {lack ? `There is no GPU to choose: ${lack}.` : field.help}
      </p>
    </div>
  );
}
