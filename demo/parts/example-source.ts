export interface Sample {
  label: string;
  language: 'html' | 'css' | 'js';
  code: string;
}

const STYLE = /<style>(.*?)<\/style>/s;
const INLINE_SCRIPT = /<script type="module">(.*?)<\/script>/s;
const BODY = /<body>(.*)<\/body>/s;

function dedent(text = ''): string {
  const lines = text.replace(/^\s*\n|\s+$/g, '').split('\n');
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(indent)).join('\n');
}

/** Cuts the text of an example's page into its script, its markup and its styles. */
export function samplesOf(page: string): Sample[] {
  const samples: Sample[] = [
    { label: 'JavaScript', language: 'js', code: dedent(INLINE_SCRIPT.exec(page)?.[1]) },
    { label: 'HTML', language: 'html', code: dedent(BODY.exec(page)?.[1].replace(INLINE_SCRIPT, '')) },
    { label: 'CSS', language: 'css', code: dedent(STYLE.exec(page)?.[1]) },
  ];
  return samples.filter(({ code }) => code);
}
