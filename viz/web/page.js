// Joins the module to the browser, and opens the page.
import { canvasOperations } from './canvas.js';
import { easel, fileOperations, listenForPictures } from './files.js';
import { listenToStudent } from './input.js';
import { course, fromModule, loadModule, memory, part, root, toModule } from './module.js';
import { morph } from './morph.js';
import { keepProgress, preferred, restoreProgress, storeOperations } from './store.js';
import { arrive, draw, fit, settle, watchScreen } from './view.js';

/** @type {Record<string, (...values: number[]) => unknown>} */
const pageOperations = {
    show: (id, html) => morph(part(fromModule(id)), fromModule(html)),
    setLanguage: code => root.lang !== fromModule(code) && (root.lang = fromModule(code)),
    openDialog: id => /** @type {HTMLDialogElement} */ (part(fromModule(id))).showModal(),
    confirm: question => confirm(fromModule(question)),
    fold(text) {
        const folded = [...fromModule(text).normalize('NFKD')].map(c => c.toLowerCase().toUpperCase().toLowerCase());
        return toModule(folded.join('').normalize('NFKD'));
    },
};
await loadModule({
    canvas: canvasOperations(() => easel, memory),
    page: pageOperations,
    store: storeOperations,
    files: fileOperations,
});

function listenForHomework() {
    part('welcome').addEventListener('submit', event => {
        event.preventDefault();
        if (course.beginWork(toModule(/** @type {HTMLInputElement} */ (part('name')).value))) arrive();
        else settle();
    });
    addEventListener('storage', () => settle());
    addEventListener('pagehide', () => (course.commit(), course.keepWork()));
    addEventListener('beforeunload', event => course.workAtRisk() && event.preventDefault());
    part('name')?.focus();
}

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const followTheme = () => course.setDark(preferred.dark ?? ('dark' in root.dataset || prefersDark.matches));

course.begin();
const { homework, edition = '', tries } = root.dataset;
if (homework) course.setHomework(toModule(homework), toModule(edition), Number(tries));
const place = restoreProgress();
followTheme();
course.preferLanguage(toModule(navigator.languages.join()), false);
course.preferLanguage(toModule([preferred.language, root.dataset.lang].join()), true);
course.open(toModule(location.hash || root.dataset.start || place || ''), false);
keepProgress();
part('unready').remove();
part('course').hidden = false;
fit();
settle();

listenToStudent();
if (homework) listenForHomework();
else listenForPictures();
watchScreen();
prefersDark.addEventListener('change', () => (followTheme(), draw()));
addEventListener('hashchange', () => {
    course.open(toModule(location.hash), history.state !== null);
    keepProgress();
    arrive();
});
