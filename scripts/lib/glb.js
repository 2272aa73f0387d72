// Writes a binary glTF, in Node or in a browser.

/** @type {Record<string, number>} */
const COMPONENTS = { Float32Array: 5126, Uint16Array: 5123, Uint32Array: 5125 };
/** @type {Record<number, string>} */
const TYPES = { 1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4" };

export class Glb {
  /** @type {Record<string, any>} */
  json = { asset: { version: "2.0" }, accessors: [], bufferViews: [] };
  /** @type {Uint8Array[]} */
  #chunks = [];
  #length = 0;

  /** Adds a buffer view, and returns its index. @param {ArrayBufferView} data */
  view({ buffer, byteOffset, byteLength }) {
    this.#chunks.push(new Uint8Array(buffer, byteOffset, byteLength), new Uint8Array(-byteLength & 3));
    const index = this.json.bufferViews.push({ buffer: 0, byteOffset: this.#length, byteLength }) - 1;
    this.#length += byteLength + (-byteLength & 3);
    return index;
  }

  /**
   * Adds an accessor, and returns its index.
   * @param {Float32Array | Uint16Array | Uint32Array} data
   * @param {number} size of an element
   */
  accessor(data, size) {
    const shape = { type: TYPES[size], componentType: COMPONENTS[data.constructor.name], count: data.length / size };
    return this.json.accessors.push({ bufferView: this.view(data), ...shape }) - 1;
  }

  bytes() {
    const encode = (/** @type {string} */ text) => new TextEncoder().encode(text);
    const json = encode(JSON.stringify({ ...this.json, buffers: [{ byteLength: this.#length }] }));
    const padding = encode(" ".repeat(-json.length & 3));
    const [textLength, word] = [
      json.length + padding.length,
      (/** @type {number} */ it) => new Uint8Array(Uint32Array.of(it).buffer),
    ];
    const file = new Uint8Array(28 + textLength + this.#length);
    const head = [encode("glTF"), word(2), word(file.length), word(textLength), encode("JSON"), json, padding];
    let at = 0;
    for (const chunk of [...head, word(this.#length), encode("BIN\0"), ...this.#chunks]) {
      file.set(chunk, at);
      at += chunk.length;
    }
    return file;
  }
}
