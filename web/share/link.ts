import { queryOf } from '../state/address.ts';
import { DEFAULTS, type State } from '../state/state.ts';

/** A link to the site in this state, at its full size. Undefined if there is no site, or it is on the reader's disk. */
export function siteLink(site: string | undefined, state: Partial<State>): string | undefined {
  return site?.startsWith('http')
    ? site + queryOf({ ...DEFAULTS, ...state, compact: false })
    : undefined;
}
