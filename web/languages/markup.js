// Which parts of a component's markup are messages, and what replaces each.
import { nameOf, readsAsText, trimmed, unused, Values } from './script.js';

/** These may stand inside a sentence, as may a component. Any other element ends it. */
const INLINE = /^(a|b|bdi|u|strong|em|i|span|code|kbd|time|abbr|mark)$/;
const PICTURE = /^(Icon|Avatar)$/;
const NOT_READ = /^(code|kbd|pre|style)$/;

const READ_ATTRIBUTE = /^(aria-(label|description|valuetext|roledescription)|alt|placeholder)$/;
const NOT_READ_ATTRIBUTE = /^(class|style|--.*)$/;

const isText = (node) => node.type === 'Text';
const isValue = (node) => node.type === 'ExpressionTag';
const hasWords = (node) => isText(node) && /\p{L}/u.test(node.data);
const tidied = (text) => text.replace(/[ \t\n]+/g, ' ');

function isInline(node) {
  if (node.type === 'Component') return !PICTURE.test(node.name);
  if (node.type === 'RegularElement') return INLINE.test(node.name);
  return isText(node) || isValue(node) || node.type === 'RenderTag';
}

/** Visitors for zimmerframe, whose state is the file. */
export const MARKUP = {
  Fragment({ nodes }, { state: file, path, visit }) {
    if (NOT_READ.test(path.at(-1)?.name ?? '')) return;
    for (const run of runsIn(nodes)) {
      if (run.some(hasWords)) rewordSentence(run, file);
      else run.forEach((node) => visit(node));
    }
  },

  Attribute(node, { state: file, path, next }) {
    const isProp = path.at(-1).type === 'Component';
    const isRead = READ_ATTRIBUTE.test(node.name);
    const isHandler = node.name.startsWith('on');
    if (NOT_READ_ATTRIBUTE.test(node.name) || !(isProp || isRead || isHandler)) return;
    const parts = Array.isArray(node.value) ? node.value : [];
    const shape = parts.map((part) => (isText(part) ? part.data : '#')).join('');
    if (!(isRead ? parts.some(hasWords) : readsAsText(shape))) return next();
    const values = new Values(file);
    const key = file.found(node, { id: tidied(textOf(parts, values)) });
    file.replace(node, `${node.name}={${file.uses('worded')}(${key}${values})}`);
  },

  StyleDirective() {},
  StyleSheet() {},
};

/** Each stretch of inline nodes, and each other node alone. */
function runsIn(nodes) {
  const runs = [[]];
  for (const node of nodes) {
    if (isInline(node)) runs.at(-1).push(node);
    else runs.push([node], []);
  }
  return runs;
}

function nameOfElement(node) {
  if (node.expression) return nameOf(node.expression);
  const inner = node.fragment.nodes.find((each) => isInline(each) && !isText(each));
  return inner ? nameOfElement(inner) : node.name;
}

function textOf(nodes, values) {
  return nodes.map((node) => (isText(node) ? node.data : values.add(node.expression))).join('');
}

function rewordSentence(run, file) {
  const [values, elements] = [new Values(file), new Map()];
  const written = tidied(
    run
      .map((node) =>
        isText(node) || isValue(node)
          ? textOf([node], values)
          : tagFor(node, values, elements, file),
      )
      .join(''),
  );

  const [before, id, after] = trimmed(written);
  const key = file.found(run.find(hasWords), { id });
  const branches = [...elements].map(([tag, code]) => `if __part.tag === '${tag}'}${code}{:else`);
  const code = elements.size
    ? `{#each ${file.uses('wordedInParts')}(${key}${values}) as __part}{#${branches.join(' ')}}{__part.text}{/if}{/each}`
    : `{${file.uses('worded')}(${key}${values})}`;
  file.replace({ start: run[0].start, end: run.at(-1).end }, before + code + after);
}

/** `<a>its words</a>` if it holds only words, which are then the translator's; else `<name/>`. */
function tagFor(node, values, elements, file) {
  const inside = node.fragment?.nodes ?? [];
  const isPlain = inside.some(hasWords) && inside.every((each) => isText(each) || isValue(each));
  const tag = unused(isPlain ? node.name : nameOfElement(node), [...elements.keys()]);
  if (!isPlain || NOT_READ.test(node.name)) {
    elements.set(tag, file.rewritten(node));
    return `<${tag}/>`;
  }
  const text = textOf(inside, values).trim();
  node.attributes.forEach((attribute) => file.rewritten(attribute, node));
  file.replace({ start: inside[0].start, end: inside.at(-1).end }, '{__part.text}');
  elements.set(tag, file.edited.slice(node.start, node.end));
  return `<${tag}>${text}</${tag}>`;
}
