// Homework, from the teacher's command to the table of marks.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { before, describe, it } from 'node:test';
import { check, DESKTOP, enter, field, load, nativeViews, PHONE, press, projviz, verdict, visit } from './browser.js';
import { seriousFindings } from './steps.js';

const [LIST, EDITION, TRIES, FILE] = ['ramp,frustum:8', '2027', 3, 'homework.html'];
const SET = ['export', '--homework', LIST, '--edition', EDITION];

const inPage = (browser, options, use) => visit(browser, options, '', use, FILE);
const unspaced = text => text.replace(/\s/g, '');
const numbersIn = text => text.match(/\d+(\.\d+)?/g);

/** What the native build poses for a name: problems(task, try), both from 0. */
function problemsOf(name, language = 'en') {
    const all = nativeViews('wide', language, LIST, EDITION, name);
    return (task, attempt = 0) => all[task * TRIES + attempt];
}

async function signIn(page, name) {
    await page.locator('#welcome').getByRole('textbox').fill(name);
    await page.keyboard.press('Enter');
}

async function poses(page, { start }) {
    const prose = await page.locator('#prose').evaluate(shown => {
        const copy = shown.cloneNode(true);
        copy.querySelectorAll('.fence').forEach(bracket => bracket.remove());
        return copy.textContent;
    });
    assert.equal(unspaced(prose), unspaced(start.texts.prose));
}

async function answerRight(page, problem) {
    await poses(page, problem);
    await enter(page, problem.solved.controls);
    await check(page);
    assert.equal(await verdict(page), '✓');
}

async function answerWrong(page, problem) {
    await poses(page, problem);
    await enter(
        page,
        problem.start.controls.map(control => ({ ...control, value: control.max })),
    );
    await check(page);
    assert.equal(await verdict(page), '✗');
}

const next = page => page.locator('#steps .main').click();

async function handIn(page, path) {
    await page.locator('#tools .main').click();
    const [download] = await Promise.all([page.waitForEvent('download'), page.locator('dialog[open] .main').click()]);
    await download.saveAs(path);
    return download.suggestedFilename();
}

async function reload(page) {
    await page.reload();
    await page.waitForSelector('#course');
}

const movable = page => page.locator(':is(#dots, #controls, #answers) input:enabled:not([readonly])').count();

/** All right at the first try, but for a last answer that is typed and never checked. */
async function firstStudent(page) {
    const problem = problemsOf('Student 1');
    await signIn(page, 'Student 1');
    await answerRight(page, problem(0));
    assert.equal(await movable(page), 0);
    await next(page);
    await answerRight(page, problem(1));
    await next(page);
    await enter(page, problem(2).solved.controls);
    await reload(page);
    assert.equal(await handIn(page, 'first.txt'), 'Student 1.txt');
}

/** At the same computer: uses up one task's tries, with a reload among them, and leaves another alone. */
async function secondStudent(page) {
    const name = '=<b>Student</b> "2"';
    const problem = problemsOf(name);
    await press(page, 'Change student');
    await signIn(page, name);
    assert.equal(await page.textContent('h1'), `${name} (0 of 3 solved)`);
    for (let attempt = 0; attempt < TRIES; attempt++) {
        await answerWrong(page, problem(0, attempt));
        await reload(page);
        assert.deepEqual([await verdict(page), await movable(page)], ['✗', 0]);
        if (attempt + 1 < TRIES) await press(page, 'Try again');
    }
    assert.equal(await page.locator('#checking button').count(), 0);
    await press(page, 'Step 3 of 3');
    await answerRight(page, problem(2));
    await handIn(page, 'second.txt');
}

