import { attempt, request } from '../app/api';
import { askFirst } from '../app/askFirst.svelte';
import { once } from '../app/once';
import type { Schemas } from '../app/types';
import { linkStatus } from './leaving';

export type PersonalLink = Schemas['PersonalLink'];

const newLink = (body: Schemas['LinkRequest'] = {}) =>
  request<PersonalLink>('POST', '/me/link', body);

/** Asks first if there is a link to replace, which another tab or device may just have made. */
export const makeLink = once(() =>
  attempt(async () => {
    if (!(await linkStatus()).made_at) return newLink();
    return offerToTakeBack('Replace your link?', { label: 'Only replace the link', act: newLink });
  }),
);

/** Taking the profile back is the highlighted answer. `less` is a step that leaves other ways in. */
export async function offerToTakeBack(
  title: string,
  less?: { label: string; act(): Promise<PersonalLink | undefined> },
): Promise<PersonalLink | undefined> {
  const address = (await linkStatus()).email?.address;
  const answer = await askFirst({
    title,
    cost: address
      ? `Taking your profile back signs out every other device, ends every link and card, and removes the address ${address}. You get a new personal link.`
      : 'Taking your profile back signs out every other device, ends every link and card. You get a new personal link.',
    confirm: 'Take my profile back',
    others: [
      ...(address ? [{ label: 'Take it back, but keep that address', value: 'keep' }] : []),
      ...(less ? [{ label: less.label, value: 'less' }] : []),
    ],
  });
  if (!answer) return;
  if (answer === 'less') return less?.act();
  return newLink({ sign_out_others: true, keep_address: answer === 'keep' ? address : null });
}
