export * from "./game";
export * as notices from "./notices";
export * from "./play";
export * from "./problems";
export * from "./shell";
