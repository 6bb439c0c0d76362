// Dropping, pasting or choosing a file, and mending its preview before it is imported.

import { closeDialog, showDialog } from "./dialog.js";
import { say, showError } from "./messages.js";
import { page, parse, refresh } from "./page.js";
import { newKey } from "./sending.js";

const LARGEST = 500e6;
const atStart = !page.dataset.stamp;
/** The file in the preview, and what the GM has said of it. */
let brought = null;

async function send(path, { file, name, format, mapping, key }) {
  const query = new URLSearchParams({ name, format, anew: atStart });
  for (const [from, to] of mapping) query.append("map", `${from}=${to}`);
  const headers = { "Idempotency-Key": key };
  if (!atStart) headers["Eightbells-Campaign"] = page.dataset.campaign;
  document.body.dataset.busy = "";
  try {
    const response = await fetch(`${path}?${query}`, { method: "POST", headers, body: file });
    const text = await response.text();
    return response.ok ? { text } : { trouble: JSON.parse(text).detail };
  } catch {
    return { trouble: `${name} could not be sent. Is it a folder, or has it changed since?` };
  } finally {
    delete document.body.dataset.busy;
  }
}

async function preview(asked) {
  brought = asked;
  const { text, trouble } = await send("/dialogs/import", asked);
  if (brought !== asked) return;
  if (trouble) say(trouble);
  else showDialog(parse(text).body);
}

function bring(file, name = file.name) {
  if (file.size > LARGEST) say(`${name} is too large to import.`);
  else preview({ file, name, format: "", mapping: new Map(), key: newKey() });
}

function bringFrom(transfer, what) {
  const text = transfer.getData("text/plain");
  if (transfer.files.length > 1) say("One file at a time: here is the first.");
  if (transfer.files.length && !text.includes("\t")) bring(transfer.files[0]);
  else if (text.trim()) bring(new Blob([text]), what);
}

async function confirm(form, path) {
  if ("busy" in document.body.dataset) return;
  const { text, trouble } = await send(path, brought);
  if (trouble) {
    showError(form, trouble);
  } else if (path !== "/api/import") {
    location.assign("/chart");
  } else {
    closeDialog();
    document.querySelector("[data-paste-form]")?.reset();
    await refresh();
    say(`${JSON.parse(text).summary}. Undo takes it back.`);
  }
}

const typing = (event) => event.target.closest?.("input, textarea");
const hasFiles = (event) => event.dataTransfer.types.includes("Files");

export function welcomeFiles() {
  document.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.dataset.dropping = "";
  });
  document.addEventListener("dragleave", () => delete document.body.dataset.dropping);
  document.addEventListener("drop", (event) => {
    delete document.body.dataset.dropping;
    if (!hasFiles(event)) return;
    event.preventDefault();
    bringFrom(event.dataTransfer, "The dropped text");
  });
  document.addEventListener("paste", (event) => {
    if (!typing(event)) bringFrom(event.clipboardData, "The pasted text");
  });
  document.addEventListener("click", ({ target }) => {
    if (!target.closest?.("[data-choose-file]")) return;
    const chooser = Object.assign(document.createElement("input"), { type: "file" });
    chooser.addEventListener("change", () => chooser.files.length && bring(chooser.files[0]));
    chooser.click();
  });
  document.addEventListener("change", ({ target }) => {
    if ("format" in target.dataset) {
      preview({ ...brought, format: target.value, mapping: new Map() });
    } else if ("match" in target.dataset) {
      const mapping = new Map(brought.mapping).set(target.dataset.match, target.value);
      preview({ ...brought, mapping });
    }
  });
  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (!form.matches("[data-paste-form], [data-import-form]")) return;
    event.preventDefault();
    if (form.elements.pasted) bring(new Blob([form.elements.pasted.value]), "The pasted text");
    else confirm(form, event.submitter.value);
  });
}
