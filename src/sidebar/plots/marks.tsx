import { area, line } from "d3-shape";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { pointerPosition, type Scales, useScales } from "./plot";
import { dotSize, thinned } from "./thin";

export interface Points {
  xs: ArrayLike<number>;
  ys: ArrayLike<number>;
}

/** All the points as one path, which stays quick where thousands of circles would not. */
export function Dots({ xs, ys }: Points): JSX.Element {
  const scales = useScales();
  const path = useMemo(
    () =>
      thinned(xs, ys, scales.x, scales.y)
        .map(([left, top]) => `M${left} ${top}h0`)
        .join(""),
    [xs, ys, scales],
  );
  return <path class="dots" d={path} stroke-width={dotSize(xs.length)} stroke-opacity={0.72} />;
}

const SAMPLES = 80;
/** Far outside any plot, but not so far that a browser gives up on the path. */
const FAR = 1e4;

function useSamples(over?: [number, number]): {
  samples: number[];
  x: (value: number) => number;
  y: (value: number) => number;
} {
  const { x, y } = useScales();
  const [from, to] = over ?? x.domain();
  const samples = Array.from({ length: SAMPLES + 1 }, (_, i) => from + ((to - from) * i) / SAMPLES);
  return { samples, x, y: (value) => Math.max(-FAR, Math.min(FAR, y(value))) };
}

interface CurveProps {
  of: (x: number) => number;
  /** The stretch of x to draw; all of the axis if left out. */
  over?: [number, number];
  class?: string;
  color?: string;
}

export function Curve({ of, over, class: className = "line", color }: CurveProps): JSX.Element {
  const { samples, x, y } = useSamples(over);
  const path = line<number>(x, (at) => y(of(at))).defined((at) => Number.isFinite(of(at)));
  return <path class={className} style={{ stroke: color }} d={path(samples) ?? ""} />;
}

export function Band({
  of,
  class: className,
}: {
  of: (x: number) => [low: number, high: number];
  class: string;
}): JSX.Element {
  const { samples, x, y } = useSamples();
  const path = area<number>(
    x,
    (at) => y(of(at)[0]),
    (at) => y(of(at)[1]),
  ).defined((at) => of(at).every(Number.isFinite));
  return <path class={className} d={path(samples) ?? ""} />;
}

/** Text beside a place in the plot, on whichever side has room. */
function Tag({ x, y, children }: { x: number; y: number; children: ComponentChildren }): JSX.Element {
  const scales = useScales();
  const [left, right] = scales.x.range();
  const [bottom, top] = scales.y.range();
  const onLeft = scales.x(x) > (left + right) / 2;
  return (
    <text
      class="tag"
      x={scales.x(x) + (onLeft ? -9 : 9)}
      y={Math.min(bottom - 3, Math.max(top + 10, scales.y(y) + 3.5))}
      text-anchor={onLeft ? "end" : "start"}
    >
      {children}
    </text>
  );
}

/** Singles out one point. */
export function Ring({ x, y, label }: { x: number; y: number; label?: string }): JSX.Element {
  const scales = useScales();
  return (
    <>
      <circle class="ring" cx={scales.x(x)} cy={scales.y(y)} r={6} />
      {label && (
        <Tag x={x} y={y}>
          {label}
        </Tag>
      )}
    </>
  );
}

/** The point that is drawn nearest to a position in the plot's pixels. */
export function nearestPoint({ xs, ys }: Points, { x, y }: Scales, [left, top]: [number, number]): number {
  let [nearest, least] = [0, Infinity];
  for (let i = 0; i < xs.length; i++) {
    const distance = (x(xs[i]) - left) ** 2 + (y(ys[i]) - top) ** 2;
    if (distance < least) [nearest, least] = [i, distance];
  }
  return nearest;
}

/** Lets a click choose the nearest point. The screen must offer a way by keyboard too. */
export function Picker({ onPick, ...points }: Points & { onPick(point: number): void }): JSX.Element {
  const scales = useScales();
  const pickNearest = (event: MouseEvent): void =>
    onPick(nearestPoint(points, scales, pointerPosition(event)));
  return <rect class="picker" width={1000} height={1000} onPointerDown={pickNearest} />;
}

/** An entry of a legend: a line or a patch drawn with the class of its mark. */
export function Key({ mark, children }: { mark: string; children: ComponentChildren }): JSX.Element {
  return (
    <span>
      <svg viewBox="0 0 18 12" aria-hidden="true">
        <path class={mark} d={mark.startsWith("line") ? "M0 6h18" : "M1 1h16v10h-16z"} />
      </svg>
      {children}
    </span>
  );
}
