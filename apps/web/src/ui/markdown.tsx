import { isTooTangled, splitAtMentions } from '@coppice/core';
import { memo, type ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';

function Heading({ children }: { children?: ReactNode }): ReactNode {
  return <p className="font-semibold">{children}</p>;
}

const COMPONENTS: Components = {
  // Loading an image would tell its host what the text's author put in the address.
  img: ({ alt }) => <span className="text-muted">[image{alt && `: ${alt}`}]</span>,
  a: ({ href = '', children }) =>
    /^https?:\/\//i.test(href) ? (
      <a href={href} title={href} target="_blank" rel="noreferrer nofollow" className="link">
        {children}
      </a>
    ) : (
      children
    ),
  input: ({ checked }) => (checked ? '☑' : '☐'),
  // The page's outline is not the text's to change.
  ...Object.fromEntries(['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((tag) => [tag, Heading])),
};

interface Node {
  type: string;
  value?: string;
  children?: Node[];
  data?: object;
}

function markMentions(handles: readonly string[]): (node: Node) => void {
  const mention = (handle: string): Node => ({
    type: 'strong',
    children: [{ type: 'text', value: `@${handle}` }],
    data: { hProperties: { className: 'mention' } },
  });
  const split = (text: string): Node[] =>
    splitAtMentions(text).map((part, index) => {
      if (index % 2 === 0) return { type: 'text', value: part };
      return handles.includes(part.toLowerCase())
        ? mention(part)
        : { type: 'text', value: `@${part}` };
    });
  const mark = (node: Node): void => {
    for (const child of node.children ?? []) mark(child);
    node.children &&= node.children.flatMap((child) =>
      child.type === 'text' ? split(child.value ?? '') : child,
    );
  };
  return mark;
}

/** Text from people, models and repositories. HTML in it is shown as text. */
export const Markdown = memo(function Markdown(props: {
  children: string;
  /** The handles that name someone. */
  mentions?: readonly string[];
}): ReactNode {
  const { children, mentions = [] } = props;
  if (isTooTangled(children))
    return <p className="wrap-anywhere whitespace-pre-wrap">{children}</p>;
  const plugins = mentions.length > 0 ? [remarkGfm, () => markMentions(mentions)] : [remarkGfm];
  return (
    <div className="markdown">
      <ReactMarkdown remarkPlugins={plugins} components={COMPONENTS}>
        {children}
      </ReactMarkdown>
    </div>
  );
});
