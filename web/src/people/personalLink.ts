import { attempt, request } from '../app/api';
import { askFirst } from '../app/askFirst.svelte';
import { once } from '../app/once';
import type { Schemas } from '../app/types';

export const linkStatus = () => request<Schemas['LinkStatus']>('GET', '/me/link');

/** Asks first if there is a link to replace, which another tab or device may just have made. */
export const makeLink = once(() =>
  attempt(async () => {
    const answer = !(await linkStatus()).made_at || (await askToReplace());
    if (!answer) return;
    const body = { sign_out_others: answer === 'sign out' };
    return request<Schemas['PersonalLink']>('POST', '/me/link', body);
  }),
);

function askToReplace() {
  return askFirst({
    title: 'Replace your link?',
    cost: 'The old link stops working. If someone else may have used it, sign out your other devices too, and check that any email address in your profile is yours.',
    confirm: 'Replace it',
    others: [{ label: 'Replace it, and sign out the rest', value: 'sign out' }],
  });
}
