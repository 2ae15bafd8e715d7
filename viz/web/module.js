// The WebAssembly module, and texts on their way in and out of it.

/** @param {string} id */
export const part = id => /** @type {HTMLElement} */ (document.getElementById(id));
export const root = document.documentElement;

/** Its entry points, once it is loaded. @type {Record<string, (...values: (number | boolean)[]) => number>} */
export const course = {};

export const memory = () => /** @type {WebAssembly.Memory} */ (/** @type {unknown} */ (course.memory)).buffer;

/** @param {number} at */
export function fromModule(at) {
    const bytes = new Uint8Array(memory(), at);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** @param {string | Uint8Array | Uint8ClampedArray} data */
export function toModule(data) {
    const bytes = typeof data === 'string' ? new TextEncoder().encode(data) : data;
    const at = course.allocate(bytes.length + 1);
    new Uint8Array(memory(), at).set(bytes);
    return at;
}

/** @param {WebAssembly.Imports} imports what browser.h declares */
export async function loadModule(imports) {
    const encoded = atob(part('module').textContent ?? '');
    const packed = new Uint8Array(encoded.length);
    for (let i = 0; i < packed.length; i++) packed[i] = encoded.charCodeAt(i);
    const unpacking = new Response(packed).body?.pipeThrough(new DecompressionStream('gzip'));
    const code = await new Response(unpacking).arrayBuffer();
    // The C library's files, of which there are none: each call answers EBADF.
    const files = new Proxy({}, { get: () => () => 8 });
    const { instance } = await WebAssembly.instantiate(code, { ...imports, wasi_snapshot_preview1: files });
    Object.assign(course, instance.exports);
    course._initialize();
}
