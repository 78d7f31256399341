import type { Zone } from "../../generated/wire";

export function zone(zone: Zone): string {
  if (zone.kind === "anywhere") return "任意空点";
  if (zone.side === 1) return "天元";
  return `中央 ${zone.side}×${zone.side} 范围${zone.kind === "inside" ? "内" : "外"}`;
}
