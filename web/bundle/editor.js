// Puts CodeMirror in the place of the submit form's text area, which stays the one that is sent.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { go } from "@codemirror/lang-go";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { rust } from "@codemirror/lang-rust";
import { HighlightStyle, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { Annotation, Compartment } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** @type {Record<string, () => import("@codemirror/state").Extension>} */
const syntaxes = { ".c": cpp, ".cpp": cpp, ".go": go, ".java": java, ".js": javascript, ".py": python, ".rs": rust };

// The colours are the site's, as in code.css, and so follow its theme.
const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--seal)" },
  { tag: [tags.typeName, tags.className], color: "var(--violet)" },
  { tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))], color: "var(--blue)" },
  { tag: [tags.string, tags.character], color: "var(--green)" },
  { tag: [tags.number, tags.bool, tags.meta], color: "var(--amber)" },
  { tag: tags.comment, color: "var(--faint)" },
]);

const look = EditorView.theme({
  "&": { height: "clamp(16rem, 42vh, 34rem)", fontSize: "0.85rem" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters, .cm-panels": { border: "0", background: "var(--inset)", color: "var(--faint)" },
  ".cm-activeLineGutter": { background: "var(--rule)", color: "var(--ink)" },
  ".cm-placeholder": { maxWidth: "70vw", color: "var(--faint)", fontFamily: "var(--sans)", whiteSpace: "normal" },
  ".cm-button, .cm-textfield": { border: "1px solid var(--edge)", background: "var(--sheet)", color: "var(--ink)" },
});

/** @param {HTMLSelectElement} languages */
function syntaxOf(languages) {
  const known = languages.selectedOptions[0]?.dataset.extensions?.split(" ").find((extension) => extension in syntaxes);
  return [syntaxes[known ?? ""]?.() ?? [], indentUnit.of(known === ".go" ? "\t" : "    ")];
}

/**
 * @param {HTMLTextAreaElement} area
 * @param {HTMLSelectElement} languages
 */
function edit(area, languages) {
  const host = Object.assign(document.createElement("div"), { className: "editor" });
  area.after(host);
  area.hidden = true;
  const syntax = new Compartment();
  const copied = Annotation.define();
  const view = new EditorView({
    // In a shadow root, CodeMirror needs no style element, which the site's policy forbids.
    parent: host.attachShadow({ mode: "open" }),
    doc: area.value,
    extensions: [
      lineNumbers(), highlightActiveLineGutter(), history(), indentOnInput(), bracketMatching(), closeBrackets(),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap, indentWithTab]),
      syntax.of(syntaxOf(languages)), syntaxHighlighting(colours), look, placeholder(area.placeholder),
      EditorView.contentAttributes.of({ "aria-label": area.ariaLabel ?? "", tabindex: "0" }),
      EditorView.updateListener.of((update) => {
        if (!update.docChanged || update.transactions.some((transaction) => transaction.annotation(copied))) return;
        area.value = update.state.doc.toString();
        area.dispatchEvent(new Event("input", { bubbles: true }));
      }),
    ],
  });

  area.addEventListener("change", () => {
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: area.value }, annotations: copied.of(true) });
  });
  area.addEventListener("pointed", () => {
    view.dispatch({ selection: { anchor: area.selectionStart, head: area.selectionEnd }, scrollIntoView: true });
    view.focus();
  });
  languages.addEventListener("change", () => view.dispatch({ effects: syntax.reconfigure(syntaxOf(languages)) }));
}

const area = document.querySelector("#solve [name=source]");
const languages = document.querySelector("#solve [name=language]");
if (area instanceof HTMLTextAreaElement && languages instanceof HTMLSelectElement) edit(area, languages);
