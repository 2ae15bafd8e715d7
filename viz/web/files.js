// Files that leave the page, and pictures that come into it.
import { course, fromModule, part, toModule } from './module.js';
import { figure, settle } from './view.js';

/** Where the next figure is drawn. */
export let easel = figure;

const chooser = /** @type {HTMLInputElement} */ (part('chooser'));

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
    saveText: (name, text) =>
        download(fromModule(name), `data:text/plain;charset=utf-8,${encodeURIComponent(fromModule(text))}`),
    choosePicture: () => chooser.click(),
};

/** @param {File} file */
async function usePicture(file) {
    let bytes;
    try {
        if (!course.offerPicture(toModule(file.name), file.size)) return;
        bytes = new Uint8Array(await file.arrayBuffer());
        if (!course.checkPicture(toModule(bytes), bytes.length)) return;
        const upright = await createImageBitmap(file);
        const scale = course.pictureScale(upright.width, upright.height);
        const [width, height] = [upright.width, upright.height].map(side => Math.max(Math.round(side * scale), 1));
        const shrunk = /** @type {OffscreenCanvasRenderingContext2D} */ (
            new OffscreenCanvas(width, height).getContext('2d')
        );
        shrunk.imageSmoothingQuality = 'high';
        shrunk.drawImage(upright, 0, 0, width, height);
        upright.close();
        course.usePicture(toModule(shrunk.getImageData(0, 0, width, height).data), width, height);
    } catch {
        course.refusePicture(bytes !== undefined);
    }
}

export function listenForPictures() {
    let queue = Promise.resolve();
    /** @param {Iterable<File>} files a slide and a sky may come together */
    function take(files) {
        course.clearNotice();
        for (const file of files)
            queue = queue.then(async () => {
                await usePicture(file);
                settle();
                part('notice').scrollIntoView({ block: 'nearest' });
            });
    }
    chooser.addEventListener('change', () => {
        take(chooser.files ?? []);
        chooser.value = ''; // so that the same file can be chosen again
    });
    addEventListener('dragover', event => event.dataTransfer?.types.includes('Files') && event.preventDefault());
    addEventListener('drop', event => {
        if (!event.dataTransfer?.files.length) return;
        event.preventDefault();
        document.querySelectorAll('dialog').forEach(dialog => dialog.close());
        take(event.dataTransfer.files);
    });
}
