import { queryOf } from '../state/address.ts';
import { DEFAULTS, type State } from '../state/state.ts';

/** A link to the site in this state, or undefined where the element knows of no site. */
export function siteLink(site: string | undefined, state: Partial<State>): string | undefined {
  return site && site + queryOf({ ...DEFAULTS, ...state });
}
