// Evaluated in the page by layout.py. Returns a sentence for each fault of the layout.
(playersText) => {
  const SLACK = 1.5;
  const SMALLEST_TEXT = 14;
  const CONTROLS = 'button, a[href], input, select, textarea, summary';
  const root = document.documentElement;
  const layer = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  const cached =
    (compute, known = new Map()) =>
    (element) =>
      known.get(element) ?? known.set(element, compute(element)).get(element);
  const style = cached(getComputedStyle);
  const faults = new Set();

  function name(element) {
    const classes = [...element.classList].filter((each) => !each.startsWith('svelte-'));
    const text = element.ariaLabel ?? element.textContent.trim().replace(/\s+/g, ' ');
    return `${[element.localName, ...classes].join('.')} "${text.slice(0, 24)}"`;
  }

  /** The element and those around it, as far as one that is fixed to the screen. */
  const outwards = cached((element) => {
    if (element === root) return [];
    return [
      element,
      ...(style(element).position === 'fixed' ? [] : outwards(element.parentElement)),
    ];
  });
  const framesOf = cached((element) =>
    outwards(element).filter((outer) => style(outer).overflow !== 'visible'),
  );

  const forScreenReaders = (element) => style(element).clipPath === 'inset(50%)';
  const shown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest('[aria-hidden="true"], [inert], svg, option') &&
    !outwards(element).some(forScreenReaders);

  /** A line's box is taller than its letters, so only the middle of it counts. */
  function linesOf(node) {
    const range = new Range();
    range.selectNodeContents(node);
    return [...range.getClientRects()].map(
      ({ x, y, width, height }) => new DOMRect(x, y + height / 5, width, height * 0.6),
    );
  }

  /** What a player must be able to see: each run of text, and each control. */
  function things() {
    const found = [...layer.querySelectorAll(CONTROLS)].map((element) => ({
      element,
      boxes: () => [...element.getClientRects()],
    }));
    const texts = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
    for (let node; (node = texts.nextNode());) {
      const text = node;
      if (!text.data.trim()) continue;
      const element = text.parentElement;
      const byPlayer =
        element.closest('bdi') || (playersText && text.data.trim().endsWith(playersText));
      found.push({ element, isText: true, byPlayer, boxes: () => linesOf(text) });
    }
    return found.filter(({ element, boxes }) => shown(element) && boxes().some((box) => box.width));
  }

  const AXES = [
    { start: 'left', end: 'right', overflow: 'overflowX', size: 'clientWidth', at: 'scrollLeft' },
    { start: 'top', end: 'bottom', overflow: 'overflowY', size: 'clientHeight', at: 'scrollTop' },
  ];

  /** What cuts this box off so that no scrolling shows it. */
  function clipper({ element, isText, byPlayer }, box, { start, end, overflow, size, at }) {
    let [from, to] = [box[start], box[end]];
    const around = outwards(element);
    for (const outer of around.slice(isText ? 0 : 1)) {
      const { [overflow]: kind, textOverflow, display } = style(outer);
      if (kind === 'visible' || display === 'inline' || display === 'contents') continue;
      const edge = outer.getBoundingClientRect();
      // What players write may be of any length, so it may end in an ellipsis.
      const shortened = textOverflow === 'ellipsis' && byPlayer;
      const scrolls = kind === 'auto' || kind === 'scroll';
      if (from < edge[start] - outer[at] - SLACK && !shortened) return name(outer);
      if (to > edge[end] + SLACK && !scrolls && !shortened) return name(outer);
      if (scrolls && isText && outer[size] < (to - from) / 2) return name(outer);
      [from, to] = [from, to].map((each) => Math.min(Math.max(each, edge[start]), edge[end]));
    }
    const fixed = style(around.at(-1)).position === 'fixed';
    if (from < -(fixed ? 0 : root[at]) - SLACK) return 'the screen';
    if ((fixed || start === 'left') && to > root[size] + SLACK) return 'the screen';
  }

  /** The part of a box that is on the screen now. */
  function inSight({ element }, { left, top, right, bottom }) {
    const frames = framesOf(element).map((outer) => outer.getBoundingClientRect());
    for (const frame of [...frames, new DOMRect(0, 0, root.clientWidth, root.clientHeight)]) {
      [left, top] = [Math.max(left, frame.left), Math.max(top, frame.top)];
      [right, bottom] = [Math.min(right, frame.right), Math.min(bottom, frame.bottom)];
    }
    const wide = right - left > 2 * SLACK && bottom - top > 2 * SLACK;
    return wide ? [new DOMRect(left, top, right - left, bottom - top)] : [];
  }
  const seenParts = (thing) => thing.boxes().flatMap((box) => inSight(thing, box));

  const related = (one, other) => one.contains(other) || other.contains(one);
  const panelOf = (element) => element.closest('.overlay');
  const opaque = (element) =>
    style(element).backgroundColor !== 'rgba(0, 0, 0, 0)' ||
    style(element).backgroundImage !== 'none';

  /** What lies on top of it. A panel over the playing area is meant to. */
  function cover(thing) {
    const { element } = thing;
    for (const { x, y, width, height } of seenParts(thing)) {
      for (const across of [0.15, 0.5, 0.85]) {
        const pile = document.elementsFromPoint(x + width * across, y + height / 2);
        const above = pile.slice(0, Math.max(0, pile.indexOf(element)));
        if (above.some((each) => panelOf(each) && panelOf(each) !== panelOf(element))) continue;
        const found = above.find((each) => !related(each, element) && opaque(each) && shown(each));
        if (found) return found;
      }
    }
  }

  function coverWhereverScrolled(thing) {
    if (seenParts(thing).length && !cover(thing)) return;
    for (const block of ['center', 'start', 'end']) {
      // In vertical text, it is the inline axis that runs up and down.
      thing.element.scrollIntoView({ block, inline: block, behavior: 'instant' });
      if (!cover(thing)) return;
    }
    return cover(thing);
  }

  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  /** Things in different layers slide past each other, and `cover` judges those. */
  const layerOf = cached(
    (element) =>
      outwards(element).find(
        (outer) => outer.matches('.overlay') || ['fixed', 'sticky'].includes(style(outer).position),
      ) ?? root,
  );

  function findCollisions(all) {
    const placed = all
      .map((thing) => ({ ...thing, parts: seenParts(thing), layer: layerOf(thing.element) }))
      .filter(({ parts }) => parts.length);
    for (const text of placed.filter(({ isText }) => isText)) {
      for (const other of placed) {
        if (other.layer !== text.layer || related(other.element, text.element)) continue;
        if (other.isText && placed.indexOf(other) < placed.indexOf(text)) continue;
        if (text.parts.some((part) => other.parts.some((each) => meet(part, each)))) {
          faults.add(`${name(text.element)} runs into ${name(other.element)}`);
        }
      }
    }
  }

  function spillsFromItsButton({ element, isText }, box) {
    const edge = isText && element.closest('.button')?.getBoundingClientRect();
    if (!edge || element.closest('bdi')) return false;
    return AXES.some(
      ({ start, end }) => box[start] < edge[start] - SLACK || box[end] > edge[end] + SLACK,
    );
  }

  const everything = [root, layer, ...layer.querySelectorAll('*')];
  const scrolled = everything.map((element) => [element, element.scrollLeft, element.scrollTop]);
  for (const element of everything) {
    const scrolls = element === root || ['auto', 'scroll'].includes(style(element).overflowX);
    if (scrolls && element.scrollWidth > element.clientWidth + 1 && shown(element)) {
      faults.add(`${element === root ? 'the page' : name(element)} scrolls sideways`);
    }
  }

  const all = things();
  for (const thing of all) {
    const size = parseFloat(style(thing.element).fontSize);
    if (thing.isText && size < SMALLEST_TEXT) {
      faults.add(`${name(thing.element)} is only ${size}px`);
    }
    for (const box of thing.boxes().filter(({ width }) => width)) {
      const by = AXES.map((axis) => clipper(thing, box, axis)).find(Boolean);
      if (by) faults.add(`${name(thing.element)} is clipped by ${by}`);
      if (spillsFromItsButton(thing, box)) faults.add(`${name(thing.element)} spills out`);
    }
  }

  // What lets taps through still hides what is under it.
  const solid = new CSSStyleSheet();
  solid.replaceSync('* { pointer-events: auto !important }');
  document.adoptedStyleSheets.push(solid);
  findCollisions(all);
  for (const thing of all) {
    const outOfSight = !seenParts(thing).length;
    const by = coverWhereverScrolled(thing);
    if (by) faults.add(`${name(thing.element)} is covered by ${name(by)}`);
    if (outOfSight) findCollisions(all);
  }
  document.adoptedStyleSheets.pop();
  for (const [element, left, top] of scrolled) element.scrollTo({ left, top, behavior: 'instant' });
  return [...faults];
};
