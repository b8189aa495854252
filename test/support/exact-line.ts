/** The intercept, slope and squared residuals of whole numbers, from exact integer sums. */
export function exactLine(y, x) {
  const total = (at) => y.reduce((left, _, i) => left + at(BigInt(x[i]), BigInt(y[i])), 0n);
  const [n, sx, sy] = [BigInt(y.length), total((a) => a), total((_, b) => b)];
  const xx = n * total((a) => a * a) - sx * sx;
  const xy = n * total((a, b) => a * b) - sx * sy;
  const yy = n * total((_, b) => b * b) - sy * sy;
  return [
    Number(sy * xx - sx * xy) / Number(n * xx),
    Number(xy) / Number(xx),
    Number(yy * xx - xy * xy) / Number(n * xx),
  ];
}
