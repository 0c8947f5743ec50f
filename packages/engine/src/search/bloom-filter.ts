const BITS_PER_KEY = 12;
const PROBES = 6;

/** MurmurHash3's last step, which spreads keys that differ little. */
function scatter(key: number): number {
  const once = Math.imul(key ^ (key >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 1;
}

/** The next size that is at most 8 times a power of two, and so can be halved until almost nothing is left. */
function halvableSize(bytes: number): number {
  const step = 2 ** Math.max(0, Math.ceil(Math.log2(bytes / 8)));
  return Math.max(1, Math.ceil(bytes / step)) * step;
}

/** A set of keys that never misses one of its own, and claims about one in 400 others. */
export class BloomFilter {
  #bytes: Uint8Array;

  constructor(keys: ReadonlySet<number>) {
    const bytes = new Uint8Array(halvableSize((keys.size * BITS_PER_KEY) / 8));
    this.#bytes = bytes;
    for (const key of keys) {
      for (let probe = 0; probe < PROBES; probe += 1) {
        const bit = this.#bitOf(key, probe);
        bytes[bit >>> 3] = (bytes[bit >>> 3] ?? 0) | (1 << (bit & 7));
      }
    }
  }

  get size(): number {
    return this.#bytes.length;
  }

  has(key: number): boolean {
    for (let probe = 0; probe < PROBES; probe += 1) {
      const bit = this.#bitOf(key, probe);
      if (!((this.#bytes[bit >>> 3] ?? 0) & (1 << (bit & 7)))) return false;
    }
    return true;
  }

  /** Gives up half of its memory, for more false claims. It needs no keys for that, and still misses none. */
  halve(): void {
    const [bytes, half] = [this.#bytes, this.size / 2];
    if (Number.isInteger(half)) this.#bytes = bytes.slice(0, half).map((byte, at) => byte | (bytes[half + at] ?? 0));
  }

  #bitOf(key: number, probe: number): number {
    return scatter(key + Math.imul(probe, 0x9e3779b1)) % (this.#bytes.length * 8);
  }
}
