// What a solved board earns, and what is said of it.
import { html, nothing } from 'lit';

import { copyButton } from '../../share/copy.ts';
import { siteLink } from '../../share/link.ts';
import { isEmpty } from '../../state/position.ts';
import { emit } from '../../ui/events.ts';
import { latestResult, recordDay, resultText, streakInWords } from './daily.ts';
import { recordFamily } from './families.ts';
import { columnsOf } from './squares.ts';
import type PlayView from './view.ts';
import { effortInWords } from './words.ts';

/** After the move that solves the board. Returns a remark on its family, if there is one to make. */
export function recordSolution(view: PlayView): string {
  const { game } = view;
  const { day, hints, wasGiven, challenge } = game;
  const columns = columnsOf(game.position.queens);
  if (!wasGiven && day !== undefined) recordDay(day, game);
  const fresh =
    !wasGiven && isEmpty(challenge) ? recordFamily(view.host.kernel, columns) : undefined;
  const elapsedMs = Math.round(game.elapsedMs);
  emit(view, 'queens-solved', { columns, hints, elapsedMs, finishedForPlayer: wasGiven });
  return fresh === undefined ? '' : fresh ? 'A new family!' : 'You had this family.';
}

/** Empty for a board that the player did not solve. */
export function earnedSentence({ game }: PlayView): string {
  if (game.wasGiven || !game.begun) return '';
  const streak = game.day === undefined ? '' : streakInWords(game.day);
  return `Done ${effortInWords(game)}. ${streak}`;
}

export function resultButton(view: PlayView, level: string): unknown {
  const result = latestResult();
  if (!result || result.day !== view.game.day) return nothing;
  const link = siteLink(view.host.site(), { tab: 'play', daily: true });
  return html`<div class="screen-only">
    ${copyButton('Copy your result', () => resultText(result, level, link))}
  </div>`;
}
