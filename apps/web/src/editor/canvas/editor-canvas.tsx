import type { Problem } from '@signalbox/lint';
import { type ReactFlowProps, ReactFlowProvider, SelectionMode } from '@xyflow/react';
import { memo, type ReactNode, useDeferredValue, useEffect, useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { Drawing } from '../../flow-ui/drawing/drawing.tsx';
import { type Extras, ExtrasContext } from '../../flow-ui/drawing/extras.ts';
import { Minimap } from '../../flow-ui/drawing/minimap.tsx';
import { MotionContext, motionStore, useMotion } from '../../flow-ui/drawing/motion.ts';
import { type Margins, useCamera } from '../../flow-ui/drawing/use-camera.ts';
import { FLOATING_BAR, ViewControls } from '../../flow-ui/drawing/view-controls.tsx';
import { GRID } from '../../flow-ui/layout/box.ts';
import { unfolded } from '../../flow-ui/placement/folding.ts';
import { placedFlowOf } from '../../flow-ui/placement/placed-flow.ts';
import { worstFirst } from '../../flow-ui/problems/severities.ts';
import { blend, lightingStore } from '../../flow-ui/scene/lighting.ts';
import { type CanvasNode, useElements, type WireEdge } from '../../flow-ui/scene/use-elements.ts';
import { type Scene, useScene } from '../../flow-ui/scene/use-scene.ts';
import { useSession, useSessionState, useSessionStore } from '../../session/context.ts';
import { goTo } from '../../session/focus.ts';
import { openDock } from '../../session/panes.ts';
import type { FlowSession, SessionState } from '../../session/session.ts';
import { useCommands } from '../../ui/commands/commands.ts';
import { CanvasContext, useCanvas, useNewCanvasHandle } from '../editing/canvas-handle.ts';
import { offerStore } from '../editing/offers.ts';
import { pick, pickingStore } from '../editing/picking.ts';
import { usePresenceParts } from '../presence/load-presence.ts';
import { editCommands } from './commands/edit-commands.ts';
import { nudgeCommands } from './commands/nudge.ts';
import { viewCommands } from './commands/view-commands.ts';
import { ActionBar } from './controls/action-bar.tsx';
import { CanvasMenu } from './controls/canvas-menu.tsx';
import { EmptyCanvas } from './controls/empty-canvas.tsx';
import { FrameControls } from './controls/frame-controls.tsx';
import { Handles, WireEnds } from './controls/handles.tsx';
import { latePicker } from './controls/late-picker.ts';
import { MotionLayer } from './controls/motion-layer.tsx';
import { NoteField } from './controls/note-field.tsx';
import { KeyNotice, OfferNotice } from './controls/notices.tsx';
import { gestureHandlers } from './gestures/handlers.ts';
import { useClipboard } from './use-clipboard.ts';
import { useFollowing } from './use-following.ts';
import { useKeyboardReturn } from './use-keyboard-return.ts';

const MARGINS: Margins = { top: 44, right: 16, bottom: 12, left: 16 };
const FOR_EDITORS: Extras = { Handles, FrameControls, WireEnds, NoteField };

/** As in Figma and n8n: a drag selects, and the wheel, the middle button or Space pans. */
const HABITS: ReactFlowProps<CanvasNode, WireEdge> = {
  selectionOnDrag: true,
  selectionMode: SelectionMode.Partial,
  selectionKeyCode: null,
  multiSelectionKeyCode: ['Shift', 'Meta', 'Control'],
  panOnDrag: [1],
  selectNodesOnDrag: false,
  nodeDragThreshold: 3,
  snapToGrid: true,
  snapGrid: [GRID, GRID],
};

/** The canvas of the flow that is open in the editor. */
export function EditorCanvas(): ReactNode {
  return (
    <ReactFlowProvider>
      <MotionContext value={motionStore(useSession())}>
        <CatchingUp />
      </MotionContext>
    </ReactFlowProvider>
  );
}

type DrawnFlow = Pick<SessionState, 'flow' | 'shape'>;

/** A deferred value spares only what is memoised below it, so this is all of the canvas that a keystroke waits for. */
function CatchingUp(): ReactNode {
  const problems = useDeferredValue(useSessionState((state) => state.problems));
  return <CanvasWithControls drawn={useDrawnFlow()} problems={problems} />;
}

const CanvasWithControls = memo(CanvasWithControlsView);

function CanvasWithControlsView({ drawn, problems }: { drawn: DrawnFlow; problems: Problem[] }): ReactNode {
  const session = useSession();
  const { flow, shape } = drawn;
  const scene = useScene(
    flow,
    shape,
    useSessionStore(offerStore, ({ offer }) => offer?.pairs),
  );
  const camera = useCamera(scene, MARGINS);
  const canvas = useNewCanvasHandle(scene, camera);
  const picking = useSessionStore(pickingStore, (state) => state.picking);
  useCommands(
    useMemo(
      () => [...editCommands(session, canvas), ...nudgeCommands(session, canvas), ...viewCommands(session, canvas)],
      [session, canvas],
    ),
  );
  useClipboard(canvas);
  useFollowing(camera);
  useKeyboardReturn(canvas);
  useEffect(() => () => pick(session, undefined), [session]);
  return (
    <CanvasContext value={canvas}>
      <div className="relative size-full overflow-hidden [container-type:size]">
        <div className="pointer-events-none absolute inset-x-2 top-2 z-10 flex flex-wrap items-start justify-between gap-2 *:pointer-events-auto">
          <ActionBar />
          <div className={FLOATING_BAR}>
            <ViewControls camera={camera} />
          </div>
        </div>
        <CanvasMenu>
          <LiveDrawing scene={scene} problems={problems} />
        </CanvasMenu>
        {flow.steps.length === 0 && !flow.notes?.length && <EmptyCanvas />}
        <div className="pointer-events-none absolute inset-x-2 bottom-2 z-10 flex flex-col items-start gap-2">
          <OfferNotice />
          <KeyNotice />
        </div>
        {flow.steps.length > 1 && (
          <Minimap
            scene={scene}
            className="absolute right-2 bottom-2 hidden [@container(width>=720px)_and_(height>=340px)]:block"
          />
        )}
        {picking && (
          <latePicker.Search key={picking.title} picking={picking} onCancel={() => pick(session, undefined)} />
        )}
      </div>
    </CanvasContext>
  );
}

/** While someone types, the field and its problems are drawn first, and the cards and lines catch up. */
function useDrawnFlow(): DrawnFlow {
  const now = useSessionState(useShallow(({ flow, shape, selection }) => ({ flow, shape, selection })));
  const earlier = useDeferredValue(now);
  const isTyping = useSessionState((state) => state.isTyping);
  // Whoever can't edit can't open a frame either.
  const opened = useSessionState(({ flow, readOnly }) => (readOnly ? flow : undefined));
  const unfoldedFlow = useMemo(() => opened && unfolded(opened), [opened]);
  if (unfoldedFlow && unfoldedFlow !== opened) return placedFlowOf(unfoldedFlow);
  // A flow from before the selection may lack the very note that is being typed in.
  return isTyping && earlier.selection === now.selection ? earlier : now;
}

/** The part that is drawn again at each frame of a drag. */
function LiveDrawing({ scene, problems }: { scene: Scene; problems: Problem[] }): ReactNode {
  const session = useSession();
  const canvas = useCanvas();
  const readOnly = useSessionState((state) => state.readOnly);
  const selection = useSessionState((state) => state.selection);
  const layers = useSessionStore(lightingStore, (state) => state.layers);
  const { nodes, edges } = useElements(scene, {
    selection: useMotion(({ boxed }) => boxed) ?? selection,
    problems: useMemo(() => worstFirst(problems), [problems]),
    lighting: useMemo(() => blend(layers.map(({ lighting }) => lighting)), [layers]),
    dead: useSessionState(({ proofs }) => proofs?.impossible),
  });
  const OthersOnCanvas = usePresenceParts()?.OthersOnCanvas;
  const moved = useMotion((motion) => motion.moved);
  const shown = useMemo(
    () =>
      moved
        ? nodes.map((node) => (moved.has(node.id) ? { ...node, position: moved.get(node.id) ?? node.position } : node))
        : nodes,
    [nodes, moved],
  );
  const extras = useMemo(
    (): Extras => ({ ...(!readOnly && FOR_EDITORS), onTroubleClick: (id) => showProblemsAt(session, id) }),
    [session, readOnly],
  );
  return (
    <ExtrasContext value={extras}>
      <Drawing
        {...HABITS}
        {...useMemo(() => gestureHandlers(session, canvas), [session, canvas])}
        aria-label="Canvas"
        tabIndex={-1}
        nodes={shown}
        edges={edges}
        nodesDraggable={!readOnly}
      >
        <MotionLayer />
        {OthersOnCanvas && <OthersOnCanvas scene={scene} />}
      </Drawing>
    </ExtrasContext>
  );
}

function showProblemsAt(session: FlowSession, id: string): void {
  goTo(session, worstFirst(session.state.problems).find(({ at }) => at === id) ?? { at: id });
  openDock(session, 'problems');
}
