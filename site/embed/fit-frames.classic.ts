// For a host page: makes each of our frames as tall as what it shows.
import { HEIGHT, MEASURE } from './messages.ts';

type Message = { type?: unknown; height?: unknown } | null;

const ourFrames = (): HTMLIFrameElement[] => [
  ...document.querySelectorAll<HTMLIFrameElement>(
    'iframe[src*="embed.html"], iframe[src*="board.html"]',
  ),
];

addEventListener('message', ({ source, data }: MessageEvent<Message>) => {
  if (data?.type !== HEIGHT || typeof data.height !== 'number') return;
  const frame = ourFrames().find(({ contentWindow }) => contentWindow === source);
  if (!frame) return;
  frame.style.boxSizing = 'content-box';
  frame.style.height = `${data.height}px`;
});

for (const frame of ourFrames()) frame.contentWindow?.postMessage({ type: MEASURE }, '*');
