// Every step, at both widths and in both languages, against the native build and axe-core.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import axe from 'axe-core';
import { everyStep, follow, load, nativeSteps, newTab, PHONE } from './browser.js';

/** Runs in the page: notes what the last frame wrote on the canvas, and how large in CSS pixels. */
function recordFigureText() {
    const { fillText, measureText, resetTransform } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.measureText = function (text) {
        return window.withoutWidths ? { width: 0.01 } : measureText.call(this, text);
    };
    CanvasRenderingContext2D.prototype.resetTransform = function () {
        window.written = [];
        resetTransform.call(this);
    };
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        const size = (parseFloat(this.font.match(/[\d.]+px/)) * this.getTransform().a) / devicePixelRatio;
        window.written.push({ text, size, prose: this.font.includes('system-ui') });
        fillText.call(this, text, x, y);
    };
}

/** Runs in the page. A crowded label is left out, but in native.c no text has a width: so this draws likewise. */
function writtenWithoutWidths() {
    window.withoutWidths = true;
    dispatchEvent(new Event('resize'));
    window.withoutWidths = false;
    return window.written;
}

/** Runs in the page. */
function observe(ids) {
    const textOf = id => {
        const copy = document.getElementById(id).cloneNode(true);
        copy.querySelectorAll('.fence, i').forEach(mark => mark.remove());
        return copy.textContent;
    };
    const shown = [...document.querySelectorAll('#course *')].filter(element => element.checkVisibility());
    const hasText = element => [...element.childNodes].some(node => node.nodeValue?.trim());
    const isSmall = element =>
        parseFloat(getComputedStyle(element).fontSize) < 16 && !element.closest('.fence, msub, msup, msubsup');
    const figure = document.querySelector('canvas').getBoundingClientRect();
    const width = document.documentElement.clientWidth;
    const all = selector => [...document.querySelectorAll(selector)];
    const placeOf = input => {
        const { x, y } = input.getBoundingClientRect();
        return { x: (x + 22 - figure.x) / figure.width, y: (y + 22 - figure.y) / figure.height };
    };
    const byName = (selector, read) => Object.fromEntries(all(selector).map(input => [input.name, read(input)]));
    const isCut = element => element.scrollWidth > element.clientWidth + 1;
    return {
        texts: Object.fromEntries(ids.map(id => [id, textOf(id)])),
        readouts: byName('#stage [type=text], #answers input, #stage :checked', input =>
            input.type === 'text' ? input.value : input.ariaLabel,
        ),
        dots: byName('#dots input', placeOf),
        sliders: Object.keys(byName('#controls [type=range]', () => true)),
        fieldNames: all('[data-parameter][type=text]').map(input => input.ariaLabel),
        movable: all(':is(#dots, #controls, #answers) input:enabled:not([readonly])').length,
        offers: [all('#orbit').length, all('.play').length],
        marked: all('pre > *').findIndex(line => line.matches('mark')),
        written: window.written,
        notice: textOf('notice'),
        address: location.hash,
        tooSmall: shown.filter(element => hasText(element) && isSmall(element)).map(element => element.outerHTML),
        tooWide: shown
            .filter(element => !element.closest('#handles') && element.getBoundingClientRect().right > width + 0.5)
            .map(element => element.textContent),
        cut: all('#course :is(button, [type=text], #panel, #steps, #steps div)')
            .filter(isCut)
            .map(element => element.outerHTML),
        scrollWidth: document.documentElement.scrollWidth,
    };
}

const unspaced = text => (text ?? '').replace(/\s/g, '');

async function holdAgainst(page, native, layout) {
    await follow(page, native.link);
    const seen = await page.evaluate(observe, Object.keys(native.texts));
    const same = (actual, expected, what) =>
        assert.deepEqual({ [`${native.link}: ${what}`]: actual }, { [`${native.link}: ${what}`]: expected });
    same([seen.address, seen.notice], [`#${native.link}`, ''], 'address');
    for (const [id, text] of Object.entries(native.texts)) same(unspaced(seen.texts[id]), unspaced(text), id);
    const named = suits => native.controls.filter(suits).map(control => control.name);
    same(seen.readouts, Object.fromEntries(native.controls.map(({ name, readout }) => [name, readout])), 'controls');
    const sliders = named(({ kind }) => kind === 'slider');
    const dots = named(({ x }) => x !== undefined && !native.spent);
    same([seen.sliders, Object.keys(seen.dots)], [sliders, dots], 'kinds');
    same(seen.fieldNames, [...new Set(seen.fieldNames)], 'numbers have names of their own');
    same(seen.movable > 0, native.controls.length > 0 && !native.spent, 'frozen');
    same([...seen.offers, seen.marked], [Number(native.orbits), native.plays ? 1 : 0, native.marked], 'offers');
    // Captions take the room that their font needs, so a handle is near its native place, but not on it.
    for (const { name, x, y } of native.controls.filter(control => control.name in seen.dots))
        same(Math.hypot(seen.dots[name].x - x, seen.dots[name].y - y) < 0.2, true, `place of ${name}`);
    same([seen.tooSmall, seen.tooWide, seen.cut, seen.scrollWidth], [[], [], [], page.viewportSize().width], 'fit');
    const isSmall = run => layout === 'stacked' && run.size < (run.prose ? 16 : 13.9);
    same(
        seen.written.filter(run => run.text === '…' || isSmall(run)),
        [],
        'small or cut in the figure',
    );
    const joined = runs => unspaced(runs.map(run => run.text).join(''));
    if (layout === 'wide' && joined(seen.written) !== unspaced(native.figure))
        same(joined(await page.evaluate(writtenWithoutWidths)), unspaced(native.figure), 'figure');
}

export async function seriousFindings(page) {
    if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
    return violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) => nodes.map(node => `${id}: ${node.html}`));
}

export function testEveryStep(browser) {
    const phone = { ...PHONE, colorScheme: 'dark' };
    // In these wide windows the figure has no room to grow, and its design height is a whole number of pixels.
    const passes = [
        ['wide', 'en', { viewport: { width: 1120, height: 560 } }],
        ['stacked', 'en', phone],
        ['wide', 'fr', { viewport: { width: 960, height: 480 } }],
        ['stacked', 'fr', phone],
    ];
    describe('every step', { concurrency: 1 }, () => {
        for (const [pass, [layout, language, options]] of passes.entries())
            it(`is as the native build's, and accessible: ${layout}, ${language}`, async () => {
                const steps = nativeSteps(layout, language);
                assert.deepEqual(
                    steps.map(views => views.start.link),
                    everyStep(),
                );
                const { page, faults } = await newTab(browser, { ...options, locale: language });
                await page.addInitScript(recordFigureText);
                await load(page);
                for (const [number, views] of steps.entries()) {
                    // An audit is slow, so each step has one, and its passes and moments take turns.
                    const moments = Object.values(views);
                    const audited = number % passes.length === pass && moments[(number >> 2) % moments.length];
                    for (const view of moments) {
                        await holdAgainst(page, view, layout).catch(error => faults.push(error.message));
                        if (view === audited)
                            faults.push(...(await seriousFindings(page)).map(s => `${view.link}: ${s}`));
                    }
                }
                await page.context().close();
                assert.ok(faults.length === 0, faults.join('\n'));
            });
    });
}
