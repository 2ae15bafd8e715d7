// Joins the module to the browser: input goes to entry.c, and its HTML, address and progress come back.
import { canvasOperations } from './canvas.js';
import { morph } from './morph.js';

const STORE = 'projviz';
const STORE_VERSION = 1;
const FRAME_MS = 1000 / 60;
const SETTLE_MS = 200; // browsers limit how often the address may change

/** @param {string} id */
const part = id => /** @type {HTMLElement} */ (document.getElementById(id));
const root = document.documentElement;
const figure = /** @type {HTMLCanvasElement} */ (part('canvas'));
const prefersDark = matchMedia('(prefers-color-scheme: dark)');
let target = figure;

// ---- The module

/** @type {() => ArrayBuffer} */
const memory = () => /** @type {WebAssembly.Memory} */ (instance.exports.memory).buffer;

/** @param {number} at */
function fromModule(at) {
    const bytes = new Uint8Array(memory(), at);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** @param {string} text */
function toModule(text) {
    const bytes = new TextEncoder().encode(text);
    const at = course.allocate(bytes.length + 1);
    new Uint8Array(memory(), at).set(bytes);
    return at;
}

const encoded = atob(part('module').textContent ?? '');
const code = new Uint8Array(encoded.length).map((_, i) => encoded.charCodeAt(i));
const { instance } = await WebAssembly.instantiate(code, {
    canvas: canvasOperations(() => target, memory),
    page: {
        show: (/** @type {number} */ id, /** @type {number} */ html) => morph(part(fromModule(id)), fromModule(html)),
        openDialog: (/** @type {number} */ id) => /** @type {HTMLDialogElement} */ (part(fromModule(id))).showModal(),
        saveFigure,
        keepProgress,
    },
    // The C library's files, of which there are none: each call answers EBADF.
    wasi_snapshot_preview1: new Proxy({}, { get: () => () => 8 }),
});
const course = /** @type {Record<string, (...values: (number | boolean)[]) => number>} */ (instance.exports);

// ---- Progress

/** @type {boolean | undefined} */
let chosenDark;
let storeWorks = true;

/** @param {boolean} refused */
function stopStoring(refused) {
    storeWorks = false;
    course.warnUnsaved(refused);
}

/**
 * Adds what is stored, perhaps by another tab, to what is solved. What cannot be understood is left alone.
 * @returns {{place?: string, dark?: boolean}}
 */
function readProgress() {
    try {
        const text = localStorage.getItem(STORE);
        if (text === null) return {};
        const { version, solved, place, dark } = JSON.parse(text);
        if (version === STORE_VERSION && typeof solved === 'string' && typeof place === 'string') {
            course.addSolved(toModule(solved));
            return { place, dark };
        }
        stopStoring(false);
    } catch (error) {
        stopStoring(error instanceof DOMException);
    }
    return {};
}

function keepProgress(themeChosen = false) {
    if (themeChosen) chosenDark = Boolean(course.isDark());
    const stored = storeWorks ? readProgress() : {};
    if (!storeWorks) return;
    const place = fromModule(course.link()).split('?')[0];
    const dark = themeChosen ? chosenDark : stored.dark;
    const progress = { version: STORE_VERSION, place, dark, solved: fromModule(course.solved()) };
    try {
        localStorage.setItem(STORE, JSON.stringify(progress));
    } catch {
        stopStoring(true);
    }
}

// ---- Drawing, and the address

let slow = false;
let settling = 0;
let pointerDown = false;
/** @type {number | undefined} */
let draggingPointer;

/** A figure that is too slow to follow the hand is hurried while it moves. */
function draw(moving = false) {
    const stacked = getComputedStyle(figure).getPropertyValue('--stacked') !== '';
    const width = Math.max(Math.round(figure.getBoundingClientRect().width * devicePixelRatio), 1);
    const hurried = moving && slow;
    const start = performance.now();
    course.draw(width, stacked, moving, hurried);
    if (!hurried) slow = performance.now() - start > FRAME_MS;
}

/** @param {'pushState' | 'replaceState'} how */
function writeAddress(how) {
    clearTimeout(settling);
    const address = `#${fromModule(course.link())}`;
    try {
        if (address !== location.hash) history[how](null, '', address);
    } catch {
        // A sandboxed frame may have no address to write.
    }
}

function settle() {
    draw();
    writeAddress('replaceState');
}

/** Draws one of a stream of changes, and the fine picture and the address once they pause. */
function moved() {
    draw(true);
    clearTimeout(settling);
    settling = setTimeout(settle, SETTLE_MS);
}

/** After another moment has taken the place of the last. */
function arrive() {
    draggingPointer = undefined;
    document.querySelectorAll('dialog').forEach(dialog => dialog.close());
    settle();
    part('heading').focus({ preventScroll: true });
    scrollTo(0, 0);
}

/** @type {(name: number, width: number) => void} */
function saveFigure(name, width) {
    const link = Object.assign(document.createElement('a'), { download: fromModule(name) });
    target = document.createElement('canvas');
    course.drawFigure(width);
    link.href = target.toDataURL();
    target = figure;
    link.click();
}

/** Redraws when the page moves to a screen of another density. */
function watchDensity() {
    const changed = () => (draw(), watchDensity());
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true });
}

