export * from "./analysis";
export * from "./game";
export * from "./library";
export * as notices from "./notices";
export * from "./play";
export * from "./problems";
export * from "./review";
export * from "./shell";
export * from "./threats";
