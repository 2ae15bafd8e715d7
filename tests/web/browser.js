// What the tests and the benchmark share: Chromium, and a visit to the exported page.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const projviz = (...words) => execFileSync(process.env.PROJVIZ, words, { encoding: 'utf8', stdio: 'pipe' });

/** From native.c. The layout is "wide" or "stacked". */
export const nativeViews = (layout, language, ...homework) =>
    JSON.parse(
        execFileSync(`${process.env.builddir}/tests/web/native`, [layout, language, ...homework], { maxBuffer: 1e8 }),
    );

const native = {};

/** For each step, what it shows at some moments, by name. */
export const nativeSteps = (layout = 'wide', language = 'en') =>
    (native[layout + language] ??= nativeViews(layout, language));

/** Those of the first step that suits a test, so that the lessons are free to change. */
export const stepWhere = suits =>
    nativeSteps().find(views => suits(views.start, views)) ?? assert.fail(`no step suits ${suits}`);

export const only = (view, kind) => view.controls.length > 0 && view.controls.every(control => control.kind === kind);

export const launch = () =>
    chromium.launch({
        executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
        chromiumSandbox: process.getuid() !== 0, // it cannot start as root
        args: ['--disable-gpu', '--disable-quic'],
    });

/** A tab in a profile of its own. `faults` gathers its script errors, and its requests for anything but the file. */
export async function newTab(browser, options) {
    const page = await (await browser.newContext({ locale: 'en-GB', ...options })).newPage();
    const faults = [];
    page.setDefaultTimeout(10_000);
    page.on('pageerror', error => faults.push(error.stack));
    page.on('console', message => message.type() === 'error' && faults.push(message.text()));
    page.on('request', request => request.isNavigationRequest() || faults.push(`requested ${request.url()}`));
    return { page, faults };
}

export async function load(page, link = '', file = 'course.html') {
    await page.goto('about:blank');
    await page.goto(pathToFileURL(file) + (link && `#${link}`));
    await page.waitForSelector('#unready', { state: 'detached' });
}

/** Calls `use` on a new visitor's page, which must meet no fault. */
export async function visit(browser, options, link, use, file = 'course.html') {
    const { page, faults } = await newTab(browser, options);
    try {
        await load(page, link, file);
        await use(page);
        assert.deepEqual(faults, []);
    } finally {
        await page.context().close();
    }
}

export const press = (page, name) => page.getByRole('button', { name }).click();

export const slider = (page, name) => page.locator(`[type=range][name=${name}]`);
export const field = (page, name) => page.locator(`[type=text][name=${name}]`);
export const address = page => new URL(page.url()).hash.slice(1);
export const picture = page => page.locator('canvas').evaluate(canvas => canvas.toDataURL());

/** "✓", "✗", or "" before a check. */
export const verdict = async page => (await page.locator('#verdict i').allTextContents()).join('');
export const check = page => page.locator('#checking .main').click();

/** Types each number and picks each choice. The last field is left as it is, half typed. */
export async function enter(page, controls) {
    for (const { name, kind, value } of controls)
        if (kind === 'choice') await page.locator(`[name=${name}][value="${value}"]`).check();
        else await field(page, name).fill(String(Number(value.toPrecision(10))));
}

/** Each finger goes from one place to another. */
export async function swipe(page, ...fingers) {
    const session = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const along = t => fingers.map(([a, b], id) => ({ id, x: a.x + t * (b.x - a.x), y: a.y + t * (b.y - a.y) }));
    await touch('touchStart', along(0));
    for (const t of [0.25, 0.5, 0.75, 1]) await touch('touchMove', along(t));
    await page.waitForTimeout(150); // a finger that leaves at speed flings, and the next tap only stops that
    await touch('touchEnd', []);
}

export async function mouseDrag(page, [from, to]) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 4 });
    await page.mouse.up();
}

export const addressBecomes = (page, pattern) =>
    page.waitForURL(pattern).catch(() => assert.match(page.url(), pattern));

/** Follows a link within the open page. */
export const follow = (page, link) =>
    page.evaluate(
        hash =>
            new Promise(done => {
                if (location.hash === hash) return done();
                addEventListener('hashchange', () => done(), { once: true });
                location.hash = hash;
            }),
        `#${link}`,
    );

export async function centreOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
}

/** Such as "ramp/4", in the course's order. */
export function everyStep() {
    const lessons = projviz('list').match(/^\w+/gm);
    return lessons.flatMap(name => [...projviz('list', name).matchAll(/^ {2}(\d) /gm)].map(m => `${name}/${m[1]}`));
}
