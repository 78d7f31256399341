import { FileUp } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { SubmitButton } from "../ui/buttons";
import { Dialog } from "../ui/Dialog";
import { openRecords } from "./OpenedDialog";

export function OpenDialog() {
  const text = t().opening;
  const [pasted, setPasted] = useState("");
  return (
    <Dialog
      title={text.title}
      footer={<SubmitButton label={text.openText} disabled={!pasted.trim()} />}
      onSubmit={() => openRecords([pasted])}
    >
      <label class="file-chooser">
        <FileUp />
        <strong>{text.choose}</strong>
        <small>{text.formats}</small>
        <input
          type="file"
          multiple
          data-first-focus
          onChange={(event) => openRecords(Array.from(event.currentTarget.files ?? []))}
        />
      </label>
      <label>
        <span class="field-label">{text.paste}</span>
        <textarea
          class="input"
          placeholder="h8 i9 j10"
          spellcheck={false}
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </label>
    </Dialog>
  );
}
