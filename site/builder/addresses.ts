// Addresses that the readers of a post cannot reach.

const LOCAL_HOST =
  /^((.+\.)?localhost|.+\.local|\[::1?\]|(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2,3})$/;

/** Whether only this computer, or its own network, can reach the address. */
export function isLocal(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return protocol === 'file:' || LOCAL_HOST.test(hostname);
}
