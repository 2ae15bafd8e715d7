// When to draw, and the address.
import { course, fromModule, part } from './module.js';

const FRAME_MS = 1000 / 60;
const SETTLE_MS = 200; // browsers limit how often the address may change
const SKETCH_WIDTH = 128;

export const figure = /** @type {HTMLCanvasElement} */ (part('canvas'));

let slow = false;
let settling = 0;
let playing = false;
let room = 0;

const isStacked = () => getComputedStyle(figure).getPropertyValue('--stacked') !== '';

/** A figure that is too slow to follow the hand is hurried while it moves. */
export function draw(moving = false) {
    const width = Math.max(Math.round(figure.getBoundingClientRect().width * devicePixelRatio), 1);
    const hurried = moving && slow;
    const start = performance.now();
    course.draw(width, room, isStacked(), moving, hurried);
    if (!hurried) slow = performance.now() - start > FRAME_MS;
}

/** Lays the step out round a small sketch, and gives the figure what height is left. It holds while the step does. */
export function fit() {
    course.draw(SKETCH_WIDTH, 0, isStacked(), false, true);
    const { width, height } = figure.getBoundingClientRect();
    room = (innerHeight - 2 - Math.round(part('course').getBoundingClientRect().height - height)) / width;
}

/** @param {'pushState' | 'replaceState'} how */
export function writeAddress(how) {
    clearTimeout(settling);
    const address = `#${fromModule(course.link())}`;
    try {
        history[address === location.hash ? 'replaceState' : how]('written', '', address);
    } catch {
        // A sandboxed frame may have no address to write.
    }
}

/** @param {number} before the last frame's time */
function play(before) {
    requestAnimationFrame(now => {
        // A hidden tab gets no frames, and takes up where it was.
        playing = Boolean(course.advance(Math.min(Math.max(now - before, 0), SETTLE_MS) / 1000));
        if (!playing) return settle();
        draw(true);
        play(now);
    });
}

export function settle() {
    course.keepWork();
    draw();
    writeAddress('replaceState');
    if (!playing && (playing = Boolean(course.advance(0)))) play(performance.now());
}

/** Draws one of a stream of changes, and the fine picture and the address once they pause. */
export function moved() {
    if (playing) return; // the next frame shows it
    draw(true);
    clearTimeout(settling);
    settling = setTimeout(settle, SETTLE_MS);
}

/** After another moment has taken the place of the last. */
export function arrive() {
    document.querySelectorAll('dialog').forEach(dialog => dialog.close());
    fit();
    settle();
    (part('name') ?? part('heading')).focus({ preventScroll: true });
    scrollTo(0, 0);
}

/** Redraws when the window changes size, or moves to a screen of another density. */
export function watchScreen() {
    const watchDensity = () =>
        matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
            'change',
            () => (draw(), watchDensity()),
            { once: true },
        );
    watchDensity();
    let drawnWidth = figure.clientWidth;
    addEventListener('resize', () => isStacked() || (fit(), draw()));
    new ResizeObserver(() => {
        if (drawnWidth !== figure.clientWidth) requestAnimationFrame(() => draw());
        drawnWidth = figure.clientWidth;
    }).observe(figure);
}
