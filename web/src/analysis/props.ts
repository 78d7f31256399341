import type { StudyView } from "../generated/wire";
import type { Study } from "./study";
import type { Coach } from "./useCoach";

/** What every part of the analysis screen is given. */
export interface AnalysisProps {
  study: Study;
  view: StudyView;
  coach: Coach;
}
