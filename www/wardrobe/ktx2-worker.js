// Transcodes one KTX2 texture with Basis Universal. It is a classic worker, as the transcoder is no module.

/** The transcoder's number for plain RGBA. */
const RGBA = 13;
/** The most pixels that are transcoded, as a small file can claim any size. */
const MOST_PIXELS = 8192 * 8192;

addEventListener("message", async ({ data: { bytes, side, script, wasm } }) => {
  try {
    /** @type {any} */
    const scope = self;
    scope.importScripts(script);
    const basis = await scope.BASIS({ locateFile: () => wasm });
    basis.initializeBasis();
    const file = new basis.KTX2File(bytes);
    // The smallest mipmap that is still large enough.
    const longest = Math.max(file.getWidth(), file.getHeight());
    const level = Math.max(0, Math.min(file.getLevels() - 1, Math.floor(Math.log2(longest / side))));
    const [width, height] = [file.getWidth(), file.getHeight()].map((size) => Math.max(1, size >> level));
    if (!file.isValid() || width * height > MOST_PIXELS || !file.startTranscoding()) return postMessage(null);
    const pixels = new Uint8Array(4 * width * height);
    const isDone = file.transcodeImage(pixels, level, 0, 0, RGBA, 0, -1, -1);
    postMessage(isDone ? new ImageData(new Uint8ClampedArray(pixels.buffer), width) : null);
  } catch {
    postMessage(null);
  }
});
