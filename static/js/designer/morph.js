// Makes one tree like another, node by node. A swap would take the button from under a finger,
// and with it the tap, the focus and the place that the course is scrolled to.
"use strict";

function morph(node, wanted) {
  if (node.isEqualNode(wanted)) return;
  if (node.nodeName !== wanted.nodeName) return node.replaceWith(wanted);
  if (node.nodeType !== Node.ELEMENT_NODE) return void (node.nodeValue = wanted.nodeValue);
  for (const name of node.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  const children = [...node.childNodes];
  const wantedChildren = [...wanted.childNodes];
  wantedChildren.forEach((child, index) => (children[index] ? morph(children[index], child) : node.append(child)));
  children.slice(wantedChildren.length).forEach((child) => child.remove());
}
