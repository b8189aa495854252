/** Draws that depend only on the seed. Saved sheets rely on the sequence, so it must never change. */
export interface Random {
  /** Above 0 and below 1. */
  uniform(): number;
  /** Mean 0 and SD 1. */
  normal(): number;
}

const [MODULUS_1, MODULUS_2] = [4294967087, 4294944443];

/** FNV-1a, then MurmurHash3's final mixing, so that the seeds 1 and 2 have nothing in common. */
function hash(text: string): number {
  let bits = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) bits = Math.imul(bits ^ text.charCodeAt(i), 0x01000193);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

function remainder(value: number, modulus: number): number {
  return ((value % modulus) + modulus) % modulus;
}

/** L'Ecuyer's MRG32k3a with Box-Muller normals. R has the same pair, so it can check every draw. */
export function seededRandom(seed: number | string): Random {
  let [a0, a1, a2, b0, b1, b2] = [0, 1, 2, 3, 4, 5].map((k) => (hash(`${k}:${seed}`) >>> 2) + 1);
  let spare: number | undefined;

  function uniform(): number {
    const a = remainder(1403580 * a1 - 810728 * a0, MODULUS_1);
    const b = remainder(527612 * b2 - 1370589 * b0, MODULUS_2);
    a0 = a1;
    a1 = a2;
    a2 = a;
    b0 = b1;
    b1 = b2;
    b2 = b;
    return (a > b ? a - b : a - b + MODULUS_1) / (MODULUS_1 + 1);
  }

  function normal(): number {
    const saved = spare;
    spare = undefined;
    if (saved !== undefined) return saved;
    const angle = 2 * Math.PI * uniform();
    const radius = Math.sqrt(-2 * Math.log(uniform()));
    spare = radius * Math.sin(angle);
    return radius * Math.cos(angle);
  }

  return { uniform, normal };
}
