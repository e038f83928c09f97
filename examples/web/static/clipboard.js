// A button that copies a field's text, and says so for a moment.

import { $, control, toast } from "./dom.js";
import { t } from "./words.js";

const MILLISECONDS = 2500;

/** @type {(buttonId: string, fieldId: string) => void} */
export function copyOnClick(buttonId, fieldId) {
  let timer = 0;
  $(buttonId).onclick = async () => {
    control(fieldId).select();
    try {
      await navigator.clipboard.writeText(control(fieldId).value);
    } catch {
      // Browsers withhold the clipboard over plain HTTP, where the older way may still work.
      if (!document.execCommand("copy")) return toast(t("copyByHand"));
    }
    $(buttonId).textContent = t("copied");
    clearTimeout(timer);
    timer = setTimeout(() => ($(buttonId).textContent = t("copy")), MILLISECONDS);
  };
}
