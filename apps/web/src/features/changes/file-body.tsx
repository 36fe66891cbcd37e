import { count, type FileDiff } from '@coppice/core';
import { memo, type ReactNode, useCallback, useMemo } from 'react';
import { type LineComments, useLineComments } from '@/features/discussion/line-threads';
import { DropButton } from '@/features/editing/drop-button';
import { isRealFile } from '@/features/editing/file-editor';
import { Failure } from '@/ui/loaded';
import { Expander } from './expander';
import { useText } from './file-content';
import { countDigits, describeFile, hasLines, whyFolded } from './file-notes';
import { FileVersions, hasVersionsToShow } from './file-versions';
import { type DiffScene, type FileView, hasMoreLines } from './file-view';
import { FoldedLines } from './folded-lines';
import { HunkLines } from './hunk-lines';
import { authorOf, authorsOf, type Line, nameLine, parseHunks, parseText } from './hunks';
import { keepFocusInCard } from './line-focus';
import { type Section, type ShownHunk, type Span, toSections } from './sections';
import { LineLink, StepLink } from './step-link';
import { countChanged, ignoreWhitespace } from './whitespace';

export interface BodyProps {
  scene: DiffScene;
  file: FileDiff;
  /** Show only the hunks of this step. */
  step: string | null;
  view: FileView;
}

/** Around a comment on a line that the diff would not show. */
const CONTEXT = 3;

function Strip({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="flex min-h-7 flex-wrap items-center gap-x-3 bg-canvas px-3 text-muted text-xs">
      {children}
    </div>
  );
}

const letterAt = (index: number): string => (index < 26 ? String.fromCharCode(65 + index) : '…');

const FileSection = memo(function FileSection(props: {
  scene: DiffScene;
  file: FileDiff;
  section: Section;
  comments: LineComments | undefined;
  mayDrop: boolean;
  onReveal: (span: Span) => void;
}): ReactNode {
  const { scene, file, section } = props;
  const { hunk, hidden, lines } = section;
  const steps = hunk ? authorsOf(hunk, file) : [];
  const isShared = steps.length > 1 && !!file.authors?.length;
  const letterOf = (step: string): string => letterAt(file.steps.indexOf(step));
  const lineLink = (line: Line, previous: Line | undefined): ReactNode => {
    const step = authorOf(line, file);
    return (
      step && (
        <LineLink
          step={step}
          links={scene.links}
          letter={letterOf(step)}
          line={nameLine(line)}
          isFirst={!previous || authorOf(previous, file) !== step}
        />
      )
    );
  };
  return (
    <div data-hunk={hunk && !hunk.leftOut ? '' : undefined}>
      {(hunk || hidden) && (
        <Strip>
          {hidden && (
            <Expander
              hidden={hidden}
              length={file.new_content?.lines ?? 0}
              onReveal={props.onReveal}
            />
          )}
          <span className="mr-auto">
            {hunk?.leftOut}
            {hunk && lines[0] === hunk.lines[0] && (
              <code className="max-sm:hidden">{hunk.header}</code>
            )}
          </span>
          {steps.map((step) => (
            <StepLink
              key={step}
              step={step}
              links={scene.links}
              letter={isShared ? letterOf(step) : undefined}
            />
          ))}
          {props.mayDrop && hunk && !hunk.leftOut && (
            <DropButton plan={scene.plan} file={file} hunk={hunk.index} />
          )}
        </Strip>
      )}
      {lines.length > 0 && (
        <HunkLines
          lines={lines}
          path={file.path}
          digits={countDigits(file)}
          split={scene.split}
          comments={props.comments}
          lineEnd={isShared ? lineLink : undefined}
        />
      )}
    </div>
  );
});

