// The labelled fields of the Count tab's disclosures.

import { html, type TemplateResult } from 'lit';

/** An option is a number, or a value with its label. */
export function choiceField(
  label: string,
  value: string,
  choices: readonly (number | readonly [value: string, label: string])[],
  onChoose: (value: string) => void,
): TemplateResult {
  const option = (choice: (typeof choices)[number]): TemplateResult => {
    const [own, text] = typeof choice === 'number' ? [String(choice), choice] : choice;
    return html`<option value=${own} .selected=${own === value}>${text}</option>`;
  };
  const change = (event: Event): void => onChoose((event.target as HTMLSelectElement).value);
  return html`<label
    >${label}<select @change=${change}>
      ${choices.map(option)}
    </select></label
  >`;
}

/** `onEnter` gets what was typed, to read or refuse. */
export function numberField(
  label: string,
  text: string,
  placeholder: number,
  invalid: boolean,
  onEnter: (text: string) => void,
): TemplateResult {
  const change = (event: Event): void => onEnter((event.target as HTMLInputElement).value);
  return html`<label>
    ${label}
    <input
      class="number"
      inputmode="numeric"
      autocomplete="off"
      placeholder=${placeholder}
      .value=${text}
      aria-invalid=${invalid}
      @change=${change}
    />
  </label>`;
}
