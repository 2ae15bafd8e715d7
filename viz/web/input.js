// Hands the mouse, fingers and keyboard to the module.
import { course, part, root, toModule } from './module.js';
import { arrive, figure, fit, moved, settle, writeAddress } from './view.js';

const [OTHER_MOMENT, FIELD_REFUSED] = [1, 2]; // after an action, as entry.c numbers them
const WHEEL_PIXELS_PER_DOUBLING = 400;
const WHEEL_LINE_PIXELS = 30;

let pointerDown = false;
let clicking = false; // a tap's click comes after its pointer is up
/** @type {number | undefined} */
let draggingPointer;
/** Those on the outside view. @type {Map<number, PointerEvent>} */
const fingers = new Map();

/** @type {(event: Event, selector: string) => Element | null} */
const within = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

/** @type {(event: PointerEvent) => [number, number]} */
function placeOf(event) {
    const { x, y, width } = figure.getBoundingClientRect();
    return [(event.clientX - x) / width, (event.clientY - y) / width];
}

function spread() {
    const [a, b] = fingers.values();
    return Math.max(Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY), 1);
}

/** @param {PointerEvent} event */
function press(event) {
    if (event.button !== 0 || within(event, 'button')) return;
    event.preventDefault();
    if (within(event, '#orbit')) fingers.set(event.pointerId, event);
    if (fingers.size > 1) draggingPointer = undefined;
    if (!event.isPrimary) return;
    if (course.commit()) settle();
    const grabbed = course.grab(...placeOf(event));
    if (grabbed < 0) return;
    draggingPointer = event.pointerId;
    part('handles').setPointerCapture(event.pointerId);
    /** @type {HTMLElement | null} */ (document.querySelector(`[data-handle="${grabbed}"]`))?.focus({
        preventScroll: true,
    });
}

/** @param {PointerEvent} event */
function carry(event) {
    const before = fingers.size === 2 ? spread() : 0;
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, event);
    if (before) course.zoom(spread() / before);
    else if (event.pointerId === draggingPointer) course.drag(...placeOf(event));
    else return;
    moved();
}

/**
 * The wheel scrolls the page, unless the view was clicked or there is nothing to scroll. A trackpad's pinch has Ctrl.
 * @param {WheelEvent} event
 */
function turnWheel(event) {
    const view = within(event, '#orbit');
    if (!view || !(event.ctrlKey || view.matches(':focus-within') || root.scrollHeight <= root.clientHeight)) return;
    event.preventDefault();
    course.zoom(2 ** ((-event.deltaY * (event.deltaMode ? WHEEL_LINE_PIXELS : 1)) / WHEEL_PIXELS_PER_DOUBLING));
    moved();
}

/** @param {Event} event */
function change({ target: input }) {
    if (!(input instanceof HTMLInputElement) || !input.dataset.parameter) return;
    const [index, value] = [Number(input.dataset.parameter), Number(input.value)];
    if (input.type === 'text') return void course.edit(index, toModule(input.value));
    if (input.type === 'radio') course.choose(index, value);
    else course.slide(index, value, !pointerDown);
    input.focus({ preventScroll: true }); // which Safari does not give, and which keeps it in view on a phone
    moved();
}

/** Drawing waits for the end of a click, or its button could move from under it. */
function leaveField() {
    if (!course.commit()) return;
    if (clicking) addEventListener('mouseup', () => setTimeout(settle), { once: true });
    else settle();
}

/** @param {MouseEvent} event */
function click(event) {
    const button = within(event, 'button[data-action]');
    if (!(button instanceof HTMLElement)) return;
    button.closest('dialog')?.close();
    writeAddress('replaceState');
    const aftermath = course.act(Number(button.dataset.action), Number(button.dataset.argument));
    if (aftermath === OTHER_MOMENT) {
        draggingPointer = undefined;
        writeAddress('pushState');
        return arrive();
    }
    if (button.lang) fit();
    settle();
    if (aftermath === FIELD_REFUSED) /** @type {HTMLElement} */ (document.querySelector('[aria-invalid=true]')).focus();
    else if (button.closest('#checking, .options')) part('reply').scrollIntoView({ block: 'nearest' });
}

/** @type {(event: KeyboardEvent) => void} */
function pressShortcut(event) {
    const button = document.querySelector(`[aria-keyshortcuts~="${CSS.escape(event.key)}" i]`);
    if (!(button instanceof HTMLElement) || (event.repeat && !button.closest('#orbit'))) return;
    event.preventDefault();
    button.click();
}

/** @type {(event: KeyboardEvent, field: HTMLInputElement) => void} */
function keyInField(event, field) {
    if (event.key === 'Escape' && field.dataset.parameter) {
        course.edit(Number(field.dataset.parameter), 0);
        field.blur();
        settle();
    } else if (event.key === 'Enter' && !event.isComposing) {
        if (field.enterKeyHint === 'go') pressShortcut(event);
        else if (course.commit()) settle();
    }
}

/** @type {Record<string, [number, number] | undefined>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {KeyboardEvent} event */
function keyDown(event) {
    delete root.dataset.pointer;
    if (event.ctrlKey || event.altKey || event.metaKey || document.querySelector('dialog[open]')) return;
    const { target: focused, key } = event;
    const way = arrows[key];
    if (focused instanceof HTMLInputElement && focused.type === 'text') {
        keyInField(event, focused);
    } else if (focused instanceof HTMLInputElement && key === 'Escape') {
        focused.blur();
    } else if (focused instanceof HTMLInputElement && way) {
        if (focused.type !== 'range') return;
        event.preventDefault();
        course.nudge(Number(focused.dataset.parameter), Number(focused.dataset.handle), ...way, event.shiftKey);
        moved();
    } else if (!(way && event.shiftKey) && !(focused instanceof HTMLButtonElement && key === 'Enter')) {
        pressShortcut(event);
    }
}

export function listenToStudent() {
    part('handles').addEventListener('pointerdown', press);
    part('handles').addEventListener('pointermove', carry);
    part('handles').addEventListener('wheel', turnWheel, { passive: false });
    for (const type of /** @type {const} */ (['pointerdown', 'pointerup', 'pointercancel']))
        addEventListener(type, event => {
            root.dataset.pointer = ''; // which hides a handle's focus ring
            pointerDown = type === 'pointerdown';
            if (pointerDown) return;
            draggingPointer = undefined;
            fingers.delete(event.pointerId);
        });
    addEventListener('focusin', ({ target: field }) => {
        if (!(field instanceof HTMLInputElement) || field.type !== 'text' || !field.dataset.parameter) return;
        course.take(Number(field.dataset.parameter));
        field.select();
    });
    for (const type of ['mousedown', 'mouseup']) addEventListener(type, () => (clicking = type === 'mousedown'));
    addEventListener('focusout', leaveField);
    addEventListener('hashchange', () => (draggingPointer = undefined));
    addEventListener('input', change);
    addEventListener('click', click);
    addEventListener('keydown', keyDown);
}