/** The hunks as they are to be shown, and how many of their changed lines only whitespace sets apart. */
function useHunks(
  { scene, file, step, view }: BodyProps,
  comments: LineComments | undefined,
): { hunks: ShownHunk[]; ignored: number } {
  const all = useMemo(() => parseHunks(file.patch), [file.patch]);
  const compared = useMemo(
    () => (scene.hidesWhitespace ? all.map(ignoreWhitespace) : all),
    [all, scene.hidesWhitespace],
  );
  return useMemo(() => {
    const hunks = compared.map((hunk, index): ShownHunk => {
      const shown = { ...hunk, index };
      if (view.isWhole || hunk.lines.some((line) => comments?.isOn(line))) return shown;
      if (countChanged(hunk.lines) === 0)
        return { ...shown, leftOut: 'A hunk that changes only whitespace is hidden.' };
      const isWanted = !step || authorsOf(hunk, file).includes(step);
      return isWanted ? shown : { ...shown, leftOut: 'A hunk by other decisions is hidden.' };
    });
    const changed = hunks.reduce((sum, hunk) => sum + countChanged(hunk.lines), 0);
    // Each such line counted twice: as removed, and as added.
    return { hunks, ignored: (file.additions + file.deletions - changed) / 2 };
  }, [compared, view.isWhole, comments, step, file]);
}

function Lines(props: BodyProps & { comments: LineComments | undefined }): ReactNode {
  const { scene, file, view, comments } = props;
  const { hunks, ignored } = useHunks(props, comments);
  const length = file.new_content?.lines ?? 0;
  const revealed = useMemo((): Span[] => {
    if (view.isWhole) return [{ start: 1, end: length + 1 }];
    const asked = view.revealed ?? [];
    const inHunks = hunks.map(({ newStart: start, newLines }) => ({
      start,
      end: start + newLines,
    }));
    const shown = [...asked, ...inHunks];
    const commented = (comments?.newLines ?? [])
      .filter((line) => !shown.some(({ start, end }) => line >= start && line < end))
      .map((line) => ({ start: line - CONTEXT, end: line + CONTEXT + 1 }));
    return [...asked, ...commented];
  }, [view, length, hunks, comments]);

  const text = useText(scene.plan, revealed.length > 0 ? file.new_content : null);
  const lines = useMemo(
    () => (text.data === undefined ? undefined : parseText(text.data, file.escaped)),
    [text.data, file.escaped],
  );
  const sections = useMemo(
    () => toSections(hunks, { length, lines, revealed }),
    [hunks, length, lines, revealed],
  );
  const { changeView } = scene;
  const reveal = useCallback(
    (span: Span) => {
      keepFocusInCard();
      changeView(file.path, { revealed: [...(view.revealed ?? []), span] });
    },
    [changeView, file.path, view.revealed],
  );
  // A comparison has other hunks than the whole diff, and a lone hunk is the whole file.
  const mayDrop =
    scene.mayEdit && !scene.isComparison && hunks.length > 1 && isRealFile(file) && !file.escaped;
  return (
    <>
      {ignored > 0 && <Strip>Changes of whitespace are hidden in {count(ignored, 'line')}.</Strip>}
      {text.error && <Failure error={text.error} retry={() => void text.refetch()} />}
      {sections.map((section) => (
        <FileSection
          key={section.key}
          scene={scene}
          file={file}
          section={section}
          comments={comments}
          mayDrop={mayDrop}
          onReveal={reveal}
        />
      ))}
    </>
  );
}

export const FileBody = memo(function FileBody(props: BodyProps): ReactNode {
  const { scene, file, view } = props;
  const comments = useLineComments(scene, file);
  const note = describeFile(file);
  const isAskedFor = view.isUnfolded || view.isWhole || comments?.hasAny;
  const isFolded = !isAskedFor && whyFolded(file) !== undefined;
  const unfold = (): void => {
    keepFocusInCard();
    scene.changeView(file.path, { isUnfolded: true });
  };
  return (
    <div className="divide-y overflow-hidden rounded-b-lg">
      {note && (
        <Strip>
          <span className="mr-auto">{note}</span>
          {!hasLines(file) &&
            file.steps.map((step) => <StepLink key={step} step={step} links={scene.links} />)}
        </Strip>
      )}
      {comments?.strays}
      {hasVersionsToShow(file) && <FileVersions plan={scene.plan} file={file} />}
      {isFolded && <FoldedLines file={file} onShow={unfold} />}
      {!isFolded && (hasLines(file) || hasMoreLines(file)) && (
        <Lines {...props} comments={comments} />
      )}
    </div>
  );
});
