// Times the web page in headless Chromium at 1280x800: its first figure, and a drag on every step that has one.
import { centreOf, DESKTOP, everyStep, follow, launch, load, newTab, projviz } from './browser.js';

const median = values => [...values].sort((a, b) => a - b)[values.length >> 1];

/** Runs in the page. A frame lasts from an input event until the page is laid out and the canvas's pixels exist. */
function timeFrames() {
    const finish = () => {
        document.body.getBoundingClientRect();
        const copy = new OffscreenCanvas(1, 1).getContext('2d');
        copy.drawImage(document.querySelector('canvas'), 0, 0);
        copy.getImageData(0, 0, 1, 1);
        return performance.now();
    };
    new MutationObserver((_, observer) => {
        if (document.getElementById('course')?.hidden !== false) return;
        observer.disconnect();
        window.firstFigure = finish();
    }).observe(document, { subtree: true, attributeFilter: ['hidden'] });

    let start;
    window.times = [];
    for (const type of ['pointermove', 'input']) {
        addEventListener(type, () => (start = performance.now()), true);
        addEventListener('load', () =>
            setTimeout(function listenLast() {
                if (!window.firstFigure) return setTimeout(listenLast);
                addEventListener(type, event => {
                    if (type === 'input' || (event.buttons && event.target.id === 'handles'))
                        window.times.push(finish() - start);
                });
            }),
        );
    }
}

async function firstFigure(link) {
    const fresh = await launch();
    const { page } = await newTab(fresh, DESKTOP);
    await page.addInitScript(timeFrames);
    await load(page, link);
    const took = await page.evaluate(() => window.firstFigure);
    await fresh.close();
    return took;
}

/** The median frame while the step's first handle, or else its first slider, is dragged. */
async function dragTime(page) {
    const control = page.locator('#handles input, #controls [type=range]').first();
    if ((await control.count()) === 0) return undefined;
    const { x, y } = await centreOf(control);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.evaluate(() => (window.times = []));
    await page.mouse.move(x + 30, y - 15, { steps: 15 });
    await page.mouse.up();
    return median(await page.evaluate(() => window.times));
}

projviz('export', '-o', 'course.html');
const browser = await launch();
const { page } = await newTab(browser, DESKTOP);
await page.addInitScript(timeFrames);
await load(page);
const drags = [];
for (const link of everyStep()) {
    await follow(page, link);
    const took = await dragTime(page);
    if (took !== undefined) drags.push({ link, took });
}
const version = browser.version();
await browser.close();
drags.sort((a, b) => b.took - a.took);

const row = (name, took, target) => console.log(`| ${name} | ${took.toFixed(1)} | ${target} |`);
console.log(`\n| The web page, in Chromium ${version} | ms | Target |\n|---|---|---|`);
for (const link of ['divide/1', 'sky/4'])
    row(
        `First figure, ${link}`,
        median([await firstFigure(link), await firstFigure(link), await firstFigure(link)]),
        1000,
    );
row(`Drag, median of ${drags.length} steps`, median(drags.map(drag => drag.took)), 16.7);
for (const { link, took } of drags.slice(0, 3)) row(`Drag, ${link}`, took, 33.3);