/** In French, on a phone: right at the second try, and wrong once more. */
async function thirdStudent(page) {
    const problem = problemsOf('Élève C', 'fr');
    assert.equal(await page.title(), 'Devoir');
    assert.deepEqual(await seriousFindings(page), []);
    await signIn(page, '  E\u0301le\u0300ve   C ');
    await answerWrong(page, problem(0));
    await check(page);
    await answerRight(page, problem(0, 1));
    await next(page);
    await reload(page);
    await answerRight(page, problem(1));
    await next(page);
    await answerWrong(page, problem(2));
    assert.deepEqual(await seriousFindings(page), []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
    await handIn(page, 'third.txt');
}

export const testHomework = browser =>
    describe('homework', () => {
        before(() => projviz(...SET, '-o', FILE));

        it('is set, done by three students, handed in and marked', async () => {
            await inPage(browser, DESKTOP, async page => {
                await firstStudent(page);
                await secondStudent(page);
                await press(page, 'Change student');
                await signIn(page, 'STUDENT1');
                assert.equal(await page.textContent('h1'), 'STUDENT1 (2 of 3 solved)');
            });
            await inPage(browser, { ...PHONE, locale: 'fr-FR' }, thirdStudent);
            assert.doesNotMatch(readFileSync('third.txt', 'utf8'), /solved|right|wrong/i);
            const [heads, ...rows] = projviz('mark', 'first.txt', 'second.txt', 'third.txt').trim().split('\r\n');
            assert.match(heads, /^name,ramp:middle,ramp:half,frustum:\w+,total,tries,file,status,note$/);
            assert.deepEqual(rows.map(row => row.normalize()).sort(), [
                `"'=<b>Student</b> ""2""",0,,1,1,4,"second.txt",marked,`,
                '"Student 1",1,1,1,3,3,"first.txt",marked,',
                '"Élève C",1,1,0,2,4,"third.txt",marked,',
            ]);
        });

        it('gives a name the same problems as on paper, however it is spelt', () =>
            inPage(browser, DESKTOP, async page => {
                const spellings = [
                    ['Straße ẞ', 'STRASSE ss'],
                    ['ΜΑΘΗΤΗΣ Α', 'μαθητης α'],
                    ['İ I ı', 'i i i'],
                    ['Ｓｔｕｄｅｎｔ　４', 'student 4'],
                    ['L’E\u0301le\u0300ve', "l'élève"],
                    ['학생 ᾼ ǅ', '학생 ᾳ ǆ'],
                ];
                const seen = new Set();
                for (const [typed, printed] of spellings) {
                    projviz(...SET, '--student', printed, '-o', 'sheet.pdf');
                    const sheet = execFileSync('pdftotext', ['-raw', 'sheet.pdf', '-'], { encoding: 'utf8' });
                    const problem = problemsOf(printed);
                    await signIn(page, typed);
                    for (const task of [0, 1, 2]) {
                        await press(page, `Step ${task + 1} of`);
                        await poses(page, problem(task));
                        for (const number of numbersIn(await page.textContent('#prose')))
                            assert.ok(numbersIn(sheet).includes(number), `${printed}: ${number} is not in ${sheet}`);
                    }
                    seen.add(await page.textContent('#prose'));
                    await press(page, 'Change student');
                }
                assert.ok(seen.size >= spellings.length - 1);
            }));

        // Reading stored work poses each try again, and holds it to the hash of the command's numbers.
        it('poses and checks every challenge as the command does', async () => {
            projviz('export', '--homework', 'all', '-o', 'all.html');
            execFileSync(`${process.env.builddir}/tests/homework/write-class`, ['all', '8']);
            const use = async page => {
                for (let number = 1; number <= 8; number++) {
                    await page.evaluate(
                        ([key, text]) => {
                            const { homework } = document.documentElement.dataset;
                            localStorage[`projviz-homework/${homework}//3/${key}`] = text;
                        },
                        [`student${number}`, readFileSync(`Student ${number}.txt`, 'utf8')],
                    );
                    await signIn(page, `Student ${number}`);
                    assert.match(await page.textContent('h1'), number % 4 === 3 ? /\(0 of/ : /\((\d+) of \1 solved/);
                    assert.equal(await page.textContent('#warning'), '');
                    await press(page, 'Change student');
                }
            };
            await visit(browser, DESKTOP, '', use, 'all.html');
        });

        it('refuses a blank name or an unreadable answer, and lets no link or key change a problem', () =>
            inPage(browser, DESKTOP, async page => {
                await signIn(page, ' \u200b ');
                assert.match(await page.getByRole('alert').textContent(), /blank/);
                await signIn(page, 'Student 1');
                await page.goto(page.url().replace(/#.*/, '#ramp/6?seed=5&panel=code'));
                for (const key of 'nrc') await page.keyboard.press(key);
                await poses(page, problemsOf('Student 1')(0));
                await check(page);
                assert.equal(await page.textContent('#verdict'), 'Type your answer first.');
                await field(page, 'value').fill('half');
                await next(page);
                assert.equal(await page.evaluate(() => document.activeElement.value), 'half');
            }));

        it('keeps each edition apart, asks a new tab for the name, and keeps two tabs in step', () =>
            inPage(browser, DESKTOP, async page => {
                const other = await page.context().newPage();
                await signIn(page, 'Student 1');
                await load(other, '', FILE);
                await signIn(other, 'student 1');
                await answerWrong(other, problemsOf('Student 1')(0));
                await page.getByRole('button', { name: 'Try again' }).waitFor();
                projviz('export', '--homework', LIST, '-o', 'another.html');
                await load(other, '', 'another.html');
                await signIn(other, 'Student 1');
                assert.equal(await other.textContent('#prompt'), 'Tries left: 3.');
            }));

        it('warns when storage is refused, asks before work is lost, and still hands in', () =>
            inPage(browser, DESKTOP, async page => {
                await page.addInitScript(`Storage.prototype.setItem = () => { throw new DOMException(''); }`);
                await reload(page);
                await signIn(page, 'Student 1');
                await answerRight(page, problemsOf('Student 1')(0));
                assert.match(await page.textContent('#warning'), /refuses to keep your work/);
                const asked = [];
                page.on('dialog', dialog => (asked.push(dialog.type()), dialog.dismiss()));
                await press(page, 'Change student');
                await page.evaluate(() => location.reload());
                await handIn(page, 'unkept.txt');
                await press(page, 'Change student');
                assert.deepEqual(asked, ['confirm', 'beforeunload']);
                assert.match(projviz('mark', 'unkept.txt'), /"Student 1",1,,,1,1,/);
            }));

        it('leaves stored work that is newer as it is', () =>
            inPage(browser, DESKTOP, async page => {
                await signIn(page, 'Student 1');
                const newer = await page.evaluate(() => {
                    const key = Object.keys(localStorage).find(name => name.endsWith('/student1'));
                    return (localStorage[key] = localStorage[key].replace('homework: 1;', 'homework: 2;'));
                });
                await reload(page);
                await field(page, 'value').fill('0.5');
                await next(page);
                assert.match(await page.textContent('#warning'), /another version/);
                assert.ok(await page.evaluate(text => Object.values(localStorage).includes(text), newer));
            }));
    });
