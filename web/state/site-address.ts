/**
 * A site's address as people paste it, tidied: the folder with its closing slash, or the single
 * HTML file. Undefined unless it is an address on the web or on this disk.
 */
export function siteAddress(text: string, base?: string): string | undefined {
  try {
    const { protocol, host, pathname } = new URL(text, base);
    if (!/^(https?|file):$/.test(protocol)) return undefined;
    const path = pathname.replace(/\/(index|builder|embed)\.html$/, '');
    return `${protocol}//${host}${/(\.html|\/)$/.test(path) ? path : `${path}/`}`;
  } catch {
    return undefined;
  }
}
