import { today } from '../../app/dates';

/** Today, which moves on if the page is left open past midnight. */
export function currentDay(): { readonly value: string } {
  const day = $state({ value: today() });
  $effect(() => {
    const timer = setInterval(() => (day.value = today()), 1000);
    return () => clearInterval(timer);
  });
  return day;
}
