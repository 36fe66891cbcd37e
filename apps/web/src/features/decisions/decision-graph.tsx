import {
  Background,
  Panel,
  ReactFlow,
  ReactFlowProvider,
  type ReactFlowState,
  useReactFlow,
  useStore,
  useStoreApi,
} from '@xyflow/react';
import { LocateFixed, ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Verdicts } from '@/features/correction/verdicts';
import { IconButton } from '@/ui/button';
import { DecisionCard } from './decision-card';
import type { DecisionNode } from './decision-tree';
import { type Grid, graphElements, NARROW, ROW_PITCH, WIDE } from './graph-elements';
import { fittingZoom, growRows, type Rows, type Size, tidyRows } from './layout';
import type { TreeBrowser } from './tree-browser';

const NODE_TYPES = { decision: DecisionCard };
const MARGIN = 16;
const CORNER = { x: MARGIN, y: MARGIN };
/** Rows are drawn in bands, so that panning does not render on every frame. */
const BAND = 4;

export interface TreeViewProps {
  browser: TreeBrowser;
  verdicts: Verdicts;
}

/** Nodes keep their places while the plan grows, and are tidied when a person rearranges them. */
function useRows({ shown, arrangement }: TreeBrowser): Rows {
  const [layout, setLayout] = useState(() => {
    const rows = tidyRows(shown);
    return { shown, arrangement, rows, former: rows };
  });
  const isSameView = layout.arrangement === arrangement;
  if (isSameView && layout.shown === shown) return layout.rows;
  const rows = isSameView ? growRows(shown, layout.rows, layout.former) : tidyRows(shown);
  const former = isSameView ? new Map([...layout.former, ...rows]) : rows;
  setLayout({ shown, arrangement, rows, former });
  return rows;
}

function bandAt(screenY: number, { transform: [, y, zoom] }: ReactFlowState): number {
  return Math.floor((screenY - y) / zoom / ROW_PITCH / BAND) * BAND;
}

/** Wide cards are shrunk to this before narrow ones take their place. */
const LEAST_WIDE_ZOOM = 0.9;

function useFit({ shown }: TreeBrowser, rows: Rows): { grid: Grid; zoom: number } {
  const [depth, row] = useMemo(() => {
    const greatest = (values: number[]): number => values.reduce((a, b) => Math.max(a, b), 0);
    return [greatest(shown.map((node) => node.depth)), greatest([...rows.values()])] as const;
  }, [shown, rows]);
  const room = {
    width: useStore((state) => state.width) - 3 * MARGIN,
    height: useStore((state) => state.height) - 3 * MARGIN,
  };
  const sizeIn = ({ card, pitch }: Grid): Size => ({
    width: depth * pitch.x + card.width,
    height: row * pitch.y + card.height,
  });
  const grid = sizeIn(WIDE).width * LEAST_WIDE_ZOOM <= room.width ? WIDE : NARROW;
  return { grid, zoom: fittingZoom(sizeIn(grid), room) };
}

/** The node that must be on screen: the selected one, or else a step that has stopped. */
function focusOf({ selected, shown }: TreeBrowser): DecisionNode | undefined {
  return selected ?? shown.find(({ step }) => step?.status === 'failed' || step?.waiting);
}

/** Keeps the zoom at `fitted`, if that is given, and pans no further than it takes to show the focus. */
function useFollowFocus(
  focus: DecisionNode | undefined,
  rows: Rows,
  { card, pitch }: Grid,
  fitted: number | undefined,
): void {
  const flow = useReactFlow();
  const store = useStoreApi();
  const isReady = useStore((state) => state.width > 0 && state.panZoom !== null);
  const row = focus && rows.get(focus.id);
  const depth = focus?.depth;
  useEffect(() => {
    if (!isReady) return;
    const { width, height, transform } = store.getState();
    const isRefitted = fitted !== undefined && fitted !== transform[2];
    const [x, y, zoom] = isRefitted ? [CORNER.x, CORNER.y, fitted] : transform;
    if (row === undefined || depth === undefined) {
      if (isRefitted) void flow.setViewport({ x, y, zoom });
      return;
    }
    const pan = (offset: number, start: number, size: number, room: number): number => {
      const [least, most] = [MARGIN - start * zoom, room - 2 * MARGIN - (start + size) * zoom];
      const isFar = offset < least - room / 2 || offset > most + room / 2;
      return isFar ? (least + most) / 2 : Math.max(least, Math.min(most, offset));
    };
    void flow.setViewport({
      x: pan(x, depth * pitch.x, card.width, width),
      y: pan(y, row * pitch.y, card.height, height),
      zoom,
    });
  }, [flow, store, isReady, row, depth, card, pitch, fitted]);
}

function Graph({ browser, verdicts }: TreeViewProps): ReactNode {
  const flow = useReactFlow();
  const rows = useRows(browser);
  const first = useStore((state) => bandAt(0, state) - 1);
  const last = useStore((state) => bandAt(state.height, state) + BAND);
  const { grid, zoom } = useFit(browser, rows);
  // It stays fitted as it grows or its room changes, until a person moves it.
  const [isMoved, setMoved] = useState(false);
  useFollowFocus(focusOf(browser), rows, grid, isMoved ? undefined : zoom);
  const zoomBy = (step: () => unknown) => (): void => {
    setMoved(true);
    void step();
  };
  const fit = (): void => {
    setMoved(false);
    void flow.setViewport({ ...CORNER, zoom });
  };
  // Collapsing can take away every row that the viewport was on.
  const isStranded = !browser.shown.some((node) => (rows.get(node.id) ?? 0) >= first);
  useEffect(() => {
    if (isStranded) void flow.setViewport({ ...CORNER, zoom: flow.getZoom() });
  }, [flow, isStranded]);
  const { nodes, edges } = graphElements(browser, rows, [first, last], verdicts, grid);
  return (
    <ReactFlow
      nodes={nodes}
      edges={edges}
      aria-label="Decision graph"
      nodeTypes={NODE_TYPES}
      defaultViewport={{ ...CORNER, zoom: 1 }}
      onMove={(event) => event && setMoved(true)}
      minZoom={0.3}
      maxZoom={1.5}
      panOnScroll
      panOnScrollSpeed={1}
      zoomOnDoubleClick={false}
      nodesDraggable={false}
      nodesConnectable={false}
      nodesFocusable={false}
      edgesFocusable={false}
      elementsSelectable={false}
      panActivationKeyCode={null}
      deleteKeyCode={null}
      onPaneClick={() => verdicts.size === 0 && browser.select(undefined)}
    >
      <Background gap={20} />
      <Panel position="bottom-left" className="card flex shadow-xs">
        <IconButton label="Zoom in" icon={ZoomIn} onClick={zoomBy(flow.zoomIn)} />
        <IconButton label="Zoom out" icon={ZoomOut} onClick={zoomBy(flow.zoomOut)} />
        <IconButton label="Fit the graph" icon={LocateFixed} onClick={fit} />
      </Panel>
      {edges.some((edge) => edge.className === 'influence') && (
        <Panel position="bottom-left" className="card ml-30! flex h-8.5 items-center gap-2 px-2.5">
          <span className="w-5 border-plum border-t-2 border-dashed" />
          <span className="text-muted text-xs">is used by</span>
        </Panel>
      )}
    </ReactFlow>
  );
}

export function DecisionGraph(props: TreeViewProps): ReactNode {
  return (
    <ReactFlowProvider>
      <Graph {...props} />
    </ReactFlowProvider>
  );
}
