import type { Method } from '../../state/state.ts';
import type { MethodView } from './method.ts';
import annealing from './methods/annealing.ts';
import backtracking from './methods/backtracking.ts';
import fewestOptions from './methods/fewest-options.ts';
import forwardChecking from './methods/forward-checking.ts';
import hillClimbing from './methods/hill-climbing.ts';
import minConflicts from './methods/min-conflicts.ts';

export const METHOD_VIEWS: Record<Method, MethodView> = {
  backtracking,
  'forward-checking': forwardChecking,
  'fewest-options': fewestOptions,
  'min-conflicts': minConflicts,
  'hill-climbing': hillClimbing,
  annealing,
};
