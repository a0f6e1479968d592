// Which strings of a script are messages, and what replaces each.

/** `Two words`, `{count} left` or `Hello`; but not `red`, `SET`, `KeyQ` or `/t/{code}`. */
const READS_AS_TEXT =
  /^[^\p{L}/]*\p{Lu}\p{Ll}+(?!\p{L})|([\p{L}#\d][.,:]?|·) [“(]?\p{Ll}|\p{Ll}[.,:]? [“(]?[\p{L}#\d]/u;
/** An address, a style, or the code of a card. */
const CODE = /^(\.{0,2}\/|https?:)|#px\b|\b\d[a-z]{3}/;

/** What these are given is for the browser, or for a programmer. */
const NOT_FOR_PLAYERS =
  /^(Error|TypeError|MediaQuery|RegExp|Symbol|matchMedia|querySelector(All)?|closest|matches|animate|setProperty|includes|startsWith|endsWith|get|error|runPython)$/;

/** A placeholder named after one of these would tell a translator nothing. */
const VAGUE = /^(value|current|text|join|at|get|map|filter|slice|replace|to[A-Z]\w+)$/;
const FORMATS = /^(listed|signed|decimal|isolated|String|abs|max|round|ceil|floor)$/;

/** The spaces and dots around a message belong to the layout. */
export const trimmed = (text) => text.match(/^([ ·]*)(.*?)([ ·]*)$/s).slice(1);

export const readsAsText = (shape) => READS_AS_TEXT.test(shape) && !CODE.test(shape);

const nameOfCallee = ({ callee }) => callee.name ?? callee.property?.name;

/** What to call the placeholder for an expression. */
export function nameOf(node) {
  if (node.type === 'Identifier')
    return node.name.replace(/Of$|InWords$/, '').replace(/^[A-Z_]+$/, (name) => name.toLowerCase());
  if (node.type === 'MemberExpression') {
    const own = !node.computed && node.property.name;
    if (own === 'length' || own === 'size') return 'count';
    return nameOf(
      own && !VAGUE.test(own) && node.property.type === 'Identifier' ? node.property : node.object,
    );
  }
  if (node.type === 'CallExpression') {
    const formats = FORMATS.test(nameOfCallee(node)) && node.arguments[0];
    return nameOf(formats || node.callee);
  }
  const inner = node.expression ?? node.left ?? node.consequent ?? node.argument;
  return inner ? nameOf(inner) : 'value';
}

/** The expressions of one message, each under its placeholder's name. */
export class Values {
  #names = new Map();
  #code = [];

  constructor(file) {
    this.file = file;
  }

  add(node, wanted = nameOf(node)) {
    if (choosesAWord(node)) this.file.refuse(node, 'Write each of these sentences whole.');
    const written = this.file.source.slice(node.start, node.end).replace(/\s/g, '');
    if (!this.#names.has(written)) {
      const name = unused(wanted, [...this.#names.values()]);
      this.#names.set(written, name);
      this.#code.push(`${name}: (${this.file.rewritten(node)})`);
    }
    return `{${this.#names.get(written)}}`;
  }

  toString() {
    return this.#code.length ? `, { ${this.#code.join(', ')} }` : '';
  }
}

/** Such as `on ? 'off' : 'on'`, in the middle of a sentence. */
function choosesAWord({ consequent, alternate }) {
  return [consequent, alternate].some(
    (each) => isString(each) && /^\P{L}*\p{Ll}/u.test(piecesOf(each)[0]),
  );
}

export function unused(wanted, taken) {
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = wanted + number;
  return name;
}

const isString = (node) => node?.type === 'TemplateLiteral' || typeof node?.value === 'string';
const piecesOf = (node) => node.quasis?.map(({ value }) => value.cooked) ?? [node.value];

function textOf(node, values, prepare = (piece) => piece) {
  const placeholder = (at) => (node.expressions?.[at] ? values.add(node.expressions[at]) : '');
  return piecesOf(node)
    .map((piece, at) => prepare(piece) + placeholder(at))
    .join('');
}

function isCode(node, parent) {
  return (
    parent?.key === node ||
    /^(key|code)$/.test(parent?.key?.name) ||
    parent?.property === node ||
    parent?.source === node ||
    parent?.type === 'TaggedTemplateExpression' ||
    parent?.type === 'TSLiteralType' ||
    (parent?.type === 'SwitchCase' && parent.test === node) ||
    /^([!=]==|in)$/.test(parent?.operator)
  );
}

/** Visitors for zimmerframe, whose state is the file. */
export const SCRIPT = {
  Literal: visitString,
  TemplateLiteral: visitString,
  NewExpression: visitCall,
  CallExpression: visitCall,
  ImportExpression(node, { state: file }) {
    file.replace(
      node,
      `${file.uses('afterTheRest')}(() => ${file.source.slice(node.start, node.end)})`,
    );
  },
};

function visitString(node, { state: file, path, next }) {
  const isMessage = isString(node) && readsAsText(piecesOf(node).join('#'));
  if (!isMessage || isCode(node, path.at(-1))) return next();
  const values = new Values(file);
  const [before, id, after] = trimmed(textOf(node, values));
  const call = `${file.uses('worded')}(${file.found(node, { id })}${values})`;
  file.replace(node, before || after ? `\`${before}\${${call}}${after}\`` : call);
}

function visitCall(node, { state: file, next }) {
  const [called, values] = [nameOfCallee(node), new Values(file)];
  if (NOT_FOR_PLAYERS.test(called ?? '') && isString(node.arguments.at(-1))) return;
  if (called !== 'phrase' && called !== 'plural') return next();

  const texts = node.arguments.slice(called === 'plural' ? 1 : 0);
  if (!texts.every(isString)) file.refuse(node, `${called} takes its texts as literals.`);
  if (called === 'phrase') {
    const key = file.found(node, { id: textOf(texts[0], values), context: texts[1]?.value });
    return file.replace(node, `${file.uses('worded')}(${key}${values})`);
  }
  const count = values.add(node.arguments[0], 'count');
  const [id, plural] = texts.map((each) =>
    textOf(each, values, (piece) => piece.replaceAll('#', count)),
  );
  const key = file.found(node, { id, plural });
  file.replace(node, `${file.uses('wordedByCount')}(${key}, ${JSON.stringify(plural)}${values})`);
}
