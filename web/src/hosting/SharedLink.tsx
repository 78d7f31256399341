import { Check, Copy } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { apiUrl } from "../api";
import { copyText } from "../clipboard";
import type { HostingState } from "../generated/wire";
import { t } from "../i18n";
import { Button } from "../ui/buttons";
import { Select } from "../ui/fields";
import { Notice } from "../ui/Notice";
import "./hosting.css";

const COPIED_MS = 2500;

/** A link to `path` for somebody else to open. A guest, who has no `hosting`, passes on their own. */
export function SharedLink({ hosting, path }: { hosting: HostingState | null; path: string }) {
  const text = t().hosting;
  const origins = hosting?.origins ?? [];
  const [chosen, choose] = useState("");
  const origin = origins.includes(chosen) ? chosen : (origins[0] ?? location.origin);
  const link = new URL(path, origin).href;
  const isOnNetwork = hosting && !hosting.is_local_only && !hosting.settings.public_url;
  return (
    <div class="shared-link">
      <img src={apiUrl("qr", { text: link })} alt={text.qrCode} width={168} height={168} />
      <CopyField link={link} />
      {origins.length > 1 && (
        <Select
          label={text.whichAddress}
          options={origins.map((value) => ({ value, label: new URL(value).hostname }))}
          value={origin}
          onChange={choose}
        />
      )}
      {isOnNetwork && <p class="hosting-note">{text.sameNetwork}</p>}
      {hosting?.is_local_only && <Notice tone="warning">{text.localOnly}</Notice>}
    </div>
  );
}

function CopyField({ link }: { link: string }) {
  const text = t().hosting;
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "refused">();
  useEffect(() => {
    const timer = outcome === "copied" ? setTimeout(() => setOutcome(undefined), COPIED_MS) : 0;
    return () => clearTimeout(timer);
  }, [outcome]);

  const copy = async () => {
    const isCopied = await copyText(link);
    if (!isCopied) field.current?.focus();
    setOutcome(isCopied ? "copied" : "refused");
  };
  // A toast would lie under an open dialog, so the button itself answers.
  return (
    <>
      <div class="copy-field" aria-live="polite">
        <input
          ref={field}
          class="input"
          aria-label={text.link}
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button
          look="primary"
          icon={outcome === "copied" ? Check : Copy}
          label={outcome === "copied" ? text.copied : text.copy}
          onClick={copy}
        />
      </div>
      {outcome === "refused" && <Notice tone="danger">{t().sharing.copyByHand}</Notice>}
    </>
  );
}
