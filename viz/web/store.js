// Progress and homework, in the browser's storage.
import { course, fromModule, root, toModule } from './module.js';

const STORE = 'projviz';
const STORE_VERSION = 1;

/** @typedef {{dark?: boolean, language?: string}} Preferences */

/** As stored when the page opened, or chosen since. @type {Preferences} */
export const preferred = {};
let storeWorks = true;

/** @param {boolean} refused */
function stopStoring(refused) {
    storeWorks = false;
    course.warnUnsaved(refused);
}

/**
 * Adds what is stored, perhaps by another tab, to what is solved and spent. What cannot be understood is left alone.
 * @returns {Preferences & {place?: string}}
 */
function readProgress() {
    try {
        const text = localStorage.getItem(STORE);
        if (text === null) return {};
        const { version, solved, place, dark, language, spent } = JSON.parse(text);
        if (version === STORE_VERSION && typeof solved === 'string' && typeof place === 'string') {
            course.addSolved(toModule(solved));
            if (typeof spent === 'string') course.addSpent(toModule(spent));
            return {
                place,
                dark: typeof dark === 'boolean' ? dark : undefined,
                language: typeof language === 'string' ? language : undefined,
            };
        }
        stopStoring(false);
    } catch (error) {
        stopStoring(error instanceof DOMException);
    }
    return {};
}

/** Returns where the reader left off. */
export function restoreProgress() {
    const { place, ...stored } = readProgress();
    Object.assign(preferred, stored);
    storeWorks = true; // opening a link clears any warning, which keepProgress then repeats
    return place;
}

/** @param {Preferences} chosen just now; for the rest, another tab's choice may be the newer */
export function keepProgress(chosen = {}) {
    Object.assign(preferred, chosen);
    const stored = storeWorks ? readProgress() : {};
    if (!storeWorks) return;
    const progress = {
        version: STORE_VERSION,
        ...stored,
        ...chosen,
        place: root.dataset.homework ? (stored.place ?? '') : fromModule(course.link()).split('?')[0],
        solved: fromModule(course.solved()),
        spent: fromModule(course.spent()) || undefined,
    };
    try {
        localStorage.setItem(STORE, JSON.stringify(progress));
    } catch {
        stopStoring(true);
    }
}

/** @type {Record<string, (...values: number[]) => unknown>} */
export const storeOperations = {
    keepTheme: dark => keepProgress({ dark: Boolean(dark) }),
    keepLanguage: code => keepProgress({ language: fromModule(code) }),
    keepProgress: () => keepProgress(),
    stored(key, tabOnly) {
        try {
            const text = (tabOnly ? sessionStorage : localStorage).getItem(fromModule(key));
            return text === null ? 0 : toModule(text);
        } catch {
            return 0;
        }
    },
    store(key, text, tabOnly) {
        try {
            (tabOnly ? sessionStorage : localStorage).setItem(fromModule(key), fromModule(text));
            return true;
        } catch {
            return false;
        }
    },
};
