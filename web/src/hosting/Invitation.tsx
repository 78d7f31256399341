import { Wifi } from "lucide-preact";
import type { HostingSettings } from "../generated/wire";
import { describeFailure, t } from "../i18n";
import { Button } from "../ui/buttons";
import { openDialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { HostingDialog } from "./HostingDialog";
import { useHosting, useHostingChange } from "./hosting";
import { SharedLink } from "./SharedLink";

/** The link to `path` for a friend. While no guest can come in, the owner is first asked about that. */
export function Invitation({ path }: { path: string }) {
  const { value: hosting, failure } = useHosting();
  if (failure) return <Notice tone="danger">{describeFailure(failure)}</Notice>;
  if (hosting === undefined) return null;
  if (hosting && !hosting.settings.open) return <Consent settings={hosting.settings} />;
  return <SharedLink hosting={hosting} path={path} />;
}

function Consent({ settings }: { settings: HostingSettings }) {
  const text = t().hosting;
  const { apply, refusal } = useHostingChange();
  return (
    <div class="hosting-consent">
      <strong>{text.question}</strong>
      <p class="hosting-note">{text.consequence}</p>
      {refusal && <Notice tone="danger">{describeFailure(refusal)}</Notice>}
      <div>
        <Button
          look="primary"
          icon={Wifi}
          label={text.letIn}
          onClick={() => apply({ ...settings, open: true })}
        />
        <Button label={text.changeAddress} onClick={() => openDialog(<HostingDialog />)} />
      </div>
    </div>
  );
}
