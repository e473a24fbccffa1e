// For a host page: makes each of our frames as tall as what it shows, and passes on its events.
import { EVENT, EVENT_NAMES, HEIGHT, MEASURE } from './messages.ts';

type Message = { type?: unknown; height?: unknown; name?: unknown; detail?: unknown } | null;

const ourFrames = (): HTMLIFrameElement[] => [
  ...document.querySelectorAll<HTMLIFrameElement>(
    'iframe[src*="embed.html"], iframe[src*="board.html"]',
  ),
];

addEventListener('message', ({ source, data }: MessageEvent<Message>) => {
  const frame = ourFrames().find(({ contentWindow }) => contentWindow === source);
  if (!frame || !data) return;
  const name = EVENT_NAMES.find((ours) => ours === data.name);
  if (data.type === EVENT && name) {
    frame.dispatchEvent(new CustomEvent(name, { detail: data.detail, bubbles: true }));
  } else if (data.type === HEIGHT && typeof data.height === 'number') {
    frame.style.boxSizing = 'content-box';
    frame.style.height = `${data.height}px`;
  }
});

for (const frame of ourFrames()) frame.contentWindow?.postMessage({ type: MEASURE }, '*');
