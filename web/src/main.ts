import { mount } from 'svelte';
import App from './App.svelte';
import { IS_SITE, urlOf } from './app/base';
import { keepFocus } from './app/browser/focus';
import { isRemembered } from './app/browser/remembered.svelte';
import { addWordings } from './app/refusals/refusal';
import { hasSettled } from './app/settling';
import { GAMES } from './games';
import './ui/styles/theme.css';
import './ui/styles/base.css';
import './ui/styles/controls.css';

// The server's is relative to the first screen.
document.querySelector('base')!.href = urlOf('/');
// For programs that drive the page, such as its tests.
Object.assign(window, { hasSettled });
keepFocus();
addWordings(GAMES);
const draw = () => mount(App, { target: document.body });
if (IS_SITE || isRemembered('offline'))
  void import('./offline/start.svelte').then(({ chooseHost }) => chooseHost()).finally(draw);
else draw();