// ---- Input

/** @type {(event: PointerEvent) => [number, number]} */
function placeOf(event) {
    const { x, y, width } = figure.getBoundingClientRect();
    return [(event.clientX - x) / width, (event.clientY - y) / width];
}

part('handles').addEventListener('pointerdown', event => {
    if (event.button !== 0 || !event.isPrimary) return;
    event.preventDefault();
    const grabbed = course.grab(...placeOf(event));
    if (grabbed < 0) return;
    draggingPointer = event.pointerId;
    part('handles').setPointerCapture(event.pointerId);
    /** @type {HTMLElement | null} */ (document.querySelector(`[data-handle="${grabbed}"]`))?.focus({
        preventScroll: true,
    });
});

part('handles').addEventListener('pointermove', event => {
    if (event.pointerId !== draggingPointer) return;
    course.drag(...placeOf(event));
    moved();
});

for (const type of ['pointerdown', 'pointerup', 'pointercancel'])
    addEventListener(type, () => {
        root.dataset.pointer = ''; // which hides a handle's focus ring
        pointerDown = type === 'pointerdown';
        if (!pointerDown) draggingPointer = undefined;
    });

addEventListener('input', ({ target: input }) => {
    if (!(input instanceof HTMLInputElement)) return;
    const [index, value] = [Number(input.dataset.parameter), Number(input.value)];
    if (input.type === 'radio') course.choose(index, value);
    else course.slide(index, value, !pointerDown);
    moved();
});

addEventListener('click', event => {
    const button = event.target instanceof Element ? event.target.closest('button') : null;
    if (!button?.dataset.action) return;
    writeAddress('replaceState');
    if (!course.act(Number(button.dataset.action), Number(button.dataset.argument))) return settle();
    writeAddress('pushState');
    arrive();
});

/** @type {Record<string, [number, number] | undefined>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

addEventListener('keydown', event => {
    delete root.dataset.pointer;
    if (event.ctrlKey || event.altKey || event.metaKey || document.querySelector('dialog[open]')) return;
    const { target: focused, key } = event;
    const way = arrows[key];
    if (focused instanceof HTMLInputElement && key === 'Escape') {
        focused.blur();
    } else if (focused instanceof HTMLInputElement && way) {
        if (focused.type !== 'range') return;
        event.preventDefault();
        course.nudge(Number(focused.dataset.parameter), Number(focused.dataset.handle), ...way, event.shiftKey);
        moved();
    } else if (
        !event.repeat &&
        !(way && event.shiftKey) &&
        !(focused instanceof HTMLButtonElement && key === 'Enter')
    ) {
        const button = document.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}" i]`);
        if (!(button instanceof HTMLElement)) return;
        event.preventDefault();
        button.click();
    }
});

addEventListener('hashchange', () => {
    course.open(toModule(location.hash));
    keepProgress();
    arrive();
});

function followTheme() {
    course.setDark(chosenDark ?? ('dark' in root.dataset || prefersDark.matches));
    draw();
}

// ---- Start

course._initialize();
course.begin();
const saved = readProgress();
chosenDark = typeof saved.dark === 'boolean' ? saved.dark : undefined;
course.open(toModule(location.hash || root.dataset.start || saved.place || ''));
storeWorks = true; // opening cleared any warning, which this repeats
keepProgress();
part('unready').remove();
part('course').hidden = false;
followTheme();
writeAddress('replaceState');
prefersDark.addEventListener('change', followTheme);
watchDensity();
let drawnWidth = figure.clientWidth;
new ResizeObserver(() => {
    if (drawnWidth !== figure.clientWidth) requestAnimationFrame(() => draw());
    drawnWidth = figure.clientWidth;
}).observe(figure);
