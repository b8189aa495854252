/** Whole numbers up to this size have at most 15 digits, which a double always keeps. */
const LARGEST_WHOLE = 1e15;
/** The largest power of ten that a double holds exactly. */
const LARGEST_SCALE = 1e22;

/** The power of ten that makes every value whole, or NaN if they are not all decimals of 15 digits or fewer. */
function decimalScale(samples: Float64Array[]): number {
  let scale = 1;
  let largest = 0;
  for (const values of samples) {
    for (let i = 0; i < values.length; i++) {
      const size = Math.abs(values[i]);
      if (size > largest) largest = size;
      while (scale <= LARGEST_SCALE && Math.round(size * scale) / scale !== size) scale *= 10;
      if (scale > LARGEST_SCALE || largest * scale > LARGEST_WHOLE) return NaN;
    }
  }
  return scale;
}

/**
 * Subtraction for the values of these samples. A double holds 1000000000000.4 only to within 0.0001, and
 * plain subtraction lays that error bare, so values that were typed as decimals are subtracted as decimals.
 */
export function decimalGap(samples: Float64Array[]): (a: number, b: number) => number {
  const scale = decimalScale(samples);
  return Number.isNaN(scale)
    ? (a, b) => a - b
    : (a, b) => (Math.round(a * scale) - Math.round(b * scale)) / scale;
}
