import type { ReactElement } from 'react';
import type { Shape } from '~/rules/gurps/gestalt/arrange';
import { Chip } from '~/ui/Button';

const SHAPES = [
  ['line', 'Line'],
  ['circle', 'Circle'],
] as const;

type Props = {
  shape: Shape | null;
  drawing: boolean;
  onDrawing: (drawing: boolean) => void;
  onShape: (shape: Shape) => unknown;
};

export const ShapeChips = ({ shape, drawing, onDrawing, onShape }: Props): ReactElement => (
  <>
    {SHAPES.map(([one, label]) => (
      <Chip
        key={one}
        on={!drawing && shape === one}
        onClick={() => {
          onDrawing(false);
          onShape(one);
        }}
      >
        {label}
      </Chip>
    ))}
    <Chip on={drawing} onClick={() => onDrawing(!drawing)}>
      Draw links
    </Chip>
  </>
);
