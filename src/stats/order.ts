export function sorted(values: ArrayLike<number>): Float64Array {
  return new Float64Array(values).sort();
}

/** Interpolates between neighbours in sorted values, as Sheets' QUARTILE and R's default do. */
export function quantile(ascending: Float64Array, share: number): number {
  const position = (ascending.length - 1) * share;
  const below = ascending[Math.floor(position)];
  return below + (position % 1) * (ascending[Math.ceil(position)] - below);
}

/** The indexes that put the values in rising order. Ties keep their order. */
export function orderOf(values: ArrayLike<number>): Uint32Array {
  return new Uint32Array(values.length).map((_, i) => i).sort((a, b) => values[a] - values[b] || a - b);
}
