// Times the web page in headless Chromium at 1280x800: its first figure, and each step's drag, orbit and Play.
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
    const nextFrame = requestAnimationFrame;
    window.requestAnimationFrame = draw =>
        nextFrame(now => {
            const began = performance.now();
            draw(now);
            if (document.querySelector('.play.on')) window.times.push(finish() - began);
        });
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

/** The median frame while the first such control is dragged. */
async function dragTime(page, selector) {
    const control = page.locator(selector).first();
    if ((await control.count()) === 0) return undefined;
    const { x, y } = await centreOf(control);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.evaluate(() => (window.times = []));
    await page.mouse.move(x + 30, y - 15, { steps: 15 });
    await page.mouse.up();
    return median(await page.evaluate(() => window.times));
}

async function playTime(page) {
    if ((await page.locator('.play').count()) === 0) return undefined;
    await page.evaluate(() => (window.times = []));
    await page.click('.play');
    await page.waitForFunction(() => window.times.length >= 15, null, { polling: 50 });
    await page.keyboard.press('k');
    return median(await page.evaluate(() => window.times));
}

const motions = {
    Drag: page => dragTime(page, '#dots input, #controls [type=range]'),
    Orbit: page => dragTime(page, '#orbit'),
    Play: playTime,
};

projviz('export', '-o', 'course.html');
const browser = await launch();
const { page } = await newTab(browser, DESKTOP);
await page.addInitScript(timeFrames);
await load(page);
const timings = [];
for (const link of everyStep()) {
    await follow(page, link);
    for (const [motion, time] of Object.entries(motions)) timings.push({ motion, link, took: await time(page) });
}
const version = browser.version();
await browser.close();

const row = (name, took, target) => console.log(`| ${name} | ${took.toFixed(1)} | ${target} |`);
console.log(`\n| The web page, in Chromium ${version} | ms | Target |\n|---|---|---|`);
for (const link of ['divide/1', 'sky/4'])
    row(
        `First figure, ${link}`,
        median([await firstFigure(link), await firstFigure(link), await firstFigure(link)]),
        1000,
    );
for (const motion of Object.keys(motions)) {
    const steps = timings.filter(one => one.motion === motion && one.took).sort((a, b) => b.took - a.took);
    row(`${motion}, median of ${steps.length} steps`, median(steps.map(step => step.took)), 16.7);
    for (const { link, took } of steps.slice(0, 2)) row(`${motion}, ${link}`, took, 33.3);
}
