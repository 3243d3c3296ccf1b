import type { ClassField, ClassMethod } from 'custom-elements-manifest/schema.js';
import type { Element } from './analyze.js';

type Row = (string | undefined)[];

const code = (text?: string): string => (text ? `\`${text}\`` : '');

function table(head: Row, rows: Row[]): string {
  const line = (cells: Row): string =>
    `| ${cells.map((cell = '') => cell.replaceAll('|', '\\|').replaceAll('\n', ' ')).join(' | ')} |`;
  return [head, head.map(() => '---'), ...rows].map(line).join('\n');
}

const described = (items: { name: string; description?: string }[] = []): Row[] =>
  items.map(({ name, description }) => [code(name), description]);

/** Parts with the same description, such as those of the ranks, share a row. */
function partRows(parts: { name: string; description?: string }[] = []): Row[] {
  const names = new Map<string | undefined, string[]>();
  for (const { name, description } of parts) names.set(description, [...(names.get(description) ?? []), code(name)]);
  return [...names].map(([description, alike]) => [alike.join(', '), description]);
}

/** A default as it is written in HTML. */
function shownDefault(fallback = ''): string {
  const words: Partial<Record<string, string>> = { null: 'none', false: 'off' };
  return words[fallback] ?? code(fallback.replaceAll("'", ''));
}

function signature({ name, parameters = [] }: ClassMethod): string {
  const list = parameters.map((one) => `${one.name}${one.optional || one.default ? '?' : ''}: ${one.type?.text}`);
  return `${name}(${list.join(', ')})`;
}

/** The Markdown tables of the docs, by kind. */
export function tablesOf(element: Element): Record<string, string> {
  const { attributes = [], members = [] } = element;
  const isAttribute = (name: string): boolean => attributes.some(({ fieldName }) => fieldName === name);
  const fields = members.filter((member): member is ClassField => member.kind === 'field' && !isAttribute(member.name));
  const methods = members.filter((member) => member.kind === 'method');
  return {
    attributes: table(
      ['Attribute', 'Meaning', 'Default'],
      attributes.map(({ name, description, default: fallback }) => [code(name), description, shownDefault(fallback)]),
    ),
    properties: table(
      ['Property', 'Type', 'Meaning'],
      fields.map(({ name, type, description, readonly }) => [
        code(name),
        code(type?.text),
        readonly ? `${description} Read-only.` : description,
      ]),
    ),
    methods: table(
      ['Method', 'Returns', 'What it does'],
      methods.map((method) => [
        code(`${method.static ? 'static ' : ''}${signature(method)}`),
        code(method.return?.type?.text),
        method.description,
      ]),
    ),
    events: table(['Event', 'When, and what it adds to `detail`'], described(element.events)),
    'css-properties': table(
      ['Property', 'What it sets'],
      (element.cssProperties ?? []).map(({ name, description, default: fallback }) => [
        code(name),
        fallback ? `${description} The default is ${code(fallback)}.` : description,
      ]),
    ),
    parts: table(['Part', 'What it is'], partRows(element.cssParts)),
    slots: table(['Slot', 'What it does'], described(element.slots)),
  };
}

/** Puts a table between its marker comments. Throws if they are gone, as the table would then go stale unseen. */
export function withTable(markdown: string, name: string, table: string): string {
  const marked = new RegExp(`(<!-- generated: ${name} -->)[^]*?(<!-- end generated -->)`);
  if (!marked.test(markdown)) throw new Error(`The marker comments of the table "${name}" are missing.`);
  return markdown.replace(marked, (_, start: string, end: string) => `${start}\n\n${table}\n\n${end}`);
}
