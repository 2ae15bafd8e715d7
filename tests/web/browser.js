// What the tests and the benchmark share: Chromium, and a visit to the exported page.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const projviz = (...words) => execFileSync(process.env.PROJVIZ, words, { encoding: 'utf8' });

const native = {};

/** From native.c: for each step, what it shows at some moments, by name. The layout is "wide" or "stacked". */
export const nativeSteps = layout =>
    (native[layout] ??= JSON.parse(
        execFileSync(`${process.env.builddir}/tests/web/native`, [layout], { maxBuffer: 1e8 }),
    ));

export const launch = () =>
    chromium.launch({
        executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
        chromiumSandbox: process.getuid() !== 0, // it cannot start as root
        args: ['--disable-gpu', '--disable-quic'],
    });

/** A tab in a profile of its own. `faults` gathers its script errors, and its requests for anything but the file. */
export async function newTab(browser, options) {
    const page = await (await browser.newContext(options)).newPage();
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
    await page.waitForSelector('#course');
}

/** Calls `use` on a new visitor's page, which must meet no fault. */
export async function visit(browser, options, link, use) {
    const { page, faults } = await newTab(browser, options);
    try {
        await load(page, link);
        await use(page);
        assert.deepEqual(faults, []);
    } finally {
        await page.context().close();
    }
}

export const press = (page, name) => page.getByRole('button', { name }).click();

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
