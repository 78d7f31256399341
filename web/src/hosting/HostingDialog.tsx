import { ChevronRight } from "lucide-preact";
import { useId, useState } from "preact/hooks";
import type { HostingSettings, HostingState } from "../generated/wire";
import { describeFailure, t } from "../i18n";
import { SubmitButton } from "../ui/buttons";
import { Dialog, openDialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { Notice } from "../ui/Notice";
import { useHosting, useHostingChange } from "./hosting";
import { SharedLink } from "./SharedLink";

/** The line of the settings that leads to the dialog. A guest has none. */
export function HostingSetting() {
  const text = t().hosting;
  const hosting = useHosting().value;
  if (!hosting) return null;
  return (
    <button type="button" class="hosting-setting" onClick={() => openDialog(<HostingDialog />)}>
      {text.title}
      <span class="muted">{hosting.settings.open ? text.open : text.closed}</span>
      <ChevronRight />
    </button>
  );
}

export function HostingDialog() {
  const { value: hosting, failure } = useHosting();
  if (hosting) return <Controls hosting={hosting} />;
  if (!failure) return null;
  return (
    <Dialog title={t().hosting.title}>
      <Notice tone="danger">{describeFailure(failure)}</Notice>
    </Dialog>
  );
}

function Controls({ hosting }: { hosting: HostingState }) {
  const text = t().hosting;
  const { apply, refusal } = useHostingChange();
  const [edits, setEdits] = useState<Partial<HostingSettings>>({});
  const draft = { ...hosting.settings, ...edits };
  const save = async (settings: HostingSettings) => {
    if (await apply(settings)) setEdits({});
  };
  // A half-written address must never stand in the way of closing.
  const setOpen = (open: boolean) =>
    open ? save({ ...draft, open }) : apply({ ...hosting.settings, open });
  const field = (name: "address" | "public_url", label: string, note: string) => (
    <AddressField
      label={label}
      note={note}
      value={draft[name]}
      onChange={(value) => setEdits({ ...edits, [name]: value })}
    />
  );
  const isEdited = Object.keys(edits).length > 0;
  return (
    <Dialog
      title={text.title}
      footer={isEdited && <SubmitButton label={t().common.save} />}
      onSubmit={() => save(draft)}
    >
      <Switch
        label={text.letIn}
        note={draft.open ? text.closing : text.consequence}
        checked={draft.open}
        onChange={setOpen}
      />
      {refusal && <Notice tone="danger">{describeFailure(refusal)}</Notice>}
      {draft.open && <SharedLink hosting={hosting} path="/" />}
      {field("address", text.address, text.addressNote)}
      {field("public_url", text.publicUrl, text.publicUrlNote)}
    </Dialog>
  );
}

interface FieldProps {
  label: string;
  note: string;
  value: string;
  onChange: (value: string) => void;
}

function AddressField({ label, note, value, onChange }: FieldProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class="field-label">
        {label}
      </label>
      <input
        id={id}
        class="input"
        aria-describedby={`${id}-note`}
        inputMode="url"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <p id={`${id}-note`} class="hosting-note">
        {note}
      </p>
    </div>
  );
}
