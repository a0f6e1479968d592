/** A proxy may serve Tercet under a path, such as /games. Every URL of ours is made here. */

/** That path, or '' at the root. The built scripts lie one folder below it. */
export const BASE = import.meta.env.PROD
  ? new URL(import.meta.url).pathname.replace(/\/assets\/[^/]*$/, '')
  : '';

/** Whether these are the files of `tercet site`, with no server behind them. */
export const IS_SITE = import.meta.env.PROD && !!document.querySelector('[name=tercet-host]');

/**
 * For links, images and fetches: `/t/ABCD` becomes `/games/t/ABCD`.
 * A static host has no file for a screen, so there it becomes `/games/#/t/ABCD`.
 */
export const urlOf = (path: string): string =>
  BASE + (IS_SITE ? path.replace(/^(\/[^.?]*[^.?/])(\?.*)?$/, '/$2#$1') : path);

/** For passing on to someone else. */
// eslint-disable-next-line no-restricted-syntax -- this is the one place
export const fullUrlOf = (path: string): string => location.origin + urlOf(path);

export const socketUrlOf = (path: string): string => fullUrlOf(path).replace('http', 'ws');

/** The reverse of `urlOf`. What lies outside Tercet has no path. */
export function pathOf({
  pathname,
  hash,
}: {
  pathname: string;
  hash?: string;
}): string | undefined {
  if (!`${pathname}/`.startsWith(`${BASE}/`)) return;
  return (IS_SITE ? hash?.slice(1) : pathname.slice(BASE.length)) || '/';
}

/** Tercet's address, from an invitation to a table or a club. */
export const siteOf = (invitation: string): string => invitation.replace(/\/[tc]\/\w+(#.*)?$/, '');
