// Reads and writes the pieces of Wasm's binary format.

type Piece = number | Uint8Array;

/** Encodes a number that is not negative. The result is valid both as signed and as unsigned LEB128. */
export const leb = (n: number): number[] => (n < 64 ? [n] : [(n & 127) | 128, ...leb(n >>> 7)]);

export const join = (...pieces: (Piece | Piece[])[]): Buffer<ArrayBuffer> =>
  Buffer.concat(pieces.flat().map((piece) => (typeof piece === "number" ? Buffer.of(piece) : piece)));

export const sized = (bytes: Uint8Array): Buffer => join(leb(bytes.length), bytes);

export const vector = (items: Uint8Array[]): Buffer => join(leb(items.length), items);

export const name = (text: string): Buffer => sized(Buffer.from(text));

export class Reader {
  at = 0;
  readonly bytes: Buffer;

  constructor(bytes: Buffer) {
    this.bytes = bytes;
  }

  get done(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    return this.bytes.readUInt8(this.at++);
  }

  leb(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  skip(numbers: number): void {
    for (let i = 0; i < numbers; i++) this.leb();
  }

  sized(): Buffer {
    const length = this.leb();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  vector<T>(read: (index: number) => T): T[] {
    return Array.from({ length: this.leb() }, (_, index) => read(index));
  }
}
