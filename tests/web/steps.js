// Every step, at both widths, against the native build and axe-core.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import axe from 'axe-core';
import { DESKTOP, everyStep, follow, load, nativeSteps, newTab, PHONE } from './browser.js';

/** Runs in the page: notes what the last frame wrote on the canvas, and how large in CSS pixels. */
function recordFigureText() {
    const { fillText, resetTransform } = CanvasRenderingContext2D.prototype;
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
    const controls = [...document.querySelectorAll('#stage [type=range], #stage :checked')].map(input => {
        const { x, y } = input.getBoundingClientRect();
        const readout = input.ariaValueText?.split(';')[0] ?? input.ariaLabel;
        return {
            name: input.name,
            label: input.type === 'range' ? input.ariaLabel : input.name,
            readout,
            x: (x + 22 - figure.x) / figure.width,
            y: (y + 22 - figure.y) / figure.width,
        };
    });
    return {
        texts: Object.fromEntries(ids.map(id => [id, textOf(id)])),
        controls,
        written: window.written,
        notice: textOf('notice'),
        address: location.hash,
        tooSmall: shown.filter(element => hasText(element) && isSmall(element)).map(element => element.outerHTML),
        tooWide: shown
            .filter(element => !element.closest('#handles') && element.getBoundingClientRect().right > width + 0.5)
            .map(element => element.textContent),
        scrollWidth: document.documentElement.scrollWidth,
    };
}

const unspaced = text => (text ?? '').replace(/\s/g, '');

async function holdAgainst(page, native) {
    await follow(page, native.link);
    const seen = await page.evaluate(observe, Object.keys(native.texts));
    const same = (actual, expected, what) =>
        assert.deepEqual({ [`${native.link}: ${what}`]: actual }, { [`${native.link}: ${what}`]: expected });
    same([seen.address, seen.notice], [`#${native.link}`, ''], 'address');
    for (const [id, text] of Object.entries(native.texts)) same(unspaced(seen.texts[id]), unspaced(text), id);
    same(seen.controls.length, native.controls.length, 'controls');
    const labels = seen.controls.map(control => control.label);
    same(labels, [...new Set(labels)], 'sliders have names of their own');
    for (const { name, readout, x, y } of native.controls) {
        const control = seen.controls.find(other => other.name === name);
        same(control?.readout, readout, name);
        // Captions take the room that their font needs, so a handle is near its native place, but not on it.
        if (x !== undefined) same(Math.hypot(control.x - x, control.y - y) < 0.2, true, `place of ${name}`);
    }
    same([seen.tooSmall, seen.tooWide, seen.scrollWidth], [[], [], page.viewportSize().width], 'fit');
    if (page.viewportSize().width === DESKTOP.viewport.width) {
        same(unspaced(seen.written.map(run => run.text).join('')), unspaced(native.figure), 'figure');
    } else {
        const spoiled = seen.written.filter(run => run.text === '…' || (run.prose && run.size < 16));
        same(spoiled, [], 'small or cut in the figure');
    }
}

export async function seriousFindings(page) {
    if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
    return violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) => nodes.map(node => `${id}: ${node.html}`));
}

export function testEveryStep(browser) {
    const widths = { wide: DESKTOP, stacked: { ...PHONE, colorScheme: 'dark' } };
    describe('every step', { concurrency: 2 }, () => {
        for (const [layout, options] of Object.entries(widths))
            it(`is as the native build's, and accessible: ${layout}`, async () => {
                const steps = nativeSteps(layout);
                assert.deepEqual(
                    steps.map(views => views.start.link),
                    everyStep(),
                );
                const { page, faults } = await newTab(browser, options);
                await page.addInitScript(recordFigureText);
                await load(page);
                for (const [number, views] of steps.entries()) {
                    // Steps take turns to be audited as they start and once changed, the other way at the other width.
                    const audited = (number % 2 === 0) === (layout === 'wide') ? views.start : views.changed;
                    for (const view of Object.values(views)) {
                        await holdAgainst(page, view).catch(error => faults.push(error.message));
                        if (view === audited)
                            faults.push(...(await seriousFindings(page)).map(s => `${view.link}: ${s}`));
                    }
                }
                assert.ok(faults.length === 0, faults.join('\n'));
            });
    });
}
