export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0, n = values.length; i < n; i++) total += values[i];
  return total;
}
