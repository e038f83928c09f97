// Inputs for any house rule, built from the library's description of it.

/** @import { Value, VariantSpec } from "huescues" */
/** @import { OptionInfo, VariantInfo } from "./types.js" */
/** @typedef {{ input: HTMLElement, read: () => Value | undefined, write: (value?: Value) => void }} Field */

import { element, span } from "./dom.js";
import { t } from "./words.js";

/** @type {(a: unknown, b: unknown) => boolean} */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @type {(value: unknown) => string} */
function shown(value) {
  if (Array.isArray(value)) return value.map(shown).join(", ") || t("none");
  if (typeof value === "boolean") return t(value ? "yes" : "no");
  return String(value ?? t("automatic"));
}

/** @type {(option: OptionInfo) => Field} */
function choiceField({ type, choices, default: preset }) {
  const values = type.endsWith("None") ? [...choices, null] : choices;
  const input = element("select", {}, ...values.map((value) => new Option(shown(value))));
  const write = (value = preset) => (input.selectedIndex = values.indexOf(value));
  return { input, read: () => values[input.selectedIndex], write };
}

/** @type {(option: OptionInfo) => Field} */
function switchField({ default: preset }) {
  const input = element("input", { type: "checkbox" });
  return { input, read: () => input.checked, write: (value = preset) => (input.checked = !!value) };
}

/**
 * Left blank, it means the default. What it cannot read goes as typed, for the library to refuse.
 * @type {(option: OptionInfo) => Field}
 */
function textField({ type, required, default: preset, minimum }) {
  const isList = type.startsWith("tuple");
  /** @param {string} text */
  const scalar = (text) => (/int|any/.test(type) && /^-?\d{1,15}$/.test(text) ? +text : text);
  const input = element(isList ? "textarea" : "input", {
    placeholder: required ? t("required") : same(preset, []) ? t("listExample") : shown(preset),
    // A phone's keypad for digits has no minus sign.
    inputMode: type.startsWith("int") && minimum !== null && minimum >= 0 ? "numeric" : "text",
  });
  const read = () => {
    const text = input.value.trim();
    if (!text) return undefined;
    return isList ? text.split(/\s*[,\n]\s*/).filter(Boolean).map(scalar) : scalar(text);
  };
  return { input, read, write: (value) => (input.value = [value ?? []].flat().join(", ")) };
}

/** @param {OptionInfo} option */
function bounds({ minimum, maximum }) {
  if (minimum === null) return maximum === null ? "" : t("atMost", { maximum });
  return maximum === null ? t("atLeast", { minimum }) : t("between", { minimum, maximum });
}

/** A checkbox for a house rule, with its options. @param {VariantInfo} rule */
export function ruleField({ name, title, summary, options }) {
  const box = element("input", { type: "checkbox", name });
  const fields = options.map((option) => {
    const plain = option.type.startsWith("bool") ? switchField : textField;
    const field = (option.choices.length ? choiceField : plain)(option);
    field.write();
    Object.assign(field.input, { ariaLabel: option.label, ariaDescription: bounds(option) });
    return { key: option.name, label: option.label, range: bounds(option), ...field };
  });
  const heading = element("label", {}, box, element("b", {}, title), span("faint", summary));
  const labels = fields.map(({ label, range, input }) =>
    element("label", {}, span("", label, range && span("range", ` (${range})`)), input),
  );
  return {
    name,
    title,
    node: element("div", { className: "rule" }, heading, span("inputs", ...labels)),
    /** @returns {VariantSpec[]} */
    read: () => {
      const values = fields.map(({ key, read }) => [key, read()]);
      return box.checked ? [{ name, options: Object.fromEntries(values) }] : [];
    },
    /**
     * Text that already means the value stays as it is being typed. So do the options of a rule
     * that is turned off, for when it is ticked again.
     * @param {VariantSpec} [spec]
     */
    write: (spec) => {
      box.checked = Boolean(spec);
      for (const { key, read, write } of spec ? fields : []) {
        if (!same(read(), spec?.options[key])) write(spec?.options[key]);
      }
    },
  };
}
