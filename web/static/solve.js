// The submit form's comforts. They work on its text area, which an editor may stand in for.

/**
 * @typedef {object} Desk
 * @property {HTMLFormElement} form
 * @property {HTMLTextAreaElement} source
 * @property {HTMLSelectElement} language
 * @property {HTMLInputElement} file
 * @property {HTMLElement} results
 */

/**
 * @param {HTMLTextAreaElement | HTMLSelectElement} field
 * @param {string} value
 */
function fill(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

/**
 * Keeps the source, the language and the own input in this browser, for each user and problem.
 * @param {Desk} desk
 */
function remember({ form, source, language }) {
  const key = `panguan/draft/${form.dataset.draft}`;
  const input = /** @type {HTMLTextAreaElement | null} */ (form.querySelector("[name=input]"));
  try {
    const saved = JSON.parse(localStorage.getItem(key) ?? "null");
    if (saved && !source.value) {
      if ([...language.options].some((option) => option.value === saved.language)) fill(language, saved.language);
      fill(source, saved.source);
    }
    if (saved && input && !input.value) input.value = saved.input ?? "";
  } catch {
    // Storage may be off, and then nothing is remembered.
  }
  const save = () => {
    try {
      localStorage.setItem(key, JSON.stringify({ language: language.value, source: source.value, input: input?.value }));
    } catch {
      // Or it may be full.
    }
  };
  for (const event of ["input", "change", "submit"]) form.addEventListener(event, save);
  // Coming back to this address must give the draft, and not the old submission again.
  const address = new URL(location.href);
  if (address.searchParams.has("from")) {
    save();
    address.searchParams.delete("from");
    history.replaceState(null, "", address);
  }
}

/**
 * Reads a source as editors save it: in UTF-16, UTF-8 or GBK.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("gb18030").decode(bytes);
  }
}

/**
 * @param {HTMLElement} results
 * @param {string} kind of notice
 * @param {string | undefined} text
 */
function say(results, kind, text) {
  results.replaceChildren(Object.assign(document.createElement("p"), { className: kind, role: "status", textContent: text }));
}

/**
 * Shows a dropped or chosen file in the editor. The file itself is sent until the text is changed.
 * @param {Desk} desk
 */
function takeFiles({ form, source, file, results }) {
  file.addEventListener("change", async () => {
    const chosen = file.files?.[0];
    if (chosen && chosen.size > 1024 * Number(form.dataset.limit)) {
      file.value = "";
      say(results, "notice danger", form.dataset.tooLarge);
    } else if (chosen) {
      fill(source, decode(new Uint8Array(await chosen.arrayBuffer())));
    }
  });
  source.addEventListener("input", () => (file.value = ""));

  /** @param {DragEvent} event */
  const drag = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    form.toggleAttribute("data-dropping", event.type === "dragover");
    if (event.type !== "drop" || !event.dataTransfer.files[0]) return;
    const first = new DataTransfer();
    first.items.add(event.dataTransfer.files[0]);
    file.files = first.files;
    file.dispatchEvent(new Event("change", { bubbles: true }));
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) form.addEventListener(type, drag, true);
}

/**
 * Runs without leaving the page.
 * @param {Desk} desk
 */
function runInPlace({ form, results }) {
  form.addEventListener("submit", async (event) => {
    const button = event.submitter;
    if (event.defaultPrevented || !(button instanceof HTMLButtonElement) || button.name !== "run") return;
    event.preventDefault();
    const sent = fetch(button.formAction, { method: "POST", body: new FormData(form, button) });
    form.querySelector("#failure")?.remove();
    say(results, "card muted", form.dataset.running);
    try {
      const reply = new DOMParser().parseFromString(await (await sent).text(), "text/html");
      const refusal = reply.querySelector("#failure, .empty h1");
      const ran = reply.getElementById(results.id);
      if (!refusal && !ran) throw new Error("not a page of this site");
      results.replaceChildren(...(refusal ? [refusal] : (ran?.childNodes ?? [])));
      results.dispatchEvent(new Event("shown", { bubbles: true }));
    } catch {
      say(results, "notice danger", form.dataset.lost);
    }
    form.ariaBusy = null;
    results.focus({ preventScroll: true });
    results.scrollIntoView({ block: "nearest" });
  });
}

/**
 * Makes a message's link to a line select that line.
 * @param {Desk} desk
 */
function followLines({ source, results }) {
  results.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest('a[href^="#L"]') : null;
    if (!link) return;
    event.preventDefault();
    const lines = source.value.split("\n").slice(0, Number(link.getAttribute("href")?.slice(2)));
    const end = lines.join("\n").length;
    source.focus();
    source.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
    // The browser's own "select" comes later, when typing may have moved the selection to the end.
    source.dispatchEvent(new Event("pointed"));
  });
}

const form = document.getElementById("solve");
if (form instanceof HTMLFormElement) {
  const named = (/** @type {string} */ name) => form.querySelector(`[name=${name}]`);
  const desk = /** @type {Desk} */ ({
    form, source: named("source"), language: named("language"), file: named("file"), results: document.getElementById("run"),
  });
  for (const comfort of [remember, takeFiles, runInPlace, followLines]) comfort(desk);
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    // In the box for an own input, a submission would come as a surprise.
    form.requestSubmit(document.getElementById(event.target === named("input") ? "run-input" : "send"));
  }, true);
  document.getElementById("keys")?.removeAttribute("hidden");
}
