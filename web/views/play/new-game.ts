// The ways to start a game.
import { html, nothing, type TemplateResult } from 'lit';

import { ask, randomSeed } from '../../clients/solver.ts';
import { emptyBoard, isEmpty } from '../../state/position.ts';
import type { Level } from '../../worker/play/positions.ts';
import { today } from './daily.ts';
import { button } from './panel.ts';
import { preferences, setPreference } from './preferences.ts';
import type PlayView from './view.ts';
import { LEVEL_LABELS } from './words.ts';

const NAUCK = 'n=8 b4 d5';

function startChallenge(view: PlayView): void {
  const { size } = view.game.challenge;
  const asked = preferences().level;
  view.task.run(
    'Making a challenge',
    (options) => ask(options, (solver) => solver.challengeAtLevel(size, asked, randomSeed())),
    (made) => {
      const level = view.rules.levelOf(made) ?? asked;
      const nearest = `Size ${size} has no ${LEVEL_LABELS[asked]} challenge, so this one is ${LEVEL_LABELS[level]}.`;
      view.games.start(made, { moves: [], introduction: level === asked ? undefined : nearest });
    },
  );
}

/** `leads` is whether a new challenge is the main thing to do next. */
export function newGameRow(view: PlayView, leads: boolean): TemplateResult {
  const chosen = preferences().level;
  const onLevel = ({ target }: Event): void =>
    setPreference({ level: (target as HTMLSelectElement).value as Level });
  const option = ([level, label]: [string, string]): TemplateResult =>
    html`<option value=${level} .selected=${level === chosen}>${label}</option>`;
  const daily = (): void => view.games.start(view.rules.dailyChallenge(today()), { day: today() });
  return html`<div class="row new-game screen-only" part="controls">
    ${button('New challenge', () => startChallenge(view), {
      kind: leads ? 'primary grow' : 'grow',
      disabled: view.game.challenge.size < view.rules.minChallengeSize(),
    })}
    <select
      aria-label="Level of a new challenge"
      title="Level of a new challenge"
      @change=${onLevel}
    >
      ${Object.entries(LEVEL_LABELS).map(option)}
    </select>
    <button class="grow" part="button" aria-label="Today’s challenge" @click=${daily}>
      <span>Today’s<span class="in-full"> challenge</span></span>
    </button>
  </div>`;
}

export function otherGames(view: PlayView): TemplateResult {
  const { challenge } = view.game;
  const last = view.games.lastGame();
  const nauck = (): void =>
    view.games.start(view.rules.readPosition(NAUCK, {}).position, {
      introduction: 'Franz Nauck’s puzzle of 1850: add six queens to b4 and d5.',
    });
  const link = (label: string, go: () => void): TemplateResult =>
    button(label, go, { kind: 'link' });
  return html`${last ? link('Your last game', () => view.games.start(last.challenge, { day: last.day === today() ? last.day : undefined })) : nothing}
  ${isEmpty(challenge) ? nothing : link('The empty board', () => view.games.start(emptyBoard(challenge.size)))}
  ${link('Nauck’s, 1850', nauck)}`;
}
