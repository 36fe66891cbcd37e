import type { RootContent } from 'hast';
import { common, createLowlight } from 'lowlight';

export interface Token {
  text: string;
  className?: string;
}

/** Highlighting more than this at once, as in a minified file, would hold up the page. */
const MAX_CHARACTERS = 40_000;

const lowlight = createLowlight(common);

/** Each of `lines` as tokens. They are read together, since a comment or string may span lines. */
export function highlight(lines: string[], path: string): Token[][] {
  const language = path.toLowerCase().split(/[./]/).at(-1) ?? '';
  const code = lines.join('\n');
  if (code.length > MAX_CHARACTERS || !lowlight.registered(language)) {
    return lines.map((text) => [{ text }]);
  }

  const highlighted: Token[][] = [[]];
  const visit = (node: RootContent, className?: string): void => {
    if (node.type === 'element') {
      for (const child of node.children) visit(child, [node.properties.className].flat().join(' '));
    }
    if (node.type !== 'text') return;
    for (const [index, text] of node.value.split('\n').entries()) {
      if (index > 0) highlighted.push([]);
      if (text) highlighted.at(-1)?.push({ text, className });
    }
  };
  for (const node of lowlight.highlight(language, code).children) visit(node);
  return highlighted;
}
