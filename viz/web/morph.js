// Changes a part of the page in place, so that focus, a selection and a slider in the hand all survive.

/** @type {(old: Element, wanted: Element) => void} */
function copyAttributes(old, wanted) {
    for (const name of old.getAttributeNames()) if (!wanted.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of wanted.attributes)
        if (old.getAttribute(name) !== value) old.setAttribute(name, value);
}

/** @type {(parent: Node, model: Node) => void} */
function copyChildren(parent, model) {
    const children = [...model.childNodes];
    while (parent.childNodes.length > children.length) parent.lastChild?.remove();
    children.forEach((wanted, i) => {
        const old = parent.childNodes[i];
        if (!old) {
            parent.appendChild(wanted);
        } else if (old.nodeName !== wanted.nodeName) {
            old.replaceWith(wanted);
        } else if (old instanceof Element && wanted instanceof Element) {
            copyAttributes(old, wanted);
            copyChildren(old, wanted);
        } else if (old.nodeValue !== wanted.nodeValue) {
            old.nodeValue = wanted.nodeValue;
        }
    });
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/** @type {(part: Element, html: string) => void} */
export function morph(part, html) {
    if (shown.get(part) !== html) {
        shown.set(part, html);
        const model = document.createElement('template');
        model.innerHTML = html;
        copyChildren(part, model.content);
    }
    // Last, because a radio button that changes its name unchecks another.
    for (const input of part.querySelectorAll('input')) {
        if (input.type === 'radio') input.checked = input.defaultChecked;
        else if (input.dataset.parameter && input.value !== input.defaultValue) input.value = input.defaultValue;
    }
}
