// Progress, in localStorage.
import { course, fromModule, toModule } from './module.js';

const STORE = 'projviz';
const STORE_VERSION = 1;

/** @typedef {{dark?: boolean, language?: string}} Preferences */

/** As stored when the page opened, or chosen since. @type {Preferences} */
export const preferred = {};
/** Another tab's choices give way only to a newer one. @type {Preferences} */
let newlyPreferred = {};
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

export function keepProgress() {
    const stored = storeWorks ? readProgress() : {};
    if (!storeWorks) return;
    const progress = {
        version: STORE_VERSION,
        ...stored,
        ...newlyPreferred,
        place: fromModule(course.link()).split('?')[0],
        solved: fromModule(course.solved()),
        spent: fromModule(course.spent()) || undefined,
    };
    newlyPreferred = {};
    try {
        localStorage.setItem(STORE, JSON.stringify(progress));
    } catch {
        stopStoring(true);
    }
}

/** @type {Record<string, (...values: number[]) => unknown>} */
export const storeOperations = {
    keepTheme: dark => (preferred.dark = newlyPreferred.dark = Boolean(dark)),
    keepLanguage: code => (newlyPreferred.language = fromModule(code)),
    keepProgress,
};
