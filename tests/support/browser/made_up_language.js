// Run in each page by made_up_language.py, which puts `MESSAGES` and `keyOf` before it.
// Between checks the page reads as English with invisible marks around what was translated, so
// that tests can still find things by name. Playwright ignores these two characters.
const [OPEN, CLOSE] = ['\u200b', '\u00ad'];
const MARKED = new RegExp(`${OPEN}([^${CLOSE}]*)${CLOSE}`, 'g');
const READ_ATTRIBUTES = ['aria-label', 'aria-valuetext', 'alt', 'placeholder'];
const ACCENTS = { a: 'á', e: 'ë', i: 'î', o: 'ö', u: 'ú', n: 'ñ', c: 'ç', A: 'Å', E: 'É', O: 'Ö' };

const marked = (text) =>
  text
    .split(/(\{\w+\}|<\/?\w+\/?>)/)
    .map((part, at) => (at % 2 || !/\p{L}/u.test(part) ? part : OPEN + part + CLOSE))
    .join('');

const fetchAsUsual = window.fetch;
window.fetch = async (url, ...rest) => {
  if (!/\.(first|rest)\.json$/.test(url)) return fetchAsUsual(url, ...rest);
  const entries = MESSAGES.map(([message, forms]) => [
    keyOf(message),
    forms.length > 1 ? forms.map(marked) : marked(forms[0]),
  ]);
  return Response.json(Object.fromEntries(entries));
};

const longer = (text) =>
  text.replace(/\p{L}+/gu, (word) =>
    (word + word.slice(word.length - Math.round(word.length * 0.4))).replace(
      /./g,
      (letter) => ACCENTS[letter] ?? letter,
    ),
  );

function textNodes() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  const selector = READ_ATTRIBUTES.map((name) => `[${name}]`).join();
  const attributes = [...document.querySelectorAll(selector)].flatMap((element) =>
    READ_ATTRIBUTES.flatMap((name) => element.getAttributeNode(name) ?? []),
  );
  return [...nodes, ...attributes];
}

let changed = [];

window.madeUpLanguage = {
  /** Shows the marked text with accents and 40% longer words, or else as plain English. */
  show(isLonger) {
    this.putBack();
    for (const node of textNodes()) {
      const was = node.nodeValue;
      const now = was.replace(MARKED, (_, text) => (isLonger ? longer(text) : text));
      if (now === was) continue;
      node.nodeValue = now;
      changed.push({ node, was, now });
    }
  },

  putBack() {
    for (const { node, was, now } of changed) if (node.nodeValue === now) node.nodeValue = was;
    changed = [];
  },

  /** Words that came from no catalogue, nor from the browser's own dates and lists. */
  untranslated(expected) {
    const { lang } = document.documentElement;
    const dates = Array.from({ length: 12 }, (_, month) =>
      ['long', 'short'].map((form) =>
        new Date(2026, month, month + 1).toLocaleDateString(lang, { month: form, weekday: form }),
      ),
    );
    const wordsIn = (text) => text.match(/(?<![\p{L}\d])\p{L}\p{Ll}{2,}(?![\p{L}\d])/gu) ?? [];
    const known = new Set([...wordsIn(dates.join()), ...expected]);
    return textNodes()
      .filter((node) => {
        const element = node.ownerElement ?? node.parentElement;
        return !element.closest('body [lang=en], code, kbd, noscript, style');
      })
      .map((node) => node.nodeValue.replace(MARKED, ' ').replace(/\S+[.:]\S+/g, ''))
      .filter((text) => wordsIn(text).some((word) => !known.has(word)));
  },
};
