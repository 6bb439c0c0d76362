// The notebook's forms: sending a picture, an effect's own fields, and two points on a map.

import { pointUnder, shape } from "./geometry.js";
import { clearErrors, say, showError } from "./messages.js";
import { onRefresh, page } from "./page.js";

/** @param {Element} form @param {string} name */
const fieldOf = (form, name) => /** @type {Field} */ (form.querySelector(`[name="${name}"]`));

/** Marked as typed, so that a live update keeps it. @param {Field} field @param {string} value */
function fill(field, value) {
  field.value = value;
  field.dataset.localDirty = "";
}

/** @param {HTMLInputElement} chooser */
async function sendPicture(chooser) {
  const [body] = chooser.files;
  if (!body) return;
  clearErrors();
  document.body.dataset.busy = "";
  let reply = { picture: "", detail: "The picture could not be sent. A picture is at most 20 MB." };
  try {
    const headers = { "Eightbells-Campaign": page.dataset.campaign };
    reply = await (await fetch("/api/picture", { method: "POST", headers, body })).json();
  } catch {
    // The reply above stands.
  }
  delete document.body.dataset.busy;
  if (reply.picture) {
    fill(fieldOf(chooser.form, "picture"), reply.picture);
    say("The picture is aboard.");
  } else {
    chooser.value = "";
    showError(chooser, reply.detail);
  }
}

/** @param {Element} form */
function fitToKind(form) {
  const kinds = JSON.parse(document.querySelector("#effect-forms").dataset.kinds);
  const { labels, whats } = kinds[fieldOf(form, "kind").value];
  for (const name of ["amount", "what", "which", "name", "who", "flag", "master", "temper"]) {
    const label = fieldOf(form, name).closest("label");
    label.hidden = !(name in labels);
    label.firstElementChild.textContent = labels[name] ?? name;
  }
  form.querySelector("datalist")?.remove();
  const list = document.createElement("datalist");
  list.id = `${form.parentElement.id}-whats`;
  list.append(...Object.entries(whats).map(([id, name]) => new Option(name, id)));
  form.append(list);
  fieldOf(form, "what").setAttribute("list", list.id);
}

const fitAll = () => document.querySelectorAll("[data-effect-form]").forEach(fitToKind);

let point = "second";

/** @param {SVGSVGElement} svg @param {MouseEvent} event */
function markPoint(svg, event) {
  const { x, y } = pointUnder(svg, event);
  point = point === "first" ? "second" : "first";
  const form = document.querySelector("#fit-form");
  fill(fieldOf(form, `${point}_x`), String(Math.round(x)));
  fill(fieldOf(form, `${point}_y`), String(Math.round(y)));
  svg.querySelector(`[data-local=${point}]`)?.remove();
  svg.append(shape("circle", { cx: x, cy: y, r: "1.5%", "data-local": point }));
  fieldOf(form, point).focus();
}

document.addEventListener("change", ({ target }) => {
  if ("picture" in target.dataset) sendPicture(target);
  else if (target.matches("[data-effect-form] select")) fitToKind(target.form);
});
document.addEventListener("click", (event) => {
  const { target } = event;
  if (target.closest?.("#fitting")) {
    markPoint(/** @type {SVGSVGElement} */ (target.closest("svg")), event);
  } else if (target.matches?.("[data-no-picture]")) {
    fill(fieldOf(target.closest("form"), "picture"), "");
    say("It will be saved without the picture.");
  }
});
onRefresh(fitAll);
fitAll();
