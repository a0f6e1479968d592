import { attempt, request } from '../app/api';
import { remembered } from '../app/browser/remembered.svelte';
import { host } from '../app/host';
import { follow, preferred } from '../app/languages/offered.svelte';
import { invitationIn } from './invitation';
import type { Schemas } from '../app/types';

export const me = $state({
  id: '',
  name: '',
  typedName: '',
  roster_name: null as string | null,
  school: false,
  word_list: null as string | null,
  email_available: false,
  proxy_mistakes: [] as Schemas['Session']['proxy_mistakes'],
  proxy: null as string | null,
  invite_only: false,
  open_to_all: false,
  shared: false,
  picked_language: null as string | null,
});

/** For the player's own eyes: a club's member may have a made-up name on their profile. */
export const ownName = (): string => me.roster_name ?? me.name;

/** Who this browser's cookie stands for, as its newest tab knows. */
const browser = remembered('player', { id: '', name: '' });

$effect.root(() => {
  $effect(() => {
    if (!me.id) return;
    if (browser.id !== me.id) location.reload();
    else if (browser.name !== me.name) become(browser);
  });
});

/** An invitation stays in the address until it has worked, so that a reload can try again. */
export async function openSession(): Promise<void> {
  const invitation = invitationIn(location.hash);
  const session = await request<Schemas['Session']>(
    'POST',
    '/session',
    invitation ? { invitation } : undefined,
  );
  become(session);
  if (invitation) history.replaceState(null, '', location.pathname + location.search);
  // With no server, this browser's memory is all that there is.
  if (host.device) me.picked_language = preferred.code;
  else await follow(session.language);
}

/** Null leaves it to their club, or else to the browser. */
export async function pickLanguage(language: string | null): Promise<void> {
  const before = me.picked_language;
  me.picked_language = language;
  if (host.device) return follow(language);
  const own = await attempt(() =>
    request<Schemas['OwnLanguage']>('PUT', '/me/language', { language }),
  );
  if (own) await follow(own.language);
  else me.picked_language = before;
}

/** Saves the name as typed. False if it was refused, which the player is then told. */
export async function saveName(): Promise<boolean> {
  if (me.typedName === me.name) return true;
  const saved = await attempt(() => request<Schemas['Me']>('PATCH', '/me', { name: me.typedName }));
  if (saved) become(saved);
  return Boolean(saved);
}

/** The page starts afresh, as somebody new. */
export async function forgetMe(): Promise<void> {
  await attempt(async () => {
    await request('DELETE', '/session');
    await host.leaving?.(false);
    location.reload();
  });
}

function become(player: Schemas['Me']): void {
  Object.assign(me, { roster_name: null }, player, { typedName: player.name });
  [browser.id, browser.name] = [player.id, player.name];
}
