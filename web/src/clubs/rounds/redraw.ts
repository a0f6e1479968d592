import type { asker } from '../../app/askFirst.svelte';
import type { Club } from '../membership';
import type { Orders } from './orders.svelte';

/** Offers to take back a knockout's rounds from this one on. Says whether that was done. */
export async function offerRedraw(
  from: number,
  club: () => Club,
  orders: Orders,
  ask: ReturnType<typeof asker>,
): Promise<boolean> {
  const question = {
    title: 'Redraw with the right players?',
    cost: 'The correction changes who went on. The knockout’s later games end and their results are deleted. You see the new draw before it starts.',
    confirm: 'Redraw',
    cancel: 'Not now',
    danger: true,
  };
  if (!(await ask(question, () => club().round_version))) return false;
  return orders.send('DELETE', `/rounds/${from}?and_later=true&version=${club().round_version}`);
}
