// The editor's moves. They change its draft, and leave the game alone.
import type { Position } from '../../../../build/wasm/play.cjs';
import { emptyBoard } from '../../../state/position.ts';
import { draftOf } from '../facts.ts';
import { positionOf } from '../game.ts';
import { present, pushed, travelled, type History } from '../history.ts';
import { holds, toggled, without } from '../squares.ts';
import type { Change, MoveEvent, PlayState, World } from '../state.ts';
import { afresh, renamed } from './common.ts';

export function afterEdit(state: PlayState, event: MoveEvent, world: World): PlayState {
  const history = draftOf(state);
  const draft = present(history);
  const { size } = draft;
  const edited = (next: History<Position>, change: Change): PlayState =>
    afresh(renamed({ ...state, drafts: { ...state.drafts, [size]: next } }, world), world, change);
  switch (event.type) {
    case 'tap': {
      const [{ tool }, { square }] = [state, event];
      const cleared = {
        size,
        queens: without(draft.queens, square),
        blocked: without(draft.blocked, square),
      };
      const kind = holds(draft[tool], square) ? 'free' : tool === 'queens' ? 'fix' : 'block';
      const next = { ...cleared, [tool]: toggled(draft[tool], square) };
      return edited(pushed(history, next), { kind, square });
    }
    case 'travel': {
      const next = travelled(history, event.way);
      return next ? edited(next, { kind: event.way }) : state;
    }
    case 'reset':
      return edited(pushed(history, emptyBoard(size)), { kind: 'clear' });
    case 'fixAll':
      return edited(pushed(history, positionOf(state.game)), { kind: 'fixAll' });
    default:
      return state;
  }
}
