// Files that leave the page, and pictures that come into it.
import { course, fromModule } from './module.js';
import { figure } from './view.js';

/** Where the next figure is drawn. */
export let easel = figure;

/** @type {(name: string, href: string) => void} */
const download = (name, href) => Object.assign(document.createElement('a'), { download: name, href }).click();

/** @type {Record<string, (...values: number[]) => void>} */
export const fileOperations = {
    saveFigure(name, width) {
        easel = document.createElement('canvas');
        course.drawFigure(width);
        download(fromModule(name), easel.toDataURL());
        easel = figure;
    },
};
