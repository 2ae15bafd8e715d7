// What the tests and the benchmark share: Chromium, and a visit to the exported page.
import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const projviz = (...words) => execFileSync(process.env.PROJVIZ, words, { encoding: 'utf8' });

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
    page.setDefaultTimeout(20_000);
    page.on('pageerror', error => faults.push(error.stack));
    page.on('console', message => ['error', 'warning'].includes(message.type()) && faults.push(message.text()));
    page.on('request', request => request.isNavigationRequest() || faults.push(`requested ${request.url()}`));
    return { page, faults };
}

export const ready = page => page.waitForSelector('#course');

export async function load(page, link = '', file = 'course.html') {
    await page.goto('about:blank');
    await page.goto(pathToFileURL(file) + (link && `#${link}`));
    await ready(page);
}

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
