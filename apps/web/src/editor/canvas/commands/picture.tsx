import type { Flow, FlowShape } from '@signalbox/graph';
import { ReactFlowProvider } from '@xyflow/react';
import { domToBlob } from 'modern-screenshot';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { Drawing } from '../../../flow-ui/drawing/drawing.tsx';
import { type Box, grown } from '../../../flow-ui/layout/box.ts';
import { boundsOfScene } from '../../../flow-ui/scene/bounds.ts';
import { useElements } from '../../../flow-ui/scene/use-elements.ts';
import { type Scene, useScene } from '../../../flow-ui/scene/use-scene.ts';
import { download } from '../../../ui/download.ts';

import { embeddedFonts } from './picture-fonts.ts';

/** Browsers refuse a larger canvas: Safari's limit is on the area, and the others' on a side. */
const MOST_PIXELS = { side: 16_384, area: 4096 * 4096 };
const UNMARKED = { selection: [] };

/** Saves the whole flow as a PNG. It is drawn afresh out of sight, so with no selection, badge or handle. */
export async function exportPicture(flow: Flow, shape: FlowShape, scene: Scene): Promise<void> {
  const frame = grown(boundsOfScene(scene), 40);
  const { width, height } = frame;
  const host = document.body.appendChild(Object.assign(document.createElement('div'), { inert: true }));
  Object.assign(host.style, { position: 'fixed', top: '0', left: '100vw', width: `${width}px`, height: `${height}px` });
  const root = createRoot(host);
  try {
    await new Promise<void>((onDrawn) =>
      root.render(<Picture flow={flow} shape={shape} frame={frame} onDrawn={onDrawn} />),
    );
    const scale = Math.min(
      2,
      MOST_PIXELS.side / Math.max(width, height),
      Math.sqrt(MOST_PIXELS.area / (width * height)),
    );
    download(
      `${flow.name}.png`,
      await domToBlob(host.firstElementChild ?? host, { scale, font: { cssText: await embeddedFonts() } }),
    );
  } finally {
    root.unmount();
    host.remove();
  }
}

function Picture({
  flow,
  shape,
  frame,
  onDrawn,
}: {
  flow: Flow;
  shape: FlowShape;
  frame: Box;
  onDrawn(): void;
}): ReactNode {
  return (
    <ReactFlowProvider>
      <Drawing
        whole
        {...useElements(useScene(flow, shape), UNMARKED)}
        defaultViewport={{ x: -frame.x, y: -frame.y, zoom: 1 }}
        onInit={() => requestAnimationFrame(onDrawn)}
      />
    </ReactFlowProvider>
  );
}
