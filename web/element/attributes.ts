// An element whose state is its attributes, with a property for each.
import { LitElement } from 'lit';

import { optionMeant } from '../state/misspellings.ts';
import {
  attributeName,
  DEFAULTS,
  readState,
  STATE_KEYS,
  withConsequences,
} from '../state/state.ts';
import type { Method, State, Tab, Theme } from '../state/state.ts';
import { emit } from '../ui/events.ts';
import { setAttributeText, upgradeProperties } from './properties.ts';
import { readSite } from './site.ts';

export interface ChangeDetail {
  readonly state: State;
  readonly changed: readonly (keyof State)[];
}

declare global {
  interface HTMLElementEventMap {
    /** The reader changed the state. Setting an attribute or a property does not send it. */
    'queens-change': CustomEvent<ChangeDetail>;
  }
}

export class StateElement extends LitElement {
  declare n: number;
  declare tab: Tab;
  declare tabs: readonly Tab[];
  declare solution: number;
  declare unique: boolean;
  declare staircase: boolean;
  declare method: Method;
  declare seed: number;
  declare sideways: number;
  declare step: number;
  declare autoplay: boolean;
  declare maxCount: number;
  declare position: string;
  declare daily: boolean;
  declare shard: string;
  declare plan: State['plan'];
  declare theme: Theme;
  declare labels: State['labels'];
  declare compact: boolean;
  declare hide: State['hide'];

  #reading?: ReturnType<typeof readState>;
  /** Hears of attributes whose names are not known beforehand. */
  #strangers?: MutationObserver;

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...STATE_KEYS.map(attributeName), 'site'];
  }

  static {
    for (const key of STATE_KEYS) {
      Object.defineProperty(this.prototype, key, {
        get(this: StateElement) {
          return this.state[key];
        },
        set(this: StateElement, value: State[typeof key] | undefined) {
          this.#write(key, value);
        },
      });
    }
  }

  /** All the properties at once. */
  get state(): State {
    return this.#read().state;
  }

  /** The site that Copy link and Embed lead to. */
  get site(): string | undefined {
    return readSite(this.getAttribute('site')).site;
  }

  set site(address: string | undefined) {
    this.setAttribute('site', address ?? '');
  }

  /** Whether a step that takes seconds to reach is gone to without asking. */
  get eager(): boolean {
    return this.hasAttribute('eager');
  }

  set eager(on: boolean) {
    this.toggleAttribute('eager', on);
  }

  /** A message for each bad attribute, and for each whose name is a slip for one of ours. */
  protected get attributeErrors(): readonly string[] {
    const { error } = readSite(this.getAttribute('site'));
    const slips = this.getAttributeNames()
      .filter(optionMeant)
      .map((name) => `There is no option “${name}”. Did you mean “${optionMeant(name)}”?`);
    return this.#read().errors.concat(error ?? [], slips);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    upgradeProperties(this, [...STATE_KEYS, 'site', 'eager']);
    this.#strangers ??= new MutationObserver(() => this.requestUpdate());
    this.#strangers.observe(this, { attributes: true });
  }

  override attributeChangedCallback(_: string, old: string | null, text: string | null): void {
    if (old === text) return;
    this.#reading = undefined;
    this.requestUpdate();
  }

  /** Makes a change that the reader asked for, and tells the host. */
  protected change(asked: Partial<State>): void {
    const before = this.state;
    // `daily` may be all that opened its tab.
    const tab = before.daily ? { tab: before.tab } : {};
    const change = withConsequences(before, { ...tab, ...asked });
    for (const key of STATE_KEYS.filter((name) => name in change)) {
      const needless = change[key] === DEFAULTS[key] && key !== 'n' && key !== 'tab';
      this.#write(key, needless ? undefined : change[key]);
    }
    const { state } = this;
    const changed = STATE_KEYS.filter((key) => String(state[key]) !== String(before[key]));
    if (changed.length > 0) emit(this, 'queens-change', { state, changed });
  }

  #read(): ReturnType<typeof readState> {
    return (this.#reading ??= readState((name) => this.getAttribute(name)));
  }

  #write(key: keyof State, value: State[keyof State] | undefined): void {
    setAttributeText(this, attributeName(key), value);
  }
}
