import type { Zone } from "../../generated/wire";

export function zone(zone: Zone): string {
  if (zone.kind === "anywhere") return "anywhere";
  if (zone.side === 1) return "in the centre";
  return `${zone.kind} the central ${zone.side}×${zone.side}`;
}
