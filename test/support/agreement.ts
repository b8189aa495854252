/**
 * Expects the same shape, and each number within a relative tolerance. R's own rounding reaches the
 * tenth digit on some fixtures, hence the default. A null, which is R's NA, stands for "n/a".
 */
export function expectAgreement(actual, expected, tolerance = 1e-9) {
  const snap = (value, wanted) => {
    if (Array.isArray(value)) return value.map((each, i) => snap(each, wanted?.[i]));
    if (value === "n/a" && wanted === null) return null;
    const agrees = typeof value === "number" && Math.abs(value - wanted) <= tolerance * Math.abs(wanted);
    return agrees ? wanted : value;
  };
  expect(snap(actual, expected)).toEqual(expected);
}
