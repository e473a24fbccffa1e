// Web addresses as people type them.

/** "example.org/queens" and " <https://example.org/queens> " alike; undefined for anything else. */
export function webAddress(typed: string): string | undefined {
  const text = typed.trim().replace(/^["'<]|["'>]$/g, '');
  const bare = /^(\/\/)?([^\s/:.]+(\.[^\s/:.]+)+|localhost)(:\d+)?([/?#]|$)/.test(text);
  if (!bare && !/^https?:\/\/[^\s/]+([/?#]|$)/i.test(text)) return undefined;
  try {
    return new URL(bare ? `https://${text.replace(/^\/\//, '')}` : text).href;
  } catch {
    return undefined;
  }
}

/**
 * A site's address as people paste it, tidied: the folder with its closing slash, or the single
 * HTML file. A path is read from `base`, and one that ends in "?" is kept as it is. Undefined unless
 * it is an address on the web or on this disk.
 */
export function siteAddress(text: string, base?: string): string | undefined {
  // "queens.html" and "v1.2/" have a dot too, but no top-level domain.
  const path = /^\s*[^/]*\.(html?|\d+)(\/|\s*$)/.test(text) && !/^\s*\d+(\.\d+){3}/.test(text);
  try {
    const { protocol, host, pathname } = new URL(
      (!path && !text.startsWith('//') && webAddress(text)) || text,
      base,
    );
    if (!/^(https?|file):$/.test(protocol)) return undefined;
    if (text.endsWith('?')) return `${protocol}//${host}${pathname}`;
    const site = pathname.replace(/\/(index|builder|embed|board)\.html$/, '');
    return `${protocol}//${host}${/(\.html?|\/)$/.test(site) ? site : `${site}/`}`;
  } catch {
    return undefined;
  }
}
