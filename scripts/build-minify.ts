import { transform } from 'lightningcss';
import ts from 'typescript';
import type { Plugin } from 'vite';

const HOLE = /--hole-(\d+):\s*0;?/g;

/** Minifies a `css` template, whose holes hold whole declarations. */
function minifyCss(parts: string[]): string[] {
  const text = parts.reduce((all, part, at) => `${all}--hole-${at}:0;${part}`);
  // A template with no rule in it is a run of declarations.
  const bare = !text.includes('{');
  const { code } = transform({ filename: 'styles.css', code: Buffer.from(bare ? `a{${text}}` : text), minify: true });
  const small = bare ? code.toString().slice(2, -1) : code.toString();
  const holes = [...small.matchAll(HOLE)].map(([, at]) => Number(at));
  if (holes.join() !== [...parts.keys()].slice(1).join()) throw new Error('Minifying CSS moved or merged a ${} hole');
  return small.split(HOLE).filter((_, at) => at % 2 === 0);
}

/** Drops needless quotes, and the white space that only lays out the source. Text never spans lines, as it all comes from the strings table. */
function minifyMarkup(parts: string[]): string[] {
  let inTag = false;
  return parts.map((part) =>
    part.replace(/="([\w-]+)"(?=[\s>])/g, '=$1').replace(/[<>]|\s+/g, (found, at: number) => {
      if (found === '<' || found === '>') {
        inTag = found === '<';
        return found;
      }
      if (inTag) return part[at + found.length] === '>' ? '' : ' ';
      return found.includes('\n') ? '' : found;
    }),
  );
}

const MINIFIERS: Partial<Record<string, (parts: string[]) => string[]>> = {
  css: minifyCss,
  html: minifyMarkup,
  svg: minifyMarkup,
};

/** Minifies Lit's tagged templates, which a JavaScript minifier must leave alone. */
export function minifyTemplates(): Plugin {
  return {
    name: 'minify-templates',
    enforce: 'pre',
    transform(code, id) {
      if (!id.endsWith('.ts') || !/\b(css|html|svg)`/.test(code)) return;
      const file = ts.createSourceFile(id, code, ts.ScriptTarget.Latest, true);
      const edits: { start: number; end: number; text: string }[] = [];
      const visit = (node: ts.Node): void => {
        const minify = ts.isTaggedTemplateExpression(node) && MINIFIERS[node.tag.getText()];
        if (minify) {
          const { template } = node;
          const literals = ts.isTemplateExpression(template)
            ? [template.head, ...template.templateSpans.map(({ literal }) => literal)]
            : [template];
          const raw = literals.map(({ rawText }) => rawText ?? '');
          minify(raw).forEach((text, at) => {
            const start = literals[at].getStart() + 1;
            edits.push({ start, end: start + raw[at].length, text });
          });
        }
        ts.forEachChild(node, visit);
      };
      visit(file);
      edits.sort((a, b) => b.start - a.start);
      return {
        code: edits.reduce((all, { start, end, text }) => all.slice(0, start) + text + all.slice(end), code),
        map: null,
      };
    },
  };
}
