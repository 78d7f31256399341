/** Reading the server's view of one node. */
import type { Step, StudyView, TreeNode } from "../generated/wire";

/** From the start to the node that is on the board. */
export const stepsShown = ({ line }: StudyView): Step[] =>
  line.steps.slice(0, (line.asked_step ?? 0) + 1);

export const nodeShown = (view: StudyView): number => stepsShown(view).at(-1)?.node ?? 0;

export const treeNodeShown = (view: StudyView): TreeNode | undefined => {
  const shown = nodeShown(view);
  return view.tree.find(({ node }) => node === shown);
};

export const isOnMainLine = (view: StudyView): boolean =>
  stepsShown(view).every((step, index, steps) => {
    const main = steps[index - 1]?.branches[0];
    return !main || main.node === step.node;
  });

/** The node so many steps further along the line, if there is one. */
export const along = ({ line }: StudyView, steps: number): number | undefined =>
  line.steps[(line.asked_step ?? 0) + steps]?.node;

/** An earlier or later alternative to the last move, if there is one. */
export function beside(view: StudyView, places: number): number | undefined {
  const choices = stepsShown(view).at(-2)?.branches ?? [];
  return choices[choices.findIndex(({ node }) => node === nodeShown(view)) + places]?.node;
}

const RATINGS: Record<number, string> = { 2: "!!", 1: "!", [-1]: "?", [-2]: "??" };

export const ratingSign = (rating: number): string => RATINGS[rating] ?? "";
